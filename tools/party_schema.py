"""Builds the party's JSON Schema from the readers' own tables of keys."""

import inspect
import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import cardgen
from cardgen.files.own.characters.gathering import character_readers
from cardgen.files.own.characters.labels import firm_synonyms
from cardgen.files.own.handouts import HANDOUT_SYNONYMS
from cardgen.files.own.trees import PARTY_KEYS, PARTY_SYNONYMS
from cardgen.files.own.wishes import WISH_KEYS
from cardgen.files.print_options.choices import PRINT_KEYS
from cardgen.model.keys.readers import Customs, read_gear
from cardgen.model.party import HANDOUT_KEYS
from cardgen.model.upp import UPP_LENGTH
from cardgen.reading import limits
from cardgen.reading.fields import NO, YES
from cardgen.reading.records import FORMAT_VERSION, Readers
from cardgen.rules.settings.weapon_changes import WEAPON_KEYS
from cardgen.words.language_files import language_codes

Schema = dict[str, Any]

HANDOUT_READERS = {name: key.reader_under(Customs()) for name, key in HANDOUT_KEYS.items()}
TEXT = ("string", "number")  # a name may be 47
# By the name of the reader, or of the function that made it. Any other takes one piece of text.
TYPES_TAKEN = {
    **dict.fromkeys(("read_prose", "read_secret", "read_lines", "list_of", "read_upp"), (*TEXT, "array")),
    **dict.fromkeys(("read_skills", "read_details", "read_bonds"), ("string", "array", "object")),
    **dict.fromkeys(("read_abilities", "read_theme", "read_stock"), ("string", "object")),
    **dict.fromkeys(
        ("read_armour", "_read_wished_skills", "_several_of", "_read_appended_pdfs", "across_and_down"),
        ("string", "array"),
    ),
    "read_gear": (*TEXT, "array", "object"),
    "read_yes_or_no": ("boolean", "string"),
    "whole_number": ("integer", "string"),
}


def schema_of(reader: Callable[..., Any]) -> Schema:
    function = getattr(reader, "func", reader)  # of a partial
    name = function.__qualname__.partition(".")[0]
    made_with = inspect.getclosurevars(function).nonlocals
    schema: Schema = {"type": list(TYPES_TAKEN.get(name, TEXT))}
    if name == "read_upp":
        schema["minLength"] = UPP_LENGTH
    elif name == "read_yes_or_no":
        schema["pattern"] = any_word_of(sorted(YES | NO))
    elif name == "whole_number":
        schema |= {"minimum": made_with["least"], "maximum": made_with["most"], "pattern": r"^[-+−–]?\d"}
    elif name == "one_of":
        schema |= {"examples": list(made_with["options"]), "pattern": any_word_of(made_with["known"])}
    elif name == "list_of" and "pattern" in (item := schema_of(made_with["reader"])):
        word = item["pattern"].strip("^$")
        schema |= {"items": item, "pattern": f"^{word}( *, *{word})*$"}
    return schema


def any_word_of(words: Iterable[str]) -> str:
    """A pattern that matches each in any case, with a space, a hyphen or an underscore between its parts."""

    def in_any_case(letter: str) -> str:
        if letter in " -_":
            return "[ _-]"
        return f"[{letter.upper()}{letter.lower()}]" if letter.isalpha() else letter

    return f"^({'|'.join(''.join(map(in_any_case, word)) for word in words)})$"


def mapping_of(properties: Mapping[str, Schema], synonyms: Mapping[str, str] = {}) -> Schema:
    """A key with no value is allowed, as the readers allow it."""
    others = {word: properties[key] for word, key in synonyms.items() if key in properties}
    return {
        "type": ["object", "null"],
        "properties": {key: or_nothing(schema) for key, schema in {**properties, **others}.items()},
        "patternProperties": {"^x[-_]": True},
        "additionalProperties": False,
    }


def or_nothing(schema: Schema) -> Schema:
    if "type" not in schema or "null" in schema["type"]:
        return schema
    return schema | {"type": [*schema["type"], "null"]}


def record_of(readers: Readers, synonyms: Mapping[str, str] = {}) -> Schema:
    return mapping_of({key: schema_of(reader) for key, reader in readers.items()}, synonyms)


def several(kind: str) -> Schema:
    """A list of them, or a mapping by name."""
    one = {"$ref": f"#/$defs/{kind}"}
    return {
        "type": ["array", "object"],
        "maxItems": limits.CHARACTERS,
        "items": one,
        "additionalProperties": one,
    }


def party_schema() -> str:
    name_file_or_keys = {"type": ["string", "object"]}
    sections = {
        "format": {"const": FORMAT_VERSION},
        "title": {"type": list(TEXT)},
        "event": {"type": list(TEXT)},
        "notes": {"type": [*TEXT, "array", "object"]},
        "rules": name_file_or_keys,
        "setting": name_file_or_keys,
        "language": {"type": ["string"], "examples": list(language_codes())},
        "print": record_of(PRINT_KEYS),
        "rolled": record_of(WISH_KEYS),
        "weapons": {"type": ["object"], "additionalProperties": record_of(WEAPON_KEYS)},
        "defaults": {"$ref": "#/$defs/character"},
        "characters": several("character"),
        "npcs": several("character"),
        "handouts": several("handout"),
    }
    party = {"$schema": {"type": ["string"]}} | {key: sections[key] for key in PARTY_KEYS}
    character = {**character_readers(cardgen.roll(1)), "weapons": read_gear}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A cardgen party",
        "anyOf": [mapping_of(party, PARTY_SYNONYMS), several("character") | {"type": "array"}],
        "$defs": {
            "character": record_of(character, firm_synonyms()),
            "handout": record_of(HANDOUT_READERS, HANDOUT_SYNONYMS),
        },
    }
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
