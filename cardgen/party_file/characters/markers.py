"""Finding the words, such as "GM only", that mark some of a record's text as the referee's."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import compress
from operator import attrgetter
from typing import Any, NamedTuple

from cardgen.audience import PLAYER
from cardgen.model.keys.declaring import Key, Markers, Record
from cardgen.model.keys.kinds import Cover
from cardgen.party_file.characters.labels import REFEREE
from cardgen.party_file.characters.markup import hidden_spans_in, position_as_typed, without_markup
from cardgen.quick_start import regex

OPENING = r"(?:^|(?<=[\n(\[{*_|])|(?<=[.!?;,—–-] ))"  # of a line, a bracket or a clause
WORD_GAP = r"(?:[ _-]|\n(?=(?-i:[a-z])))"  # a line may be wrapped in the middle of a marker
# In Traveller a DM is more often a dice modifier: "Rifle (DM: +1)", or "DM - 1 to run".
DICE_MODIFIER = r"dm ?(?:: ?[-+−–] ?\d|[-:–] ?\d(?: (?:to|on|for|vs|when|at)\b|[.,;)\]]|$))"
THE_REFEREES = rf"\b(?:for (?:the )?)?{REFEREE}(?:['’]?s)?{WORD_GAP}(?:eyes[ -])?"
OPENS_WITH_THE_REFEREE = rf"{OPENING}(?!{DICE_MODIFIER})(?:for (?:the )?)?{REFEREE}"
PATTERNS = {
    Markers.WARNING: (
        rf"{THE_REFEREES}(?:only\b|(?:notes?|secrets?|info)(?=:))"
        r"|\bnot for (?:the )?players\b|\b(?:do not|don['’]t) (?:tell|show|reveal to) (?:the )?players?\b"
        r"|\b(?:the )?players? (?:do(?:es)? not|do(?:es)?n['’]t|must not) know\b"
    ),
    Markers.LABEL: (
        rf"{THE_REFEREES}(?:notes?|secrets?|info)\b"
        rf"|{OPENS_WITH_THE_REFEREE}(?: ?:| [-–—] )"
        rf"|(?<=: )(?!{DICE_MODIFIER}){REFEREE} ?:"  # straight after another label
        rf"|(?m:^){REFEREE}\n"
    ),
    Markers.TAG: rf"{OPENS_WITH_THE_REFEREE}(?=[)\]])",
    Markers.SECRET: (
        rf"{OPENING}(?:secrets?|spoilers?)(?:\W{{0,2}}:| [-–—] |(?=[)\]]))"
        r"|(?m:^)(?-i:Secret|SECRET|Spoiler|SPOILER)s?\n"
        r"|\b(?-i:(?:Secret|SECRET|SPOILER)[sS]?(?::| [-–—] ))"
        r"|^secrets?$"
    ),
}
SIGN_OF_A_MARKER = regex(r"gm|dm|ref|master|secret|spoiler|player")
SIGN_OF_A_COMMENT = regex(r"(?i)[<%>|\[]|know")
END_OF_A_SENTENCE = regex(r"\n|[.!?] ")
NOTHING_MORE_TO_SAY = regex(r"(?: this| that| yet)?(?:[)\].!]|$)")
UNKNOWN_TO_THEM = regex(r"(?i)\b(?:s?he|they) do(?:es)? ?n[o'’]t know(?=(?: it| this| yet)*(?:[)\].!]|$))")
OPENING_MARKS = "([{*_|"


class Marker(NamedTuple):
    start: int
    words: str


class Marked(NamedTuple):
    key: str
    marker: str
    text: str


def part_at_markers(record: Record, keys: Mapping[str, Key]) -> tuple[Record, list[Marked]]:
    """The record without its marked text, and that text. Every key that a player may read is searched."""
    unmarked: dict[str, Any] = {}
    marked: list[Marked] = []
    for name, words in _words_for_players(record, keys).items():
        if not SIGN_OF_A_MARKER.search(" ".join(words).casefold()):
            continue
        value = getattr(record, name)
        part_value = _part_text if isinstance(value, str) else _part_entries
        unmarked[name], found = part_value(value, keys[name])
        marked += [Marked(name, marker.words, text) for marker, text in found]
    if not marked:
        return record, []
    return replace(record, **unmarked), marked  # type: ignore[type-var]


def comments_in(record: object, keys: Mapping[str, Key]) -> dict[str, str]:
    """By key. A list is searched as one text, since commas may have cut a comment into several entries."""
    texts = {name: ", ".join(words) for name, words in _words_for_players(record, keys).items()}
    if not SIGN_OF_A_COMMENT.search(" ".join(texts.values())):
        return {}
    comments = {}
    for name, text in texts.items():
        if first := next(hidden_spans_in(text), None) or UNKNOWN_TO_THEM.search(text):
            comments[name] = first[0]
    return comments


def _words_for_players(record: object, keys: Mapping[str, Key]) -> dict[str, list[str]]:
    values = attrgetter(*keys)(record)
    given = compress(zip(keys.items(), values, strict=True), values)
    return {name: key.kind.words_in(value) for (name, key), value in given if PLAYER.may_read(key.audience)}


def marker_in(text: str, markers: Markers) -> Marker | None:
    if not SIGN_OF_A_MARKER.search(text.casefold()):  # which spares most texts the long patterns
        return None
    pattern = _pattern_for(markers)
    found = []
    if as_typed := pattern.search(text):
        found.append(Marker(as_typed.start(), as_typed[0].strip()))
    plain = without_markup(text)  # in "**GM**:", the stars part the word from its colon
    if plain != text and (as_read := pattern.search(plain)):
        found.append(Marker(position_as_typed(as_read.start(), text), as_read[0].strip()))
    return min(found, default=None)


@cache
def _pattern_for(markers: Markers) -> re.Pattern[str]:
    return re.compile("|".join(PATTERNS[one] for one in markers), re.IGNORECASE)


def _part_text(text: str, key: Key) -> tuple[str, list[tuple[Marker, str]]]:
    marker = marker_in(text, key.markers)
    is_only_the_word = key.kind.is_brief and text.casefold() == "secret"  # which gives nothing away
    if not marker or is_only_the_word:
        return text, []
    start = len(text[: marker.start].rstrip(OPENING_MARKS))
    after = without_markup(text[marker.start :]).removeprefix(marker.words)
    if key.kind.cover is Cover.REST_OF_TEXT and (ending := NOTHING_MORE_TO_SAY.match(after)):
        # In "She is the mole (GM only)", the marker follows what it covers.
        ends_its_line = not re.search(r"\w", after[ending.end() :].partition("\n")[0])
        before = text[:start].rstrip(".!? " if ends_its_line else "")
        start = max((end.end() for end in END_OF_A_SENTENCE.finditer(before)), default=0)
    return text[:start].rstrip(f" \n{OPENING_MARKS},;—–-"), [(marker, text[start:])]


def _part_entries(value: Any, key: Key) -> tuple[Any, list[tuple[Marker, str]]]:
    """A marked entry that ends in a colon is a heading, and covers those below it."""
    entries = list(value.items() if isinstance(value, Mapping) else value)
    lines = key.kind.words_in(value)
    unmarked = []
    found = []
    for index, line in enumerate(lines):
        marker = marker_in(line, key.markers)
        if not marker:
            unmarked.append(entries[index])
        elif key.kind.cover is Cover.REST_OF_LIST or without_markup(line).endswith(":"):
            found.append((marker, "\n".join(lines[index:])))
            break
        else:
            found.append((marker, line))
    return type(value)(unmarked), found
