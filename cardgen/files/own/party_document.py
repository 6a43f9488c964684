"""A party from its document: the records and sections that every format is read into."""

from dataclasses import replace
from functools import partial
from typing import Any

from cardgen.files.own.characters.defaults import character_of_defaults
from cardgen.files.own.characters.gathering import Gathered
from cardgen.files.own.characters.reader import CharacterReader, Seated, Tidy
from cardgen.files.own.characters.withholding import part_record, reader_as_typed, tell_of_withheld
from cardgen.files.own.documents import Document, FileStyle, Sections
from cardgen.files.own.handouts import read_handouts
from cardgen.files.own.language_key import read_language
from cardgen.files.own.size_checks import check_size_with_defaults, too_many_characters
from cardgen.files.own.trees import record_of_mapping
from cardgen.files.own.wishes import read_wishes
from cardgen.files.print_options.as_written import with_files_followed, with_paths_marked
from cardgen.files.print_options.choices import read_print_choices, without_displaced
from cardgen.model.character import Character
from cardgen.model.party import PARTY_TEXT_KEYS, Party
from cardgen.reading import fields, limits
from cardgen.reading.node import Node, Source, node_of
from cardgen.rules.games import DEFAULT_GAME, game_named
from cardgen.rules.games.rules_reader import read_rules
from cardgen.rules.settings.reader import read_setting
from cardgen.rules.settings.weapon_changes import apply_weapon_changes, named_in, read_weapon_changes
from cardgen.words.language import IN_ENGLISH, language_with_code
from cardgen.words.speaking import speaking
from cardgen.words.typed_text import normal_key
from cardgen.words.voice import each_in_quotes, first_few

DEFAULT_SETTING = "space"
MOST_LABELS_LISTED = 12


def read_party_document(document: Document, overrides: Sections, tidy: Tidy, may_be_empty: bool) -> Party:
    """The whole party. Problems go in the report, and only one that ends the reading is raised."""
    source = document.source
    report = source.report
    own_sections, strange_sections = _part_sections(document)
    sections = {**own_sections, **overrides}
    party = read_party_without_characters(sections, source)
    if len(document.records) > limits.CHARACTERS:
        raise too_many_characters(source.place_at())
    if "defaults" in sections:
        check_size_with_defaults(sections["defaults"], sum(not record.is_npc for record in document.records))
    with report.errors_as_warnings():  # the key could once hold anything
        handouts = _read_section("handouts", read_handouts, sections) or ()
    has_something = document.records or handouts or party.notes or party.print_choices.get("blanks")
    if not (has_something or may_be_empty or report.errors):
        report.error(source.place_at(), "no_characters")

    reader = CharacterReader(party, document.style, report, tidy)
    with speaking(language_with_code(party.language)):
        defaults = _read_section(
            "defaults", lambda node: reader.read_defaults(record_of_mapping(node)), sections
        )
        seated = _read_characters(document, reader, defaults)
    _sum_up_ignored([*strange_sections, *document.ignored, *reader.ignored])
    _tell_what_was_left_out(document, reader.left_out)
    return replace(
        party,
        characters=tuple(one.character for one in seated if not one.is_npc),
        npcs=tuple(one.character for one in seated if one.is_npc),
        handouts=handouts,
        defaults=character_of_defaults(defaults) if defaults else Character(),
        unread_keys=document.unread_keys,
    )


def read_party_without_characters(sections: Sections, source: Source) -> Party:
    """Everything but the characters. After a mistake a default stands in, so that reading can go on."""
    language = _read_section("language", read_language, sections) or IN_ENGLISH
    with speaking(language):
        rules = _read_section("rules", read_rules, sections) or read_rules(node_of(DEFAULT_GAME, source))
    setting = _read_section("setting", partial(read_setting, language=language), sections)
    setting = setting or read_setting(node_of(DEFAULT_SETTING, source), language)
    game = game_named(rules.game)
    weapon_changes = setting.weapons + (_read_section("weapons", read_weapon_changes, sections) or ())
    with source.report.about_key("weapons"):
        report = source.report
        armoury = apply_weapon_changes(
            game.weapons, weapon_changes, game.name, game.new_weapon_keys, language, report
        )
    occasion: dict[str, Any] = {
        name: _read_section(name, reader_as_typed(key), sections) or ""
        for name, key in PARTY_TEXT_KEYS.items()
    }
    party = Party(
        **occasion,
        rules=rules,
        setting=setting,
        language=language.code,
        armoury=named_in(language, armoury),
        wishes=_read_section("rolled", read_wishes, sections),
        as_written={key: sections[key].plain_data() for key in ("weapons", "rolled") if key in sections},
    )
    for name in (name for name in PARTY_TEXT_KEYS if name in sections):
        _, withheld = part_record(party, {name: PARTY_TEXT_KEYS[name]}, sections[name].place)
        tell_of_withheld(withheld, source.report, "withheld")
    if "print" in sections:
        return with_print_section(party, sections["print"])
    return party


def with_print_section(party: Party, section: Node) -> Party:
    """The party with these print options as its own, over any that it had."""
    choices = fields.try_reading(section, read_print_choices)
    if choices is None:
        return party
    kept = without_displaced(party.print_choices, choices)
    as_written = dict(party.as_written)
    typed = {"print": with_paths_marked(section), "print_in_full": with_files_followed(section, set(choices))}
    for form, options in typed.items():
        earlier = as_written.get(form) or {}
        still_in_force = {key: earlier[key] for key in earlier if normal_key(key) in kept.keys() - choices}
        as_written[form] = still_in_force | options
    return replace(
        party, print_choices=kept | choices, print_choices_place=section.place, as_written=as_written
    )


def _read_section(key: str, reader: fields.Reader[fields.T], sections: Sections) -> fields.T | None:
    if key not in sections:
        return None
    with sections[key].source.report.about_key(key):
        return fields.try_reading(sections[key], reader)


def _part_sections(document: Document) -> tuple[Sections, list[Node]]:
    """Another program's "rules" or "setting" is ours only if it reads as ours, or names a file of ours."""
    if document.style is FileStyle.OURS:
        return document.sections, []
    own = {}
    strange = []
    for key, node in document.sections.items():
        with document.source.report.on_trial() as errors:
            read_party_without_characters({key: node}, document.source)
        if errors and not str(node.value).endswith((".yaml", ".yml")):
            strange.append(node)
        else:
            own[key] = node
    return own, strange


def _read_characters(document: Document, reader: CharacterReader, defaults: Gathered | None) -> list[Seated]:
    """In a file that is not of our own style, one who cannot be read does not block the others."""
    report = document.source.report
    errors_before = len(report.errors)
    numbered = enumerate(document.records, 1)
    seated = [one for number, record in numbered if (one := reader.read_character(record, defaults, number))]
    if seated and document.style is not FileStyle.OURS:
        report.make_warnings_of_errors(errors_before, "character_left_out")
    return seated


def _sum_up_ignored(ignored: list[Node]) -> None:
    """One warning for all the labels that cardgen has no place for."""
    if not ignored:
        return
    in_order = sorted(ignored, key=lambda node: node.line or 0)
    in_order[0].source.report.warn(in_order[0].place, "ignored_labels", labels=_first_labels_of(in_order))


def _tell_what_was_left_out(document: Document, parts_of_values: list[Node]) -> None:
    report = document.source.report
    if document.left_out:
        first = document.left_out[0]
        count = len({node.line for node in document.left_out})
        report.give_notice(first.place, "lines_left_out", count=count, first=first.value)
    if parts_of_values:
        longest = sorted(parts_of_values, key=lambda node: -len(str(node.value)))
        report.give_notice(longest[0].place, "parts_left_out", labels=_first_labels_of(longest))


def _first_labels_of(nodes: list[Node]) -> list[object]:
    return first_few(each_in_quotes(dict.fromkeys(node.key for node in nodes)), MOST_LABELS_LISTED)
