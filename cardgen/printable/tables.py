"""Phrases in rows and columns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardgen.printable.colours import Accent
from cardgen.printable.phrases import Phrase


class Score(NamedTuple):
    label: Phrase
    value: Phrase
    note: Phrase = ()
    word: str = ""  # describes the number; left out where there is no room
    box_count: int = 0
    short_label: Phrase = ()  # where the label would cost a second row of cells


class Badge(NamedTuple):
    emblem: str
    accent: Accent


class Row(NamedTuple):
    cells: Sequence[Phrase | str]
    note: Phrase = ()  # runs under the cells, across the whole table
    strong: bool = False
    badge: Badge | None = None
    joins_row_above: bool = False  # in its shading, and on its page


class Column(NamedTuple):
    """One column of a table. Figures are centred, and only prose wraps."""

    title: Phrase | str
    kind: Literal["label", "figure", "prose"] = "figure"


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Row]
