"""Reading a setting from a built-in's name, a file or a mapping."""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any

from cardgen.model.armour import ARMOUR_KINDS, Armour
from cardgen.model.character import BEHAVIOUR_KEYS, CHARACTER_KEYS, MOST_OF_ONE_FOE
from cardgen.model.keys.readers import ARMOUR_GRADES, Customs, read_emblem
from cardgen.model.rules import Origin
from cardgen.model.setting import (
    Beast,
    DrawCondition,
    DrawTable,
    Epithet,
    Lists,
    Names,
    Profession,
    Question,
    Setting,
)
from cardgen.model.upp import CHARACTERISTICS, SIX_KEYS, UPP_DIGITS
from cardgen.paper.pieces.bundled_fonts import BUNDLED_FONTS
from cardgen.paper.pieces.options import RULE_MANNERS, Look
from cardgen.reading import fields, limits
from cardgen.reading.extends import Library, yaml_files_in
from cardgen.reading.node import Node, Source
from cardgen.reading.records import Readers, read_record, record_of
from cardgen.rules.settings.translation import in_language
from cardgen.rules.settings.weapon_changes import read_weapon_changes
from cardgen.words.language import Language
from cardgen.words.problems import Mistake
from cardgen.words.typed_text import tidy_line

BARE_SETTING = "_plain"
SETTINGS = Library(yaml_files_in(Path(__file__).parent), default="_any_genre")
LONGEST_LABEL = 20
MOST_TABLES = 15
HIGHEST_CHARACTERISTIC = len(UPP_DIGITS) - 1

read_long_list = fields.list_of(fields.read_text, limits.CHARACTERS)
read_short_list = fields.list_of(fields.read_text, 50)


def _read_label(node: Node) -> str:
    return tidy_line(fields.read_untidied(node, LONGEST_LABEL))


def _by_least_value(reader: fields.Reader[fields.T], example: str) -> fields.Reader[dict[int, fields.T]]:
    """A reader of mappings from a characteristic's value, in decimal or hex."""

    def read_mapping(node: Node) -> dict[int, fields.T]:
        entries = {}
        for typed, entry in fields.mapping_of(reader)(node).items():
            if re.fullmatch(r"\d{1,2}", typed):
                entries[int(typed)] = entry
            elif re.fullmatch(r"[A-Fa-f]", typed):
                entries[int(typed, 16)] = entry
            else:
                raise Mistake("not_a_number_for_a_key", typed=typed, example=example)
        return entries

    return read_mapping


def _read_characteristic_range(node: Node) -> tuple[int, int]:
    """7, 9-10, or 11+."""
    closed_range = re.sub(r"\+$", f"-{HIGHEST_CHARACTERISTIC}", fields.read_text(node))
    return fields.number_range(0, HIGHEST_CHARACTERISTIC)(node.with_value(closed_range))


def _read_draw_condition(node: Node) -> DrawCondition:
    values = read_record(node, CONDITION_KEYS)
    professions, skills, ages = (values.pop(key, None) for key in ("profession", "skill", "age"))
    return DrawCondition(professions, {key.upper(): span for key, span in values.items()}, skills, ages)


def _entries_with_more_keys(
    node: Node, read_texts: fields.Reader[tuple[str, ...]], readers: Readers
) -> list[dict[str, Any]]:
    """Among the texts of a list, one may be written as a mapping, such as {text: ..., when: ...}."""
    mappings = [item for item in node.items if item.pairs.keys() & readers.keys()]
    plain = [item for item in node.items if item not in mappings]
    entries: list[dict[str, Any]] = [
        {"text": text} for text in read_texts(node.with_value(plain) if node.items else node)
    ]
    return entries + [
        {"text": ""} | read_record(item, {"text": fields.read_text, **readers}) for item in mappings
    ]


def _read_hooks(node: Node) -> dict[str, DrawCondition]:
    entries = _entries_with_more_keys(node, fields.read_lines, {"when": _read_draw_condition})
    return {entry["text"]: entry.get("when", DrawCondition()) for entry in entries}


def _read_epithets(node: Node) -> dict[str, Epithet]:
    readers: Readers = {"feminine": fields.read_text, "when": _read_draw_condition}
    return {
        entry["text"]: Epithet(**entry) for entry in _entries_with_more_keys(node, read_long_list, readers)
    }


def _read_owned(node: Node) -> dict[str, str]:
    return {name: fields.read_text(one) if one.value else "" for name, one in fields.pairs_of(node).items()}


def _read_results(node: Node) -> dict[str, float]:
    if isinstance(node.value, dict):
        return fields.mapping_of(fields.decimal_number(0.001, 10**6))(node)
    return dict.fromkeys(fields.read_lines(node), 1)


LABEL_KEYS: Readers = dict.fromkeys((*SIX_KEYS, "upp", "skills", "gear", "player"), _read_label)
PROFESSION_KEYS: Readers = {
    "skills": read_short_list,
    "gear": read_short_list,
    "wants": fields.list_of(fields.one_of(CHARACTERISTICS), len(CHARACTERISTICS)),
    "armour": fields.one_of(ARMOUR_GRADES),
    "tough": fields.read_yes_or_no,
    "trained": fields.read_yes_or_no,
    "emblem": read_emblem,
    "name": fields.read_text,
    "feminine": fields.read_text,
}
read_professions = fields.mapping_of(record_of(Profession, PROFESSION_KEYS))
ARMOUR_KEYS: Readers = {
    "kind": fields.one_of(ARMOUR_KINDS),
    "grade": fields.one_of(ARMOUR_GRADES),
    "points": fields.whole_number(0, 99),
}
WORD_KEYS: Readers = dict.fromkeys(("int", "edu", "soc"), _by_least_value(_read_label, "10: clever"))
LOOK_KEYS: Readers = {"font": fields.one_of(BUNDLED_FONTS), "rule": fields.one_of(RULE_MANNERS)}
NAME_KEYS: Readers = {
    "female": read_long_list,
    "male": read_long_list,
    "either": read_long_list,
    "family": read_long_list,
    "given_names": fields.whole_number(1, 5),
    "more_above_soc": fields.whole_number(0, 15),
    "family_names": fields.whole_number(0, 4),
    "between": _read_label,
}
QUESTION_KEYS: Readers = {"label": fields.read_text, "ask": fields.read_text, "answers": fields.read_lines}
CONDITION_KEYS: Readers = {
    "profession": read_short_list,
    "skill": read_short_list,
    "age": fields.number_range(0, 9999),
    **dict.fromkeys(SIX_KEYS, _read_characteristic_range),
}
TABLE_KEYS: Readers = {
    "results": _read_results,
    "when": _read_draw_condition,
    "chance": fields.decimal_number(0, 100),
    "draw": fields.whole_number(1, 10),
    "into": fields.one_of(("details", "traits", "gear")),
}
BEAST_KEYS: Readers = {
    **{key: CHARACTER_KEYS[key].reader_under(Customs()) for key in ("hits", *BEHAVIOUR_KEYS, "notes")},
    "name": fields.read_text,
    "kind": fields.read_text,
    "weapons": read_short_list,
    "armour": fields.one_of(ARMOUR_KINDS),
    "pack": fields.number_range(1, MOST_OF_ONE_FOE),
}
SETTING_KEYS: Readers = {
    "description": fields.read_text,
    "currency": _read_label,
    "levels": fields.one_of(("hyphen", "plus")),
    "careers": fields.read_yes_or_no,
    "labels": record_of(dict, LABEL_KEYS),
    "ages": fields.number_range(0, 9999),
    "cash": fields.number_range(0, 10**9),
    "professions": read_professions,
    "skills": fields.mapping_of(fields.read_text),
    "weapons": read_weapon_changes,
    "armour": fields.mapping_of(record_of(Armour, ARMOUR_KEYS)),
    "armour_names": record_of(dict, dict.fromkeys(ARMOUR_KINDS[1:], _read_label)),
    "names": record_of(Names, NAME_KEYS),
    "titles": _by_least_value(fields.list_of(fields.read_text, 2), "11: [Sir, Dame]"),
    "describing_words": record_of(dict, WORD_KEYS),
    "look": record_of(Look, LOOK_KEYS),
    "questions": record_of(dict, dict.fromkeys(("cares", "honours"), record_of(Question, QUESTION_KEYS))),
    "epithets": _read_epithets,
    "keepsakes": fields.read_lines,
    "hooks": _read_hooks,
    "goals": fields.read_lines,
    "bonds": fields.read_lines,
    "foes": read_professions,
    "patrons": read_professions,
    "beasts": fields.mapping_of(record_of(Beast, BEAST_KEYS)),
    "owns": _read_owned,
    "deeds": fields.mapping_of(fields.read_lines),
    "rulings": fields.read_lines,
    "foes_want": fields.read_lines,
    "patrons_want": fields.read_lines,
    "tables": fields.mapping_of(record_of(DrawTable, TABLE_KEYS), MOST_TABLES),
}


def read_setting(node: Node, language: Language) -> Setting:
    """What is ours in it is in this language, and what is the user's is as they typed it."""
    if isinstance(node.value, str) and node.value in SETTINGS.names():
        return _built_in_setting(node.value, language)
    adapt = partial(in_language, language)
    extended = SETTINGS._replace(adapt=adapt).follow(node)
    values = read_record(extended.node, SETTING_KEYS)
    bare = read_record(adapt(BARE_SETTING, SETTINGS.read_built_in(BARE_SETTING, node.source)), SETTING_KEYS)
    for key in ("labels", "questions"):  # cards need all of these, even after `replace`
        values[key] = bare[key] | values.get(key, {})
    lists = _take_lists_from(values)
    origin = Origin(extended.in_full, extended.file)
    return Setting(origin=origin, based_on=extended.built_in, read_lists=lambda: lists, **values)


@cache
def _built_in_setting(name: str, language: Language) -> Setting:
    """Its lists have a file of their own, which is read only if they are asked for."""

    def values_in(file: str, parent: str = "") -> dict[str, Any]:
        source = Source()
        values = read_record(
            in_language(language, name, SETTINGS.read_built_in(file, source, parent)), SETTING_KEYS
        )
        source.report.stop_if_wrong()  # a translator's slip
        return values

    values = values_in(name, parent=BARE_SETTING)
    _take_lists_from(values)
    return Setting(
        origin=Origin(name, file=None),
        based_on=name,
        read_lists=lambda: _take_lists_from(values_in(f"_{name}_lists")),
        **values,
    )


def _take_lists_from(values: dict[str, Any]) -> Lists:
    return Lists(**{key: values.pop(key) for key in Lists._fields if key in values})
