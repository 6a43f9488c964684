"""What a thing is, apart from what it is called.

Each skill, weapon and armour has an id, which is its English name in bare letters, such as "vaccsuit". Every
name that any language's terms.yaml has for it leads to that id, and code compares nothing else.
"""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from cardgen.words.language_files import language_codes, language_file
from cardgen.words.typed_text import without_accents

KINDS_OF_THING = ("skills", "weapons", "armour", "owned")
NOT_A_LETTER = re.compile(r"[\W_]")


class Term(NamedTuple):
    """One thing's name in one language. Any form but `name` may be empty."""

    name: str
    feminine: str = ""
    short: str = ""
    in_sentence: str = ""
    also: tuple[str, ...] = ()  # which are read, and never printed

    @property
    def spellings(self) -> list[str]:
        return [one for one in (self.name, self.feminine, self.short, *self.also) if one]

    def for_gender(self, is_feminine: bool) -> str:
        return (is_feminine and self.feminine) or self.name


def terms_in(section: dict[str, Any] | None) -> dict[str, Term]:
    """By their English names. Each is typed as its name alone, or as a mapping of its forms."""
    return {english: term_of(typed) for english, typed in (section or {}).items() if typed}


def term_of(typed: str | dict[str, Any]) -> Term:
    if isinstance(typed, str):
        return Term(typed)
    return Term(**{**typed, "also": tuple(typed.get("also", ()))})


@cache
def things_in_language(code: str) -> dict[str, Term]:
    """Its skills, weapons, armour and possessions, by their ids."""
    sections = (terms_in(language_file(code, "terms").get(kind)) for kind in KINDS_OF_THING)
    return {bare_letters(english): term for terms in sections for english, term in terms.items()}


@cache
def scores_in_language(code: str) -> dict[str, Term]:
    """By STR, DEX and so on."""
    return terms_in(language_file(code, "terms").get("scores"))


@lru_cache(maxsize=4096)
def id_of(name: str) -> str:
    """ "Auto Pistol", "automatic pistol" and "Pistola automática" give the same. So does an id."""
    letters = bare_letters(name)
    return _ids_by_letters().get(letters, letters)


@cache
def _ids_by_letters() -> dict[str, str]:
    """A name without its accents counts too, unless it is then another name."""
    ids: dict[str, str] = {}
    for code in language_codes():
        for thing, term in things_in_language(code).items():
            for spelling in term.spellings:
                ids.setdefault(bare_letters(spelling), thing)
    return {without_accents(letters): thing for letters, thing in ids.items() if not letters.isascii()} | ids


def bare_letters(name: str) -> str:
    return NOT_A_LETTER.sub("", name.casefold()) or name


@cache
def scores_by_spelling() -> dict[str, str]:
    """From any language's name for a score, as it is written there, to STR, DEX and so on."""
    each = (scores_in_language(code) for code in reversed(language_codes()))
    named = {name: score for scores in each for score, term in scores.items() for name in term.spellings}
    return {_without_accents_in_its_case(name): score for name, score in named.items()} | named


def _without_accents_in_its_case(name: str) -> str:
    return without_accents(name).upper() if name.isupper() else without_accents(name).capitalize()


@lru_cache(maxsize=256)
def id_of_score(name: str) -> str:
    """ "STR" for "Strength" or "FUE". Any other name is only put in capitals."""
    scores = {bare_letters(spelling): score for spelling, score in scores_by_spelling().items()}
    return scores.get(bare_letters(name), name.upper())
