"""The tables on the saves game's throw reference."""

from collections.abc import Sequence

from cardgen.content.weapons_in_play import examples_by_damage, weapons_in_play, weapons_of_setting
from cardgen.content.words import as_bonus, as_range, chance_cell
from cardgen.games.saves import arithmetic, wording
from cardgen.games.saves.arithmetic import Outcome
from cardgen.games.saves.options import SavesOptions
from cardgen.model.dice import as_percent, chance_of_at_least
from cardgen.model.party import Party
from cardgen.printable.phrases import as_phrase
from cardgen.printable.tables import Column, Row, Table


class SavesSheet:
    def __init__(self, party: Party) -> None:
        options: SavesOptions = party.rules.options
        weapons = [*weapons_in_play(party), *weapons_of_setting(party)]
        self.chances = _chances_table(options)
        self.reactions = _table_of_outcomes(arithmetic.REACTIONS)
        self.morale = _table_of_outcomes(arithmetic.MORALE)
        self.surprise = as_percent(arithmetic.chance_of_surprise())
        self.surprise_by = arithmetic.LEAD_FOR_SURPRISE
        self.starting_grip = wording.starting_grip(options)
        self.grip_rule = wording.GRIP_RULE
        self.order_of_a_round = wording.order_of_a_round(options)
        self.victims_choice = wording.THE_VICTIMS_CHOICE
        self.damage = "; ".join(f"{hits} for {names}" for hits, names in examples_by_damage(party).items())
        self.has_bursts = any(weapon.based_on in ("Automatic Rifle", "Submachine Gun") for weapon in weapons)
        self.base_hits = arithmetic.BASE_HITS
        self.ability_key = wording.ability_key()
        self.fate_at_zero = f"{wording.fate_at_zero(options)} {wording.after_the_fate(options)}"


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
