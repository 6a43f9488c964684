"""A party from its document: the tree of nodes that every format is read into."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen import limits
from cardgen.formats.characters.keys import KEY_SYNONYMS
from cardgen.formats.characters.reader import CharacterReader, Values
from cardgen.formats.handouts import read_handouts
from cardgen.formats.print_options.choices import read_print_choices
from cardgen.formats.rules import read_rules
from cardgen.formats.size_checks import too_many_characters
from cardgen.formats.wishes import read_wishes
from cardgen.games import DEFAULT_GAME, GAMES
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.problems import Mistake, error_at
from cardgen.reading import fields
from cardgen.reading.node import Node, Source, node_of
from cardgen.reading.records import check_format_version, read_record
from cardgen.settings.reader import read_setting
from cardgen.settings.weapon_changes import apply_weapon_changes, read_weapon_changes
from cardgen.typed_text import normal_key

PARTY_KEYS = (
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
    "handouts",
)
PARTY_SYNONYMS = {
    "party": "characters",
    "pcs": "characters",
    "crew": "characters",
    "foes": "npcs",
    "handout": "handouts",
}
ADVICE_ON_UNKNOWN_KEYS = 'for a card of its own, such as a ship\'s, list it under "handouts" with a title'
DEFAULT_SETTING = "space"
PRINT_KEYS_FOR_FILES = ("theme", "stock", "font", "append")

Sections = Mapping[str, Node]  # by the keys in PARTY_KEYS


def read_party_document(root: Node, overrides: Sections, from_spreadsheet: bool = False) -> Party:
    """The whole party. Problems go in the report, and only one that ends the reading is raised."""
    source = root.source
    sections = {**sections_of(root), **overrides}
    party = read_party_without_characters(sections, source)
    pc_nodes = _entries_under("characters", sections)
    npc_nodes = _entries_under("npcs", sections)
    if len(pc_nodes) + len(npc_nodes) > limits.CHARACTERS:
        raise too_many_characters(source.place_at())
    with source.report.errors_as_warnings():  # the key could once hold anything
        handouts = _read_section("handouts", read_handouts, sections) or ()
    if not (pc_nodes or npc_nodes or handouts) and not source.report.errors:
        source.report.error(
            source.place_at(), 'has no characters; "cardgen new party" writes a file to start from'
        )
    reader = CharacterReader(party, from_spreadsheet)
    defaults = _read_section("defaults", reader.read_values, sections) or {}
    return replace(
        party,
        characters=_read_characters(pc_nodes, reader, defaults, are_npcs=False),
        npcs=_read_characters(npc_nodes, reader, defaults={}, are_npcs=True),
        handouts=handouts,
    )


def sections_of(root: Node) -> dict[str, Node]:
    """A party's keys. A bare list of characters is a party too, and so is one bare character."""
    if isinstance(root.value, str):
        raise error_at(root.place, 'is plain text, not a list of characters; stat blocks go in a ".txt"')
    if isinstance(root.value, list):
        return {"characters": root}
    check_format_version(root)
    keys = [normal_key(key) for key in fields.pairs_of(root)]
    has_party_key = any(PARTY_SYNONYMS.get(key, key) in PARTY_KEYS for key in keys if "handout" not in key)
    has_character_key = any(KEY_SYNONYMS.get(key, key) in ("name", "upp") for key in keys)
    if has_character_key and not has_party_key:
        return {"characters": root.with_value([root])}
    return read_record(
        root,
        dict.fromkeys(PARTY_KEYS, fields.keep_unread),
        PARTY_SYNONYMS,
        lenient=True,
        advice=ADVICE_ON_UNKNOWN_KEYS,
    )


def read_party_without_characters(sections: Sections, source: Source) -> Party:
    """Everything but the characters. After a mistake a default stands in, so that reading can go on."""
    rules = _read_section("rules", read_rules, sections) or read_rules(node_of(DEFAULT_GAME.name, source))
    setting = _read_section("setting", read_setting, sections) or read_setting(
        node_of(DEFAULT_SETTING, source)
    )
    game = GAMES[rules.game]
    weapon_changes = setting.weapons + (_read_section("weapons", read_weapon_changes, sections) or ())
    with source.report.about_key("weapons"):
        armoury = apply_weapon_changes(
            game.weapons, weapon_changes, game.name, game.new_weapon_keys, source.report
        )
    party = Party(
        title=_read_section("title", fields.read_text, sections) or "",
        event=_read_section("event", fields.read_text, sections) or "",
        rules=rules,
        setting=setting,
        armoury=armoury,
        wishes=_read_section("rolled", read_wishes, sections),
        as_written={key: sections[key].plain_data() for key in ("weapons", "rolled") if key in sections},
    )
    if "print" in sections:
        return with_print_section(party, sections["print"])
    return party


def with_print_section(party: Party, section: Node) -> Party:
    """The party with these print options as its own."""
    choices = fields.try_reading(section, read_print_choices)
    if choices is None:
        return party
    as_written = section.plain_data()
    for key, node in fields.pairs_of(section).items():
        if normal_key(key) in PRINT_KEYS_FOR_FILES and isinstance(node.value, str):
            # Kept as a path, since it must be written differently in another folder.
            path = fields.try_reading(node, fields.read_path)
            if path and node.source.files.has_file(path):
                as_written[key] = path
    return replace(
        party,
        print_choices=choices,
        print_choices_place=section.place,
        as_written={**party.as_written, "print": as_written},
    )


def _read_section(key: str, reader: fields.Reader[fields.T], sections: Sections) -> fields.T | None:
    if key not in sections:
        return None
    with sections[key].source.report.about_key(key):
        return fields.try_reading(sections[key], reader)


def _entries_under(key: str, sections: Sections) -> list[Node]:
    return _read_section(key, _read_entries, sections) or []


def _read_entries(node: Node) -> list[Node]:
    if isinstance(node.value, list):
        return [entry for entry in node.value if entry.value is not None]
    if node.value == {}:
        return []
    if isinstance(node.value, dict) and fields.entries_by_name(node, "name"):
        return fields.entries_by_name(node, "name")
    raise Mistake('must be a list; start each character with "- name:"')


def _read_characters(
    nodes: list[Node], reader: CharacterReader, defaults: Values, are_npcs: bool
) -> tuple[Character, ...]:
    characters = [
        reader.read_character(node, defaults, number, are_npcs) for number, node in enumerate(nodes, 1)
    ]
    return tuple(character for character in characters if character)
