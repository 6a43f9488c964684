"""Fitting everything in: smaller type first, and further faces when the smallest is not enough."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.printable import Values
from cardgen.typeset.blocks import lay, shown, writing_line
from cardgen.typeset.columns import Band, share
from cardgen.typeset.elements import Group, Placed, Strip, TooSmall, height_of, place
from cardgen.typeset.layout import Block
from cardgen.typeset.styles import Kit


class Trim(NamedTuple):
    """The layout's parts that frame one face: above, below, and the word that more follows."""

    head: str = ""
    foot: str = ""
    more: str = ""


class Fitting:
    """One subject's values, on faces whose trim depends on their number."""

    def __init__(self, values: Values, trim: Callable[[int], Trim]) -> None:
        self.values, self.trim = values, trim
        self._steady: dict[tuple[Block, float], list[Strip]] = {}

    def fewest(self, kits: Sequence[Kit], parts: Sequence[str]) -> list[Group]:
        """The fewest faces that hold everything, in the largest type that allows."""
        if face := self.one(kits, parts):
            return [face]
        tries = []
        for kit in modest(kits):
            with suppress(TooSmall):
                tries.append(self.flow(kit, parts))
        if not tries:
            raise TooSmall
        return min(tries, key=len)

    def one(self, kits: Sequence[Kit], parts: Sequence[str]) -> Group | None:
        """The largest type that fits one face, found by halving."""
        trim, best = self.trim(0)._replace(more=""), None
        larger, smaller = 0, len(kits)
        while larger < smaller:
            kit = kits[middle := (larger + smaller - 1) // 2]
            try:
                face, rest = self._face(kit, self._bands(kit, parts), trim, reflow=kit.flags["tight"])
            except TooSmall:
                face = None
            if face and not rest:
                best, smaller = face, middle
            else:
                larger = middle + 1
        return best

    def flow(self, kit: Kit, parts: Sequence[str]) -> list[Group]:
        faces: list[Group] = []
        bands = self._bands(kit, parts)
        while bands:
            trim = self.trim(len(faces))
            face, rest = self._face(kit, bands, trim._replace(more=""), reflow=True)
            if rest and trim.more:
                face, rest = self._face(kit, bands, trim, reflow=True)
            faces.append(face)
            bands = rest
        return faces

    def _across(self, block: Block, kit: Kit) -> list[Strip]:
        """A block at full width. A steady one is the same at most steps, so it is laid only once."""
        if not block.steady:
            return lay(block, self.values, kit, kit.width)
        if (key := (block, kit.steady_step)) not in self._steady:
            self._steady[key] = lay(block, self.values, kit, kit.width)
        return self._steady[key]

    def _bands(self, kit: Kit, parts: Sequence[str]) -> list[Band]:
        bands = []
        for block in (block for part in parts for block in kit.layout.parts[part]):
            if block.when and not shown(block, self.values, kit):
                continue
            if block.kind == "columns":
                across = max(1, min(block.across, int(kit.width / (block.least * kit.floor))))
                width = (kit.width - kit.gutter * (across - 1)) / across
                groups = [lay(child, self.values, kit, width) for child in block.children]
            else:
                across, width, groups = 1, kit.width, [self._across(block, kit)]
            if any(groups) or block.ruled:
                bands.append(Band(groups, block.gap * kit.unit, width, across, block.ruled))
        return bands

    def _face(self, kit: Kit, bands: list[Band], trim: Trim, reflow: bool) -> tuple[Group, list[Band]]:
        """One face, and the bands that are left over."""
        frame, margin = kit.frame, kit.frame.margin
        head, foot, more = (
            [strip for block in kit.layout.parts[part] for strip in self._across(block, kit)] if part else []
            for part in trim
        )
        foot = more + foot
        y, foot_top = margin + height_of(head), frame.height - margin - height_of(foot)
        marks, bottom = place(head, margin, margin), foot_top - (foot[0].gap if foot else 0)
        rest: list[Band] = []
        for at, band in enumerate(bands):
            y += band.gap if at else max(band.gap, 3 * kit.unit) if head else 0
            columns, left = share(band, bottom - y, reflow, fresh=at == 0)
            if at == 0 and (y > bottom or (left and not any(columns))):
                raise TooSmall
            heights = [height_of(column) for column in columns]
            for number, (column, height) in enumerate(zip(columns, heights, strict=True)):
                x = margin + number * (band.width + kit.gutter)
                marks += place(column, x, y)
                if band.ruled and not left and band is bands[-1]:
                    marks += _writing_lines(kit, band, x, y + height, foot_top, bool(foot))
            if left:
                rest = [band._replace(groups=[[*left[0].again, *left]]), *bands[at + 1 :]]
                break
            y += max(heights)
        return Group(frame.width, frame.height, marks + place(foot, margin, foot_top)), rest


def modest(kits: Sequence[Kit]) -> list[Kit]:
    """Without the enlarged steps, which are for a sparse front."""
    return [kit for kit in kits if kit.step <= 1]


def _writing_lines(kit: Kit, band: Band, x: float, top: float, bottom: float, footed: bool) -> list[Placed]:
    line = writing_line(kit, band.width).group
    if footed:  # up from the foot's own rule, so that they line up across columns
        return [
            Placed(x, bottom - line.height * n, line)
            for n in range(2, int((bottom - top + 3) / line.height) + 1)
        ]
    count = int((bottom - top) / line.height)
    return [
        Placed(x, top + line.height * n, line) for n in range(count if count > 1 or any(band.groups) else 0)
    ]
