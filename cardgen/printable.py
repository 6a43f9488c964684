"""The values that the game side hands to the print side: words in tones, scores and tables."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

Tone = Literal[
    "plain",
    "strong",
    "quiet",
    "italic",
    "accent",
    "code",  # a UPP
    "tag",  # small, beside something larger
    "aside",  # small, at the far end of the line
    "ringed",
    "marks",  # □ and ○, to tick with a pencil
    "blank",  # a line to write on, which takes the room that is left
]
Values = dict[str, Any]


class Span(NamedTuple):
    text: str
    tone: Tone = "plain"


Phrase = tuple[Span, ...]


class Score(NamedTuple):
    label: str
    value: Phrase
    note: Phrase = ()
    boxes: int = 0


class Row(NamedTuple):
    cells: Sequence[Phrase | str]
    note: Phrase = ()  # runs under the cells
    strong: bool = False


class Column(NamedTuple):
    title: str
    kind: Literal["label", "figure", "prose"] = "figure"  # only prose wraps


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Row]


BLANK = Span("______", "blank")


def phrase(words: Phrase | str, tone: Tone = "plain") -> Phrase:
    if isinstance(words, str):
        return (Span(words, tone),) if words else ()
    return words


def joined(phrases: Iterable[Phrase], separator: str) -> Phrase:
    spans: list[Span] = []
    for words in filter(None, phrases):
        spans += [Span(separator), *words] if spans else words
    return tuple(spans)


def boxes(count: int, mark: str = "□") -> Phrase:
    """Marks in fives, as a tally is kept."""
    return phrase(" ".join(mark * min(5, count - done) for done in range(0, count, 5)), "marks")
