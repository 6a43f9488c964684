"""Fitting a card: its front, its back, and any further cards that continue it."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import ceil, sqrt

from cardgen.printable.options import PrintOptions
from cardgen.printable.paper import BARE_EDGE, CARD_SIZES, Size
from cardgen.printable.pieces import Card
from cardgen.printing.imposing import Sides
from cardgen.typeset.elements import Group
from cardgen.typeset.fitting import Fitter, Surround, without_enlarged
from cardgen.typeset.layout import Layout, load_layout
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

Steps = Callable[[Crowding], list[SizedStyles]]


class TooSmallForAnyone(TooSmall):
    """The card's size is at fault, whatever is on it."""


def fit_card(card: Card, options: PrintOptions, typography: Typography) -> list[Sides]:
    """One card, or several where one cannot hold it all."""
    frame = _frame_of_card(options.grid.card, options.grid.least_margin)
    if min(frame.width - 2 * frame.margin, frame.height) < LEAST_SIDE_EMS * options.theme.sizes["smallest"]:
        raise TooSmallForAnyone

    def steps_with(crowding: Crowding) -> list[SizedStyles]:
        return without_enlarged(typography.size_steps(card.layout, frame, crowding))

    if options.is_two_sided or (options.has_backs and not card.is_one_sided):
        faces, lacks_rules = _fit_fronts_and_backs(card, steps_with)
        first, *others = [Sides(front, back) for front, back in zip(faces[::2], faces[1::2], strict=True)]
    else:
        fitter = Fitter(card, _surround_without_backs, _private_parts_in(card.layout, card.has_private_front))
        front, crowding = _fit_whole_front(fitter, steps_with)
        first, *others = map(Sides, [front] if front else _fit_continued(fitter, steps_with, ["front"]))
        lacks_rules = crowding is NOTHING_ADDED
    bookmark = f"{card.label}, in private" if card.has_private_front else card.label
    return [Sides(first.front, first.back, bookmark, lacks_rules), *others]


def _backs_in(layout: Layout) -> list[list[str]]:
    return layout.fallbacks["back"] + layout.fallbacks["back_without_rules"]


@cache
def _private_parts_in(layout: str, has_private_front: bool) -> set[str]:
    on_back = {part for parts in _backs_in(load_layout(layout)) for part in parts}
    return on_back | {"front"} if has_private_front else on_back


def _fit_whole_front(fitter: Fitter, steps_with: Steps) -> tuple[Group | None, Crowding]:
    """One that holds everything typed, if any does; and what it gave up for that, past the smallest type."""
    for crowding in GIVING_WAY:
        if face := fitter.fit_on_one_face(steps_with(crowding), ["front"]):
            return face, crowding
    return None, Crowding.NONE


def _fit_continued(fitter: Fitter, steps_with: Steps, parts: list[str]) -> list[Group]:
    """The advice and the glosses have gone, and the emblem goes too if that saves a face."""
    last_resort = steps_with(RULES_ONLY | Crowding.CONTINUED)[-1]
    return fitter.flow_over_fewest_faces([*steps_with(EMBLEM_ONLY | Crowding.CONTINUED), last_resort], parts)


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


def _fit_fronts_and_backs(card: Card, steps_with: Steps) -> tuple[list[Group], bool]:
    """An even number of faces, and whether they lack the rules. The fullest back that costs no card wins."""
    layout = load_layout(card.layout)
    private_parts = _private_parts_in(card.layout, card.has_private_front)
    from_front = Fitter(card, _surround_with_backs, private_parts)
    from_back = Fitter(card, lambda face_index: _surround_with_backs(face_index + 1), private_parts)
    front, crowding = _fit_whole_front(from_front, steps_with)

    best: list[Group] = []
    lacks_rules = False
    for back_parts in _backs_in(layout):
        try:
            if front:
                # Glosses that the front gave up go on the back.
                back_steps = steps_with(crowding & Crowding.PACKED)
                faces = [front, *from_back.fit_on_fewest_faces(back_steps, back_parts)]
            else:
                faces = _fit_continued(from_front, steps_with, ["front", *back_parts])
        except TooSmall:
            continue
        if not best or _card_count(faces) < _card_count(best):
            best, lacks_rules = faces, back_parts in layout.fallbacks["back_without_rules"]
        if _card_count(best) == 1:
            break
    if not best:
        raise TooSmall
    if len(best) % 2 == 1:
        best += from_back.fit_on_fewest_faces(steps_with(Crowding.NONE), ["spare_back"])
    return best, lacks_rules


def _card_count(faces: list[Group]) -> int:
    return ceil(len(faces) / 2)
