"""Keeping what is marked for the referee off a player's card."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.formats.characters.labels import REFEREE
from cardgen.formats.characters.markup import hidden_spans_in, position_as_typed, without_markup
from cardgen.model.character import Character

OPENING = r"(?:^|(?<=[\n(\[{*_|])|(?<=[.!?;,—–-] ))"  # of a line, a bracket or a clause
WORD_GAP = r"(?:[ _-]|\n(?=(?-i:[a-z])))"  # a line may be wrapped in the middle of a marker
# In Traveller a DM is more often a dice modifier: "Rifle (DM: +1)", or "DM - 1 to run".
DICE_MODIFIER = r"dm ?(?:: ?[-+−–] ?\d|[-:–] ?\d(?: (?:to|on|for|vs|when|at)\b|[.,;)\]]|$))"
FOR_THE_REFEREE = (
    rf"\b(?:for (?:the )?)?{REFEREE}(?:['’]?s)?{WORD_GAP}(?:eyes[ -])?(?:only|notes?|secrets?|info)\b"
    rf"|{OPENING}(?!{DICE_MODIFIER})(?:for (?:the )?)?{REFEREE}(?: ?:| [-–—] |(?=[)\]]))"
    rf"|(?<=: )(?!{DICE_MODIFIER}){REFEREE} ?:"  # straight after a label
    rf"|(?m:^){REFEREE}\n"
    r"|\bnot for (?:the )?players\b|\b(?:do not|don['’]t) (?:tell|show|reveal to) (?:the )?players?\b"
    r"|\b(?:the )?players? (?:do(?:es)? not|do(?:es)?n['’]t|must not) know\b"
)
SECRET = (
    rf"{OPENING}(?:secrets?|spoilers?)(?:\W{{0,2}}:| [-–—] |(?=[)\]]))"
    r"|(?m:^)(?-i:Secret|SECRET|Spoiler|SPOILER)s?\n"
    r"|\b(?-i:(?:Secret|SECRET|SPOILER)[sS]?(?::| [-–—] ))"
)
MEANT_FOR_THE_REFEREE = rf"(?i){FOR_THE_REFEREE}|{SECRET}|^secrets?$"
NOT_EVEN_FOR_THIS_PLAYER = rf"(?i){FOR_THE_REFEREE}"  # a goal may well be the player's own secret
SIGN_OF_A_MARKER = re.compile(r"gm|dm|ref|keeper|master|secret|spoiler|player")

PRINTED_TEXTS = ("name", "short_name", "profession", "service", "rank", "notes", "goal")
PRINTED_LISTS = ("gear", "traits", "bonds", "history")


class Marker(NamedTuple):
    """Words such as "GM only", and where they start in a text."""

    start: int
    words: str


class Moved(NamedTuple):
    """Words that were taken off a card."""

    key: str
    marker: str
    text: str


def with_marked_text_made_secret(character: Character) -> tuple[Character, list[Moved]]:
    """From a marker, the rest of a text or a history goes to the secret. In a list, only that entry does."""
    moved: list[Moved] = []
    kept: dict[str, Any] = {}
    for key in PRINTED_TEXTS:
        text = getattr(character, key)
        marker = marker_in(text, key)
        if marker:
            before = text[: marker.start]
            kept[key] = before.rstrip(" \n([{*_|,;—–-")
            moved.append(Moved(key, marker.words, text[len(before.rstrip("([{*_|")) :]))
    for key in PRINTED_LISTS:
        kept[key] = tuple(_unmarked(getattr(character, key), key, moved))
    details = details_by_line(character.details)
    kept["details"] = dict(details[line] for line in _unmarked(details, "details", moved))
    kept["skills"] = {name: character.skills[name] for name in _unmarked(character.skills, "skills", moved)}
    if not moved:
        return character, []
    secret = "\n".join(text for text in (character.secret, *(one.text for one in moved)) if text)
    return replace(character, **kept, secret=secret), moved


def marker_in(text: str, key: str) -> Marker | None:
    """The first words that mark a key's text as the referee's."""
    if not SIGN_OF_A_MARKER.search(text.casefold()):  # which spares most texts the long patterns
        return None
    if key in ("name", "short_name") and text.casefold() == "secret":  # a code name gives nothing away
        return None
    pattern = NOT_EVEN_FOR_THIS_PLAYER if key in ("goal", "bonds") else MEANT_FOR_THE_REFEREE
    markers = []
    if as_typed := re.search(pattern, text):
        markers.append(Marker(as_typed.start(), as_typed[0].strip()))
    plain = without_markup(text)  # in "**GM**:", the stars part the word from its colon
    if plain != text and (as_read := re.search(pattern, plain)):
        markers.append(Marker(position_as_typed(as_read.start(), text), as_read[0].strip()))
    return min(markers, default=None)


def details_by_line(details: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """Each label and text, under the line that they make. The label "GM" is a marker only with its colon."""
    return {f"{label}: {text}": (label, text) for label, text in details.items()}


def comment_or_spoiler_in(texts: Iterable[str]) -> str:
    """The first that would print as it was typed. Commas may have cut it into several entries of a list."""
    first = next(hidden_spans_in(", ".join(texts)), None)
    return first[0] if first else ""


def printed_texts_of(character: Character) -> dict[str, Iterable[str]]:
    """By key, the user's own words on a card."""
    texts: dict[str, Iterable[str]] = {key: [getattr(character, key)] for key in PRINTED_TEXTS}
    lists = {key: getattr(character, key) for key in PRINTED_LISTS}
    return texts | lists | {"skills": character.skills, "details": character.details.values()}


def _unmarked(entries: Any, key: str, moved: list[Moved]) -> list[str]:
    unmarked = []
    remaining = list(entries)
    while remaining:
        entry = remaining.pop(0)
        marker = marker_in(entry, key)
        if not marker:
            unmarked.append(entry)
        elif key == "history" or (key != "details" and without_markup(entry).endswith(":")):
            moved.append(Moved(key, marker.words, "\n".join([entry, *remaining])))
            break
        else:
            moved.append(Moved(key, marker.words, entry))
    return unmarked
