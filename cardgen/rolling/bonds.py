"""Private goals, and bonds between the characters."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.rolling.deck import Deck


def with_goals_and_bonds(newcomers: Sequence[Character], party: Party, dice: Dice) -> tuple[Character, ...]:
    """Each is bound to the seats on either side, so that the whole table is one ring."""
    setting = party.setting
    goals = Deck(setting.goals, dice, [one.goal for one in party.characters])
    told = [bond for one in party.characters for bond in one.bonds]
    bonds = Deck(
        setting.bonds, dice, [bond for bond in setting.bonds if any(one.endswith(bond) for one in told)]
    )
    table = [one for one in (*party.characters, *newcomers) if one.name]
    bound = []
    for seat in range(len(table) - len(newcomers), len(table)):
        neighbours = dict.fromkeys([(seat - 1) % len(table), (seat + 1) % len(table)])
        names = [table[other].short_name or table[other].name for other in neighbours if other != seat]
        sentences = tuple(f"{name} {bonds.deal_next()}" for name in names if setting.bonds)
        bound.append(replace(table[seat], goal=goals.deal_next(), bonds=sentences))
    return tuple(bound)
