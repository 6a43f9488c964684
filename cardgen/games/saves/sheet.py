"""The tables on the saves game's throw reference."""

from collections.abc import Sequence

from cardgen.content.number_words import as_bonus, as_range, chance_cell
from cardgen.games.saves import arithmetic
from cardgen.games.saves.arithmetic import Outcome
from cardgen.games.saves.options import SavesOptions
from cardgen.games.saves.wording import ability_key, fate_at_zero
from cardgen.model.character import MOST_GRIP
from cardgen.model.dice import as_percent, chance_of_at_least
from cardgen.printable.phrases import as_phrase
from cardgen.printable.pieces import layout_values
from cardgen.printable.tables import Column, Row, Table


@layout_values
class SavesSheet:
    """The reference's tables and numbers."""

    chances: Table
    reactions: Table
    morale: Table
    surprise: int
    surprise_by: int
    base_grip: int
    most_grip: int
    base_hits: int
    ability_key: str
    fate_at_zero: str


def write_saves_sheet(options: SavesOptions) -> SavesSheet:
    """The tables, under these options."""
    return SavesSheet(
        chances=_chances_table(options),
        reactions=_table_of_outcomes(arithmetic.REACTIONS),
        morale=_table_of_outcomes(arithmetic.MORALE),
        surprise=as_percent(arithmetic.chance_of_surprise()),
        surprise_by=arithmetic.LEAD_FOR_SURPRISE,
        base_grip=arithmetic.STARTING_GRIP,
        most_grip=MOST_GRIP,
        base_hits=arithmetic.BASE_HITS,
        ability_key=ability_key(),
        fate_at_zero=fate_at_zero(options),
    )


def _chances_table(options: SavesOptions) -> Table:
    if options.abilities:
        bonuses = [outcome.result for outcome in arithmetic.ABILITY_BONUSES]
        columns = [Column("Ability", "label"), *(Column(as_bonus(bonus)) for bonus in bonuses)]
    else:
        bonuses = [0]
        columns = [Column("", "label"), Column("")]
    rows = []
    for label, throw in (("Plain", options.save), ("Advantage", options.advantage)):
        chances = [chance_cell(chance_of_at_least(throw - bonus)) for bonus in bonuses]
        rows.append(Row([as_phrase(f"{label} {throw}+", "strong"), *chances]))
    return Table(columns, rows)


def _table_of_outcomes(outcomes: Sequence[Outcome[str]]) -> Table:
    rows = [
        Row([as_phrase(as_range(one.low, one.high), "strong"), one.result, chance_cell(one.chance)])
        for one in outcomes
    ]
    return Table([Column("Throw"), Column("", "prose"), Column("%")], rows)
