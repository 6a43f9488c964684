"""The kinds of table that each game's throw reference is made of."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import zip_longest

from cardgen.paper.pieces.phrases import Span, as_phrase
from cardgen.paper.pieces.tables import Column, Row, Table
from cardgen.rules.content.words import as_bonus, chance_cell
from cardgen.words.speaking import say

FIGURE_SPACE = "\u2007"  # as wide as a digit


def table_of_chances(
    numbers: Mapping[int, str], bonuses: Sequence[int], chance_of: Callable[[int, int], Fraction]
) -> Table:
    """A row for each number to reach, with its name, and a column for each bonus."""
    rows = []
    for number, name in numbers.items():
        chances = [chance_cell(chance_of(number, one), "plain" if one else "strong") for one in bonuses]
        rows.append(
            Row([(Span(f"{number}+".ljust(3, FIGURE_SPACE) + "  ", "strong"), Span(say(name))), *chances])
        )
    title = say("Chance in 100, with") if len(bonuses) > 1 else say("Chance in 100")
    return Table([Column(title, "label"), *(Column(as_bonus(bonus)) for bonus in bonuses)], rows)


def table_of_results(results: Mapping[str, str]) -> Table:
    rows = [Row([as_phrase(throw, "strong"), result]) for throw, result in results.items()]
    return Table([Column("", "label"), Column("", "prose")], rows)


def table_in_two_columns(entries: dict[str, str]) -> Table:
    """Each throw in bold, with its result."""
    cells = [[as_phrase(throw, "strong"), as_phrase(result)] for throw, result in entries.items()]
    half = (len(cells) + 1) // 2
    pairs = zip_longest(cells[:half], cells[half:], fillvalue=[(), ()])
    columns = [Column("", "label"), Column("", "prose")] * 2
    return Table(columns, [Row([*left, *right]) for left, right in pairs], "list_in_columns")
