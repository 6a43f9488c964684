"""A party from any file that holds one."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen import limits
from cardgen.formats import attachment
from cardgen.formats import size_checks as bulk
from cardgen.formats.characters import SYNONYMS, CharacterReader
from cardgen.formats.spreadsheet import read_spreadsheet
from cardgen.formats.stat_blocks.blocks import read_stat_blocks
from cardgen.model.character import Character
from cardgen.model.party import Party, empty_party
from cardgen.problems import CardgenError, Mistake, error_at
from cardgen.reading import fields
from cardgen.reading.files import check_size, decode_text
from cardgen.reading.node import Node, Source, node_of_arguments
from cardgen.reading.records import check_format_version, read_record
from cardgen.reading.yaml_text import read_json, read_yaml
from cardgen.typed_text import COLOUR_CODE, normal_key

FORMATS: dict[str, Callable[[str, Source], Node]] = {
    ".yaml": read_yaml,
    ".yml": read_yaml,
    ".json": read_json,
    ".csv": read_spreadsheet,
    ".tsv": read_spreadsheet,
    ".txt": read_stat_blocks,
    ".pdf": read_yaml,
}
KEYS = (
    "format",
    "title",
    "event",
    "rules",
    "setting",
    "print",
    "rolled",
    "weapons",
    "defaults",
    "characters",
    "npcs",
)
PARTY_SYNONYMS = {"party": "characters", "pcs": "characters", "crew": "characters", "foes": "npcs"}
# What comes along with text copied from a terminal, or from a forum's code block.
PASTED = re.compile(rf"{COLOUR_CODE}|^```\w*(?=\r?$)", re.MULTILINE)


def read_party(path: Path, overrides: Mapping[str, object], caller: Source) -> Party:
    """Problems go in the report; only one that ends the reading is raised."""
    if str(path) == "-":
        name, kind = "standard input", ".txt"
        data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        check_size(data, name)
    else:
        name, kind = str(path), path.suffix.lower()
        data = caller.files.read_bytes(path)
    if kind not in FORMATS:
        raise CardgenError(f"{path}: a party file ends in {', '.join(FORMATS)}; export a spreadsheet as CSV")
    text = decode_text(attachment.party_in(data, name) if kind == ".pdf" else data, name)
    bulk.check(text, name)
    root = FORMATS[kind](PASTED.sub("", text), replace(caller, name=name, folder=path.parent))
    return party_of(root, overrides, spreadsheet=FORMATS[kind] is read_spreadsheet)


def sections(root: Node) -> dict[str, Node]:
    """A party's keys. A bare list of characters is a party too, and so is one bare character."""
    if isinstance(root.value, str):
        raise error_at(root.place, 'is plain text, not a list of characters; stat blocks go in a ".txt"')
    check_format_version(root)
    keys = set() if isinstance(root.value, list) else set(map(normal_key, fields.pairs_of(root)))
    if isinstance(root.value, list):
        return {"characters": root}
    if not keys & {*KEYS, *PARTY_SYNONYMS} and {SYNONYMS.get(key, key) for key in keys} & {"name", "upp"}:
        return {"characters": root.with_value([root])}
    return read_record(root, dict.fromkeys(KEYS, lambda node: node), PARTY_SYNONYMS, lenient=True)


def party_of(root: Node, overrides: Mapping[str, object], spreadsheet: bool = False) -> Party:
    report = root.source.report
    given = sections(root) | fields.pairs_of(node_of_arguments(overrides, Source(report, root.source.files)))
    party = empty_party(given, root)
    reader = CharacterReader(party, spreadsheet)
    listed: dict[str, list[Node]] = {
        key: fields.try_reading(given[key], _entries) or [] for key in ("characters", "npcs") if key in given
    }
    if sum(map(len, listed.values())) > limits.CHARACTERS:
        raise bulk.too_many(root.source.name)
    if not any(listed.values()) and not report.errors:
        report.error(
            root.source.place_at(), 'has no characters; "cardgen new party" writes a file to start from'
        )
    defaults = fields.try_reading(given["defaults"], reader.values) if "defaults" in given else None

    def read(key: str, shared: dict[str, Any]) -> tuple[Character, ...]:
        characters = (reader.read(node, shared, number) for number, node in enumerate(listed.get(key, ()), 1))
        return tuple(filter(None, characters))

    return replace(party, characters=read("characters", defaults or {}), npcs=read("npcs", {}))


def _entries(node: Node) -> list[Node]:
    if isinstance(node.value, list):
        return [item for item in node.value if item.value is not None]
    if isinstance(node.value, dict) and all(isinstance(item.value, dict) for item in node.value.values()):
        # A mapping from each name to its character.
        return [
            item.with_value({"name": item.with_value(name)} | fields.pairs_of(item))
            for name, item in node.value.items()
        ]
    raise Mistake('must be a list; start each character with "- name:"')
