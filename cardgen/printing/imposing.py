"""Cards onto sheets of paper: each back behind its front, with marks to cut by."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from cardgen.printable import phrase
from cardgen.printing.cards import Card
from cardgen.printing.options import Options
from cardgen.printing.stock import EDGE, INCH, MM, Grid, Size
from cardgen.typeset.elements import Group, Mark, Placed, Shape, upside_down
from cardgen.typeset.styles import Kit
from cardgen.typeset.text import natural_width, wrap

GREY = "808080"
TICK, TICK_GAP, CORNER = 10, 3, 3


@dataclass(frozen=True)
class Page:
    content: Group
    labels: Sequence[str] = ()  # bookmarks
    part: str = ""


def blank_page(like: Page) -> Page:
    return Page(Group(like.content.width, like.content.height))


def turns_sideways(page: Size, backs: str) -> bool:
    """Whether the sheet turns over like a book's leaf, rather than a calendar's."""
    return backs == "fold" or (page[0] <= page[1]) == (backs == "long-edge")


def impose(cards: Iterable[Card], options: Options, kit: Kit) -> Iterator[Page]:
    grid, remaining = options.grid, iter(cards)
    two_sided = options.backs != "none" and not grid.fold
    advice = f" Two-sided: flip on the {options.backs.replace('-', ' ')}." if options.duplex else ""
    note = margin_note(grid, kit, advice + (" Fold on the dashes." if grid.fold else ""))
    while batch := list(islice(remaining, len(grid.slots))):
        slots = grid.slots[: len(batch)]
        marks: list[Mark] = [Placed(x, y, card.front) for (x, y), card in zip(slots, batch, strict=True)]
        backs = [(slot, card.back) for slot, card in zip(slots, batch, strict=True) if card.back]
        if grid.fold:
            marks += [_folded_back(grid, x, y, back) for (x, y), back in backs]
        marks += with_note(cut_marks(grid, slots, options.marks), note)
        yield Page(Group(*grid.page, marks), [card.label for card in batch if card.label])
        if two_sided:
            yield _reverse(backs, options)


def _folded_back(grid: Grid, x: float, y: float, back: Group) -> Placed:
    return (
        upside_down(x, y + grid.card[1], back) if grid.fold == "below" else Placed(x + grid.card[0], y, back)
    )


def _reverse(backs: list[tuple[Size, Group]], options: Options) -> Page:
    """Each back mirrors its front's position, which also holds on a part-filled sheet."""
    grid = options.grid
    (page_width, page_height), (width, height) = grid.page, grid.card
    marks: list[Mark]
    if turns_sideways(grid.page, options.backs):
        slots = [(page_width - x - width, y) for (x, y), _ in backs]
        marks = [Placed(x, y, back) for (x, y), (_, back) in zip(slots, backs, strict=True)]
    else:
        slots = [(x, page_height - y - height) for (x, y), _ in backs]
        marks = [upside_down(x, y, back) for (x, y), (_, back) in zip(slots, backs, strict=True)]
    marks += cut_marks(grid, slots, options.marks)
    return Page(shifted(Group(*grid.page, marks), options.back_offset))


def shifted(page: Group, millimetres: Size) -> Group:
    return Group(page.width, page.height, [Placed(millimetres[0] * MM, millimetres[1] * MM, page)])


def cut_marks(grid: Grid, slots: Sequence[Size], kind: str) -> list[Shape]:
    if grid.paper == "card":
        return []
    (width, height), (page_width, page_height) = grid.piece, grid.page
    marks = []
    for x, y in slots if grid.fold else ():
        below = grid.fold == "below"
        line = Shape(x, y + height / 2, width, 0) if below else Shape(x + width / 2, y, 0, height)
        marks.append(line._replace(stroke=GREY, dash="3 3"))
    if kind == "lines":
        marks += [Shape(x, y, width, height, GREY) for x, y in slots]
    if kind != "crop":
        return marks
    corners = sorted(
        {(round(x + dx, 2), round(y + dy, 2)) for x, y in slots for dx in (0, width) for dy in (0, height)}
    )
    # A cross at every corner survives the first cut, which takes the marks in the margin with it.
    for x, y in corners:
        marks += [Shape(x - CORNER, y, 2 * CORNER, 0, GREY), Shape(x, y - CORNER, 0, 2 * CORNER, GREY)]
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    reach = TICK_GAP * 2 + TICK
    for top in (ys[0] - reach, ys[-1] + TICK_GAP * 2):
        marks += [Shape(x, top, 0, TICK, "000000") for x in xs if EDGE <= top <= page_height - EDGE - TICK]
    for left in (xs[0] - reach, xs[-1] + TICK_GAP * 2):
        marks += [Shape(left, y, TICK, 0, "000000") for y in ys if EDGE <= left <= page_width - EDGE - TICK]
    return marks


def margin_note(grid: Grid, kit: Kit, advice: str) -> list[Placed]:
    """A ruler that shows a scaled print, in whichever margin has room."""
    style = kit.style("margin")
    unit, count, name = (10 * MM, 5, "5 cm") if grid.paper == "a4" else (INCH / 2, 4, "2 in")
    words = phrase(f"Print at actual size: this ruler is {name}.{advice}")
    width = unit * count + 6 + natural_width(words, style)
    ruler: list[Mark] = [Shape(0, style.baseline, unit * count, 0, "000000")]
    ruler += [Shape(unit * tick, style.baseline - 4, 0, 4, "000000") for tick in range(count + 1)]
    note = Group(width, style.height, [*ruler, Placed(unit * count + 6, 0, wrap(words, style, width)[0])])
    # Beyond the crop marks if there is room; else at the very edge of what prints.
    (page_width, page_height), (left, _) = grid.page, grid.slots[0]
    below = page_height - grid.slots[-1][1] - grid.piece[1]
    for clear in (TICK + 2 * TICK_GAP + 2, CORNER + 1):
        if below - clear - note.height >= EDGE and width <= page_width - 2 * EDGE:
            y = page_height - max(EDGE, min(2 * EDGE, below - clear - note.height)) - note.height
            return [Placed((page_width - width) / 2, y, note)]
        if left - clear - note.height >= EDGE and width <= page_height - 2 * EDGE:
            return [Placed(EDGE, (page_height + width) / 2, note, 90)]
    return []


def with_note(cuts: list[Shape], note: list[Placed]) -> list[Mark]:
    """In a narrow margin, a crop mark gives way to the ruler. Its corner's cross still shows the cut."""
    for x, y, group, turn in note:
        left, top = x, y - group.width if turn else y
        right, bottom = (x + group.height, y) if turn else (x + group.width, y + group.height)
        cuts = [
            cut
            for cut in cuts
            if not (left - cut.width <= cut.x <= right and top - cut.height <= cut.y <= bottom)
        ]
    return [*cuts, *note]


def impose_tents(tents: Iterable[Card], grid: Grid, kind: str, kit: Kit) -> Iterator[Page]:
    """The fold is the ridge, so the upper face stands on its head."""
    remaining = iter(tents)
    while batch := list(islice(remaining, len(grid.slots))):
        slots = grid.slots[: len(batch)]
        marks: list[Mark] = []
        for (x, y), tent in zip(slots, batch, strict=True):
            marks += [
                Placed(x, y + grid.card[1], tent.front),
                *([upside_down(x, y, tent.back)] if tent.back else []),
            ]
        marks += with_note(cut_marks(grid, slots, kind), margin_note(grid, kit, " Fold on the dashes."))
        yield Page(Group(*grid.page, marks), [tent.label for tent in batch])
