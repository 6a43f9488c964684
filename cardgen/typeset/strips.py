"""Strips: the slices that a column is made of. Columns and cards break only between strips."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.typeset.elements import Group, Placed


class Strip(NamedTuple):
    """A line of text, a row of a table, or anything else that cannot be parted."""

    group: Group
    gap: float = 0  # above it, unless it opens a column
    keep_with_next: bool = False
    headings: tuple[Strip, ...] = ()  # to repeat above it if it opens a column
    section_heading: tuple[Strip, ...] = ()  # to repeat above those if it opens a face

    def with_gap(self, gap: float) -> Strip:
        """The same strip, with this gap above it."""
        return Strip(self.group, gap, self.keep_with_next, self.headings, self.section_heading)


class TooSmall(Exception):
    """This size of type cannot be set in this room."""


def height_of(strips: Sequence[Strip]) -> float:
    """The height of a column of strips."""
    if not strips:
        return 0
    height = -strips[0].gap
    for strip in strips:
        height += strip.gap + strip.group.height
    return height


def place_strips(strips: Sequence[Strip], x: float, y: float) -> list[Placed]:
    """A column of strips, from a top left corner."""
    if not strips:
        return []
    placed = []
    y -= strips[0].gap
    for strip in strips:
        y += strip.gap
        placed.append(Placed(x, y, strip.group))
        y += strip.group.height
    return placed


def stack_strips(strips: Sequence[Strip], width: float) -> Group:
    """A column of strips as one group."""
    if not strips:
        return Group(width, 0)
    if len(strips) == 1:
        return strips[0].group
    return Group(width, height_of(strips), place_strips(strips, 0, 0), strips[0].group.baseline)
