"""Sizes of card and paper, and where cards lie on a page. Lengths are in points."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from cardgen.words.speaking import spoken, tell

INCH = 72.0
MM = INCH / 25.4
BARE_EDGE = INCH / 4  # printers leave this much of the paper bare
TOLERANCE = 0.05  # so that an exact fit is not lost to rounding


class Size(NamedTuple):
    """Across, then down."""

    width: float
    height: float

    def turned(self) -> "Size":
        """The same size on its side."""
        return Size(self.height, self.width)

    def in_words(self) -> str:
        """In inches if both sides are whole quarters of one, and else in millimetres."""
        quarters = [side / (INCH / 4) for side in self]
        if all(abs(count - round(count)) < 0.001 for count in quarters):
            return tell("{measure} in", measure=self._measured_in(INCH))
        return tell("{measure} mm", measure=self._measured_in(MM))

    def _measured_in(self, unit: float) -> str:
        return "×".join(spoken().number(side / unit, ".4g") for side in self)


class Point(NamedTuple):
    """Right and down from the top left."""

    x: float
    y: float


PAPERS = {"letter": Size(8.5 * INCH, 11 * INCH), "a4": Size(210 * MM, 297 * MM)}
CARD_SIZES = {
    "3x5": Size(5 * INCH, 3 * INCH),
    "4x6": Size(6 * INCH, 4 * INCH),
    "a7": Size(105 * MM, 74 * MM),
    "a6": Size(148 * MM, 105 * MM),
    "poker": Size(2.5 * INCH, 3.5 * INCH),
}

Fold = Literal["below", "beside"]  # where a fold-over back lies


@dataclass(frozen=True)
class Grid:
    """Where the cards lie on each page."""

    paper: str  # one of PAPERS, or "card" when each card is a page
    page: Size
    card: Size
    slots: tuple[Point, ...]  # each front's top left corner
    fold: Fold | None = None

    @property
    def cut_out(self) -> Size:
        """A card together with its fold-over back."""
        if self.fold == "beside":
            return Size(2 * self.card.width, self.card.height)
        if self.fold == "below":
            return Size(self.card.width, 2 * self.card.height)
        return self.card

    def beyond_the_fold(self, slot: Point) -> Point:
        """The top left corner of a place's other half."""
        if self.fold == "beside":
            return Point(slot.x + self.card.width, slot.y)
        return Point(slot.x, slot.y + self.card.height)

    @cached_property
    def least_margin(self) -> float:
        """The shortest distance from any card to the paper's edge."""
        right = self.page.width - self.cut_out.width
        bottom = self.page.height - self.cut_out.height
        return min(min(x, y, right - x, bottom - y) for x, y in self.slots)
