"""Builds the party's JSON Schema from the readers' own tables of keys."""

import json
from collections.abc import Mapping

import cardgen
from cardgen import limits
from cardgen.model.keys.readers import read_gear
from cardgen.party_file.characters.gathering import character_readers
from cardgen.party_file.characters.labels import firm_synonyms
from cardgen.party_file.handouts import HANDOUT_READERS, HANDOUT_SYNONYMS
from cardgen.party_file.trees import PARTY_KEYS, PARTY_SYNONYMS
from cardgen.party_file.wishes import WISH_KEYS
from cardgen.print_options.choices import PRINT_KEYS
from cardgen.reading.records import FORMAT_VERSION, Readers
from cardgen.reading.schemas import TEXT, Schema, schema_of
from cardgen.settings.weapon_changes import WEAPON_KEYS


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
        "rules": name_file_or_keys,
        "setting": name_file_or_keys,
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
