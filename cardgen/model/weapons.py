"""Weapons, and the words that name them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from cardgen.model.damage import damage_in_brackets
from cardgen.words.language import Language, language_with_code
from cardgen.words.language_files import (
    language_codes,
    language_file,
    pattern_for_any,
    words_in,
    words_of_any_language,
)
from cardgen.words.problems import Place
from cardgen.words.speaking import spoken
from cardgen.words.terms import bare_letters, id_of
from cardgen.words.typed_text import bare_name_of

WITH_A_SPECIALITY = re.compile(r"([^(]+)\((.+)\)")  # Gun Combat (Rifle)
SKILLS_OF_MANY_WEAPONS = ("gun", "blade", "melee")  # how their ids start
WORD = re.compile(r"\w+")
NUMBER_AFTER_A_NAME = re.compile(r"-\d+$")  # as in PGMP-12


class Threshold(NamedTuple):
    """A value of a weapon's characteristic, and the DM for passing it."""

    value: int = 0
    dm: int = 0


class Weapon(NamedTuple):
    name: str
    stat: str = "STR"  # STR to strike with it, or DEX to shoot
    damage: int = 0  # dice, or what the game has in their place
    damage_bonus: int = 0
    bonus: int = 0  # to hit
    below: Threshold = Threshold()
    at_least: Threshold = Threshold()
    skill: str = ""  # one that serves besides its own
    emblem: str = ""
    is_natural: bool = False  # a beast's own
    based_on: str = ""  # the game's weapon that it is, or is like

    # For a game that has tables for armour and range:
    armour_dms: tuple[int, ...] = ()  # in the order of ARMOUR_KINDS
    range_dms: tuple[int, ...] = ()  # from close range, as far as it reaches
    weakened_dm: int = 0
    shots: int = 0
    reload_rounds: int = 1
    spread: str = ""  # "burst" or "pellets", if it can hit several people
    single_shot_as: str = ""
    parries_as: str = ""


class Armoury(dict[str, Weapon]):
    """A party's weapons, by their ids."""

    def __init__(self, weapons: Mapping[str, Weapon] = {}, damage_is_dice: bool = True) -> None:
        super().__init__(weapons)
        self.damage_is_dice = damage_is_dice


class WeaponChange(NamedTuple):
    """A weapon that a setting or a party adds or alters, before it is known what the game makes of it."""

    name: str
    like: tuple[str, ...]  # the first of them that the game has
    values: Mapping[str, Any]  # fields of Weapon
    keys_typed: frozenset[str]
    place: Place


def find_weapon(typed: str, armoury: Armoury) -> Weapon | None:
    """The weapon that a skill or an item names. Only a whole name counts: a plasma rifle is no rifle.

    Dice in brackets after an item are its damage, and are all that an unknown weapon needs.
    """
    known = next((armoury[key] for key in _possible_keys(typed, spoken().is_english) if key in armoury), None)
    damage = damage_in_brackets(typed) if armoury.damage_is_dice and "(" in typed else None
    if damage is None:
        return known
    _, stat = key_and_stat_of(typed)
    weapon = known or (Weapon(bare_name_of(typed), stat) if stat else None)
    return weapon and weapon._replace(damage=damage.dice, damage_bonus=damage.bonus)


@lru_cache(maxsize=4096)
def key_and_stat_of(typed: str) -> tuple[str, str]:
    """Its id, without any remark; and a weapon's `stat`, if it has the name of a weapon."""
    name = name_without_remarks(typed)
    words = WORD.findall(NUMBER_AFTER_A_NAME.sub("", name).casefold()) or [""]
    stats = (_stat_by_main_noun(words, language_with_code(code)) for code in language_codes())
    return id_of(name), next(filter(None, stats), "")


def name_without_remarks(item: str) -> str:
    """The Rifle in "a Rifle with scope (dented)"."""
    return _after_the_name().sub("", bare_name_of(item))


@cache
def _after_the_name() -> re.Pattern[str]:
    return re.compile(rf"(?i)(?: {pattern_for_any('after_a_name')} |[:,]).*")


def _stat_by_main_noun(words: list[str], language: Language) -> str:
    noun = words[0] if language.main_noun_comes_first else words[-1]
    for stat, (whole_words, endings) in _words_for_weapons(language.code).items():
        for singular in {noun, noun.removesuffix("s")}:
            is_like_one = singular in whole_words or singular.endswith(endings)
            if is_like_one and singular not in words_of_any_language("no_weapons"):
                return stat
    return ""


@cache
def _words_for_weapons(code: str) -> dict[str, tuple[set[str], tuple[str, ...]]]:
    """By the score that they call on. An entry such as "-gun" is also the ending of longer words."""
    table = language_file(code, "reading").get("weapon_words", {})
    lists = {stat: words_in(listed) for stat, listed in table.items()}
    return {
        stat: (set(words), tuple(word[1:] for word in words if word.startswith("-")))
        for stat, words in lists.items()
    }


def weapon_for_skill(skill: str, armoury: Armoury) -> Weapon | None:
    """The weapon that a skill is for. Brawling is for bare hands."""
    return find_weapon(skill, armoury) or (armoury["hands"] if id_of(skill) == "brawling" else None)


@lru_cache(maxsize=4096)
def _possible_keys(typed: str, is_english: bool) -> tuple[str, ...]:
    bare_name = bare_name_of(typed)
    names = [typed, bare_name, bare_name.removesuffix("s")]
    parts = WITH_A_SPECIALITY.fullmatch(typed)
    if parts and id_of(parts[1]).startswith(SKILLS_OF_MANY_WEAPONS):
        names.append(parts[2])
    if is_english and any(bare_letters(name) in words_of_any_language("false_friends") for name in names):
        return tuple(map(bare_letters, names))
    return tuple(key for name in names for key in (bare_letters(name), id_of(name)))
