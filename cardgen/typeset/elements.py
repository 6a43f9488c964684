"""What ends up on paper. Points, right and down from the top left of the enclosing group."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

HAIRLINE = 0.4


class Text(NamedTuple):
    x: float
    baseline: float
    width: float
    text: str
    font: TTFont
    size: float
    colour: str
    tracking: float


class Shape(NamedTuple):
    """A rectangle, a rounded one, or, with no width or no height, a line."""

    x: float
    y: float
    width: float
    height: float
    stroke: str = ""
    fill: str = ""
    weight: float = HAIRLINE
    radius: float = 0
    dash: str = ""  # lengths on and off


class Picture(NamedTuple):
    width: float
    height: float
    where: str


class Placed(NamedTuple):
    x: float
    y: float
    group: Group
    turn: int = 0  # degrees anticlockwise, about x and y


Mark = Text | Shape | Picture | Placed


@dataclass(eq=False, slots=True)
class Group:
    """Never changed once made, so one can be measured and encoded once and placed many times."""

    width: float
    height: float
    marks: Sequence[Mark] = ()
    baseline: float = 0  # of its first line


class Strip(NamedTuple):
    """A slice of a column. Columns and cards break only between strips."""

    group: Group
    gap: float = 0  # above it, unless it opens a column
    keep: bool = False  # with the next strip
    again: tuple[Strip, ...] = ()  # the headings to repeat if it opens a column


class TooSmall(Exception):
    """This size of type cannot be set in this room."""


def height_of(strips: Sequence[Strip]) -> float:
    return sum([strip.gap + strip.group.height for strip in strips]) - strips[0].gap if strips else 0


def place(strips: Sequence[Strip], x: float, y: float) -> list[Placed]:
    placed = []
    y -= strips[0].gap if strips else 0
    for strip in strips:
        y += strip.gap
        placed.append(Placed(x, y, strip.group))
        y += strip.group.height
    return placed


def stacked(strips: Sequence[Strip], width: float) -> Group:
    if len(strips) == 1:
        return strips[0].group
    return Group(width, height_of(strips), place(strips, 0, 0), strips[0].group.baseline if strips else 0)


def upside_down(x: float, y: float, group: Group) -> Placed:
    return Placed(x + group.width, y + group.height, group, 180)
