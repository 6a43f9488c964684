"""Reading one character from a mapping of its keys."""

import re
from collections.abc import Iterator
from typing import Any

from cardgen.formats.characters.doubts import doubts_about_npc, doubts_about_player_character
from cardgen.formats.characters.keys import (
    KEY_SYNONYMS,
    OTHER_WORDS_FOR,
    character_readers,
    read_detail,
    read_gear,
)
from cardgen.formats.characters.scores import SIX_KEYS, read_bonus, upp_from_six
from cardgen.games import game_of
from cardgen.games.game import Doubt
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.skills import known_as
from cardgen.problems import Mistake
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import Readers, read_record
from cardgen.typed_text import normal_key

Values = dict[str, Any]  # fields of Character, each read and checked

LARGEST_ABILITY = 4  # past this, STR or DEX was surely meant as a characteristic
LOOKS_LIKE_A_UPP = re.compile(r"\b(?=\w*\d)\w{6}\b")


class CharacterReader:
    """Reads the characters of one party, whose game and setting add keys and decide what is odd."""

    def __init__(self, party: Party, from_spreadsheet: bool) -> None:
        self._party = party
        self._game = game_of(party)
        setting = party.setting
        own_readers = character_readers(party, from_spreadsheet)
        # Abilities may stand as keys of their own, and so may the labels on the setting's cards.
        self._ability_names = {
            normal_key(name): name for name in self._game.ability_names(party.rules.options)
        }
        labels = {normal_key(question.label): question.label for question in setting.questions.values()}
        self._question_labels = {
            key: label
            for key, label in labels.items()
            if key not in own_readers and key not in self._ability_names
        }
        self._readers: Readers = {
            **dict.fromkeys(self._question_labels, read_detail),
            "weapons": read_gear,
            "npc": _refuse_npc_key,
            **dict.fromkeys(self._ability_names, read_bonus),
            **own_readers,
        }
        synonyms = {
            **{normal_key(label): key for key, label in setting.labels.items()},
            normal_key(setting.currency): "cash",
            "weapon": "weapons",
            **KEY_SYNONYMS,
            **self._game.character_synonyms,
        }
        self._synonyms = {word: key for word, key in synonyms.items() if word not in self._readers}

    def read_character(self, node: Node, defaults: Values, number: int, is_npc: bool) -> Character | None:
        """The character, or `None` when the report says why not. `number` stands in for a missing name."""
        report = node.source.report
        if isinstance(node.value, str):
            node = _mapping_for_bare_name(node, node.value)
        node.key = ""
        with report.about_character(_typed_name(node) or f"character {number}"):
            errors_before = len(report.errors)
            values = fields.try_reading(node, self.read_values)
            if values is None or len(report.errors) > errors_before:
                return None
            character = Character(**_with_defaults(values, defaults), place=node.place)
            if not (character.name or character.upp or character.abilities):
                node.error("needs a name or characteristics")
            for doubt in self._doubts_about(character, is_npc):
                with report.about_key(doubt.key):
                    node.warn(doubt.message, doubt.once)
        return character

    def read_values(self, node: Node) -> Values:
        """What one mapping says, with the keys that are not fields folded into those that are."""
        values = read_record(node, self._readers, self._synonyms, lenient=True)
        for key in ("weapons", "armour"):
            if isinstance(values.get(key), tuple):
                values[f"typed_as_{key}"] = values[key]
                values["gear"] = values.get("gear", ()) + values.pop(key)
        for key, label in self._question_labels.items():
            if key in values:
                values["details"] = values.get("details", {}) | {label: values.pop(key)}
        self._fold_scores(values, node)
        return values

    def _doubts_about(self, character: Character, is_npc: bool) -> Iterator[Doubt]:
        if is_npc:
            yield from doubts_about_npc(character, self._party)
        else:
            yield from doubts_about_player_character(character)
        yield from self._game.doubts_about(character, self._party, is_npc)

    def _fold_scores(self, values: Values, node: Node) -> None:
        """Six characteristics make a UPP. Fewer may be abilities, in a game that has some of those names."""
        six = {key: values.pop(key) for key in SIX_KEYS if key in values}
        abilities = {name: values.pop(key) for key, name in self._ability_names.items() if key in values}
        are_abilities = len(six) < len(SIX_KEYS) and all(key in self._ability_names for key in six)
        if are_abilities:
            abilities |= {self._ability_names[key]: bonus for key, bonus in six.items()}
            if any(abs(bonus) > LARGEST_ABILITY for bonus in abilities.values()):
                advice = "give a bonus such as +1, or all six characteristics"
                node.error(f"has an ability past ±{LARGEST_ABILITY}; {advice}")
        else:
            upp = upp_from_six(six)
            if not values.setdefault("upp", upp).startswith(upp):
                node.error(f"has the upp {values['upp']}, but characteristics that make {upp}; keep one")
        if abilities:
            values["abilities"] = values.get("abilities", {}) | abilities


def _refuse_npc_key(node: Node) -> None:
    raise Mistake('is no key here; move the character to a list under "npcs:"')


def _mapping_for_bare_name(node: Node, name: str) -> Node:
    if LOOKS_LIKE_A_UPP.search(name):
        advice = 'use "name:" and "upp:", or a .txt file for stat blocks'
        node.source.report.warn(node.place, f"is only a name, UPP and all; {advice}")
    return node.with_value({"name": node})


def _typed_name(node: Node) -> str:
    """The name, before anything has been read, so that problems can say whose they are."""
    if not isinstance(node.value, dict):
        return ""
    for key, item in node.value.items():
        if normal_key(key) in ("name", *OTHER_WORDS_FOR["name"]) and isinstance(item.value, str):
            return item.value
    return ""


def _with_defaults(own: Values, defaults: Values) -> Values:
    """Lists, mappings and skills add up, and other keys fill gaps."""
    values = defaults | own
    if "armour" in own:
        values.pop("typed_as_armour", None)
    for key in defaults.keys() & own.keys():
        if key == "skills":
            values[key] = _higher_of_each(own[key], defaults[key])
        elif key == "typed_as_armour":
            continue  # their own armour is the one that they wear
        elif isinstance(own[key], tuple):
            values[key] = own[key] + defaults[key]
        elif isinstance(own[key], dict):
            values[key] = defaults[key] | own[key]
    return values


def _higher_of_each(own_skills: dict[str, int], default_skills: dict[str, int]) -> dict[str, int]:
    skills = dict(own_skills)
    own_spellings = {known_as(name): name for name in own_skills}
    for name, level in default_skills.items():
        spelling = own_spellings.get(known_as(name), name)
        skills[spelling] = max(level, skills.get(spelling, 0))
    return skills
