"""What ends up on paper. Lengths are points, right and down from the top left of the enclosing group."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.typeset.font_files import FontFile, ShapedGlyph

HAIRLINE = 0.4
BLACK = "000000"
# Stands for the colour of the face that an element ends up on, so that cards of all colours share lines.
ACCENT = "accent"


class Text(NamedTuple):
    x: float
    baseline: float
    width: float
    text: str
    font: FontFile
    size: float
    colour: str
    tracking: float
    glyphs: tuple[ShapedGlyph, ...] = ()  # where it has been shaped


class Shape(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    stroke: str = ""
    fill: str = ""
    weight: float = HAIRLINE
    radius: float = 0
    dash: str = ""  # lengths on and off
    field: str = ""  # how it is filled in: "tick", or by writing on a "line" or in a "box"


class Picture(NamedTuple):
    width: float
    height: float
    address: str


class Emblem(NamedTuple):
    side: float
    name: str
    colour: str


@dataclass(eq=False, slots=True)
class Placed:
    x: float
    y: float
    group: Group
    turn: int = 0  # degrees anticlockwise, about x and y


Element = Text | Shape | Picture | Emblem | Placed


@dataclass(eq=False, slots=True)
class Group:
    """Elements that move together. It never changes, so it is measured once and may be placed many times."""

    width: float
    height: float
    elements: Sequence[Element] = ()
    baseline: float = 0  # of its first line
    accent_colour: str = ""  # of a face: what ACCENT stands for on it


def upside_down(x: float, y: float, group: Group) -> Placed:
    return Placed(x + group.width, y + group.height, group, turn=180)
