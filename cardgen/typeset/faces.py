"""Filling one face: one side of a card, one side of a tent, or a page."""

from typing import NamedTuple

from cardgen.printable.colours import Accent
from cardgen.printable.paper import Point
from cardgen.typeset.columns import Band, fill_columns
from cardgen.typeset.elements import Group
from cardgen.typeset.spare_room import SpareRoom
from cardgen.typeset.strips import Strip, TooSmall, height_of, place_strips
from cardgen.typeset.styles import SizedStyles

LEAST_GAP_UNDER_HEAD = 3


class FilledFace(NamedTuple):
    """A face, and the bands that found no room on it."""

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
    """The head at the top, the foot at the bottom, and as much of the bands as fits between."""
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
