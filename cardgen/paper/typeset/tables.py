"""The table block."""

from collections.abc import Sequence
from itertools import accumulate, zip_longest
from math import fsum, inf
from typing import NamedTuple

from cardgen.paper.pieces.kinds import Piece
from cardgen.paper.pieces.phrases import Phrase, as_phrase
from cardgen.paper.pieces.tables import Badge, Column, Table
from cardgen.paper.typeset.elements import Element, Emblem, Group, Placed, Shape
from cardgen.paper.typeset.layout import Block
from cardgen.paper.typeset.named_values import fill_template
from cardgen.paper.typeset.pens import Style
from cardgen.paper.typeset.strips import Strip, TooSmall
from cardgen.paper.typeset.styles import SizedStyles
from cardgen.paper.typeset.text import natural_width, wrap_phrase

# In ems:
LEAST_PROSE_WIDTH = 7
WIDTHS_OF_A_WRAPPED_TITLE = (3.3, 2.6)
WIDEST_EVEN_COLUMN = 4.2  # beyond this, one long title would cost the whole page its size of type
PADDINGS = (0.45, 0.3, 0.18)
SQUEEZED_PADDINGS = (0.18, 0.1)
SHRINKINGS = (1, 0.94, 0.88, 0.8, 0.7)  # smaller type reads better than crowded figures
PADDING_SHRINKS_FASTER = 3  # the power of the step by which a row's padding shrinks
BADGE_ROOM = 1.9  # ems
BADGE_INSET = 2
SHADE_OVERLAP = 0.2  # between the lines of one row, or viewers show seams


class ColumnWidths(NamedTuple):
    """Each column's width, which includes the padding on both its sides."""

    widths: list[float]
    padding: float


def share_table_width(
    columns: Sequence[Column], natural_widths: list[float], width: float, em: float, may_squeeze: bool
) -> ColumnWidths | None:
    """Widths that fit, if any do. Figures share one width unless one is wide, or all are squeezed."""
    figures = [index for index, column in enumerate(columns) if column.kind == "figure"]
    prose = [index for index, column in enumerate(columns) if column.kind == "prose"]
    wrapping = [index for index, column in enumerate(columns) if column.kind in ("name", "prose")]

    least_widths = list(natural_widths)
    for index in wrapping:
        least_widths[index] = min(natural_widths[index], LEAST_PROSE_WIDTH * em)
    even_widths = list(least_widths)
    for index in figures:
        even_widths[index] = max(natural_widths[figure] for figure in figures)

    attempts = [(even_widths, padding * em) for padding in PADDINGS]
    if any(natural_widths[index] > WIDEST_EVEN_COLUMN * em for index in figures):
        attempts += [(least_widths, padding * em) for padding in PADDINGS]
    if may_squeeze:
        attempts += [(least_widths, padding * em) for padding in SQUEEZED_PADDINGS]
    for needs, padding in attempts:
        spare = width - fsum(needs) - 2 * padding * len(needs)
        if spare < 0:
            continue
        widths = [need + 2 * padding for need in needs]
        # Prose gets what it lacks first: the short columns all of it, and the wordy ones an even share.
        for done, index in enumerate(sorted(wrapping, key=lambda index: natural_widths[index])):
            extra = min(natural_widths[index] - needs[index], spare / (len(wrapping) - done))
            widths[index] += extra
            spare -= extra
        growing = prose or figures or [len(columns) - 1]
        for index in growing:
            widths[index] += spare / len(growing)
        return ColumnWidths(widths, padding)
    return None


def set_table(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    """A strip for each line of each row, so that even one tall row can run to another page."""
    return strips_of_table(fill_template(block.content, piece), block.style, styles, width)


def strips_of_table(table: Table, style_name: str, styles: SizedStyles, width: float) -> list[Strip]:
    """A strip for each line of each row, so that even one tall row can run to another page."""
    if not table.rows:
        return []
    titles = [as_phrase(column.title, "strong") for column in table.columns]
    body = [list(map(as_phrase, row.cells)) for row in table.rows]
    badge_room = 0.0
    if any(row.badge for row in table.rows):
        badge_room = styles.style_named(style_name).size * BADGE_ROOM
    room = width - badge_room
    style, column_widths = _fit_columns(table.columns, [titles, *body], style_name, styles, room)
    padding_ems = styles.layout.styles[style_name].padding
    row_padding = style.size * padding_ems * styles.step**PADDING_SHRINKS_FASTER
    setter = _RowSetter(table.columns, column_widths, style, width, row_padding, badge_room)

    header: tuple[Strip, ...] = ()
    if any(titles):
        header = tuple(Strip(line, keep_with_next=True) for line in setter.set_row(titles))
    strips = list(header)
    is_ruled = styles.layout.styles[style_name].ruled
    is_shaded = False
    for index, row in enumerate(table.rows):
        if not row.joins_row_above:
            is_shaded = is_ruled and not is_shaded
        joins_row_below = index + 1 < len(table.rows) and table.rows[index + 1].joins_row_above
        shade = styles.colours["shade"] if is_shaded else ""
        lines = setter.set_row(body[index], row.note, shade, not row.joins_row_above, not joins_row_below)
        if is_ruled and not styles.colours["shade"] and not row.joins_row_above and strips:
            lines[0] = _with_line_above(lines[0], styles.colours["line"])
        if row.badge:
            lines[0] = _with_badge(lines[0], row.badge, badge_room, styles)
        for line in lines:
            is_last_but_one = index + 2 == len(table.rows)  # or the last might stand alone
            keeps_with_next = joins_row_below or is_last_but_one or line is not lines[-1]
            strips.append(Strip(line, keep_with_next=keeps_with_next, headings=header))
    return strips


def _with_line_above(line: Group, colour: str) -> Group:
    return Group(line.width, line.height, [*line.elements, Shape(0, 0, line.width, 0, colour)])


def _with_badge(line: Group, badge: Badge, room: float, styles: SizedStyles) -> Group:
    side = room - 2 * BADGE_INSET
    colour = styles.typography.theme.colour_for(badge.accent)
    mark: Element = Shape(side / 3, 0, side / 3, side, fill=colour)
    if badge.emblem:
        mark = Emblem(side, badge.emblem, colour)
    placed = Placed(BADGE_INSET, min(BADGE_INSET, line.height - side), Group(side, side, [mark]))
    return Group(line.width, line.height, [*line.elements, placed])


def _fit_columns(
    columns: Sequence[Column], rows: list[list[Phrase]], style_name: str, styles: SizedStyles, width: float
) -> tuple[Style, ColumnWidths]:
    """The largest type in which the columns fit side by side. Only in the smallest may their titles wrap."""
    for shrunk_to in SHRINKINGS:
        style = styles.style_named(style_name, shrunk_to)
        by_column = [[natural_width(cell, style) for cell in column] for column in zip(*rows, strict=True)]
        may_squeeze = style.size <= styles.smallest_type
        for title_ems in (inf, *WIDTHS_OF_A_WRAPPED_TITLE) if may_squeeze else (inf,):
            natural_widths = [max(min(title, title_ems * style.size), *cells) for title, *cells in by_column]
            if column_widths := share_table_width(columns, natural_widths, width, style.size, may_squeeze):
                return style, column_widths
    raise TooSmall


class _RowSetter(NamedTuple):
    columns: Sequence[Column]
    column_widths: ColumnWidths
    style: Style
    width: float
    row_padding: float
    left: float

    def set_row(
        self,
        cells: list[Phrase],
        note: Phrase = (),
        shade: str = "",
        pads_top: bool = True,
        pads_bottom: bool = True,
    ) -> list[Group]:
        """A group for each of the row's lines, with any padding above the first and below the last."""
        lines = self._lines_of(cells, note)
        groups = []
        for number, line in enumerate(lines, 1):
            top = self.row_padding if number == 1 and pads_top else 0
            height = top + self.style.line_height
            overlap = SHADE_OVERLAP
            if number == len(lines) and pads_bottom:
                height += self.row_padding
                overlap = 0
            elements: list[Element] = []
            if shade:
                elements.append(Shape(0, 0, self.width, height + overlap, fill=shade))
            elements += [Placed(placed.x, top, placed.group) for placed in line]
            groups.append(Group(self.width, height, elements))
        return groups

    def _lines_of(self, cells: list[Phrase], note: Phrase) -> list[list[Placed]]:
        widths, padding = self.column_widths
        lefts = accumulate(widths, initial=self.left)
        wrapped_cells = []
        for cell, column, left, width in zip(cells, self.columns, lefts, widths, strict=False):
            align = "centre" if column.kind == "figure" else "left"
            cell_lines = wrap_phrase(cell, self.style, width - 2 * padding, align)
            wrapped_cells.append([Placed(left + padding, 0, line) for line in cell_lines])
        lines = [[placed for placed in across if placed] for across in zip_longest(*wrapped_cells)]
        note_lines = wrap_phrase(note, self.style, self.width - self.left - 2 * padding)
        return lines + [[Placed(self.left + padding, 0, line)] for line in note_lines]
