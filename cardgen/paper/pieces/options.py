"""How a run is to be printed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypedDict

from cardgen.paper.pieces.colours import NAMED_COLOURS, Accent
from cardgen.paper.pieces.sizes import CARD_SIZES, MM, Grid, Point, Size

Font = Path | bytes  # the path of a bundled font, or the content of a user's file


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme:
    """A few fonts, colours and sizes, under the names that layouts use."""

    fonts: Mapping[str, Font]
    colours: Mapping[str, str]  # six hex digits, or nothing
    sizes: Mapping[str, float]
    seats: tuple[str, ...]  # a colour for each, which start again if there are more seats

    def colour_for(self, accent: Accent) -> str:
        """The colour that a piece is marked in. A theme whose seats are all black prints no other."""
        if accent.colour and set(self.seats) != {NAMED_COLOURS["black"]}:
            return accent.colour
        if accent.seat is None:
            return self.colours["accent"]
        return self.seats[accent.seat % len(self.seats)]


RULE_MANNERS = ("plain", "double", "dotted", "stepped")


class Look(NamedTuple):
    """A setting's own face."""

    font: str = "fira-bold"  # for names and headings, unless the theme has one
    rule: str = "plain"


class AppendedPdf(NamedTuple):
    """A PDF of the user's, to go at the end of ours."""

    name: str
    content: bytes
    page_count: int


class PrintChoices(TypedDict, total=False):
    """The options that one file or one command gives. Each is checked, but not yet against the rest."""

    parts: tuple[str, ...]
    size: Size
    paper: str
    sheet_paper: str
    stock: Grid
    backs: str
    back_offset: Point
    marks: str
    theme: Theme
    emblems: bool
    landscape: bool
    copies: int
    blanks: int
    skip: int
    font: Font
    attach: bool
    split: bool
    append: tuple[AppendedPdf, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class PrintOptions:
    """The choices settled, with defaults for the rest."""

    grid: Grid
    theme: Theme
    perforated: bool = False
    sheet_paper: str = "letter"  # where each card is a page
    parts: tuple[str, ...] = ("cards", "sheet")
    kit: frozenset[str] = frozenset()  # the parts that will be on the table, of which a reprint has only some
    backs: str = "none"
    back_offset: Point = Point(0, 0)  # millimetres
    marks: str = "crop"
    emblems: bool = True
    landscape: bool = False
    copies: int = 1
    blanks: int = 0
    skip: int = 0  # places on the first sheet of cards
    font: Font | None = None
    attach: bool = False
    split: bool = False
    append: tuple[AppendedPdf, ...] = ()

    @property
    def kit_in_words(self) -> str:
        """What a PDF records of itself, so that a later run can match it."""
        size = next((name for name, size in CARD_SIZES.items() if size == self.grid.card), None)
        size = size or f"{self.grid.card.width / MM:.1f}x{self.grid.card.height / MM:.1f}mm"
        return f"parts={','.join(self.parts)} backs={self.backs} size={size} paper={self.grid.paper}"

    @property
    def has_backs(self) -> bool:
        return self.backs != "none"

    @property
    def is_two_sided(self) -> bool:
        """Whether the printer must turn the paper. Backs that fold do not need that."""
        return self.backs in ("long-edge", "short-edge")

    @property
    def full_page_paper(self) -> str:
        """The paper for all but the cards."""
        if self.grid.paper == "card":
            return self.sheet_paper
        return self.grid.paper
