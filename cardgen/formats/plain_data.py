"""A party as lists, dicts, text and numbers, from which each format is written."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen import pictures
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.handout import HANDOUT_KEYS, Handout
from cardgen.model.origin import Origin
from cardgen.model.party import Party
from cardgen.model.skill_notation import write_skills
from cardgen.reading.records import FORMAT_VERSION
from cardgen.typed_text import join_list

SECTIONS_AS_WRITTEN = ("weapons", "print", "rolled")
GROUPS = ("characters", "npcs", "handouts")
PICTURE_KEYS = ("portrait", "picture")
NUMBER_OR_FLAG = re.compile(r"0|-?[1-9]\d{0,14}|true|false|True|False")


def party_as_data(party: Party, folder: Path = Path(), links_files: bool = False) -> dict[str, Any]:
    """For a file in `folder`. Rules and setting are written in full, unless `links_files` asks for paths."""
    data = {
        "format": FORMAT_VERSION,
        "title": party.title,
        "event": party.event,
        "rules": _origin_as_data(party.rules.origin, folder, links_files),
        "setting": _origin_as_data(party.setting.origin, folder, links_files),
        **{key: _written_value(party.as_written.get(key), folder) for key in SECTIONS_AS_WRITTEN},
        "characters": [character_as_data(character, folder) for character in party.characters],
        "npcs": [character_as_data(npc, folder) for npc in party.npcs],
        "handouts": [_record_as_data(handout, HANDOUT_KEYS, folder) for handout in party.handouts],
    }
    return {key: value for key, value in data.items() if value}


def character_as_data(character: Character, folder: Path = Path()) -> dict[str, Any]:
    """The keys that hold anything, for a file in `folder`."""
    return _record_as_data(character, CHARACTER_KEYS, folder)


def _record_as_data(record: Character | Handout, keys: Sequence[str], folder: Path) -> dict[str, Any]:
    data = {}
    for key in keys:
        value = getattr(record, key)
        is_number = type(value) is int  # 0 is worth writing, and False is not
        if value or is_number:
            data[key] = list(value) if isinstance(value, tuple) else value
        if key in PICTURE_KEYS and value and not pictures.is_data_address(value):
            data[key] = _path_from(folder, Path(value))
    return data


def character_as_cells(character: Character, is_npc: bool, folder: Path) -> dict[str, str]:
    """Each key as text, in the form that the readers take."""
    cells = {key: value_as_cell(key, value) for key, value in character_as_data(character, folder).items()}
    if is_npc:
        cells["npc"] = "yes"
    return cells


def everyone_as_cells(party: Party, folder: Path) -> list[dict[str, str]]:
    """The characters and then the NPCs, for the formats that hold nothing else."""
    players = [character_as_cells(character, is_npc=False, folder=folder) for character in party.characters]
    return players + [character_as_cells(npc, is_npc=True, folder=folder) for npc in party.npcs]


def value_as_cell(key: str, value: Any) -> str:
    """One key's value as text, in the form that its reader takes."""
    if key == "skills":
        return write_skills(value)
    if key == "abilities":
        return ", ".join(f"{name} {bonus:+}" for name, bonus in value.items())
    if key in ("history", "bonds"):
        return "\n".join(value)
    if isinstance(value, Mapping):
        return "\n".join(f"{label}: {text}" for label, text in value.items())
    if isinstance(value, list):
        return join_list(value)
    if value is True:
        return "yes"
    return str(value)


def with_unread_keys(data: dict[str, Any], party: Party) -> dict[str, Any]:
    """A party's data, and the keys in its file that cardgen has no use for."""
    whole: dict[str, Any] = data | _written_value(party.unread_keys, Path())
    for group in GROUPS:
        if group in data:
            whole[group] = [
                entry | _written_value(one.unread_keys, Path())
                for entry, one in zip(data[group], getattr(party, group), strict=True)
            ]
    return whole


def _origin_as_data(origin: Origin, folder: Path, links_files: bool) -> Any:
    if links_files and origin.file:
        return _path_from(folder, origin.file)
    return _written_value(origin.in_full, folder)


def _written_value(value: Any, folder: Path) -> Any:
    """What a user typed, with numbers and flags as such where that changes no letter of them."""
    if isinstance(value, dict):
        return {key: _written_value(item, folder) for key, item in value.items()}
    if isinstance(value, list):
        return [_written_value(item, folder) for item in value]
    if isinstance(value, Path):
        return _path_from(folder, value)
    if isinstance(value, str) and NUMBER_OR_FLAG.fullmatch(value):
        return json.loads(value.lower())
    return value


def _path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()
