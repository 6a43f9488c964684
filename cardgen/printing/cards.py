"""Fitting a card: its front, its back, and any further cards that continue it."""

from math import ceil, sqrt
from typing import NamedTuple

from cardgen.printable.options import PrintOptions
from cardgen.printable.paper import BARE_EDGE, CARD_SIZES, Grid
from cardgen.printable.pieces import Card
from cardgen.printing.imposing import Sides
from cardgen.typeset.elements import Group
from cardgen.typeset.fitting import Fitter, Surround, without_enlarged
from cardgen.typeset.layout import Layout
from cardgen.typeset.strips import TooSmall
from cardgen.typeset.styles import Crowding, Frame, SizedStyles, Typography

CARD_MARGIN = 13
CLEAR_OF_BARE_EDGE = 0.5
LEAST_SIDE_EMS = 18  # of the smallest type
THEME_CARD = CARD_SIZES["3x5"]  # the card that a theme's sizes are given for
EMBLEM_ONLY = Crowding.PACKED | Crowding.CRAMPED
RULES_ONLY = EMBLEM_ONLY | Crowding.BARE
NOTHING_ADDED = RULES_ONLY | Crowding.RULELESS
GIVING_WAY = (Crowding.NONE, Crowding.PACKED, Crowding.CRAMPED, EMBLEM_ONLY, RULES_ONLY, NOTHING_ADDED)


class TooSmallForAnyone(TooSmall):
    """The card's size is at fault, whatever is on it."""


class WholeFront(NamedTuple):
    face: Group
    crowding: Crowding


def fit_card(card: Card, options: PrintOptions, typography: Typography) -> list[Sides]:
    steps = without_enlarged(typography.size_steps(card.layout, _frame_of_card(options.grid)))
    largest = steps[0]
    if min(largest.inner_width, largest.frame.height) < LEAST_SIDE_EMS * largest.smallest_type:
        raise TooSmallForAnyone
    if options.is_two_sided or (options.has_backs and not card.is_one_sided):
        faces, lacks_rules = _fit_fronts_and_backs(card, steps)
        cards = [Sides(front, back) for front, back in zip(faces[::2], faces[1::2], strict=True)]
    else:
        fitter = Fitter(card, _surround_without_backs, _private_parts_of(card, steps[0].layout))
        whole_front = _fit_whole_front(fitter, steps)
        faces = [whole_front.face] if whole_front else _fit_continued(fitter, steps, ["front"])
        cards = [Sides(front) for front in faces]
        lacks_rules = whole_front is not None and Crowding.RULELESS in whole_front.crowding
    bookmark = f"{card.label}, in private" if card.has_private_front else card.label
    cards[0] = cards[0]._replace(bookmark=bookmark, lacks_rules=lacks_rules)
    return cards


def _backs_in(layout: Layout) -> list[list[str]]:
    return layout.fallbacks["back"] + layout.fallbacks["back_without_rules"]


def _private_parts_of(card: Card, layout: Layout) -> set[str]:
    on_back = {part for parts in _backs_in(layout) for part in parts}
    return on_back | {"front"} if card.has_private_front else on_back


def _fit_whole_front(fitter: Fitter, steps: list[SizedStyles]) -> WholeFront | None:
    """Past the smallest type, what cardgen adds gives way."""
    for crowding in GIVING_WAY:
        face = fitter.fit_on_one_face(_crowded(steps, crowding), ["front"])
        if face:
            return WholeFront(face, crowding)
    return None


def _fit_continued(fitter: Fitter, steps: list[SizedStyles], parts: list[str]) -> list[Group]:
    """The advice and the glosses have gone, and the emblem goes too if that saves a face."""
    last_resort = steps[-1].crowded(RULES_ONLY | Crowding.CONTINUED)
    return fitter.flow_over_fewest_faces(
        [*_crowded(steps, EMBLEM_ONLY | Crowding.CONTINUED), last_resort], parts
    )


def _crowded(steps: list[SizedStyles], crowding: Crowding) -> list[SizedStyles]:
    return [styles.crowded(crowding) for styles in steps]


def _frame_of_card(grid: Grid) -> Frame:
    width, height = grid.card
    zoom = sqrt(width * height / (THEME_CARD.width * THEME_CARD.height))
    bare_edge_on_card = BARE_EDGE - grid.least_margin
    margin = max(CARD_MARGIN * max(1, zoom), bare_edge_on_card + CLEAR_OF_BARE_EDGE)
    return Frame(width, height, margin, zoom)


def _surround_without_backs(face_index: int) -> Surround:
    if face_index == 0:
        return Surround(foot="front_foot", continues="continues_on_next_card")
    return Surround(head="further_head", continues="continues_on_next_card")


def _surround_with_backs(face_index: int) -> Surround:
    if face_index == 0:
        return Surround(foot="front_foot", continues="continues_on_back")
    if face_index % 2 == 1:
        return Surround(head="back_head", continues="continues_on_next_card", is_private=True)
    return Surround(head="further_head", continues="continues_on_back")


def _fit_fronts_and_backs(card: Card, steps: list[SizedStyles]) -> tuple[list[Group], bool]:
    """An even number of faces, and whether they lack the rules. The fullest back that costs no card wins."""
    layout = steps[0].layout
    private_parts = _private_parts_of(card, layout)
    from_front = Fitter(card, _surround_with_backs, private_parts)
    from_back = Fitter(card, lambda face_index: _surround_with_backs(face_index + 1), private_parts)
    whole_front = _fit_whole_front(from_front, steps)

    best: list[Group] = []
    lacks_rules = False
    for back_parts in _backs_in(layout):
        try:
            if whole_front:
                # Glosses that the front gave up go on the back.
                back_steps = _crowded(steps, whole_front.crowding & Crowding.PACKED)
                faces = [whole_front.face, *from_back.fit_on_fewest_faces(back_steps, back_parts)]
            else:
                faces = _fit_continued(from_front, steps, ["front", *back_parts])
        except TooSmall:
            continue
        if not best or _card_count(faces) < _card_count(best):
            best, lacks_rules = faces, back_parts in layout.fallbacks["back_without_rules"]
        if _card_count(best) == 1:
            break
    if not best:
        raise TooSmall
    if len(best) % 2 == 1:
        best += from_back.fit_on_fewest_faces(steps, ["spare_back"])
    return best, lacks_rules


def _card_count(faces: list[Group]) -> int:
    return ceil(len(faces) / 2)
