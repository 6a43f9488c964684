"""A party as YAML, JSON, CSV or stat blocks. Each reads back."""

import csv
import io
import json
import os
import re
import textwrap
from dataclasses import fields as attributes
from pathlib import Path
from typing import Any

import yaml

from cardgen import pictures
from cardgen.formats.spreadsheet import guard
from cardgen.formats.stat_blocks.blocks import RANKED
from cardgen.formats.stat_blocks.lines import read_line
from cardgen.model import money, skills
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.reading import fields
from cardgen.reading.extends import Extended
from cardgen.reading.files import Files, NoFiles
from cardgen.reading.records import FORMAT_VERSION
from cardgen.typed_text import join_list, normal_key

KEYS = [key.name for key in attributes(Character) if key.name != "place"]
FILE_OPTIONS = ("theme", "stock", "font", "append")
DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def _relative(path: Path | str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(Path(path).resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return Path(path).resolve().as_posix()


def keys_of(character: Character, folder: Path | None, files: Files = NoFiles()) -> dict[str, Any]:
    """A character as plain data. Its portrait is found from `folder`, or carried when there is none."""
    values = {key: value for key in KEYS if (value := getattr(character, key)) or type(value) is int}
    if (where := character.portrait) and not where.startswith(pictures.DATA_ADDRESS):
        values["portrait"] = _relative(where, folder) if folder else pictures.as_data_address(where, files)
    return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}


def document(
    party: Party, folder: Path | None, link: bool = False, files: Files = NoFiles()
) -> dict[str, Any]:
    """A party as plain data, for a file in `folder`, or for inside a PDF.

    Rules and setting are written out in full, unless `link` asks for the names of their files.
    """

    def named(found: Extended) -> Any:
        return _relative(found.file, folder) if link and found.file and folder else _typed(found.in_full)

    sections = {key: _typed(node.plain_data()) for key, node in party.sections.items()}
    options = fields.pairs_of(party.sections["print"]) if "print" in sections else {}
    for key, node in options.items():
        if (
            normal_key(key) in FILE_OPTIONS
            and isinstance(node.value, str)
            and fields.read_path(node).is_file()
        ):
            del sections["print"][key]
            sections["print"] |= {key: _relative(fields.read_path(node), folder)} if folder else {}
    values = {
        "format": FORMAT_VERSION,
        "title": party.title,
        "event": party.event,
        "rules": named(party.rules.found),
        "setting": named(party.setting.found),
        **sections,
        "characters": [keys_of(character, folder, files) for character in party.characters],
        "npcs": [keys_of(character, folder, files) for character in party.npcs],
    }
    return {key: value for key, value in values.items() if value}


def _typed(value: Any) -> Any:
    """Numbers and flags as such, where that changes no letter of them."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, str) and re.fullmatch(r"0|-?[1-9]\d{0,14}|true|false|True|False", value):
        return json.loads(value.lower())
    return value


class _Dumper(DUMPER):  # type: ignore[misc,valid-type]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: Any, value: str) -> Any:
    # Other YAML readers would take 96E847 or 089777 for a number.
    style = "'" if re.fullmatch(r"\d+(E\d+)?|\d+-\d", value) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", value, style)


_Dumper.add_representer(str, _text)


def _yaml(values: dict[str, Any]) -> str:
    """A key to a line, but for history."""
    dumper = _Dumper(
        stream := io.StringIO(), allow_unicode=True, width=10**6, default_flow_style=None, sort_keys=False
    )
    root = dumper.represent_data(values)
    root.flow_style = False
    for key, node in root.value:
        if key.value == "history":
            node.flow_style = False
    dumper.open()
    dumper.serialize(root)
    dumper.close()
    return stream.getvalue()


def yaml_entry(character: Character, folder: Path | None, indent: int) -> str:
    """A character's lines, all but the first indented."""
    return textwrap.indent(_yaml(keys_of(character, folder)), " " * indent).strip()


def as_yaml(party: Party, folder: Path | None = Path(), link: bool = False, files: Files = NoFiles()) -> str:
    values = document(party, folder, link, files)
    groups = {group: values.pop(group) for group in ("characters", "npcs") if group in values}
    text = _yaml(values)
    for group, entries in groups.items():
        lines = (textwrap.indent(_yaml(entry), "    ").strip() for entry in entries)
        text += f"\n{group}:\n" + "\n".join(f"  - {entry}\n" for entry in lines)
    return text


def as_json(party: Party) -> str:
    return json.dumps(document(party, Path()), ensure_ascii=False, indent=2) + "\n"


def _cells(character: Character, npc: bool) -> dict[str, str]:
    """Each key as text, in the form that the readers take."""
    cells = {key: "yes" if value is True else str(value) for key, value in keys_of(character, Path()).items()}
    written = {
        "abilities": ", ".join(f"{name} {bonus:+}" for name, bonus in character.abilities.items()),
        "skills": skills.write(character.skills),
        "gear": join_list(character.gear),
        "traits": join_list(character.traits),
        "details": "\n".join(f"{label}: {value}" for label, value in character.details.items()),
        "history": "\n".join(character.history),
    }
    return {key: written.get(key, cell) for key, cell in cells.items()} | ({"npc": "yes"} if npc else {})


def _everyone(party: Party) -> list[dict[str, str]]:
    return [_cells(one, False) for one in party.characters] + [_cells(npc, True) for npc in party.npcs]


def as_csv(party: Party) -> str:
    rows = _everyone(party)
    for row in rows:
        if re.fullmatch(r"0\d{5}|\d+E\d+", upp := row.get("upp", "")):
            row["upp"] = f"{upp[:3]}-{upp[3:]}"  # which a spreadsheet leaves alone
    used = set().union(*rows)
    writer = csv.DictWriter(
        file := io.StringIO(), [key for key in (*KEYS, "npc") if key in used], lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows(
        {key: cell if key in ("cash", "pension") else guard(cell) for key, cell in row.items()}
        for row in rows
    )
    return file.getvalue()


def as_text(party: Party) -> str:
    return "\n".join(map(_stat_block, _everyone(party)))


def _stat_block(cells: dict[str, str]) -> str:
    for key in cells.keys() & {"cash", "pension"}:
        cells[key] = money.write(int(cells[key])).replace("−", "-")
    forms = {
        "upp": "{}",
        "age": "Age {}",
        "terms": "{} term" + "s" * (cells.get("terms") != "1"),
        "cash": "{}",
    }
    facts = {key: cells[key] for key in forms if key in cells}
    name = cells.get("name", "")
    heading = "  ".join([name, *(forms[key].format(value) for key, value in facts.items())]).strip()
    read = read_line(0, heading)
    understood = sorted(read.facts) == sorted(facts.items()) and read.words == [name]
    if "upp" in facts and understood and not read.doubts and not RANKED.fullmatch(name):
        cells = {"": heading} | {key: cell for key, cell in cells.items() if key not in {"name", *facts}}
    else:  # a name that a heading would garble gets a label, as the rest do
        cells = {"name": name} | cells
    labels = {"": "", "upp": "UPP: ", "npc": "NPC: "}
    return "".join(
        f"{labels.get(key, key.replace('_', ' ').capitalize() + ': ')}{line}".rstrip() + "\n"
        for key, cell in cells.items()
        for line in cell.split("\n")
    )


FORMS = {"text": as_text, "yaml": as_yaml, "json": as_json, "csv": as_csv}
