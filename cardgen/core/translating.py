"""A party in another language than its own. The terms that we know are translated, and the rest stays."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from cardgen.core.arguments import game_of_party_as_arguments, party_of_nobody
from cardgen.files.own.language_key import read_language
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.party import Party
from cardgen.model.weapons import find_weapon
from cardgen.reading import fields
from cardgen.reading.node import Node, Source
from cardgen.rules.rolling.glossary import Glossary
from cardgen.words.language import language_with_code
from cardgen.words.language_files import words_of_any_language
from cardgen.words.problems import NOWHERE, Report
from cardgen.words.typed_text import normal_key
from cardgen.words.voice import Complaint

T = TypeVar("T")

KEYS_IN_NO_LANGUAGE = (
    "name",
    "short_name",
    "player",
    "upp",
    "abilities",
    "armour",
    "hits",
    "emblem",
    "colour",
)


def party_in_language(party: Party, asked: Node, own_language: str) -> Party:
    """With one notice of what stayed as it was typed."""
    report = asked.source.report
    with report.about_key("language"):
        language = fields.try_reading(asked, read_language)
    if language is None or language.code == own_language:
        return party
    game = party_of_nobody({**game_of_party_as_arguments(party), "language": language.code}, Source())
    return with_terms_translated(
        replace(
            party,
            language=language.code,
            rules=replace(game.rules, origin=party.rules.origin),
            setting=replace(game.setting, origin=party.setting.origin),
            armoury=game.armoury,
        ),
        own_language,
        report,
    )


def with_terms_translated(party: Party, typed_in: str, report: Report) -> Party:
    """Into the party's language, from the one that its characters were typed in."""
    if typed_in == party.language:
        return party
    glossary = Glossary(
        party.setting.based_on, language_with_code(typed_in), language_with_code(party.language)
    )
    translated = replace(
        _with_wished_professions_translated(party, glossary),
        characters=tuple(_translated(one, party, glossary) for one in party.characters),
        npcs=tuple(_translated(one, party, glossary) for one in party.npcs),
        defaults=_translated(party.defaults, party, glossary),
    )
    _tell_what_stayed(translated, glossary, report)
    return translated


def _with_wished_professions_translated(party: Party, glossary: Glossary) -> Party:
    if not party.wishes or not party.wishes.get("profession"):
        return party
    professions = [glossary.words(typed) for typed in party.wishes["profession"]]
    written = {
        key: professions if normal_key(key) == "profession" else value
        for key, value in party.as_written.get("rolled", {}).items()
    }
    return replace(
        party,
        wishes=party.wishes | {"profession": tuple(professions)},
        as_written={**party.as_written, "rolled": written},
    )


def _translated(character: Character, party: Party, glossary: Glossary) -> Character:
    is_feminine = _is_feminine(character, party, glossary)
    words = {key: glossary.words(getattr(character, key), is_feminine) for key in ("profession", "service")}
    if character.beast_hits:
        words |= {key: glossary.words(getattr(character, key)) for key in ("name", "notes", "attack", "flee")}
    things = {
        key: tuple(_unless_another_weapon(glossary.thing, item, party) for item in getattr(character, key))
        for key in ("gear", "typed_as_armour", "typed_as_weapons")
    }
    changes: dict[str, Any] = {
        **words,
        **things,
        "rank": glossary.rank(character.rank, character.service, is_feminine),
        "skills": _with_keys_renamed(
            character.skills, lambda skill: _unless_another_weapon(glossary.skill, skill, party)
        ),
        "details": _with_keys_renamed(character.details, glossary.words),
        "money_units": {key: glossary.words(unit) for key, unit in character.money_units.items()},
    }
    return replace(character, **changes)


def _unless_another_weapon(translate: Callable[[str], str], typed: str, party: Party) -> str:
    """A party's own Lance is not the spear that the French so call."""
    translated = translate(typed)
    weapon = find_weapon(typed, party.armoury)
    return translated if weapon in (None, find_weapon(translated, party.armoury)) else typed


def _with_keys_renamed(entries: Mapping[str, T], rename: Callable[[str], str]) -> Mapping[str, T]:
    """Unless two would then be one."""
    renamed = {rename(key): value for key, value in entries.items()}
    return renamed if len(renamed) == len(entries) else entries


def _is_feminine(character: Character, party: Party, glossary: Glossary) -> bool:
    """By what was typed of them; or else by their name, if the setting has it."""
    if said := re.match(r"\w+", character.pronouns or character.gender):
        return said[0].casefold() in words_of_any_language("feminine_words")
    has_a_womans_name = any(word in party.setting.lists.names.female for word in character.name.split()[:2])
    return glossary.is_feminine(character.profession) or has_a_womans_name


def _tell_what_stayed(party: Party, glossary: Glossary, report: Report) -> None:
    keys = [
        name
        for name in CHARACTER_KEYS
        if name not in KEYS_IN_NO_LANGUAGE
        and any(_has_other_words(one, name, glossary) for one in (*party.characters, *party.npcs))
    ]
    keys += [name for name in ("title", "event", "notes", "handouts") if getattr(party, name)]
    if keys:
        named = [Complaint("key", subject=key) for key in dict.fromkeys(keys)]
        language = language_with_code(party.language).name
        report.give_notice(NOWHERE, "stayed_as_typed", language=language, keys=named)


def _has_other_words(character: Character, key: str, glossary: Glossary) -> bool:
    texts = CHARACTER_KEYS[key].kind.words_in(getattr(character, key))
    return any(not text.isdigit() and not glossary.is_translated(text) for text in texts)
