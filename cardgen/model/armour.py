"""Armour, and which of a character's gear is worn."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from cardgen.model.character import Character
from cardgen.words.language_files import pattern_for_any
from cardgen.words.terms import id_of
from cardgen.words.typed_text import bare_name_of

NO_ARMOUR = "none"
ARMOUR_KINDS = (NO_ARMOUR, "jack", "mesh", "cloth", "reflec", "ablat", "combat")  # as weapon tables list them
KINDS_FROM_WEAKEST = (NO_ARMOUR, "reflec", "jack", "ablat", "mesh", "cloth", "combat")
POINTS_OF_KINDS = {"jack": 3, "mesh": 5, "cloth": 9, "reflec": 0, "ablat": 3, "combat": 11}
IN_ROUND_BRACKETS = re.compile(r" ?\(([^()]*)\)")


class Armour(NamedTuple):
    """What one named armour counts as."""

    kind: str = NO_ARMOUR  # a shield has none
    grade: str = "light"
    points: int | None = None  # of wounds that it stops, where that is not as for its kind


Wardrobe = Mapping[str, Armour]  # by `armour_key`


class Worn(NamedTuple):
    """The armour that a character has on."""

    item: str  # as it stands in their gear
    kind: str  # empty where nobody has said which it is
    points: int | None = None  # its own

    @property
    def stops(self) -> int | None:
        """In a game where armour stops points of wounds."""
        return POINTS_OF_KINDS.get(self.kind) if self.points is None else self.points


def armour_key(name: str) -> str:
    """The one key for an armour: "Cloth", "cloth armor" and "Cloth Armour" give the same."""
    return re.sub("(?<=.)armou?r$", "", id_of(name))


@cache
def _kind_in_brackets() -> re.Pattern[str]:
    """Such as "(counts as mesh, worn)"."""
    return re.compile(rf"(?i)[(\[](?:{pattern_for_any('counts_as')} )?([^()\[\],;]+)(?:[,;][^()\[\]]*)?[)\]]")


@cache
def _points_in_brackets() -> re.Pattern[str]:
    """Cloth (armour 8) is armour whatever its name. Cloth (8) counts only where it is known to be armour."""
    label = rf"(?P<word>{pattern_for_any('points_of_armour')})(?: ?:)? |protection(?: ?:)? "
    return re.compile(
        rf"(?i) ?\((?:{label})?\+?(?P<points>\d\d?)(?P<unit> AR)?(?:\)|[,;] (?P<rest>[^()]*)\))"
    )


def find_armour(item: str, wardrobe: Wardrobe) -> Armour | None:
    """What an item of gear counts as, by a kind or points in brackets, or else by its name."""
    armour = _by_kind_or_name(item, wardrobe)
    typed = _points_in_brackets().search(item) if "(" in item else None
    if typed and (armour or typed["word"] or typed["unit"]):
        return (armour or Armour(kind=""))._replace(points=int(typed["points"]))
    return armour


def without_figures(item: str) -> str:
    """Without its points or its bare kind, for a line that goes on to say what it stops."""
    item = _points_in_brackets().sub(
        lambda typed: f" ({typed['rest']})" if typed["rest"] else "", item, count=1
    )
    return IN_ROUND_BRACKETS.sub(lambda typed: "" if id_of(typed[1]) in ARMOUR_KINDS else typed[0], item)


def _by_kind_or_name(item: str, wardrobe: Wardrobe) -> Armour | None:
    for kind in map(armour_key, _kind_in_brackets().findall(item)):
        if kind in ARMOUR_KINDS:
            return None if kind == NO_ARMOUR else Armour(kind, "full" if kind == "combat" else "light")
    for key in _possible_keys(item):
        if key in wardrobe:
            return wardrobe[key]
    return None


@lru_cache(maxsize=4096)
def _possible_keys(item: str) -> tuple[str, ...]:
    """The whole name, or an ending of several words: a patched vacc suit is armour, but no door jack."""
    words = bare_name_of(item).split()
    endings = [words[start:] for start in range(1, len(words) - 1)]
    return tuple(armour_key(" ".join(name)) for name in (words, *endings))


def armour_worn_by(character: Character, wardrobe: Wardrobe) -> Worn | None:
    """What was typed under `armour`; or else the strongest in their gear, with a vacc suit last of all."""
    typed_as_worn = [item for item in character.typed_as_armour if item in character.gear]
    if character.armour == NO_ARMOUR and not typed_as_worn:
        return None
    candidates = []
    for item in typed_as_worn or character.gear:
        armour = find_armour(item, wardrobe)
        if armour and armour.kind != NO_ARMOUR:
            candidates.append(Worn(item, armour.kind, armour.points))
        elif typed_as_worn and not armour:
            typed = _points_in_brackets().search(item) if "(" in item else None
            candidates.append(Worn(item, "", int(typed["points"]) if typed else None))
    return max(candidates, key=_preference_for, default=None)


def gear_but_for_a_bare_kind(character: Character) -> list[str]:
    """A kind such as "jack" says what their armour is like, and is no thing to have."""
    return [item for item in character.gear if id_of(item) not in ARMOUR_KINDS]


def _preference_for(worn: Worn) -> tuple[bool, int, int]:
    is_for_fighting = "vacc" not in id_of(bare_name_of(worn.item))
    return is_for_fighting, worn.stops or 0, KINDS_FROM_WEAKEST.index(worn.kind or NO_ARMOUR)


def grade_of_armour(character: Character, wardrobe: Wardrobe) -> str:
    """The grade that was typed; or else that of the best armour or shield in their gear."""
    if character.armour:
        return character.armour
    found = [find_armour(item, wardrobe) for item in character.gear]
    grades = {armour.grade for armour in found if armour}
    for grade in ("full", "light"):
        if grade in grades:
            return grade
    return NO_ARMOUR
