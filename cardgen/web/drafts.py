"""A draft is the party as the page sends it: a party file's data, with each entry's keys as typed text.

Each entry and each section is read as a source of its own, so that a problem's `file` says where on the page
it belongs: "characters/2", or "print".
"""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardgen.core.party_formats import party_in
from cardgen.files.own.documents import Document, FileStyle
from cardgen.files.own.handouts import read_handouts
from cardgen.files.own.party_document import read_party_without_characters
from cardgen.files.own.plain_data import GROUPS, party_as_data, with_unknown_keys
from cardgen.files.own.trees import GROUP_KEYS, PARTY_KEYS, record_of_mapping
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys.declaring import Key
from cardgen.model.keys.scores import HIGHEST_SCORE
from cardgen.model.party import HANDOUT_KEYS, Party
from cardgen.model.upp import SIX_KEYS, values_in_upp
from cardgen.model.wishes import CAREER_WISHES
from cardgen.reading import fields, limits
from cardgen.reading.json_text import read_json
from cardgen.reading.node import Node, Source, node_of
from cardgen.reading.records import check_format_version
from cardgen.rules.games import game_of
from cardgen.words.problems import Problem, Report, error_in_run

Draft = dict[str, Any]
Entry = dict[str, Any]  # a character, a foe or a handout

KEYS_OF_GROUPS = {"characters": CHARACTER_KEYS, "npcs": CHARACTER_KEYS, "handouts": HANDOUT_KEYS}
SECTIONS_OF_KEYS = ("rolled", "print")
GAME_KEYS = ("rules", "setting", "weapons", "language")
# In a file these are passed over. On the page, an entry stays in its own group and waits to be mended.
CODES_THAT_SET_ASIDE = ("value_left_out", "marked_as_an_npc", "nothing_left_to_name_them")


class SetAside(Problem):
    """A mistake for which its entry or its option is left out, so that the rest can go on."""


def draft_of(party: Party) -> Draft:
    """For a party that names no file."""
    draft = with_unknown_keys(party_as_data(party), party)
    for group in GROUPS:
        draft[group] = [as_typed(entry, KEYS_OF_GROUPS[group]) for entry in draft.get(group, [])]
    return draft


def as_typed(data: Entry, keys: Mapping[str, Key]) -> Entry:
    """Each value as its field shows it. A UPP has a field of its own, and one for each score."""
    entry = {key: _as_text(value, keys[key]) if key in keys else value for key, value in data.items()}
    if "upp" in keys and "upp" in data:
        entry.update(zip(SIX_KEYS, map(str, values_in_upp(data["upp"])), strict=True))
    return entry


def _as_text(value: Any, key: Key) -> Any:
    """A value that could not be read may have any style, and stays as it is."""
    is_as_declared = not isinstance(value, list | dict) or isinstance(key.kind.make_empty(), tuple | dict)
    return key.kind.as_text(value) if is_as_declared and not isinstance(value, str) else value


def entries_in(draft: Draft, group: str) -> list[Entry]:
    """The characters, the NPCs or the handouts."""
    entries = draft.get(group, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise error_in_run("group_not_a_list", group=group)
    return entries


def check_entry_count(count: int) -> None:
    """Refuse more than a page can keep up with."""
    if count > limits.PAGE_ENTRIES:
        raise error_in_run("too_many_for_the_page", limit=limits.PAGE_ENTRIES)


def read_draft(draft: Draft, report: Report) -> Party:
    """The party, without whatever has a mistake in it. Each such is in the report, as `SetAside`."""
    check_entry_count(sum(len(entries_in(draft, group)) for group in GROUPS))
    check_format_version(node_of({"format": str(draft.get("format", 1))}, Source(report)))
    first_try = Report()
    party = _read_whole(draft, first_try)
    left_out = [
        one for one in first_try.warnings if getattr(one.complaint, "code", "") in CODES_THAT_SET_ASIDE
    ]
    mistakes = [*first_try.errors, *map(_what_was_wrong_in, left_out)]
    report.warnings += [SetAside(**vars(mistake)) for mistake in mistakes]
    report.warnings += [warning for warning in first_try.warnings if warning not in left_out]
    if mistakes:
        party = _read_whole(_without_mistakes(draft, mistakes), Report())
    return party


def _what_was_wrong_in(warning: Problem) -> Problem:
    inner: Any = warning.complaint and warning.complaint.arguments.get("problem", warning.complaint)
    return replace(warning, complaint=inner)


def places_set_aside(report: Report) -> set[str | None]:
    """Such as "characters/2"."""
    return {problem.file for problem in report.warnings if isinstance(problem, SetAside)}


def indexes_as_read(draft: Draft, group: str, report: Report) -> dict[int, int]:
    """From each sound entry's index in the draft to its index in the party that was read."""
    faulty = places_set_aside(report)
    sound = [index for index in range(len(entries_in(draft, group))) if f"{group}/{index}" not in faulty]
    return {index: as_read for as_read, index in enumerate(sound)}


def _without_mistakes(draft: Draft, mistakes: list[Problem]) -> Draft:
    places = {mistake.file for mistake in mistakes}
    sound = {key: value for key, value in draft.items() if key not in places}
    for section in SECTIONS_OF_KEYS:
        wrong_keys = {mistake.key for mistake in mistakes if mistake.file == section}
        if wrong_keys and wrong_keys <= draft[section].keys():
            sound[section] = {key: value for key, value in draft[section].items() if key not in wrong_keys}
    for group in GROUPS:
        entries = enumerate(entries_in(draft, group))
        sound[group] = [entry for index, entry in entries if f"{group}/{index}" not in places]
    return sound


def methods_for(party: Party) -> list[str]:
    """Those that the party's game and setting have."""
    return [name for name in game_of(party).rolling_methods() if name != "career" or party.setting.careers]


def _read_whole(draft: Draft, report: Report) -> Party:
    typed = {key: draft[key] for key in PARTY_KEYS if draft.get(key) and key not in GROUPS}
    if "rolled" in typed:
        game: dict[str, Node] = {
            key: _section(key, typed[key], Report()) for key in ("rules", "setting") if key in typed
        }
        typed["rolled"] = _wishes_on_show(typed["rolled"], read_party_without_characters(game, Source()))
    if "print" in typed:
        hidden = ("skip", "size", "paper") if typed["print"].get("stock") else ("skip",)  # 1.2 stored a skip
        typed["print"] = {key: value for key, value in typed["print"].items() if key not in hidden}
    sections = {key: _section(key, value, report) for key, value in typed.items()}
    records = [
        record_of_mapping(node, is_npc=group == "npcs")
        for group in GROUP_KEYS
        for node in _nodes_of_entries(draft, group, report)
    ]
    party = party_in(Document(Source(report), FileStyle.OURS, records, sections), {}, may_be_empty=True)
    handouts = read_handouts(Node(_nodes_of_entries(draft, "handouts", report), Source(report)))
    unread_keys = {key: value for key, value in draft.items() if key not in PARTY_KEYS}
    return replace(party, handouts=handouts, unread_keys=unread_keys)


def _wishes_on_show(wishes: Entry, party: Party) -> Entry:
    """The form remembers the wishes of every method, and only those on show count."""
    method = str(wishes.get("method", "")).lower()
    hidden = {"profession"} if method == "career" else set(CAREER_WISHES)
    if method not in methods_for(party):
        hidden = {"method", *CAREER_WISHES}
    return {key: value for key, value in wishes.items() if key not in hidden}


def _section(key: str, value: object, report: Report) -> Node:
    return replace(_node_for(value, key, report), key=key)


def _nodes_of_entries(draft: Draft, group: str, report: Report) -> list[Node]:
    entries = entries_in(draft, group)
    nodes = [_node_for(entry, f"{group}/{index}", report) for index, entry in enumerate(entries)]
    for key, score in (pair for node in nodes for pair in node.pairs.items() if pair[0] in SIX_KEYS):
        if re.fullmatch("[G-Zg-z]", score.text):  # S is more likely a slip for 5 than a score of 26
            with report.about_key(key):
                score.error("not_a_whole_number", typed=score.text, least=0, most=HIGHEST_SCORE)
    return nodes


def _node_for(value: object, place_on_page: str, report: Report) -> Node:
    """By way of JSON text, so that a draft is held to a file's limits."""
    [node] = fields.items_of(read_json(json.dumps([value]), Source(report, name=place_on_page)))
    return node
