"""The two blocks that set things in cells: characteristics and tables."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest

from cardgen.paper.kit import Kit
from cardgen.paper.marks import Group, Mark, Placed, Shape, Strip, Text, TooSmall, stacked
from cardgen.paper.text import Style, natural_width, wrap
from cardgen.printable import Column, Phrase, Row, Score, Span, Table, boxes, phrase

LEAST_PROSE = 7  # ems


def lay_scores(scores: Sequence[Score], aside: str, kit: Kit, style: str, width: float) -> list[Strip]:
    """In one row, or in two or three where the cells would be too narrow."""
    if not scores:
        return []
    needed = max([_cell_width(score, kit, style) for score in scores])
    for rows in (1, 2, 3):
        across = -(-len(scores) // rows)
        if needed <= width / across:
            return [
                Strip(_score_row(scores[at : at + across], aside, kit, style, width / across), 2 * kit.unit)
                for at in range(0, len(scores), across)
            ]
    raise TooSmall


@lru_cache(maxsize=2048)
def _cell_width(score: Score, kit: Kit, style: str) -> float:
    label = natural_width(phrase(score.label), kit.style("label"))
    return 2 + max(
        label, natural_width(score.value, kit.style(style)), natural_width(boxes(5), kit.style("boxes"))
    )


def _score_row(scores: Sequence[Score], aside: str, kit: Kit, style: str, pitch: float) -> Group:
    cells = [_cell(score, kit, style, pitch) for score in scores]
    height = max([cell.height for cell in cells])
    marks: list[Mark] = [Placed(at * pitch, 0, cell) for at, cell in enumerate(cells)]
    # The cells without boxes leave room to say what the boxes are for.
    boxed = sum([bool(score.boxes) for score in scores])
    rule_heights = [height] * len(cells)
    if aside and boxed and not any(score.boxes for score in scores[boxed:]) and boxed < len(scores):
        top, left = max([cell.height for cell in cells[boxed:]]) + 1, boxed * pitch + 5
        hint = _hint(aside, kit, len(cells) * pitch - left)
        marks.append(Placed(left, max(top, (top + height - hint.height) / 2), hint))
        height = max(height, top + hint.height)
        rule_heights = [height] * (boxed + 1) + [top - 2] * len(cells)
    marks += [
        Shape(at * pitch, 1, 0, rule_heights[at] - 1, kit.colours["line"]) for at in range(1, len(cells))
    ]
    return Group(pitch * len(cells), height, marks, cells[0].baseline)


@lru_cache(maxsize=64)
def _hint(words: str, kit: Kit, width: float) -> Group:
    return stacked([Strip(line) for line in wrap(phrase(words), kit.style("hint"), width)], width)


@lru_cache(maxsize=2048)
def _cell(score: Score, kit: Kit, style: str, width: float) -> Group:
    five = natural_width(boxes(5), kit.style("boxes"))
    lines = [
        *((0.0, line) for line in wrap(phrase(score.label), kit.style("label"), width, "centre")),
        *((0.0, line) for line in wrap(score.value, kit.style(style), width, "centre")),
        *((0.0, line) for line in wrap(score.note, kit.style("label"), width, "centre")),
        *(((width - five) / 2, line) for line in wrap(boxes(score.boxes), kit.style("boxes"), five)),
    ]
    # Flat, so that a cell that recurs is encoded only once.
    marks: list[Mark] = []
    y = 0.0
    for x, line in lines:
        for mark in line.marks:
            if isinstance(mark, Text):
                marks.append(mark._replace(x=mark.x + x, baseline=mark.baseline + y))
            elif isinstance(mark, Shape):
                marks.append(mark._replace(x=mark.x + x, y=mark.y + y))
        y += line.height
    return Group(width, y, marks, lines[0][1].baseline)


def lay_table(table: Table, kit: Kit, style_name: str, width: float) -> list[Strip]:
    """A strip for each line of each row, so that even one tall row can run to another page."""
    if not table.rows:
        return []
    style = kit.style(style_name)
    titles = [
        phrase(column.title, "strong" if column.kind == "figure" else "quiet") for column in table.columns
    ]
    cells = [[_toned(cell, row.strong) for cell in row.cells] for row in table.rows]
    natural = [
        max(natural_width(cell, style) for cell in column) for column in zip(titles, *cells, strict=True)
    ]
    widths, pad = _column_widths(table.columns, natural, style, width)
    padding = style.size * float(kit.layout.styles[style_name].get("padding", 0)) * min(kit.step, 1) ** 3

    def strips(row: Row, phrases: list[Phrase], shade: str) -> list[Strip]:
        lefts = [*accumulate(widths, initial=0.0)]
        wrapped = [
            wrap(cell, style, room - 2 * pad, "centre" if column.kind == "figure" else "left")
            for cell, room, column in zip(phrases, widths, table.columns, strict=True)
        ]
        lines = [
            [(x + pad, part) for x, part in zip(lefts, line, strict=False) if part]
            for line in zip_longest(*wrapped)
        ]
        lines += [[(pad, line)] for line in wrap(row.note, style, width - 2 * pad)]
        made = []
        for at, line in enumerate(lines, 1):
            top = padding * (at == 1)
            height = top + style.height + padding * (at == len(lines))
            # The shading overlaps a little, or viewers show seams.
            marks: list[Mark] = (
                [Shape(0, 0, width, height + 0.2 * (at < len(lines)), fill=shade)] if shade else []
            )
            marks += [Placed(x, top, part) for x, part in line]
            made.append(Strip(Group(width, height, marks), 0, at < len(lines), header))
        return made

    header: tuple[Strip, ...] = ()
    if any(titles):
        header = tuple(strip._replace(keep=True) for strip in strips(Row(()), titles, ""))
    body = zip(table.rows, cells, strict=True)
    shades = (kit.colours["shade"], "")
    return [
        *header,
        *(strip for at, (row, own) in enumerate(body) for strip in strips(row, own, shades[at % 2])),
    ]


def _toned(cell: Phrase | str, strong: bool) -> Phrase:
    return tuple(Span(text, "strong") for text, _ in phrase(cell)) if strong else phrase(cell)


def _column_widths(
    columns: Sequence[Column], natural: list[float], style: Style, width: float
) -> tuple[list[float], float]:
    """Figures share one width if they can. Prose takes what is left, the wordiest column most."""
    kinds = [column.kind for column in columns]
    prose = sorted((at for at, kind in enumerate(kinds) if kind == "prose"), key=natural.__getitem__)
    widest = max((need for need, kind in zip(natural, kinds, strict=True) if kind == "figure"), default=0)
    even = [widest if kind == "figure" else need for need, kind in zip(natural, kinds, strict=True)]
    for needs, pad in ((even, style.size * 0.35), (even, style.size * 0.15), (natural, style.size * 0.12)):
        least = [
            min(need, LEAST_PROSE * style.size) if at in prose else need for at, need in enumerate(needs)
        ]
        if (left := width - sum(least) - 2 * pad * len(least)) >= 0:
            break
    else:
        raise TooSmall
    widths = [need + 2 * pad for need in least]
    for done, at in enumerate(prose):
        extra = min(natural[at] - least[at], left / (len(prose) - done))
        widths[at] += extra
        left -= extra
    growing = prose or [at for at, kind in enumerate(kinds) if kind == "figure"] or [len(kinds) - 1]
    return [room + left / len(growing) * (at in growing) for at, room in enumerate(widths)], pad
