"""Reading wishes, from a roll's arguments or from a party file's `rolled:`."""

from typing import cast

from cardgen.model.skill_notation import read_skills
from cardgen.model.wishes import EDITIONS, METHODS, SERVICES, AskedWishes
from cardgen.reading import fields, limits
from cardgen.reading.node import Node, Source, node_of
from cardgen.reading.records import Readers, read_record
from cardgen.words.language_files import language_codes, services_in_language
from cardgen.words.typed_text import normal_key

SERVICE_SYNONYMS = {"marine": "marines", "scout": "scouts", "merchant": "merchants"}


def _read_wished_skills(node: Node) -> dict[str, int]:
    items = node.value if isinstance(node.value, list) else [node]
    skills = read_skills("\n".join(fields.read_text(item) for item in items))
    return {skill.name: 1 if skill.level is None else skill.level for skill in skills}


def _read_service(node: Node) -> str:
    """By its key, or by what any language calls it."""
    tables = map(services_in_language, reversed(language_codes()))
    names = {normal_key(words["name"]): key for table in tables for key, words in table.items()}
    return fields.one_of(SERVICES, names | SERVICE_SYNONYMS)(node)


def _several_of(reader: fields.Reader[str]) -> fields.Reader[tuple[str, ...]]:
    """A flag may be repeated, or hold commas, or both."""

    def read_several(node: Node) -> tuple[str, ...]:
        values = [value for item in fields.items_of(node) for value in fields.list_of(reader)(item)]
        return tuple(dict.fromkeys(values))

    return read_several


WISH_KEYS: Readers = {
    "seed": fields.whole_number(0, 10**19),
    "method": fields.one_of(METHODS),
    "profession": _several_of(fields.read_text),
    "skill": _read_wished_skills,
    "need": _read_wished_skills,
    "service": _several_of(_read_service),
    "terms": fields.number_range(1, 20),
    "edition": fields.one_of(EDITIONS),
    "fair": fields.read_yes_or_no,
    "equip": fields.read_yes_or_no,
    "bonds": fields.read_yes_or_no,
    "npcs": fields.whole_number(0, limits.CHARACTERS),
    "beasts": fields.whole_number(0, limits.CHARACTERS),
}


def read_wishes(node: Node) -> AskedWishes:
    """The wishes that are given, each checked alone."""
    return cast(AskedWishes, read_record(node, WISH_KEYS))


def check_count(count: object, of_what: str, source: Source, least: int = 1) -> None:
    """Report a number of characters or cards that cannot be made."""
    typed = node_of(count, source, key=f"the number of {of_what}")
    fields.try_reading(typed, fields.whole_number(least, limits.CHARACTERS))
