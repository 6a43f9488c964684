"""Fitting a card: its front, its back, and any further cards that continue it."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import chain
from math import ceil, sqrt

from cardgen.paper.pages.imposing import Sides
from cardgen.paper.pieces.kinds import Card
from cardgen.paper.pieces.options import PrintOptions
from cardgen.paper.pieces.sizes import BARE_EDGE, CARD_SIZES, Size
from cardgen.paper.typeset.elements import Group
from cardgen.paper.typeset.fitting import Fitter, Surround
from cardgen.paper.typeset.layout import Layout
from cardgen.paper.typeset.layout_reader import load_layout
from cardgen.paper.typeset.strips import TooSmall
from cardgen.paper.typeset.styles import Frame, Packing, SizedStyles, Typography
from cardgen.words.speaking import say

CARD_MARGIN = 13
CLEAR_OF_BARE_EDGE = 0.5
LEAST_SIDE_EMS = 18  # of the smallest type
THEME_CARD = CARD_SIZES["3x5"]  # the card that a theme's sizes are given for


Steps = Mapping[Packing, list[SizedStyles]]  # a layout's styles, from the standard size down


class TooSmallForAnyone(TooSmall):
    """The card's size is at fault, whatever is on it."""


def fit_card(card: Card, options: PrintOptions, typography: Typography) -> list[Sides]:
    """One card, or several where one cannot hold it all."""
    frame = _frame_of_card(options.grid.card, options.grid.least_margin)
    if min(frame.width - 2 * frame.margin, frame.height) < LEAST_SIDE_EMS * options.theme.sizes["smallest"]:
        raise TooSmallForAnyone

    steps = {packing: typography.size_steps(card.layout, frame, packing) for packing in Packing}
    lacks_rules = False
    if options.is_two_sided or (options.has_backs and not card.is_one_sided):
        faces, lacks_rules = _fit_fronts_and_backs(card, steps)
        first, *others = [Sides(front, back) for front, back in zip(faces[::2], faces[1::2], strict=True)]
    else:
        fitter = Fitter(card, _surround_without_backs, _private_parts_in(card.layout, card.has_private_front))
        front, _ = _fit_whole_front(fitter, steps)
        first, *others = map(
            Sides, [front] if front else fitter.flow_over_fewest_faces(steps[Packing.PACKED], ["front"])
        )
    bookmark = say("{name}, in private", name=card.label) if card.has_private_front else card.label
    return [Sides(first.front, first.back, bookmark, lacks_rules), *others]


def _backs_in(layout: Layout) -> list[list[str]]:
    return layout.fallbacks["back"] + layout.fallbacks["back_without_rules"]


@cache
def _private_parts_in(layout: str, has_private_front: bool) -> set[str]:
    on_back = {part for parts in _backs_in(load_layout(layout)) for part in parts}
    return on_back | {"front"} if has_private_front else on_back


def _fit_whole_front(fitter: Fitter, steps: Steps) -> tuple[Group | None, Packing]:
    """One that holds everything typed, if any does. Our own words give way before the type shrinks."""
    at_each_size = zip(steps[Packing.TIGHT], steps[Packing.PACKED], strict=True)
    for styles in chain(steps[Packing.WHOLE][:1], *at_each_size):
        if front := fitter.fit_on_one_face([styles], ["front"]):
            return front, styles.packing
    return None, Packing.PACKED


@lru_cache(maxsize=8)
def _frame_of_card(card: Size, least_margin: float) -> Frame:
    zoom = sqrt(card.width * card.height / (THEME_CARD.width * THEME_CARD.height))
    margin = max(CARD_MARGIN * max(1, zoom), BARE_EDGE - least_margin + CLEAR_OF_BARE_EDGE)
    return Frame(card.width, card.height, margin, zoom)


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


def _fit_fronts_and_backs(card: Card, steps: Steps) -> tuple[list[Group], bool]:
    """An even number of faces, and whether they lack the rules. The fullest back that costs no card wins."""
    layout = load_layout(card.layout)
    private_parts = _private_parts_in(card.layout, card.has_private_front)
    from_front = Fitter(card, _surround_with_backs, private_parts)
    from_back = Fitter(card, lambda face_index: _surround_with_backs(face_index + 1), private_parts)
    front, packing = _fit_whole_front(from_front, steps)

    best: list[Group] = []
    lacks_rules = False
    for back_parts in _backs_in(layout):
        try:
            if front:
                # Glosses that the front gave up go on the back.
                faces = [front, *from_back.fit_on_fewest_faces(steps[packing], back_parts)]
            else:
                faces = from_front.flow_over_fewest_faces(steps[Packing.PACKED], ["front", *back_parts])
        except TooSmall:
            continue
        if not best or _card_count(faces) < _card_count(best):
            best, lacks_rules = faces, back_parts in layout.fallbacks["back_without_rules"]
        if _card_count(best) == 1:
            break
    if not best:
        raise TooSmall
    if len(best) % 2 == 1:
        best += from_back.fit_on_fewest_faces(steps[Packing.WHOLE], ["spare_back"])
    return best, lacks_rules


def _card_count(faces: list[Group]) -> int:
    return ceil(len(faces) / 2)
