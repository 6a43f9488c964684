"""Sizes of card and paper, and where cards lie on a sheet."""

import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from cardgen.problems import CardgenError, Mistake, quoted
from cardgen.reading import fields
from cardgen.reading.extends import Library, yaml_files_in
from cardgen.reading.node import Node
from cardgen.reading.records import read_record

Size = tuple[float, float]
LIBRARY = Library(yaml_files_in(Path(str(files("cardgen.layouts")), "stock")))
INCH, MM = 72.0, 72 / 25.4
UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM}
EDGE = INCH / 4  # printers leave this much of the paper bare
TOLERANCE = 0.05
PAPERS = {"letter": (8.5 * INCH, 11 * INCH), "a4": (210 * MM, 297 * MM)}
SIZES = {
    "3x5": (5 * INCH, 3 * INCH),
    "4x6": (6 * INCH, 4 * INCH),
    "a7": (105 * MM, 74 * MM),
    "a6": (148 * MM, 105 * MM),
    "poker": (2.5 * INCH, 3.5 * INCH),
}


@dataclass(frozen=True)
class Grid:
    paper: str
    page: Size
    card: Size
    slots: tuple[Size, ...]  # each front's top left
    fold: str = ""  # where a fold-over back lies: "below" or "beside"

    @property
    def piece(self) -> Size:
        """What is cut out."""
        return self.card[0] * (1 + (self.fold == "beside")), self.card[1] * (1 + (self.fold == "below"))

    @property
    def bare_edge(self) -> float:
        """How far into some card the paper's unprintable edge reaches."""
        (width, height), (page_width, page_height) = self.piece, self.page
        return EDGE - min(min(x, y, page_width - x - width, page_height - y - height) for x, y in self.slots)


def spoken(size: Size) -> str:
    whole_quarters = all(abs(side / EDGE - round(side / EDGE)) < 0.001 for side in size)
    unit = "in" if whole_quarters else "mm"
    return f"{size[0] / UNITS[unit]:.4g}×{size[1] / UNITS[unit]:.4g} {unit}"


def read_size(node: Node) -> Size:
    """A name or a measure. Like an index card, a measured one lies long side across."""
    typed = fields.read_text(node).lower().replace("×", "x").replace(" ", "")
    if typed in SIZES:
        return SIZES[typed]
    match = re.fullmatch(r"(\d{1,4}(?:\.\d+)?)(?:in|mm|cm)?x(\d{1,4}(?:\.\d+)?)(in|mm|cm)", typed)
    if not match:
        raise Mistake(
            f"{quoted(typed)} is not one of {', '.join(SIZES)}, or a measure such as 90x140mm or 5x8in"
        )
    short, long = sorted(float(side) * UNITS[match[3]] for side in match.groups()[:2])
    if short < INCH or long > 20 * INCH:
        raise Mistake(f"{quoted(typed)} is too {'small' if short < INCH else 'large'} for a card")
    return long, short


def read_pair(node: Node, least: float, most: float) -> Size:
    if isinstance(node.value, str):
        node = node.with_value([node.with_value(part) for part in node.value.split(",")])
    numbers = [fields.decimal_number(least, most)(item) for item in fields.items_of(node)]
    if len(numbers) != 2:
        raise Mistake("must be two numbers, across and down, such as 1.5,-2")
    return numbers[0], numbers[1]


def read_stock(node: Node) -> Grid:
    found = LIBRARY.follow(node).node
    keys: dict[str, fields.Reader[Any]] = {
        "description": fields.read_text,
        "paper": fields.one_of(PAPERS),
        "landscape": fields.read_yes_or_no,
        "unit": fields.one_of(UNITS),
        **dict.fromkeys(("columns", "rows"), fields.whole_number(1, 20)),
        **dict.fromkeys(("card", "origin", "pitch"), lambda item: read_pair(item, 0, 1000)),
    }
    stock = read_record(found, keys)
    if missing := [key for key in ("paper", "unit", "card", "columns", "rows", "origin") if key not in stock]:
        raise Mistake(f"needs a good value for {', '.join(missing)}")
    (width, height), (left, top), (across, down) = (
        [length * UNITS[stock["unit"]] for length in pair]
        for pair in (stock["card"], stock["origin"], stock.get("pitch", stock["card"]))
    )
    if (stock["columns"] > 1 and across < width - TOLERANCE) or (
        stock["rows"] > 1 and down < height - TOLERANCE
    ):
        raise Mistake("has a pitch smaller than its card, so cards would overlap")
    if min(width, height) < INCH:
        raise Mistake(f"has cards of {spoken((width, height))}, which is too small; check its unit")
    page = PAPERS[stock["paper"]]
    slots = [
        (left + x * across, top + y * down) for y in range(stock["rows"]) for x in range(stock["columns"])
    ]
    grid = Grid(
        stock["paper"], (page[1], page[0]) if stock.get("landscape") else page, (width, height), (*slots,)
    )
    if grid.bare_edge > EDGE + 0.5:
        raise Mistake(f"runs off its {spoken(grid.page)} paper; check origin, pitch, columns and rows")
    return grid


def plain_paper(paper: str, card: Size, fold: bool) -> Grid:
    """Cards abut, centred, on a portrait or landscape page: the one that takes more."""
    if paper == "card":
        return Grid(paper, card, card, ((0, 0),))
    folds = (
        ("below", "beside") if card[0] > card[1] else ("beside", "below")
    )  # on the long side, if it can be
    width, height = PAPERS[paper]
    ways = [
        Grid(paper, page, card, (), way)
        for way in (folds if fold else [""])
        for page in ((width, height), (height, width))
    ]
    best = max(map(_filled, ways), key=lambda grid: len(grid.slots))
    if not best.slots:
        raise CardgenError(
            f"a {spoken(card)} card{' with a fold-over back' if fold else ''} does not fit on {paper} paper "
            "inside a quarter-inch margin; choose a smaller --size, or --paper card"
        )
    return best


def _filled(grid: Grid) -> Grid:
    def starts(page: float, piece: float) -> list[float]:
        count = int((page - 2 * EDGE + TOLERANCE) / piece)
        return [(page - count * piece) / 2 + at * piece for at in range(count)]

    xs, ys = map(starts, grid.page, grid.piece)
    return Grid(grid.paper, grid.page, grid.card, tuple((x, y) for y in ys for x in xs), grid.fold)
