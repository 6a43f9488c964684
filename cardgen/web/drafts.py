"""A draft is the party as the page holds it: a party file's data, with each entry's keys as typed text.

Each entry and each section is read as a source of its own, so that a problem's `file` says where on the page
it belongs: "characters/2", or "print".
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardgen import limits
from cardgen.core.party_formats import party_in
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.handout import HANDOUT_KEYS
from cardgen.model.keys.declaring import Key
from cardgen.model.party import Party
from cardgen.model.upp import SIX_KEYS, UPP_LENGTH, values_in_upp
from cardgen.party_file.documents import Document, Shape
from cardgen.party_file.handouts import read_handouts
from cardgen.party_file.party_document import read_party_without_characters
from cardgen.party_file.plain_data import GROUPS, party_as_data, with_unknown_keys
from cardgen.party_file.trees import GROUP_KEYS, PARTY_KEYS, record_of_mapping
from cardgen.problems import Report, error_in_run
from cardgen.reading import fields
from cardgen.reading.json_text import read_json
from cardgen.reading.node import Node, Source, node_of
from cardgen.reading.records import check_format_version

Draft = dict[str, Any]
Entry = dict[str, Any]  # a character, a foe or a handout

KEYS_OF_GROUPS = {"characters": CHARACTER_KEYS, "npcs": CHARACTER_KEYS, "handouts": HANDOUT_KEYS}


def draft_of(party: Party) -> Draft:
    """For a party that names no file."""
    draft = with_unknown_keys(party_as_data(party), party)
    for group in GROUPS:
        draft[group] = [as_typed(entry, KEYS_OF_GROUPS[group]) for entry in draft.get(group, [])]
    return draft


def as_typed(data: Entry, keys: Mapping[str, Key]) -> Entry:
    """Each value as its field shows it. A UPP is six fields, unless it has a psionic digit."""
    entry: Entry = {}
    for key, value in data.items():
        if key == "upp" and len(value) == UPP_LENGTH:
            entry.update(zip(SIX_KEYS, map(str, values_in_upp(value)), strict=True))
        elif key in keys:
            entry[key] = keys[key].kind.as_text(value)
        else:
            entry[key] = value
    return entry


def entries_in(draft: Draft, group: str) -> list[Entry]:
    """The characters, the NPCs or the handouts."""
    entries = draft.get(group, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise error_in_run("group_not_a_list", group=group)
    return entries


def check_draft_size(draft: Draft) -> None:
    """Refuse more than a page can keep up with."""
    if sum(len(entries_in(draft, group)) for group in GROUPS) > limits.PAGE_ENTRIES:
        raise error_in_run("too_many_for_the_page", limit=limits.PAGE_ENTRIES)


def read_draft(draft: Draft, report: Report) -> Party:
    """The party, whose problems are in the report. It reads no file."""
    check_draft_size(draft)
    check_format_version(node_of({"format": str(draft.get("format", 1))}, Source(report)))
    if "skip" in draft.get("print", {}):  # which no file holds
        draft = draft | {"print": {key: value for key, value in draft["print"].items() if key != "skip"}}
    section_keys = [key for key in PARTY_KEYS if draft.get(key) and key not in GROUPS]
    sections = {key: replace(_node_for(draft[key], key, report), key=key) for key in section_keys}
    records = [
        record_of_mapping(node, is_npc=group == "npcs")
        for group in GROUP_KEYS
        for node in _nodes_of_entries(draft, group, report)
    ]
    if records:
        party = party_in(Document(Source(report), Shape.OURS, records, sections), {})
    else:
        party = read_party_without_characters(sections, Source(report))
    handouts = read_handouts(Node(_nodes_of_entries(draft, "handouts", report), Source(report)))
    unread_keys = {key: value for key, value in draft.items() if key not in PARTY_KEYS}
    return replace(party, handouts=handouts, unread_keys=unread_keys)


def _nodes_of_entries(draft: Draft, group: str, report: Report) -> list[Node]:
    entries = entries_in(draft, group)
    return [_node_for(entry, f"{group}/{index}", report) for index, entry in enumerate(entries)]


def _node_for(value: object, place_on_page: str, report: Report) -> Node:
    """By way of JSON text, so that a draft is held to a file's limits."""
    [node] = fields.items_of(read_json(json.dumps([value]), Source(report, name=place_on_page)))
    return node
