"""The files in languages/. A language is any folder there that has a language.yaml."""

import re
from functools import cache
from typing import Any

from cardgen.words.our_own_yaml import folder_of_our_own, read_our_own_yaml

FOLDER = folder_of_our_own("languages")
ENGLISH = "en"


@cache
def language_codes() -> tuple[str, ...]:
    """English comes first, so that it wins wherever two languages share a word."""
    codes = sorted(path.parent.name for path in FOLDER.glob("*/language.yaml"))
    return ENGLISH, *(code for code in codes if code != ENGLISH)


@cache
def language_file(code: str, name: str) -> dict[str, Any]:
    """A YAML file's content. A language may do without any file but its language.yaml."""
    path = FOLDER / code / f"{name}.yaml"
    return (read_our_own_yaml(path) if path.exists() else None) or {}


def services_in_language(code: str) -> dict[str, Any]:
    """Its words for each of Book 1's services, by keys such as "navy". It may have none."""
    return dict(language_file(code, "settings/careers").get("services", {}))


def words_in(listed: str) -> list[str]:
    """A list for reading is one text, with commas between its entries."""
    return [" ".join(words.split()) for words in listed.split(",") if words.strip()]


@cache
def words_of_any_language(name: str) -> tuple[str, ...]:
    """One of the lists in reading.yaml, from every language."""
    lists = (language_file(code, "reading").get(name, "") for code in language_codes())
    return tuple(dict.fromkeys(words for listed in lists for words in words_in(listed)))


def pattern_for_any(name: str) -> str:
    """For a regular expression: any entry of that list, with the longest tried first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words_of_any_language(name), key=len, reverse=True)))})"


@cache
def table_of_any_language(name: str) -> dict[str, str]:
    """One of the tables in reading.yaml, turned round: from any language's words to their key."""
    tables = (language_file(code, "reading").get(name, {}) for code in reversed(language_codes()))
    return {words: key for table in tables for key, listed in table.items() for words in words_in(listed)}


def value_in_english(typed: str) -> str:
    """In lower case, and with "yes" for "oui", or "light" for "leicht"."""
    return table_of_any_language("values").get(typed.casefold(), typed.casefold())


def labels_in_other_languages(key: str) -> list[str]:
    """For one of a character's keys."""
    tables = (language_file(code, "reading").get("loose_labels", {}) for code in language_codes()[1:])
    return [label for table in tables for label in words_in(table.get(key, ""))]


def spellings_of_value(english: str) -> list[str]:
    return [english, *(word for word, value in table_of_any_language("values").items() if value == english)]
