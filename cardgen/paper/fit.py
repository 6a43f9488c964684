"""Text is never lost: wrap, step down to the floor, then continue on further faces."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.paper.blocks import lay, lay_all, shown, writing_line
from cardgen.paper.kit import Kit
from cardgen.paper.layout import Block
from cardgen.paper.marks import Group, Placed, Strip, TooSmall, height_of, place
from cardgen.printable import Values

Columns = list[list[Strip]]


class Band(NamedTuple):
    """A frame's whole width, in equal columns."""

    groups: Columns  # one for each column; any more go where there is most room
    gap: float
    width: float
    across: int = 1
    ruled: bool = False


class Trim(NamedTuple):
    """The layout's parts that frame one face: above, below, and the word that more follows."""

    head: str = ""
    foot: str = ""
    more: str = ""


Trims = Callable[[int], Trim]


def fit(kits: Sequence[Kit], parts: Sequence[str], values: Values, trims: Trims) -> list[Group]:
    """The fewest faces that hold everything, in the largest type that allows."""
    if face := fit_one(kits, parts, values, trims):
        return [face]
    tries = []
    for kit in kits:
        with suppress(TooSmall):
            tries += [flow(kit, parts, values, trims)] if kit.step <= 1 else []
    if not tries:
        raise TooSmall
    return min(tries, key=len)


def fit_one(kits: Sequence[Kit], parts: Sequence[str], values: Values, trims: Trims) -> Group | None:
    """The largest type that fits one face, found by halving."""
    trim, best = trims(0)._replace(more=""), None
    larger, smaller = 0, len(kits)
    while larger < smaller:
        kit = kits[middle := (larger + smaller - 1) // 2]
        with suppress(TooSmall):
            face, rest = _face(kit, _bands(kit, parts, values), values, trim, kit.flags["tight"])
            if not rest:
                best, smaller = face, middle
                continue
        larger = middle + 1
    return best


def flow(kit: Kit, parts: Sequence[str], values: Values, trims: Trims) -> list[Group]:
    faces: list[Group] = []
    bands = _bands(kit, parts, values)
    while bands:
        trim = trims(len(faces))
        face, rest = _face(kit, bands, values, trim._replace(more=""), True)
        if rest and trim.more:
            face, rest = _face(kit, bands, values, trim, True)
        faces.append(face)
        bands = rest
    return faces


def _bands(kit: Kit, parts: Sequence[str], values: Values) -> list[Band]:
    blocks = (block for part in parts for block in kit.layout.parts[part] if shown(block, values, kit))
    return [band for block in blocks if any((band := _band(block, values, kit)).groups) or band.ruled]


def _band(block: Block, values: Values, kit: Kit) -> Band:
    gap = block.gap * kit.unit
    if block.kind != "columns":
        return Band([lay(block, values, kit, kit.width)], gap, kit.width, 1, block.ruled)
    across = max(1, min(block.across, int(kit.width / (block.least * kit.floor))))
    width = (kit.width - kit.gutter * (across - 1)) / across
    return Band([lay(child, values, kit, width) for child in block.children], gap, width, across, block.ruled)


def _face(kit: Kit, bands: list[Band], values: Values, trim: Trim, reflow: bool) -> tuple[Group, list[Band]]:
    """One face, and the bands that are left over."""
    frame = kit.frame
    head, more, foot = (
        lay_all(kit.layout.parts[part], values, kit, kit.width) if part else []
        for part in (trim.head, trim.more, trim.foot)
    )
    foot = more + foot
    y, bottom = frame.margin + height_of(head), frame.height - frame.margin - height_of(foot)
    marks, last = place(head, frame.margin, frame.margin), place(foot, frame.margin, bottom)
    bottom -= foot[0].gap if foot else 0
    for at, band in enumerate(bands):
        y += max(band.gap, 3 * kit.unit) if at == 0 and head else band.gap if at else 0
        columns, left = _share(band, bottom - y, reflow, fresh=at == 0)
        if at == 0 and (y > bottom or (left and not any(columns))):
            raise TooSmall
        pitch = band.width + kit.gutter
        for number, column in enumerate(columns):
            marks += place(column, frame.margin + number * pitch, y)
            if band.ruled and not left and at == len(bands) - 1:
                top = y + height_of(column)
                lines = _writing_lines(
                    kit, band.width, frame.margin + number * pitch, top, bottom + 3 * bool(foot)
                )
                lines = lines[bool(foot) :]  # the foot's own rule is the last line
                marks += lines if column or len(lines) > 1 else []
        if left:
            rest = [band._replace(groups=[[*left[0].again, *left]]), *bands[at + 1 :]]
            return Group(frame.width, frame.height, marks + last), rest
        y += max(map(height_of, columns))
    return Group(frame.width, frame.height, marks + last), []


def _writing_lines(kit: Kit, width: float, x: float, top: float, bottom: float) -> list[Placed]:
    """Counted from the bottom, so that they line up across columns."""
    line = writing_line(kit, width).group
    count = int((bottom - top + 3) / line.height)
    return [Placed(x, bottom - line.height * (number + 1), line) for number in range(count)]


def _share(band: Band, room: float, reflow: bool, fresh: bool) -> tuple[Columns, list[Strip]]:
    """A band's columns, and the strips that do not fit."""
    strips = [strip for group in band.groups for strip in group]
    if len(band.groups) >= band.across:
        columns = [list(group) for group in band.groups[: band.across]]
        for group in band.groups[band.across :]:
            min(reversed(columns), key=height_of).extend(group)
        if max(map(height_of, columns)) <= room:
            return columns, []
        if not reflow:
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
