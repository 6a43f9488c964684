"""Words in tones. A layout's style decides what each tone looks like."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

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
    "aside",  # small, at the far end of the line
    "ringed",
    "boxes",  # squares and circles, to tick with a pencil
    "blank",  # a line to write on, which takes the room that is left
]


class Span(NamedTuple):
    text: str
    tone: Tone = "plain"


Phrase = tuple[Span, ...]

SQUARE = "□"
CIRCLE = "○"
BOX_TO_WRITE_IN = "▢"
BOXES_IN_A_GROUP = 5
BOX_FOR_A_SCORE = (Span(BOX_TO_WRITE_IN, "boxes"),)
LINE_TO_WRITE_ON = Span("______", "blank")


def as_phrase(words: Phrase | str, tone: Tone = "plain") -> Phrase:
    if not isinstance(words, str):
        return words
    if not words:
        return ()
    return (Span(words, tone),)


def join_phrases(phrases: Iterable[Phrase], separator: str) -> Phrase:
    spans: list[Span] = []
    for phrase in phrases:
        if spans and phrase:
            spans.append(Span(separator))
        spans += phrase
    return tuple(spans)


def tick_boxes(count: int, shape: str = SQUARE, in_groups_of: int = BOXES_IN_A_GROUP) -> Phrase:
    boxes = shape * count
    groups = [boxes[start : start + in_groups_of] for start in range(0, count, in_groups_of)]
    return as_phrase(" ".join(groups), "boxes")


def with_lead(lead: str, *sentences: str) -> Phrase:
    return Span(f"{lead} ", "strong"), Span(" ".join(sentence for sentence in sentences if sentence))
