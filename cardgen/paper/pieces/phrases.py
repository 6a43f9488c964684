"""Words in tones. A layout's style decides what each tone looks like."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from cardgen.paper.pieces.colours import Accent
from cardgen.words.speaking import spoken, translated

Tone = Literal[
    "plain",
    "strong",
    "quiet",
    "italic",
    "gloss",  # a little smaller, after the words that it explains
    "strong_gloss",
    "particulars",  # plain and small, after a heading
    "accent",
    "code",  # digits that must not be mistaken for letters
    "tag",  # small, beside something larger
    "boxes",  # squares and circles, to tick with a pencil
    "blank",  # a line to write on, which takes the room that is left
]


class Span(NamedTuple):
    """Some text in one tone."""

    text: str
    tone: Tone = "plain"
    accent: Accent | None = None  # a player's colour, in place of the tone's


Phrase = tuple[Span, ...]

SQUARE = "□"
CIRCLE = "○"
BOX_TO_WRITE_IN = "▢"
BOXES_IN_A_GROUP = 5
BOX_FOR_A_SCORE = (Span(BOX_TO_WRITE_IN, "boxes"),)
LINE_TO_WRITE_ON = Span("______", "blank")
STRONG_OF: dict[Tone, Tone] = {"gloss": "strong_gloss"}


def as_phrase(words: Phrase | str, tone: Tone = "plain") -> Phrase:
    """Text as a phrase in one tone. No text gives an empty phrase, and a phrase stays as it is."""
    if not isinstance(words, str):
        return words
    if not words:
        return ()
    return (Span(words, tone),)


def join_phrases(phrases: Iterable[Phrase], separator: str) -> Phrase:
    """One phrase from several, leaving out the empty ones."""
    spans: list[Span] = []
    for phrase in phrases:
        if spans and phrase:
            spans.append(Span(separator))
        spans += phrase
    return tuple(spans)


def tick_boxes(count: int, shape: str = SQUARE, in_groups_of: int = BOXES_IN_A_GROUP) -> Phrase:
    """Boxes in groups, as a tally is kept."""
    boxes = shape * count
    groups = [boxes[start : start + in_groups_of] for start in range(0, count, in_groups_of)]
    return as_phrase(" ".join(groups), "boxes")


def sentence(english: str, tone: Tone = "plain", /, **values: object) -> Phrase:
    """A whole sentence of ours, with its **emphasis** inside it and a {place} for each value.

    It is in the language that is being spoken. A value is never read as a template, and one that is a phrase
    keeps its own tones.
    """
    return _filled(translated(english, spoken().paper), tone, values)


def sentence_by_count(
    for_one: str, for_others: str, count: int, tone: Tone = "plain", /, **values: object
) -> Phrase:
    """The same, in the form that suits its {count}."""
    return _filled(spoken().paper.ngettext(for_one, for_others, count), tone, {"count": count, **values})


def _filled(template: str, tone: Tone, values: Mapping[str, object]) -> Phrase:
    spans: list[Span] = []
    for stretch, is_strong in _stretches_of(template):
        own_tone = STRONG_OF.get(tone, "strong") if is_strong else tone
        words = ""
        for part in stretch:
            value = values[part[1:-1]] if part.startswith("{") else part
            if isinstance(value, tuple):
                spans += [*as_phrase(words, own_tone), *value]
                words = ""
            else:
                words += str(value)
        spans += as_phrase(words, own_tone)
    return tuple(spans)


@cache
def _stretches_of(template: str) -> list[tuple[list[str], bool]]:
    """Each as its words and its places in turn, and whether it is emphasised."""
    return [(re.split(r"(\{\w+\})", text), index % 2 == 1) for index, text in enumerate(template.split("**"))]


def sentences(*whole: Phrase) -> Phrase:
    """A paragraph. Those that are empty take no room."""
    return join_phrases(whole, " ")
