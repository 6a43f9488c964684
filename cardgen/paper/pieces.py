"""Cards, tents and the referee's pages, each fitted to its frame."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.paper.fit import Trim, fit, fit_one, flow
from cardgen.paper.kit import Kit
from cardgen.paper.marks import Group, TooSmall
from cardgen.printable import Values

MOST_ROWS_ON_A_PAGE = 70
BACKS = (("back", "notes"), ("back",), ("brief_back",), ("history",))
BLANK_BACKS = (("blank_back", "notes"), ("blank_back",), ("notes",))


class Card(NamedTuple):
    front: Group
    back: Group | None = None
    label: str = ""  # for the bookmark


def _modest(kits: Sequence[Kit]) -> list[Kit]:
    """Without the enlarged steps, which are for a sparse front."""
    return [kit for kit in kits if kit.step <= 1]


def cards(kits: Sequence[Kit], values: Values, backs: bool) -> list[Card]:
    """A character's card, and any that continue it."""
    front = "blank" if values["blank"] else "front"
    label = values["label"]

    def trim(face: int) -> Trim:
        is_front = not backs or face % 2 == 0
        head = "" if face == 0 else "further_head" if is_front else "back_head"
        return Trim(head, "" if face else f"{front}_foot", "more_behind" if backs and is_front else "more")

    if not backs:
        return [
            Card(face, None, "" if at else label) for at, face in enumerate(fit(kits, [front], values, trim))
        ]
    alone = fit_one(kits, [front], values, trim)
    tries: list[list[Group]] = []
    # A back gives up its general advice before it takes a further card.
    for parts in BLANK_BACKS if values["blank"] else BACKS:
        with suppress(TooSmall):
            behind = fit(_modest(kits), parts, values, lambda face: trim(face + 1)) if alone else []
            tries.append([alone, *behind] if alone else fit(kits, [front, *parts], values, trim))
            if len(tries[-1]) <= 2:
                break
    if not tries:
        raise TooSmall
    faces = min(tries, key=lambda faces: (len(faces) + 1) // 2)
    if len(faces) % 2:
        faces += fit(_modest(kits), ["notes"], values, lambda _: trim(1))
    return [Card(faces[at], faces[at + 1], "" if at else label) for at in range(0, len(faces), 2)]


def tent(kits: Sequence[Kit], values: Values) -> Card:
    """The outward face, and the inward one. Skills that would not fit are left to the card."""

    def face(*parts: str) -> Group | None:
        return fit_one(kits, parts, values, lambda _: Trim())

    outward, inward = face("tent_out"), face("tent_in", "tent_skills") or face("tent_in", "tent_see_card")
    if not outward or not inward:
        raise TooSmall
    return Card(outward, inward, values["label"])


def referee_pages(kits: Sequence[Kit], values: Values) -> list[Group]:
    """The reference keeps its page. What cannot join it there follows on pages of its own."""

    def trim(page: int) -> Trim:
        return Trim("further_head" if page else "")

    parts = [part for part in ("house_rules", "roster", "npcs") if values[f"{part}_count"]]
    alone = fit(kits, ["reference", "notes"], values, trim)
    for joining in range(len(parts), -1, -1):
        if sum(values[f"{part}_count"] for part in parts[:joining]) > MOST_ROWS_ON_A_PAGE:
            continue
        pages, rest = alone, parts[joining:]
        if joining and len(alone) == 1:
            pages = [*filter(None, [fit_one(kits, ["reference", *parts[:joining], "notes"], values, trim)])]
        elif joining:
            pages = fit(kits, ["reference", *parts[:joining], "notes"], values, trim)
        if 0 < len(pages) <= len(alone):
            break
    for kit in _modest(kits):
        with suppress(TooSmall):
            return pages + flow(kit, rest, values, lambda _: trim(1))
    raise TooSmall
