"""Weapons, and which of them a character can attack with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.model.character import Character
from cardgen.model.skills import known_as
from cardgen.problems import Place
from cardgen.typed_text import bare_name_of

SPECIALITY = re.compile(r"(?i:gun|blade|melee)[^(]*\((.+)\)")  # Gun Combat (Rifle)


class Threshold(NamedTuple):
    """A value of a weapon's characteristic, and the DM for passing it."""

    value: int = 0
    dm: int = 0


@dataclass(frozen=True)
class Weapon:
    """One weapon's numbers, in one game."""

    name: str
    stat: str = "STR"  # STR to strike with it, or DEX to shoot
    damage: int = 0
    bonus: int = 0  # to hit
    below: Threshold = Threshold()
    at_least: Threshold = Threshold()
    skill: str = ""  # one that serves besides its own
    emblem: str = ""


Armoury = Mapping[str, Weapon]  # by what each is `known_as`


@dataclass(frozen=True)
class WeaponChange:
    """A weapon that a setting or a party adds or alters, before it is known what the game makes of it."""

    name: str
    like: str
    values: Mapping[str, Any]  # fields of Weapon
    keys_typed: frozenset[str]
    place: Place


class Attack(NamedTuple):
    """A weapon, and a character's level of skill in it."""

    weapon: Weapon
    level: int


class Attacks(NamedTuple):
    """All of a character's attacks, under the words that the character has for them."""

    by_skill: dict[str, Attack]
    by_item: dict[str, Attack]  # the weapons in their gear that no skill already gives


def find_weapon(typed: str, armoury: Armoury) -> Weapon | None:
    """The weapon that a skill or an item names. Only a whole name counts: a Gauss rifle is no rifle."""
    for key in _possible_keys(typed):
        if key in armoury:
            return armoury[key]
    return None


def weapon_for_skill(skill: str, armoury: Armoury) -> Weapon | None:
    """The weapon that a skill is for. Brawling is for bare hands."""
    return find_weapon(skill, armoury) or (armoury["hands"] if known_as(skill) == "brawling" else None)


@lru_cache(maxsize=4096)
def _possible_keys(typed: str) -> tuple[str, ...]:
    bare_name = bare_name_of(typed)
    names = [typed, bare_name, bare_name.removesuffix("s")]
    speciality = SPECIALITY.fullmatch(typed)
    if speciality:
        names.append(speciality[1])
    return tuple(known_as(name) for name in names)


def attacks_of(character: Character, armoury: Armoury) -> Attacks:
    """An attack for each weapon skill, and for each other weapon that is carried."""
    levels: dict[str, int] = {}
    weapon_of_skill: dict[str, Weapon] = {}
    for skill, level in character.skills.items():
        weapon = find_weapon(skill, armoury)
        key = known_as(weapon.name if weapon else skill)
        levels[key] = max(level, levels.get(key, 0))
        wielded = weapon_for_skill(skill, armoury)
        if wielded:
            weapon_of_skill[skill] = wielded

    def attack_with(weapon: Weapon) -> Attack:
        own_level = levels.get(known_as(weapon.name), 0)
        return Attack(weapon, max(own_level, levels.get(known_as(weapon.skill), 0)))

    by_item = {}
    for item in character.gear:
        weapon = find_weapon(item, armoury)
        if weapon and weapon not in weapon_of_skill.values():
            by_item[item] = attack_with(weapon)
    return Attacks({skill: attack_with(weapon) for skill, weapon in weapon_of_skill.items()}, by_item)
