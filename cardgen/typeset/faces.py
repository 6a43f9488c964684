"""Filling one face: one side of a card, one side of a tent, or a page."""

from typing import NamedTuple

from cardgen.printable.colours import Accent
from cardgen.printable.paper import Point
from cardgen.printable.pieces import WholePicture
from cardgen.typeset.elements import Group, Picture, Placed
from cardgen.typeset.ornaments import writing_line
from cardgen.typeset.strips import Band, Strip, TooSmall, fill_columns, height_of, place_strips
from cardgen.typeset.styles import SizedStyles

LEAST_SHARE_FOR_A_PICTURE = 0.4  # of the face's height
GAP_ABOVE_A_PICTURE = 4
LEAST_GAP_UNDER_HEAD = 3


class SpareRoom(NamedTuple):
    """What lies under the last band that does not sink."""

    band: Band
    column_ends: list[Point]

    def is_too_small_for_picture(self, bottom: float, face_height: float) -> bool:
        room = bottom - self.column_ends[-1].y
        return self.band.picture is not None and room < face_height * LEAST_SHARE_FOR_A_PICTURE

    def filled_down_to(self, bottom: float, styles: SizedStyles) -> list[Placed]:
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


class FilledFace(NamedTuple):
    face: Group
    left_over: list[Band]


def fill_face(
    styles: SizedStyles,
    head: list[Strip],
    bands: list[Band],
    foot: list[Strip],
    may_reflow: bool,
    accent: Accent,
) -> FilledFace:
    frame = styles.frame
    foot_top = frame.height - frame.margin - height_of(foot)
    bottom = foot_top - foot[0].gap if foot else foot_top
    elements = place_strips(head, frame.margin, frame.margin)
    left_over: list[Band] = []
    y = frame.margin + height_of(head)

    spare: SpareRoom | None = None

    for index, band in enumerate(bands):
        opens_face = index == 0
        if not opens_face:
            y += band.gap
        elif head:
            y += max(band.gap, LEAST_GAP_UNDER_HEAD * styles.gap_unit)
        columns, strips_left = fill_columns(band, bottom - y, may_reflow, opens_face)
        nothing_fits = bool(strips_left) and not any(columns)
        if opens_face and (y > bottom or nothing_fits):
            raise TooSmall

        pitch = band.column_width + styles.gutter
        corners = [Point(frame.margin + number * pitch, y) for number in range(len(columns))]
        if band is bands[-1] and band.sinks and foot and not strips_left:
            top = bottom - max(map(height_of, columns))
            corners = [corner._replace(y=top) for corner in corners]
            bottom = top - band.gap
        else:
            ends = [Point(x, y + height_of(column)) for (x, _), column in zip(corners, columns, strict=True)]
            spare = SpareRoom(band, ends)
        for corner, column in zip(corners, columns, strict=True):
            elements += place_strips(column, *corner)
        if strips_left:
            first = strips_left[0]
            rest_of_band = band._replace(sections=[[*first.section_heading, *first.headings, *strips_left]])
            left_over, spare = [rest_of_band, *bands[index + 1 :]], None
            break
        y += max(map(height_of, columns))

    if spare and spare.is_too_small_for_picture(bottom, frame.height):
        if not any(spare.band.sections) and len(bands) == 1:
            raise TooSmall
        left_over = [spare.band._replace(sections=[[]], column_count=1, column_width=styles.inner_width)]
    elif spare:
        elements += spare.filled_down_to(bottom, styles)
    elements += place_strips(foot, frame.margin, foot_top)
    face = Group(
        frame.width, frame.height, elements, accent_colour=styles.typography.theme.colour_for(accent)
    )
    return FilledFace(face, left_over)
