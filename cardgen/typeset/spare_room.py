"""The room that is left at the end of a face: lines to write on, or a whole picture."""

from typing import NamedTuple

from cardgen.printable.paper import Point
from cardgen.printable.pieces import WholePicture
from cardgen.typeset.columns import Band
from cardgen.typeset.elements import Group, Picture, Placed
from cardgen.typeset.ornaments import writing_line
from cardgen.typeset.styles import SizedStyles

LEAST_SHARE_FOR_A_PICTURE = 0.4  # of the face's height
GAP_ABOVE_A_PICTURE = 4


class SpareRoom(NamedTuple):
    """What lies under the last band that does not sink."""

    band: Band
    column_ends: list[Point]

    def is_too_small_for_picture(self, bottom: float, face_height: float) -> bool:
        """Then the picture had better have a face of its own."""
        room = bottom - self.column_ends[-1].y
        return self.band.picture is not None and room < face_height * LEAST_SHARE_FOR_A_PICTURE

    def filled_down_to(self, bottom: float, styles: SizedStyles) -> list[Placed]:
        """Whatever the band asks for."""
        band = self.band
        if band.picture:
            return [self._picture_as_large_as_fits(band.picture, bottom)]
        line = writing_line(styles, band.column_width)
        if band.rule_each_column and not styles.crowding:
            return [placed for end in self.column_ends for placed in _lines_up_from(bottom, end, line)]
        x, top = self.column_ends[-1]
        count = int((bottom - top) / line.height)
        if not band.rule_spare_room or (count == 1 and not any(band.sections)):
            return []  # one line alone would look like a stray rule
        return [Placed(x, top + line.height * number, line) for number in range(count)]

    def _picture_as_large_as_fits(self, picture: WholePicture, bottom: float) -> Placed:
        x, top = self.column_ends[-1]
        if self.band.sections[-1]:
            top += GAP_ABOVE_A_PICTURE
        width = min(self.band.column_width, (bottom - top) * picture.width_over_height)
        height = width / picture.width_over_height
        shown = Group(width, height, [Picture(width, height, picture.address)])
        return Placed(x + (self.band.column_width - width) / 2, top, shown)


def _lines_up_from(bottom: float, end: Point, line: Group) -> list[Placed]:
    """So that the lines of two columns agree. One alone would look like a stray rule."""
    count = int((bottom - end.y) / line.height)
    return [Placed(end.x, bottom - line.height * (number + 1), line) for number in range(count) if count > 1]
