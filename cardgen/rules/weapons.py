"""The weapons that a game knows, and which of them a character can use."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.model.character import Character
from cardgen.model.skills import identity
from cardgen.problems import Mistake, quoted
from cardgen.reading import fields
from cardgen.reading.extends import Library, yaml_files_in
from cardgen.reading.node import Node
from cardgen.reading.records import read_record
from cardgen.typed_text import BRACKETED, normal_key, tidy_line


@dataclass(frozen=True)
class Weapon:
    name: str
    stat: str = "STR"
    damage: int = 0
    bonus: int = 0
    below: tuple[int, ...] = (0, 0)  # (value, DM)
    at_least: tuple[int, ...] = (0, 0)
    skill: str = ""  # one that serves besides its own


Armoury = Mapping[str, Weapon]


class Attack(NamedTuple):
    weapon: Weapon
    level: int


KEYS: dict[str, fields.Reader[Any]] = {
    "damage": fields.whole_number(0, 20, "d6|d|dice|hits?"),
    "stat": fields.one_of(("STR", "DEX"), {"strength": "STR", "dexterity": "DEX"}),
    "bonus": fields.whole_number(-9, 9),
    "like": fields.read_text,
}


@cache
def table(game: str) -> Armoury:
    rows = Library(yaml_files_in(Path(__file__).parent)).built_in_data("_weapons")
    return {
        identity(name): Weapon(
            name,
            row["stat"],
            int(row[game]),
            below=tuple(map(int, row.get("below", (0, 0)))),
            at_least=tuple(map(int, row.get("from", (0, 0)))),
            skill=row.get("skill", ""),
        )
        for name, row in rows.items()
        if game in row
    }


def extended(armoury: Armoury, node: Node | None, game: str) -> Armoury:
    """Add or change the weapons that a setting or a party gives."""
    known = dict(armoury)

    def read(entry: Node) -> None:
        name, given = tidy_line(entry.key), read_record(entry, KEYS)
        like = given.pop("like", None)
        model = known.get(identity(like or name))
        if like and not model:
            raise Mistake(f"is like {quoted(like)}, which is no weapon in the {game} game")
        typed = set(map(normal_key, fields.pairs_of(entry)))
        needed = ("damage", "stat") if game == "roll-under" else ("damage",)
        if not model and not typed.issuperset(needed):
            raise Mistake(f"is new, so it needs {' and '.join(needed)}, such as {{damage: 2, stat: STR}}")
        known[identity(name)] = replace(model or Weapon(name), name=name, **given)

    if node:
        fields.try_reading(node, fields.mapping_of(read))
    return known


@lru_cache(maxsize=4096)
def _spellings(typed: str) -> tuple[str, ...]:
    """Only a whole name counts: a "Gauss rifle" must not get a rifle's numbers."""
    bare = re.sub(rf"^(?:an?|\d+ ?[x×]?) |{BRACKETED}| [x×] ?\d+$", "", typed, flags=re.IGNORECASE)
    speciality = re.fullmatch(r"(?i:gun|blade|melee)[^(]*\((.+)\)", typed)  # Gun Combat (Rifle)
    names = (typed, bare, bare.strip().removesuffix("s"), *(speciality.groups() if speciality else ()))
    return tuple(dict.fromkeys(map(identity, names)))


def find(typed: str, armoury: Armoury) -> Weapon | None:
    for spelling in _spellings(typed):
        if spelling in armoury:
            return armoury[spelling]
    return None


def attacks(character: Character, armoury: Armoury) -> tuple[dict[str, Attack], dict[str, Attack]]:
    """Attacks by the skill that gives each, and by the item of gear for other weapons that are carried."""
    levels: dict[str, int] = {}
    skilled: dict[str, Weapon] = {}
    for skill, level in character.skills.items():
        own = find(skill, armoury)
        known_as = identity(own.name if own else skill)
        levels[known_as] = max(level, levels.get(known_as, 0))
        if weapon := own or (armoury["hands"] if known_as == "brawling" else None):
            skilled[skill] = weapon
    carried = {
        item: weapon
        for item in character.gear
        if (weapon := find(item, armoury)) and weapon not in skilled.values()
    }

    def attack(weapon: Weapon) -> Attack:
        return Attack(weapon, max(levels.get(identity(name), 0) for name in (weapon.name, weapon.skill)))

    return (
        {skill: attack(weapon) for skill, weapon in skilled.items()},
        {item: attack(weapon) for item, weapon in carried.items()},
    )
