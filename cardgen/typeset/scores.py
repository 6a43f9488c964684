"""The characteristics block: a cell for each, with its label, number and wound boxes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from cardgen.printable import Score, boxes, phrase
from cardgen.typeset.elements import Group, Mark, Placed, Shape, Strip, TooSmall, stacked
from cardgen.typeset.styles import Kit
from cardgen.typeset.text import Style, natural_width, wrap

FIVE = boxes(5)


class Styles(NamedTuple):
    label: Style
    number: Style
    boxes: Style


def lay_scores(scores: Sequence[Score], aside: str, kit: Kit, style: str, width: float) -> list[Strip]:
    """In one row of even cells, in smaller type if need be; else of snug ones; else in two or three rows."""
    if not scores:
        return []
    for rows in (1, 2, 3):
        across = -(-len(scores) // rows)
        for snug, shrunk in product((False, True), (1, 0.9, 0.8)):
            styles = Styles(kit.style("label", shrunk), kit.style(style), kit.style("boxes", shrunk))
            needs = [_needs(score, styles) for score in scores]
            if max(needs) <= width / across:
                widths = [width / across] * across
            elif snug and rows == 1 and sum(needs) <= width:
                widths = [need + (width - sum(needs)) / across for need in needs]
            else:
                continue
            batches = (scores[at : at + across] for at in range(0, len(scores), across))
            return [Strip(_row(batch, widths, aside, kit, styles), 2 * kit.unit) for batch in batches]
    raise TooSmall


@lru_cache(maxsize=2048)
def _needs(score: Score, styles: Styles) -> float:
    return 3 + max(
        natural_width(phrase(score.label), styles.label),
        natural_width(score.value, styles.number),
        natural_width(score.note, styles.label),
        natural_width(FIVE, styles.boxes) if score.boxes else 0,
    )


def _row(scores: Sequence[Score], widths: list[float], aside: str, kit: Kit, styles: Styles) -> Group:
    cells = [_cell(score, styles, width) for score, width in zip(scores, widths, strict=False)]
    lefts = [*accumulate(widths, initial=0.0)]
    height = max([cell.height for cell in cells])
    marks: list[Mark] = [Placed(x, 0, cell) for x, cell in zip(lefts, cells, strict=False)]
    rules = [height] * len(cells)
    # The cells without boxes leave room to say what the boxes are for.
    boxed = max([at for at, score in enumerate(scores, 1) if score.boxes], default=0)
    if 0 < boxed <= len(scores) - 3 and (hint := _hint(aside, kit, lefts[-1] - lefts[boxed] - 5)):
        top = cells[-1].height + 1
        marks.append(Placed(lefts[boxed] + 5, max(top, (top + height - hint.height) / 2), hint))
        height = max(height, top + hint.height)
        rules = [height] * (boxed + 1) + [top - 2] * len(cells)
    marks += [Shape(lefts[at], 1, 0, rules[at] - 1, kit.colours["line"]) for at in range(1, len(cells))]
    return Group(lefts[-1], height, marks, cells[0].baseline)


@lru_cache(maxsize=64)
def _hint(words: str, kit: Kit, width: float) -> Group | None:
    lines = wrap(phrase(words), kit.style("hint"), width)
    return (
        stacked([Strip(line) for line in lines], width)
        if 0 < len(lines) <= (2 if kit.flags["tight"] else 3)
        else None
    )


@lru_cache(maxsize=2048)
def _cell(score: Score, styles: Styles, width: float) -> Group:
    five = natural_width(FIVE, styles.boxes)
    centred = ((phrase(score.label), styles.label), (score.value, styles.number), (score.note, styles.label))
    lines = [(0.0, line) for words, style in centred for line in wrap(words, style, width, "centre")]
    lines += [((width - five) / 2, line) for line in wrap(boxes(score.boxes), styles.boxes, five)]
    tops = [*accumulate((line.height for _, line in lines), initial=0.0)]
    marks = [Placed(x, y, line) for (x, line), y in zip(lines, tops, strict=False)]
    return Group(width, tops[-1], marks, lines[0][1].baseline)
