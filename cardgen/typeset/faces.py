"""Filling one face: one side of a card, one side of a tent, or a page."""

from typing import NamedTuple

from cardgen.printable.colours import Accent
from cardgen.typeset.columns import Band, fill_columns
from cardgen.typeset.elements import Group, Placed
from cardgen.typeset.ornaments import writing_line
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

        ends_face = band is bands[-1] and not strips_left
        if ends_face and band.sinks and foot:
            y = bottom - max(map(height_of, columns))
        for number, column in enumerate(columns):
            x = frame.margin + number * (band.column_width + styles.gutter)
            elements += place_strips(column, x, y)
            if ends_face and band.rule_spare_room and column is columns[-1]:
                elements += _writing_lines(styles, band, x, y + height_of(column), bottom)
        if strips_left:
            rest_of_band = band._replace(sections=[[*strips_left[0].headings, *strips_left]])
            left_over = [rest_of_band, *bands[index + 1 :]]
            break
        y += max(map(height_of, columns))

    elements += place_strips(foot, frame.margin, foot_top)
    face = Group(
        frame.width, frame.height, elements, accent_colour=styles.typography.theme.colour_for(accent)
    )
    return FilledFace(face, left_over)


def _writing_lines(styles: SizedStyles, band: Band, x: float, top: float, bottom: float) -> list[Placed]:
    line = writing_line(styles, band.column_width)
    count = int((bottom - top) / line.height)
    if count == 1 and not any(band.sections):
        return []  # one line alone would look like a stray rule
    return [Placed(x, top + line.height * number, line) for number in range(count)]
