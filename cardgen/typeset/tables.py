"""The table block."""

from collections.abc import Sequence
from itertools import accumulate, zip_longest

from cardgen.printable import Column, Phrase, Row, Span, Table, phrase
from cardgen.typeset.elements import Group, Mark, Placed, Shape, Strip, TooSmall
from cardgen.typeset.styles import Kit
from cardgen.typeset.text import Style, natural_width, wrap

LEAST_PROSE = 7  # ems


def lay_table(table: Table, kit: Kit, style_name: str, width: float) -> list[Strip]:
    """A strip for each line of each row, so that even one tall row can run to another page."""
    if not table.rows:
        return []
    titles = [
        phrase(column.title, "strong" if column.kind == "figure" else "quiet") for column in table.columns
    ]
    cells = [[_toned(cell, row.strong) for cell in row.cells] for row in table.rows]
    for shrunk in (1, 0.94, 0.88, 0.8, 0.7):  # smaller type reads better than crowded figures
        style = kit.style(style_name, shrunk)
        natural = [
            max(natural_width(cell, style) for cell in column) for column in zip(titles, *cells, strict=True)
        ]
        if measured := _column_widths(table.columns, natural, style, width, squeeze=style.size <= kit.floor):
            break
    else:
        raise TooSmall
    widths, pad = measured
    lefts = [*accumulate(widths, initial=0.0)]
    padding = style.size * float(kit.layout.styles[style_name].get("padding", 0)) * min(kit.step, 1) ** 3

    def strips(row: Row, phrases: list[Phrase], shade: str) -> list[Strip]:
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
    columns: Sequence[Column], natural: list[float], style: Style, width: float, squeeze: bool
) -> tuple[list[float], float] | None:
    """Figures share one width if they can. Prose takes what is left, the wordiest column most."""
    kinds = [column.kind for column in columns]
    prose = sorted((at for at, kind in enumerate(kinds) if kind == "prose"), key=natural.__getitem__)
    widest = max((need for need, kind in zip(natural, kinds, strict=True) if kind == "figure"), default=0)
    even = [widest if kind == "figure" else need for need, kind in zip(natural, kinds, strict=True)]
    ways = [(even, 0.45), (even, 0.3), (even, 0.18), *[(natural, 0.18), (natural, 0.1)] * squeeze]
    for needs, ems in ways:
        pad = ems * style.size
        least = [
            min(need, LEAST_PROSE * style.size) if at in prose else need for at, need in enumerate(needs)
        ]
        if (left := width - sum(least) - 2 * pad * len(least)) >= 0:
            break
    else:
        return None
    widths = [need + 2 * pad for need in least]
    for done, at in enumerate(prose):
        extra = min(natural[at] - least[at], left / (len(prose) - done))
        widths[at] += extra
        left -= extra
    growing = prose or [at for at, kind in enumerate(kinds) if kind == "figure"] or [len(kinds) - 1]
    return [room + left / len(growing) * (at in growing) for at, room in enumerate(widths)], pad
