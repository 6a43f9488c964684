"""Sharing a table's width among its columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.printable.tables import Column

# In ems:
LEAST_PROSE_WIDTH = 7
PADDINGS = (0.45, 0.3, 0.18)
SQUEEZED_PADDINGS = (0.18, 0.1)


class ColumnWidths(NamedTuple):
    """Each column's width, which includes the padding on both its sides."""

    widths: list[float]
    padding: float


def share_table_width(
    columns: Sequence[Column], natural_widths: list[float], width: float, em: float, may_squeeze: bool
) -> ColumnWidths | None:
    """Widths that fit, if any do. Figures share one width unless they are squeezed."""
    figures = [index for index, column in enumerate(columns) if column.kind == "figure"]
    prose = [index for index, column in enumerate(columns) if column.kind == "prose"]

    least_widths = list(natural_widths)
    for index in prose:
        least_widths[index] = min(natural_widths[index], LEAST_PROSE_WIDTH * em)
    even_widths = list(least_widths)
    for index in figures:
        even_widths[index] = max(natural_widths[figure] for figure in figures)

    attempts = [(even_widths, padding * em) for padding in PADDINGS]
    if may_squeeze:
        attempts += [(least_widths, padding * em) for padding in SQUEEZED_PADDINGS]
    for needs, padding in attempts:
        spare = width - sum(needs) - 2 * padding * len(needs)
        if spare < 0:
            continue
        widths = [need + 2 * padding for need in needs]
        # Prose gets what it lacks first: the short columns all of it, and the wordy ones an even share.
        for done, index in enumerate(sorted(prose, key=lambda index: natural_widths[index])):
            extra = min(natural_widths[index] - needs[index], spare / (len(prose) - done))
            widths[index] += extra
            spare -= extra
        growing = prose or figures or [len(columns) - 1]
        for index in growing:
            widths[index] += spare / len(growing)
        return ColumnWidths(widths, padding)
    return None
