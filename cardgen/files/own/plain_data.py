"""A party as lists, dicts, text and numbers, from which each format is written."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.files.own.characters.npc_marks import marks_an_npc
from cardgen.files.own.characters.withholding import as_typed_to_print
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.keys import kinds
from cardgen.model.keys.declaring import Key, is_given
from cardgen.model.party import HANDOUT_KEYS, PARTY_TEXT_KEYS, Handout, Party
from cardgen.model.rules import Origin
from cardgen.paper import pictures
from cardgen.reading.node import as_number_or_flag
from cardgen.reading.records import FORMAT_VERSION, is_users_own
from cardgen.words.language import IN_ENGLISH
from cardgen.words.language_files import ENGLISH
from cardgen.words.typed_text import in_backticks

Keys = Mapping[str, Key]
SECTIONS_AS_WRITTEN = ("weapons", "print", "rolled")
GROUPS = ("characters", "npcs", "handouts")


def party_as_data(party: Party, folder: Path = Path(), links_files: bool = False) -> dict[str, Any]:
    """For a file in `folder`. Rules and setting are written in full, unless `links_files` asks for paths."""
    sections = {
        "language": "" if party.language == ENGLISH else party.language,
        "rules": _origin_as_data(party.rules.origin, folder, links_files),
        "setting": _origin_as_data(party.setting.origin, folder, links_files),
        **{key: _written_value(party.as_written.get(key), folder) for key in SECTIONS_AS_WRITTEN},
        "characters": [character_as_data(character, folder) for character in party.characters],
        "npcs": [character_as_data(npc, folder, is_npc=True) for npc in party.npcs],
        "handouts": [_record_as_data(handout, HANDOUT_KEYS, folder) for handout in party.handouts],
    }
    head = {"format": FORMAT_VERSION} | _record_as_data(party, PARTY_TEXT_KEYS, folder)
    return head | {key: value for key, value in sections.items() if value}


def character_as_data(character: Character, folder: Path = Path(), is_npc: bool = False) -> dict[str, Any]:
    """It reads back as the same character, on the same side."""
    data = _record_as_data(character, CHARACTER_KEYS, folder)
    for name in data.keys() & CHARACTER_KEYS.keys():
        value = getattr(character, name)
        typed = as_typed_to_print(value, CHARACTER_KEYS[name], is_for_a_card=not is_npc)
        if typed is not value:
            data[name] = typed
        elif name in character.money_units:
            data[name] = IN_ENGLISH.money(value, character.money_units[name]).replace("−", "-")
        elif not is_npc and isinstance(value, str) and marks_an_npc(name, value):
            data[name] = in_backticks(value)
    return data


def _record_as_data(record: Character | Handout | Party, keys: Keys, folder: Path) -> dict[str, Any]:
    """The declared keys, and then the user's own."""
    data = {}
    for name, key in keys.items():
        value = getattr(record, name)
        if not is_given(value):
            continue
        if key.kind is kinds.PICTURE and not pictures.is_data_address(value):
            value = _path_from(folder, Path(value))
        data[name] = list(value) if isinstance(value, tuple) else value
    return data | {name: value for name, value in record.unread_keys.items() if is_users_own(name)}


def character_as_cells(character: Character, is_npc: bool, folder: Path) -> dict[str, str]:
    """Each key as text, in the form that the readers take."""
    cells = {}
    for name, value in character_as_data(character, folder, is_npc).items():
        if isinstance(value, str):
            cells[name] = value
        elif name in CHARACTER_KEYS:
            cells[name] = CHARACTER_KEYS[name].kind.as_text(value)
        elif value is not None:
            cells[name] = json.dumps(value, ensure_ascii=False)
    if is_npc:
        cells["npc"] = "yes"
    return cells


def everyone_as_cells(party: Party, folder: Path) -> list[dict[str, str]]:
    """The characters and then the NPCs, for the formats that hold nothing else."""
    players = [character_as_cells(character, is_npc=False, folder=folder) for character in party.characters]
    return players + [character_as_cells(npc, is_npc=True, folder=folder) for npc in party.npcs]


def with_unknown_keys(data: dict[str, Any], party: Party) -> dict[str, Any]:
    """A party's data, and the keys in its file that cardgen warned of. An editor must not lose them."""
    whole = {**data, **party.unread_keys}
    for group in GROUPS:
        if group in data:
            entries = zip(data[group], getattr(party, group), strict=True)
            whole[group] = [entry | one.unread_keys for entry, one in entries]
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
    if isinstance(value, str):
        return as_number_or_flag(value)
    return value


def _path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()
