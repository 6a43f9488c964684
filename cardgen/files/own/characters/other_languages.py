"""Markers of secrets and NPCs in other languages. Each is put into English, for one set of rules."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from cardgen.words.language_files import language_codes, language_file, words_in

# By their lists under `markers` in a reading.yaml. Where two start at one word, the earlier stands.
ENGLISH_MARKERS = {
    "referee_only": "GM only",
    "for_the_referee": "for the Referee",
    "do_not_reveal": "do not reveal",
    "they_do_not_know": "they do not know",
    "npc": "NPC",
    "secretly": "secretly",
    "secret": "secret",
    "the_referee": "the Referee",
    "referee": "referee",
}
WORD = re.compile(r"[^\W_]+")
BETWEEN_WORDS = r"[\s_'’-]+"
WORD_OF_A_NAME = r"[A-ZÀ-Þ][a-zß-ÿ]+"


class Replacement(NamedTuple):
    typed: slice
    english: slice


class InEnglish(NamedTuple):
    """A text with its markers in English, which remembers what stood in their place."""

    typed: str
    text: str
    replacements: tuple[Replacement, ...] = ()

    def as_typed(self, words: str) -> str:
        """Some words of `text`, as they were typed."""
        start = self.text.find(words)
        if start < 0 or not self.replacements:
            return words
        first = self._typed_place(start, is_an_end=False)
        return self.typed[first : self._typed_place(start + len(words), is_an_end=True)]

    def _typed_place(self, place: int, is_an_end: bool) -> int:
        for typed, english in reversed(self.replacements):
            if place >= english.stop:
                return int(typed.stop + place - english.stop)
            if place > english.start:
                return int(typed.stop if is_an_end else typed.start)
        return place


@lru_cache(maxsize=4096)
def with_markers_in_english(typed: str) -> InEnglish:
    codes = _languages_that_may_mark(set(WORD.findall(typed.lower())))
    if not codes:
        return InEnglish(typed, typed)
    text, end, replacements = "", 0, []
    for marker in _pattern_for(codes).finditer(typed):
        if marker.lastgroup == "referee" and _is_part_of_a_name(marker):
            continue
        english = ENGLISH_MARKERS[marker.lastgroup or ""]
        if marker[0][0].isupper():
            english = english[0].upper() + english[1:]
        text += typed[end : marker.start()]
        replacements.append(Replacement(slice(*marker.span()), slice(len(text), len(text) + len(english))))
        text, end = text + english, marker.end()
    return InEnglish(typed, text + typed[end:], tuple(replacements))


def _is_part_of_a_name(referee: re.Match[str]) -> bool:
    """MJ Watson and Hans Meister are no referees. A colon makes it a label all the same."""
    before, after = referee.string[: referee.start()], referee.string[referee.end() :]
    is_beside_a_name = re.match(f" {WORD_OF_A_NAME}", after) or re.search(f"{WORD_OF_A_NAME} $", before[-40:])
    return bool(is_beside_a_name) and not after.lstrip().startswith(":")


@cache
def _markers_of(code: str) -> Mapping[str, list[str]]:
    return {
        name: words_in(listed) for name, listed in language_file(code, "reading").get("markers", {}).items()
    }


def _languages_that_may_mark(words: set[str]) -> tuple[str, ...]:
    """Those that have a marker with all its words among these. Their patterns are slow to compile."""
    phrases = (one for word in words & _phrases_by_telltale().keys() for one in _phrases_by_telltale()[word])
    return tuple(sorted({code for code, phrase in phrases if _has_all_of(phrase, _markers_of(code), words)}))


def _has_all_of(phrase: str, lists: Mapping[str, list[str]], words: set[str]) -> bool:
    return all(
        any(_has_all_of(one, lists, words) for one in lists[word[1:-1]])
        if word.startswith("{")
        else not words.isdisjoint(word.split("|"))
        for word in phrase.split()
    )


@cache
def _phrases_by_telltale() -> dict[str, list[tuple[str, str]]]:
    """Every marker with its language's code, under the spellings of one word that it cannot do without."""
    phrases: dict[str, list[tuple[str, str]]] = {}
    for code, name in product(language_codes(), ENGLISH_MARKERS):
        for phrase in _markers_of(code).get(name, ()):
            for word in _telltales_of(phrase, _markers_of(code)):
                phrases.setdefault(word, []).append((code, phrase))
    return phrases


def _telltales_of(phrase: str, lists: Mapping[str, list[str]]) -> list[str]:
    if named := re.search(r"\{(\w+)\}", phrase):
        return [word for one in lists[named[1]] for word in _telltales_of(one, lists)]
    return max((word.split("|") for word in phrase.split()), key=lambda spellings: min(map(len, spellings)))


@cache
def _pattern_for(codes: tuple[str, ...]) -> re.Pattern[str]:
    groups = []
    for name in ENGLISH_MARKERS:
        any_of = "|".join(_any_of(name, _markers_of(code)) for code in codes)
        groups.append(rf"(?P<{name}>{any_of})(?![^\W_])")
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(groups)})", re.IGNORECASE)


def _any_of(name: str, lists: Mapping[str, list[str]]) -> str:
    """The longest phrase is tried first. An empty list matches nothing."""
    small_words = "|".join(map(re.escape, lists.get("small_words", ()))) or "(?!)"
    between = f"{BETWEEN_WORDS}(?:(?:{small_words}){BETWEEN_WORDS}){{0,3}}"

    def pattern_for(word: str) -> str:
        if word.startswith("{"):
            return _any_of(word[1:-1], lists)
        return f"(?:{'|'.join(map(re.escape, word.split('|')))})"

    phrases = sorted(lists.get(name, ()), key=lambda phrase: -len(phrase.split()))
    return f"(?:{'|'.join(between.join(map(pattern_for, phrase.split())) for phrase in phrases) or '(?!)'})"
