"""A table's worth of characters, rolled seat by seat."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median_low

from cardgen.model import skills
from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party, empty_party
from cardgen.reading import fields
from cardgen.reading.node import Source, node_of, node_of_arguments
from cardgen.rolling.by_profession import ByProfession
from cardgen.rolling.careers.method import ByCareer
from cardgen.rolling.personal_touches import Flavour
from cardgen.rolling.wishes import COUNT, read_wishes
from cardgen.rules import saves


@dataclass(frozen=True)
class Rolled:
    characters: tuple[Character, ...]
    seed: int
    lives: int = 0  # careers played out
    deaths: int = 0


class Window:
    """The totals that --fair allows. It starts near the average and closes in on those seated."""

    def __init__(self, party: Party) -> None:
        self.names = party.rules.options.get("abilities")
        self.spread, self.least, self.most = (4, 41, 45) if self.names is None else (1, 0, 1)
        if totals := [self.total(one) for one in party.characters if one.upp or one.abilities]:
            self.least, self.most = max(totals) - self.spread, min(totals) + self.spread
        if totals and max(totals) - min(totals) > self.spread:  # edited by hand since
            self.least = median_low(totals) - self.spread // 2
            self.most = self.least + self.spread

    def total(self, character: Character) -> int:
        values = character.characteristics if self.names is None else saves.abilities(character, self.names)
        return sum(values.values())

    def allows(self, total: int) -> bool:
        return self.least <= total <= self.most

    def seat(self, character: Character) -> None:
        total = self.total(character)
        self.least, self.most = max(self.least, total - self.spread), min(self.most, total + self.spread)


def _covered(skill: str, level: int, characters: Sequence[Character]) -> bool:
    return any((own := skills.level_in(one.skills, skill)) is not None and own >= level for one in characters)


def roll_seats(party: Party, count: int, asked: Mapping[str, object], caller: Source) -> Rolled:
    """Newcomers for a party, under its recorded wishes and those now asked for."""
    request = node_of_arguments(asked, caller)
    wishes = read_wishes(party, request)
    fields.try_reading(node_of(count, request.source, key="the number of characters"), COUNT)
    caller.report.stop_if_wrong()
    seed = secrets.randbelow(1_000_000) if wishes.seed is None else wishes.seed
    dice = Dice(seed)
    flavour = Flavour(party.setting, dice, party.characters + party.npcs)
    careers = ByCareer(party, wishes, dice, flavour) if wishes.method == "career" else None
    method = careers or ByProfession(party, wishes, dice, flavour, caller.report)
    window = Window(party)
    needs = sorted(wishes.need.items(), key=lambda need: -need[1])
    newcomers: list[Character] = []
    for seats_left in range(count, 0, -1):
        needs = [need for need in needs if not _covered(*need, newcomers[-1:] or party.characters)]
        newcomers.append(
            method.make(dict(needs[::seats_left]), window.allows if wishes.fair else lambda _: True)
        )
        window.seat(newcomers[-1])
    return Rolled(tuple(newcomers), seed, *((careers.lives, careers.deaths) if careers else ()))


def roll_party(
    count: int, game: Mapping[str, object], asked: Mapping[str, object], caller: Source
) -> tuple[Party, Rolled]:
    """A new party, which records how it was rolled."""
    given = node_of_arguments(game, caller)
    party = empty_party(fields.pairs_of(given), given)
    rolled = roll_seats(party, count, asked, caller)
    record = node_of({"seed": rolled.seed, **asked}, given.source, key="rolled")
    return replace(party, characters=rolled.characters, sections={"rolled": record}), rolled
