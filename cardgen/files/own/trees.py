"""A party in YAML or JSON of cardgen's own shape."""

import re

from cardgen.files.own.characters.gathering import is_plain_value
from cardgen.files.own.characters.labels import firm_synonyms, key_for_label
from cardgen.files.own.documents import Document, FileStyle, Record, labelled
from cardgen.files.own.first_release import FIRST_CHARACTER_KEYS, FIRST_PARTY_KEYS
from cardgen.files.own.language_key import read_language
from cardgen.files.own.vocabulary import LABELS
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import Leniency, check_format_version, is_users_own, read_record, unread_keys_in
from cardgen.words.problems import Mistake, error_at
from cardgen.words.typed_text import normal_key
from cardgen.words.voice import Complaint

PARTY_KEYS = (*FIRST_PARTY_KEYS, "handouts", "notes", "language")
PARTY_SYNONYMS = dict.fromkeys(("party", "pcs", "crew"), "characters")
PARTY_SYNONYMS |= {"foes": "npcs", "handout": "handouts"}
LABELS_IN_OTHER_LANGUAGES = LABELS.keys_by_label("party_labels")
PARTY_SYNONYMS |= LABELS_IN_OTHER_LANGUAGES
GROUP_KEYS = ("characters", "npcs")
# As in 1.1. A later key must not change how strictly a file that holds its word is read.
KEYS_THAT_SHOW_OUR_SHAPE = FIRST_CHARACTER_KEYS | {"count", "goal", "bonds", "emblem", "colour"}
LOOKS_LIKE_A_UPP = re.compile(r"\b(?=\w*\d)\w{6}\b")


def is_plainly_ours(root: Node) -> bool:
    """Whether it says so, or has only our keys, holding what ours do. importing/ judges any other."""
    if not isinstance(root.value, dict):
        return isinstance(root.value, list) and all(map(_is_plainly_an_entry, root.value))
    if says_its_format(root):
        return True
    sections = {party_key_for(label): node for label, node in root.value.items() if not is_users_own(label)}
    groups = [sections[key] for key in GROUP_KEYS if key in sections]
    entries = [entry for group in groups for entry in entries_in(group) or [root]]
    games = [sections[key] for key in ("rules", "setting") if key in sections]
    names_another_game = any(" " in game.text or game.items for game in games)
    has_odd_sections = sections.keys() & {"", "format"} or names_another_game
    return not has_odd_sections and all(map(_is_plainly_an_entry, entries))


def says_its_format(root: Node) -> bool:
    """Whether a mapping has our `format` key."""
    return any(party_key_for(label) == "format" and one.text.isdigit() for label, one in root.pairs.items())


def _is_plainly_an_entry(entry: Node) -> bool:
    if not isinstance(entry.value, dict):
        return not isinstance(entry.value, list)
    own = {normal_key(label): node for label, node in entry.value.items() if not is_users_own(label)}
    has_our_keys = {firm_synonyms().get(label, label) for label in own} <= KEYS_THAT_SHOW_OUR_SHAPE
    return bool(own) and has_our_keys and all(is_plain_value(key_for_label(key), own[key]) for key in own)


def read_own_tree(root: Node) -> Document:
    """Its sections, and a record for each character and NPC."""
    if (
        "foes" in root.pairs
        and root.pairs.keys() & {"extends", "professions"}
        and "characters" not in root.pairs
    ):
        raise error_at(root.place, "not_a_party")  # a setting has foes too
    sections = sections_of(root)
    our_keys = list(PARTY_KEYS)
    if "language" in sections and not _is_a_language(sections["language"]):
        del sections["language"]
        our_keys.remove("language")
    records = [record for key in GROUP_KEYS for record in _records_under(key, sections)]
    document = Document(root.source, FileStyle.OURS, records, sections)
    if isinstance(root.value, dict) and not is_one_bare_character(root):
        document.unread_keys = unread_keys_in(root, (*our_keys, *_synonyms_in(root)))
    return document


def sections_of(root: Node) -> dict[str, Node]:
    """A party's keys. A bare list of characters is a party too, and so is one bare character."""
    if isinstance(root.value, list):
        return {"characters": root}
    check_format_version(root)
    if is_one_bare_character(root):
        return {"characters": root.with_value([root])}
    readers = dict.fromkeys(PARTY_KEYS, fields.keep_unread)
    synonyms = _synonyms_in(root)
    firm = [word for word in (*PARTY_KEYS, *synonyms) if party_key_for(word) in FIRST_PARTY_KEYS]
    return read_record(root, readers, synonyms, Leniency(firm, "unprinted_party_key"))


def _is_a_language(node: Node) -> bool:
    """An older file may name a tongue of its story, which must cost it only a warning."""
    with node.source.report.errors_as_warnings(), node.source.report.about_key("language"):
        return fields.try_reading(node, read_language) is not None


def _synonyms_in(root: Node) -> dict[str, str]:
    """Another language's word may be an older file's own note. It counts only where it can mean our key."""
    typed = {normal_key(label): node for label, node in root.pairs.items()}
    given = {party_key_for(label) for label in typed if label not in LABELS_IN_OTHER_LANGUAGES}

    def may_mean(label: str, key: str) -> bool:
        is_text = isinstance(typed[label].value, str)
        return key not in given and (key == "notes" or is_text != (key in GROUP_KEYS))

    return {
        label: key
        for label, key in PARTY_SYNONYMS.items()
        if label not in LABELS_IN_OTHER_LANGUAGES or (label in typed and may_mean(label, key))
    }


def party_key_for(typed: str) -> str:
    """Our spelling of a key at the top of a file, or else nothing."""
    key = PARTY_SYNONYMS.get(normal_key(typed), normal_key(typed))
    return key if key in PARTY_KEYS else ""


def record_of_mapping(node: Node, is_npc: bool = False) -> Record:
    """A character's keys as a record."""
    record = Record(node.place, is_npc=is_npc)
    if isinstance(node.value, dict):
        record.fields = [labelled(label, one) for label, one in node.value.items()]
    elif isinstance(node.value, str):
        record.fields = [labelled("name", node)]
        if LOOKS_LIKE_A_UPP.search(node.value):
            record.doubts.append((node.place, Complaint("upp_in_a_name")))
    else:
        record.faults.append((node.place, Complaint("not_a_mapping")))
    return record


def is_one_bare_character(root: Node) -> bool:
    """Whether a mapping is a character, with no party around it."""
    keys = [normal_key(key) for key in fields.pairs_of(root)]
    has_party_key = any(party_key_for(key) not in ("", "handouts", "notes", "language") for key in keys)
    return not has_party_key and any(firm_synonyms().get(key, key) in ("name", "upp") for key in keys)


def _records_under(key: str, sections: dict[str, Node]) -> list[Record]:
    if key not in sections:
        return []
    with sections[key].source.report.about_key(key):
        entries = fields.try_reading(sections[key], _read_entries) or []
    return [record_of_mapping(entry, is_npc=key == "npcs") for entry in entries]


def _read_entries(node: Node) -> list[Node]:
    entries = entries_in(node)
    if entries is None:
        raise Mistake("characters_not_a_list")
    return entries


def entries_in(node: Node) -> list[Node] | None:
    """Those of a list, or of a mapping by name."""
    if isinstance(node.value, list):
        return [entry for entry in node.value if entry.value is not None]
    if not node.value:
        return []
    if isinstance(node.value, dict):
        return fields.entries_by_name(node, "name") or None
    return None
