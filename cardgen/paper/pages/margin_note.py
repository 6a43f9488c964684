"""The notes in a page's margins: a ruler that shows a scaled print, advice, and the emblems' credit."""

from typing import NamedTuple

from cardgen.paper.pages.cut_marks import CROP_MARK_GAP, CROP_MARK_LENGTH, CROSS_ARM
from cardgen.paper.pieces.phrases import as_phrase
from cardgen.paper.pieces.sizes import BARE_EDGE, INCH, MM, Grid, Size
from cardgen.paper.typeset.elements import BLACK, Element, Group, Placed, Shape
from cardgen.paper.typeset.styles import Frame, SizedStyles, Typography
from cardgen.paper.typeset.text import natural_width, wrap_phrase
from cardgen.words.speaking import Message, say

TICK_HEIGHT = 4
GAP_AFTER_RULER = 6
# The note stands beyond the crop marks if there is room, and else just clear of the corner crosses.
CLEARANCES = (CROP_MARK_GAP + CROP_MARK_LENGTH + 2, CROSS_ARM + 1)


class Ruler(NamedTuple):
    """A line of known length, in equal divisions."""

    division: float
    division_count: int
    name: str

    @property
    def length(self) -> float:
        return self.division * self.division_count

    def shapes_at(self, x: float, y: float, tick_height: float) -> list[Shape]:
        """The line, with its ticks standing on it."""
        ticks = [
            Shape(x + self.division * tick, y - tick_height, 0, tick_height, BLACK)
            for tick in range(self.division_count + 1)
        ]
        return [Shape(x, y, self.length, 0, BLACK), *ticks]


METRIC_RULER = Ruler(10 * MM, 5, Message("5 cm"))
INCH_RULER = Ruler(INCH / 2, 4, Message("2 in"))


def page_styles(typography: Typography, page: Size) -> SizedStyles:
    """The styles for words that stand on the page itself, outside any card."""
    return typography.size_steps("margins", Frame(page.width, page.height, margin=0))[0]


def place_ruler_note(grid: Grid, typography: Typography, advice: str) -> Placed | None:
    """In the bottom margin, or else up the left one, or nothing where neither has room."""
    note = _set_note(grid, page_styles(typography, grid.page), advice)
    bottom_margin = grid.page.height - max(slot.y for slot in grid.slots) - grid.cut_out.height
    left_margin = min(slot.x for slot in grid.slots)
    spot = _find_spot(note, grid.page, bottom_margin, left_margin)
    if spot is None:
        return None
    if spot.is_upright:
        return Placed(spot.from_edge, (grid.page.height + note.width) / 2, note, turn=90)
    return Placed((grid.page.width - note.width) / 2, grid.page.height - spot.from_edge - note.height, note)


def place_credit(grid: Grid, typography: Typography, credit: str) -> Placed | None:
    """In the top margin, or else up the right one, or nothing where neither has room."""
    if not credit:
        return None
    style = page_styles(typography, grid.page).style_named("margin")
    [note] = wrap_phrase(as_phrase(credit), style, natural_width(as_phrase(credit), style))
    top_margin = min(slot.y for slot in grid.slots)
    right_margin = grid.page.width - max(slot.x for slot in grid.slots) - grid.cut_out.width
    spot = _find_spot(note, grid.page, top_margin, right_margin)
    if spot is None:
        return None
    if spot.is_upright:
        left = grid.page.width - spot.from_edge - note.height
        return Placed(left, (grid.page.height + note.width) / 2, note, turn=90)
    return Placed((grid.page.width - note.width) / 2, spot.from_edge, note)


class _Spot(NamedTuple):
    is_upright: bool
    from_edge: float


def _find_spot(note: Group, page: Size, level_margin: float, upright_margin: float) -> _Spot | None:
    for clearance in CLEARANCES:
        room = level_margin - clearance - note.height
        if room >= BARE_EDGE and note.width <= page.width - 2 * BARE_EDGE:
            return _Spot(is_upright=False, from_edge=min(2 * BARE_EDGE, room))
        room = upright_margin - clearance - note.height
        if room >= BARE_EDGE and note.width <= page.height - 2 * BARE_EDGE:
            return _Spot(is_upright=True, from_edge=BARE_EDGE)
    return None


def _set_note(grid: Grid, styles: SizedStyles, advice: str) -> Group:
    style = styles.style_named("margin")
    ruler = METRIC_RULER if grid.paper == "a4" else INCH_RULER
    check = say("Print at actual size: this ruler is {length}.", length=say(ruler.name))
    words = as_phrase(f"{check} {advice}".strip())
    words_left = ruler.length + GAP_AFTER_RULER
    width = words_left + natural_width(words, style)
    [line] = wrap_phrase(words, style, width)
    elements: list[Element] = [*ruler.shapes_at(0, style.baseline, TICK_HEIGHT), Placed(words_left, 0, line)]
    return Group(width, style.line_height, elements)


def marks_with_notes(marks: list[Shape], *notes: Placed | None) -> list[Element]:
    """In a narrow margin, a crop mark gives way to a note. Its corner's cross still shows the cut."""
    placed = [note for note in notes if note]
    return [*(mark for mark in marks if not any(_touches_note(mark, note) for note in placed)), *placed]


def _touches_note(mark: Shape, note: Placed) -> bool:
    if note.turn:
        top, bottom = note.y - note.group.width, note.y
        right = note.x + note.group.height
    else:
        top, bottom = note.y, note.y + note.group.height
        right = note.x + note.group.width
    return note.x - mark.width <= mark.x <= right and top - mark.height <= mark.y <= bottom
