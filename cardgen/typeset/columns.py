"""Sharing strips among the columns of one face."""

from typing import NamedTuple

from cardgen.typeset.elements import Strip, height_of

Columns = list[list[Strip]]


class Band(NamedTuple):
    """A frame's whole width, in equal columns."""

    groups: Columns  # one for each column; any more go where there is most room
    gap: float
    width: float
    across: int = 1
    ruled: bool = False


def share(band: Band, room: float, reflow: bool, fresh: bool) -> tuple[Columns, list[Strip]]:
    """A band's columns, and the strips that do not fit."""
    if len(band.groups) >= band.across:
        columns = [list(group) for group in band.groups[: band.across]]
        for group in band.groups[band.across :]:
            min(reversed(columns), key=height_of).extend(group)
        if max(map(height_of, columns)) <= room:
            return columns, []
    strips = [strip for group in band.groups for strip in group]
    if not reflow and len(band.groups) >= band.across:
        return [[]], strips
    columns, left = _pour(strips, band.across, room, fresh)
    least = 0.0
    while band.across > 1 and not left and room - least > 1:  # level the columns
        level, over = _pour(strips, band.across, (least + room) / 2, False)
        if over:
            least = (least + room) / 2
        else:
            columns, room = level, (least + room) / 2
    return columns, left


def _pour(strips: list[Strip], across: int, room: float, fresh: bool) -> tuple[Columns, list[Strip]]:
    """Fill column after column. Only a fresh face may part strips that ask to be kept together."""
    columns: Columns = []
    start = 0
    for _ in range(across):
        again = list(strips[start].again) if start < len(strips) else []
        used = height_of(again) if again else -strips[start].gap if start < len(strips) else 0
        end = fitting = start
        while (
            fitting < len(strips)
            and (used := used + strips[fitting].gap + strips[fitting].group.height) <= room
        ):
            fitting += 1
            if fitting == len(strips) or not strips[fitting - 1].keep:
                end = fitting
        end = fitting if fresh and end == start else end
        columns.append(again + strips[start:end] if end > start else [])
        start = end
    return columns, strips[start:]
