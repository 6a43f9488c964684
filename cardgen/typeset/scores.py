"""The scores block: a cell for each, with its label, its number and its boxes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from cardgen.printable.phrases import BOXES_IN_A_GROUP, as_phrase, tick_boxes
from cardgen.printable.pieces import Piece
from cardgen.printable.tables import Score
from cardgen.typeset.elements import Element, Group, Placed, Shape
from cardgen.typeset.layout import Block
from cardgen.typeset.pens import Style
from cardgen.typeset.strips import Strip, TooSmall, stack_strips
from cardgen.typeset.styles import SizedStyles
from cardgen.typeset.templates import fill_template
from cardgen.typeset.text import natural_width, wrap_phrase

ROW_OF_BOXES = tick_boxes(BOXES_IN_A_GROUP)
LABEL_SHRINKINGS = (1, 0.9, 0.8)
MOST_ROWS = 3
GAP_BETWEEN_ROWS = 2
CELL_PADDING = 3
HINT_INDENT = 5
LEAST_CELLS_FOR_A_HINT = 3


class CellStyles(NamedTuple):
    """The styles of one cell."""

    label: Style
    number: Style
    boxes: Style


def set_scores(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    """A strip for each row of cells."""
    scores: Sequence[Score] = fill_template(block.content, piece)
    if not scores:
        return []
    hint = fill_template(block.hint, piece)
    widths, cell_styles = _arrange_cells(scores, block.style, styles, width)
    rows = [scores[start : start + len(widths)] for start in range(0, len(scores), len(widths))]
    gap = GAP_BETWEEN_ROWS * styles.gap_unit
    return [Strip(_set_row_of_cells(row, widths, cell_styles, hint, styles), gap) for row in rows]


def _arrange_cells(
    scores: Sequence[Score], number_style: str, styles: SizedStyles, width: float
) -> tuple[list[float], CellStyles]:
    """One row of even cells, in smaller type if need be; else one of snug cells; else two or three rows."""
    sizes = [
        CellStyles(
            label=styles.style_named("label", shrunk_to),
            number=styles.style_named(number_style),
            boxes=styles.style_named("boxes", shrunk_to),
        )
        for shrunk_to in LABEL_SHRINKINGS
    ]
    for row_count in range(1, MOST_ROWS + 1):
        across = ceil(len(scores) / row_count)
        for cell_styles in sizes:
            if all(_width_needed(score, cell_styles) <= width / across for score in scores):
                return [width / across] * across, cell_styles
        if row_count > 1:
            continue
        for cell_styles in sizes:
            needs = [_width_needed(score, cell_styles) for score in scores]
            if sum(needs) <= width:
                return [need + (width - sum(needs)) / across for need in needs], cell_styles
    raise TooSmall


@lru_cache(maxsize=2048)
def _width_needed(score: Score, styles: CellStyles) -> float:
    widths = [
        natural_width(as_phrase(score.label), styles.label),
        natural_width(score.value, styles.number),
        natural_width(score.note, styles.label),
    ]
    if score.box_count:
        widths.append(natural_width(ROW_OF_BOXES, styles.boxes))
    return CELL_PADDING + max(widths)


def _set_row_of_cells(
    scores: Sequence[Score], widths: list[float], cell_styles: CellStyles, hint: str, styles: SizedStyles
) -> Group:
    cells = [_set_cell(score, cell_styles, width) for score, width in zip(scores, widths, strict=False)]
    lefts = list(accumulate(widths, initial=0.0))
    height = max(cell.height for cell in cells)
    elements: list[Element] = [Placed(x, 0, cell) for x, cell in zip(lefts, cells, strict=False)]
    divider_bottoms = [height] * len(cells)

    # The cells without boxes leave room to say what the boxes are for.
    boxed_count = max((number for number, score in enumerate(scores, 1) if score.box_count), default=0)
    if boxed_count and len(scores) - boxed_count >= LEAST_CELLS_FOR_A_HINT:
        hint_lines = _set_hint(hint, styles, lefts[-1] - lefts[boxed_count] - HINT_INDENT)
        if hint_lines:
            top = cells[-1].height + 1
            centred = (top + height - hint_lines.height) / 2
            elements.append(Placed(lefts[boxed_count] + HINT_INDENT, max(top, centred), hint_lines))
            height = max(height, top + hint_lines.height)
            divider_bottoms = [height] * (boxed_count + 1) + [top - 2] * len(cells)

    for index in range(1, len(cells)):
        elements.append(Shape(lefts[index], 1, 0, divider_bottoms[index] - 1, styles.colours["line"]))
    return Group(lefts[-1], height, elements, cells[0].baseline)


@lru_cache(maxsize=64)
def _set_hint(words: str, styles: SizedStyles, width: float) -> Group | None:
    lines = wrap_phrase(as_phrase(words), styles.style_named("hint"), width)
    most_lines = 2 if styles.conditions["tight"] else 3
    if not lines or len(lines) > most_lines:
        return None
    return stack_strips([Strip(line) for line in lines], width)


@lru_cache(maxsize=2048)
def _set_cell(score: Score, styles: CellStyles, width: float) -> Group:
    centred_lines = [
        *wrap_phrase(as_phrase(score.label), styles.label, width, "centre"),
        *wrap_phrase(score.value, styles.number, width, "centre"),
        *wrap_phrase(score.note, styles.label, width, "centre"),
    ]
    elements = []
    y = 0.0
    for line in centred_lines:
        elements.append(Placed(0, y, line))
        y += line.height
    boxes_width = natural_width(ROW_OF_BOXES, styles.boxes)
    for line in wrap_phrase(tick_boxes(score.box_count), styles.boxes, boxes_width):
        elements.append(Placed((width - boxes_width) / 2, y, line))
        y += line.height
    return Group(width, y, elements, centred_lines[0].baseline)
