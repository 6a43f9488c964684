"""The tables on the classic game's throw reference."""

from itertools import groupby, zip_longest

from cardgen.content.weapons_in_play import weapons_in_play
from cardgen.content.words import as_bonus, as_range, chance_cell
from cardgen.games.classic import arithmetic
from cardgen.games.classic.options import ClassicOptions
from cardgen.games.classic.wording import ABOUT_ATTACKS, tiring_rule, wound_rules_of
from cardgen.games.upp_content import UppContent
from cardgen.model.dice import chance_of_at_most
from cardgen.model.upp import HIGHEST_ROLLED
from cardgen.printable.phrases import Phrase, as_phrase
from cardgen.printable.tables import Column, Row, Table

THROWS = range(3, 16)
DMS = range(-3, 5)
TARGETS = range(2, 13)
COUNTDOWN_TURNS = range(1, 6)
COUNTDOWN_STARTS = (arithmetic.COUNTDOWN_START, arithmetic.COUNTDOWN_START + 2)  # before and after a repair
REACTIONS_IN_FIRST_COLUMN = 6


class ClassicSheet:
    """No option changes a table. The layout leaves out those that are not in force."""

    def __init__(self, content: UppContent[ClassicOptions]) -> None:
        self.chances = _chances_table()
        self.dms = _characteristic_dm_table()
        self.under = _characteristic_throw_table()
        self.reactions = _reaction_table()
        self.countdown_start = arithmetic.COUNTDOWN_START
        self.countdown = _countdown_table()
        self.upp_key = content.how_to_read_a_upp()
        self.about_attacks = ABOUT_ATTACKS
        self.tiring = tiring_rule(weapons_in_play(content.party))
        self.wounds = wound_rules_of(content)
        self.intelligence = content.label_of("INT")


def _columns_by_throw(title: str, throws: range) -> list[Column]:
    return [Column(title, "label"), *(Column(f"{throw}+") for throw in throws)]


def _dm_cell(dm: int) -> Phrase:
    if dm == 0:
        return as_phrase("·", "quiet")
    return as_phrase(as_bonus(dm))


def _chances_table() -> Table:
    rows = []
    for dm in DMS:
        chances = [chance_cell(arithmetic.chance_of_success(throw, dm)) for throw in THROWS]
        rows.append(Row([as_phrase(as_bonus(dm), "strong"), *chances], strong=dm == 0))
    return Table(_columns_by_throw("DM", THROWS), rows)


def _characteristic_dm_table() -> Table:
    """Values that have the same DMs share a row."""
    rows = []
    for dms, same_values in groupby(range(1, HIGHEST_ROLLED + 1), _dms_for_value):
        values = list(same_values)
        rows.append(Row([as_phrase(as_range(values[0], values[-1]), "strong"), *map(_dm_cell, dms)]))
    return Table(_columns_by_throw("Score", THROWS), rows)


def _dms_for_value(value: int) -> list[int]:
    return [arithmetic.characteristic_dm(value, throw) for throw in THROWS]


def _characteristic_throw_table() -> Table:
    columns = [Column("Target", "label"), *(Column(str(target)) for target in TARGETS)]
    chances = [chance_cell(chance_of_at_most(target)) for target in TARGETS]
    return Table(columns, [Row([as_phrase("%", "quiet"), *chances])])


def _reaction_table() -> Table:
    entries = [(as_phrase(str(throw), "strong"), words) for throw, words in arithmetic.REACTIONS.items()]
    first_column = entries[:REACTIONS_IN_FIRST_COLUMN]
    second_column = entries[REACTIONS_IN_FIRST_COLUMN:]
    pairs = zip_longest(first_column, second_column, fillvalue=("", ""))
    rows = [Row([*left, *right]) for left, right in pairs]
    return Table([Column(""), Column("", "prose")] * 2, rows)


def _countdown_table() -> Table:
    rows = []
    for start in COUNTDOWN_STARTS:
        chances = [chance_cell(arithmetic.chance_of_disaster(start, turn)) for turn in COUNTDOWN_TURNS]
        rows.append(Row([as_phrase(f"% from {start}+", "quiet"), *chances]))
    return Table([Column("By turn", "label"), *(Column(str(turn)) for turn in COUNTDOWN_TURNS)], rows)
