"""Print options. A flag beats the party file, which beats the environment."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen import limits
from cardgen.formats import attachment
from cardgen.printing import stock
from cardgen.printing.stock import Grid, Size
from cardgen.reading import fields
from cardgen.reading.node import Node, node_of
from cardgen.reading.records import read_record
from cardgen.typeset.fonts import read_font
from cardgen.typeset.theme import Theme, read_theme

PARTS = ("cards", "sheet", "tents")


@dataclass(frozen=True)
class Options:
    grid: Grid
    theme: Theme
    perforated: bool = False
    parts: tuple[str, ...] = ("cards", "sheet")
    backs: str = "none"
    back_offset: Size = (0, 0)  # millimetres
    marks: str = "crop"
    landscape: bool = False
    copies: int = 1
    blanks: int = 0
    font: Path | None = None
    attach: bool = False
    append: tuple[Path, ...] = ()

    @property
    def duplex(self) -> bool:
        return self.backs.endswith("edge")

    @property
    def paper(self) -> str:
        """For the sheet and the tents."""
        return "letter" if self.grid.paper == "card" else self.grid.paper


def _handouts(node: Node) -> tuple[Path, ...]:
    def handout(item: Node) -> Path:
        path = fields.read_path(item)
        attachment.open_pdf(item.source.files.read_bytes(path), str(path))
        return path

    return fields.list_of(handout)(node if isinstance(node.value, list) else node.with_value([node]))


KEYS: dict[str, fields.Reader[Any]] = {
    "parts": fields.list_of(fields.one_of(PARTS, {"card": "cards", "tent": "tents", "sheets": "sheet"})),
    "size": stock.read_size,
    "paper": fields.one_of((*stock.PAPERS, "card")),
    "stock": stock.read_stock,
    "backs": fields.one_of(("none", "fold", "long-edge", "short-edge")),
    "back_offset": lambda node: stock.read_pair(node, -20, 20),
    "marks": fields.one_of(("crop", "lines", "none")),
    "theme": read_theme,
    "landscape": fields.read_yes_or_no,
    "copies": fields.whole_number(1, 100),
    "blanks": fields.whole_number(0, limits.CHARACTERS),
    "font": read_font,
    "attach": fields.read_yes_or_no,
    "append": _handouts,
}


def read_options(in_file: Node | None, flagged: Node) -> Options:
    """Problems go in the flags' report, and what is returned is then only a stand-in."""
    source = flagged.source
    filed = (in_file and fields.try_reading(in_file, lambda node: read_record(node, KEYS))) or {}
    asked = read_record(flagged, KEYS)
    # A stock sets size and paper, so whichever is said later displaces the other.
    for key in ("size", "paper"):
        if "stock" in asked:
            filed.pop(key, None)
        elif key in asked and "stock" in filed and not _agrees(filed["stock"], key, asked[key]):
            del filed["stock"]
    values = filed | asked
    grid, at = values.pop("stock", None), in_file if in_file and "stock" not in asked else flagged
    given = {key: values.pop(key) for key in ("size", "paper") if key in values}
    if grid:
        for key in given:
            if not _agrees(grid, key, given[key]):
                at.error(f"the stock sets its own {key}, which is not the {key} given; leave one out")
        if values.get("backs") == "fold":
            at.error("perforated stock cannot fold; use --backs long-edge, short-edge or none")
        values = {"marks": "none", "perforated": True} | values
    else:
        usual = node_of(os.environ.get("CARDGEN_PAPER") or "letter", source, key="CARDGEN_PAPER")
        paper = given.get("paper") or fields.try_reading(usual, KEYS["paper"]) or "letter"
        grid = stock.plain_paper(paper, given.get("size", stock.SIZES["3x5"]), values.get("backs") == "fold")
    values["theme"] = values.get("theme") or read_theme(node_of("paper", source))
    return Options(grid, **values)


def _agrees(grid: Grid, key: str, value: Any) -> bool:
    return bool(grid.paper == value if key == "paper" else stock.spoken(grid.card) == stock.spoken(value))
