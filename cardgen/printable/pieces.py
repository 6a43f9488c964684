"""The things that get printed.

Each kind is a subclass of one of these, whose fields are the names that its layout may use.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.printable.colours import Accent
from cardgen.printable.options import Look
from cardgen.problems import NOWHERE, Place


@dataclass(frozen=True, kw_only=True)
class Piece:
    """Values for a layout to set."""

    layout: str  # a file in layouts/, without its ending
    label: str = ""  # for bookmarks and messages
    place: Place = NOWHERE
    accent: Accent = Accent()
    emblem: str = ""


@dataclass(frozen=True, kw_only=True)
class Card(Piece):
    """Printed at the size of the run's cards. What does not fit continues on the back or a further card."""

    copies: int = 1


@dataclass(frozen=True, kw_only=True)
class Tent(Piece):
    """Folded to stand on the table, with one face outward and one inward."""


class Section(NamedTuple):
    """A part of a sheet's layout that follows its main part, on the same page if there is room."""

    part: str
    row_count: int


@dataclass(frozen=True, kw_only=True)
class Sheet(Piece):
    """Printed on whole pages."""

    sections: Sequence[Section] = ()


@dataclass(frozen=True, kw_only=True)
class PrintJob:
    """All that goes into one PDF. Cards and tents are made one at a time, as they are printed."""

    title: str
    look: Look = Look()
    credit: str = ""  # for the emblems
    cards: Iterable[Card] = ()
    sheets: Sequence[Sheet] = ()
    tents: Iterable[Tent] = ()
