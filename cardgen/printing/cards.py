"""Cards, tents and the referee's pages, each fitted to its frame."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.printable import Values
from cardgen.typeset.elements import Group, TooSmall
from cardgen.typeset.fitting import Fitting, Trim, modest
from cardgen.typeset.styles import Kit

MOST_ROWS_ON_A_PAGE = 70
# A back gives up its general advice, in this order, before it takes a further card.
BACKS = (("back", "notes"), ("back",), ("brief_back",), ("history",))
BLANK_BACKS = (("blank_back", "notes"), ("blank_back",), ("notes",))


class Card(NamedTuple):
    front: Group
    back: Group | None = None
    label: str = ""  # for the bookmark


def cards(kits: Sequence[Kit], values: Values, backs: bool) -> list[Card]:
    """A character's card, and any that continue it."""
    front, label = "blank" if values["blank"] else "front", values["label"]

    def trim(face: int) -> Trim:
        is_front = not backs or face % 2 == 0
        head = "" if face == 0 else "further_head" if is_front else "back_head"
        return Trim(head, "" if face else f"{front}_foot", "more_behind" if backs and is_front else "more")

    whole = Fitting(values, trim)
    if not backs:
        return [Card(face, None, "" if at else label) for at, face in enumerate(whole.fewest(kits, [front]))]
    alone, behind = whole.one(kits, [front]), Fitting(values, lambda face: trim(face + 1))
    tries: list[list[Group]] = []
    for parts in BLANK_BACKS if values["blank"] else BACKS:
        with suppress(TooSmall):
            tries.append(
                [alone, *behind.fewest(modest(kits), parts)] if alone else whole.fewest(kits, [front, *parts])
            )
            if len(tries[-1]) <= 2:
                break
    if not tries:
        raise TooSmall
    faces = min(tries, key=lambda faces: (len(faces) + 1) // 2)
    if len(faces) % 2:
        faces += behind.fewest(modest(kits), ["notes"])
    return [Card(faces[at], faces[at + 1], "" if at else label) for at in range(0, len(faces), 2)]


def tent(kits: Sequence[Kit], values: Values) -> Card:
    """The outward face, and the inward one. Skills that would not fit are left to the card."""
    fitting = Fitting(values, lambda _: Trim())
    outward = fitting.one(kits, ["tent_out"])
    inward = fitting.one(kits, ["tent_in", "tent_skills"]) or fitting.one(kits, ["tent_in", "tent_see_card"])
    if not outward or not inward:
        raise TooSmall
    return Card(outward, inward, values["label"])


def referee_pages(kits: Sequence[Kit], values: Values) -> list[Group]:
    """The reference keeps its page. What cannot join it there follows on pages of its own."""
    fitting = Fitting(values, lambda page: Trim("further_head" if page else ""))
    rest = [part for part in ("house_rules", "roster", "npcs") if values[f"{part}_count"]]
    pages = fitting.fewest(kits, ["reference", "notes"])
    for joining in range(len(rest), 0, -1):
        if sum(values[f"{part}_count"] for part in rest[:joining]) <= MOST_ROWS_ON_A_PAGE:
            together = fitting.fewest(kits, ["reference", *rest[:joining], "notes"])
            if len(together) <= len(pages):
                pages, rest = together, rest[joining:]
                break
    for kit in modest(kits):
        with suppress(TooSmall):
            return pages + Fitting(values, lambda _: Trim("further_head")).flow(kit, rest)
    raise TooSmall
