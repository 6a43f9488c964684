"""Fitted cards and tents onto pages: each back behind its front, with marks to cut by."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardgen.paper.pages.cut_marks import cut_and_fold_marks
from cardgen.paper.pages.margin_note import marks_with_notes, place_credit, place_ruler_note
from cardgen.paper.pieces.options import PrintOptions
from cardgen.paper.pieces.sizes import MM, Grid, Point, Size
from cardgen.paper.typeset.elements import Element, Group, Placed, upside_down
from cardgen.paper.typeset.styles import Typography
from cardgen.words.speaking import Message, say

FLIP_ADVICE = {
    "long-edge": Message("Two-sided: flip on the long edge."),
    "short-edge": Message("Two-sided: flip on the short edge."),
}


class Sides(NamedTuple):
    """One card or tent, fitted and ready to be placed."""

    front: Group
    back: Group | None = None
    bookmark: str = ""
    lacks_rules: bool = False  # for want of room


class Page(NamedTuple):
    """One side of a sheet of paper."""

    content: Group
    bookmarks: Sequence[str] = ()
    opens_part: str = ""  # the title of the part of the PDF that starts here
    is_a_form: bool = False


def impose_cards(
    cards: Iterable[Sides], options: PrintOptions, typography: Typography, credit: str
) -> Iterator[Page]:
    """Pages of fronts. Backs fold over from beside them, or have a page of their own after each."""
    grid = options.grid
    advice = ""
    if options.is_two_sided:
        advice = say(FLIP_ADVICE[options.backs])
    elif grid.fold:
        advice = say("Fold on the dashes. Cut on a solid line.")
    note = place_ruler_note(grid, typography, advice)
    credit_note = place_credit(grid, typography, credit)

    @cache
    def marks_around(slots: tuple[Point, ...], folded: tuple[Point, ...]) -> Placed:
        marks = marks_with_notes(cut_and_fold_marks(grid, slots, options.marks, folded), note, credit_note)
        return Placed(0, 0, Group(grid.page.width, grid.page.height, marks))

    for placed in _page_by_page(cards, grid, options.skip):
        elements: list[Element] = [Placed(slot.x, slot.y, card.front) for slot, card in placed.items()]
        backs = {slot: card.back for slot, card in placed.items() if card.back}
        if grid.fold:
            elements += [_fold_over_back(grid, slot, back) for slot, back in backs.items()]
        elements.append(marks_around(tuple(slot for slot in grid.slots if slot in placed), tuple(backs)))
        yield _page_of(grid, elements, placed.values())
        if backs and not grid.fold:
            yield _page_of_backs(backs, options, typography, credit)


def impose_tents(
    tents: Iterable[Sides], grid: Grid, marks: str, typography: Typography, credit: str
) -> Iterator[Page]:
    """The fold is the ridge, so the upper face stands on its head."""
    note = place_ruler_note(grid, typography, say("Fold on the dashes."))
    credit_note = place_credit(grid, typography, credit)
    for in_slots in _page_by_page(tents, grid):
        elements: list[Element] = []
        for slot, tent in in_slots.items():
            elements.append(Placed(slot.x, slot.y + grid.card.height, tent.front))
            if tent.back:
                elements.append(upside_down(slot.x, slot.y, tent.back))
        slots = list(in_slots)
        elements += marks_with_notes(cut_and_fold_marks(grid, slots, marks, folded=slots), note, credit_note)
        yield _page_of(grid, elements, in_slots.values())


def shift_page(content: Group, millimetres: Point) -> Group:
    """A page's content, moved to make up for a printer that misplaces backs."""
    return Group(content.width, content.height, [Placed(millimetres.x * MM, millimetres.y * MM, content)])


def _page_by_page(cards: Iterable[Sides], grid: Grid, skip: int = 0) -> Iterator[dict[Point, Sides]]:
    """Each card by its front's corner. Where backs fold over, two cards that have none share a place."""
    placed: dict[Point, Sides] = {}
    free_slots = list(grid.slots[skip:])
    free_half = None
    for card in cards:
        takes_half = grid.fold and not card.back
        if takes_half and free_half:
            placed[free_half], free_half = card, None
            continue
        if not free_slots:
            yield placed
            placed, free_slots, free_half = {}, list(grid.slots), None
        slot = free_slots.pop(0)
        placed[slot] = card
        if takes_half:
            free_half = grid.beyond_the_fold(slot)
    if placed:
        yield placed


def _page_of(grid: Grid, elements: list[Element], cards: Iterable[Sides]) -> Page:
    bookmarks = [card.bookmark for card in cards if card.bookmark]
    return Page(Group(grid.page.width, grid.page.height, elements), bookmarks)


def _fold_over_back(grid: Grid, slot: Point, back: Group) -> Placed:
    x, y = grid.beyond_the_fold(slot)
    return upside_down(x, y, back) if grid.fold == "below" else Placed(x, y, back)


def _page_of_backs(
    backs: dict[Point, Group], options: PrintOptions, typography: Typography, credit: str
) -> Page:
    """Each back mirrors its front's position, which also holds on a part-filled page."""
    grid = options.grid
    mirrored_slots = []
    elements: list[Element] = []
    for slot, back in backs.items():
        if _turns_like_a_book(grid.page, options.backs):
            mirrored = Point(grid.page.width - slot.x - grid.card.width, slot.y)
            elements.append(Placed(mirrored.x, mirrored.y, back))
        else:
            mirrored = Point(slot.x, grid.page.height - slot.y - grid.card.height)
            elements.append(upside_down(mirrored.x, mirrored.y, back))
        mirrored_slots.append(mirrored)
    credit_note = place_credit(replace(grid, slots=tuple(mirrored_slots)), typography, credit)
    elements += marks_with_notes(cut_and_fold_marks(grid, mirrored_slots, options.marks), credit_note)
    return Page(shift_page(Group(grid.page.width, grid.page.height, elements), options.back_offset))


def _turns_like_a_book(page: Size, backs: str) -> bool:
    """The other way is like a calendar, which stands the back on its head."""
    is_portrait = page.width <= page.height
    if backs == "long-edge":
        return is_portrait
    if backs == "short-edge":
        return not is_portrait
    return True
