"""This game's names for skills, and which of them serves for a weapon."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.model.weapons import Armoury, Weapon, weapon_for_skill
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.speaking import say, spoken
from cardgen.words.terms import id_of

WITH_SPECIALITY = re.compile(r"(?P<broad>[^(:]*?) ?(?:[(:] ?(?P<speciality>[^)]*)\)?)?")


@cache
def _table() -> Any:
    return read_our_own_yaml(Path(__file__).with_name("skills.yaml"))


@cache
def _by_key(section: str) -> dict[str, Any]:
    return {id_of(name): value for name, value in _table()[section].items()}


def name_in_this_game(skill: str, armoury: Armoury) -> str:
    """For one of a setting's skills. One that this game has no word for keeps its own."""
    weapon = weapon_for_skill(skill, armoury)
    own_name = _by_key("names").get(id_of(skill))
    return (weapon and weapon.skill) or (spoken().name_for(own_name) if own_name else skill)


def gloss_in_this_game(skill: str) -> str:
    return say(_by_key("glosses").get(id_of(skill), ""))


def level_with(weapon: Weapon, skills: Mapping[str, int]) -> int | None:
    """The best skill that serves for it, if any. Another speciality of the same broad skill gives level 0."""
    group = _by_key("weapon_skills").get(id_of(weapon.skill), {})
    own_names = {id_of(name) for name in (weapon.name, weapon.skill, *group.get("specialities", ()))}
    broad_names = {id_of(name) for name in group.get("under", ())}
    levels = []
    for skill, level in skills.items():
        parts = WITH_SPECIALITY.fullmatch(skill)
        broad, speciality = (id_of(part or "") for part in (parts.groups() if parts else (skill, "")))
        if broad in own_names or (broad in broad_names and speciality in (*own_names, "")):
            levels.append(level)
        elif broad in broad_names:
            levels.append(0)
    return max(levels, default=None)
