"""What every method of rolling does: fill a party's seats, one after another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import median_low
from typing import NamedTuple

from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.dice import Dice, chance_of_at_least
from cardgen.model.party import Party
from cardgen.model.skills import level_of_skill
from cardgen.model.weapons import Weapon
from cardgen.rules.rolling.personal_touches import PersonalTouches
from cardgen.rules.rolling.wishes import Wishes
from cardgen.words.problems import Report
from cardgen.words.speaking import spoken

ChanceToHit = Callable[[Attack, Mapping[str, int]], Fraction]  # the game's, given the characteristics
Needs = list[tuple[str, int]]  # skills, each with its least level
USUAL_CHANCE_TO_HIT = chance_of_at_least(8)


class FairTotals(NamedTuple):
    """How far apart totals may be, and the range that the first one must fall in."""

    spread: int
    least: int
    most: int


class FairRange:
    """The totals that the next character may have. It closes in as seats are taken."""

    def __init__(self, totals: FairTotals, seated_totals: Sequence[int]) -> None:
        self.spread, self.least, self.most = totals
        if not seated_totals:
            return
        if max(seated_totals) - min(seated_totals) <= self.spread:
            self.least = max(seated_totals) - self.spread
            self.most = min(seated_totals) + self.spread
        else:  # the party was edited by hand, so aim for its middle
            self.least = median_low(seated_totals) - self.spread // 2
            self.most = self.least + self.spread

    def allows_total(self, total: int) -> bool:
        """Whether this total is near enough to all the others."""
        return self.least <= total <= self.most

    def add_total(self, total: int) -> None:
        """Narrow the range for a character just seated."""
        self.least = max(self.least, total - self.spread)
        self.most = min(self.most, total + self.spread)


@dataclass
class CareerCount:
    """How many lives were played out to find the survivors."""

    tried: int = 0
    died: int = 0


class Method(ABC):
    """One way of making characters, for one roll."""

    fair_totals = FairTotals(spread=4, least=41, most=45)  # around the average of six throws

    def __init__(
        self, party: Party, wishes: Wishes, dice: Dice, report: Report, chance_to_hit: ChanceToHit
    ) -> None:
        self.party = party
        self.wishes = wishes
        self.dice = dice
        self.report = report
        self.chance_to_hit = chance_to_hit
        self.touches = PersonalTouches(
            party.setting, dice, party.characters + party.npcs + party.earlier_characters
        )
        self.careers = CareerCount()
        seated_totals = [self.total_of(one) for one in party.characters if one.upp or one.abilities]
        self._fair_range = FairRange(self.fair_totals, seated_totals)

    @abstractmethod
    def make_character(self, needs: Mapping[str, int]) -> Character:
        """One character who meets the wishes, and has these of the skills that the party needs."""

    def name_for(self, skill: str) -> str:
        """What the game calls one of the setting's skills."""
        return skill

    def armed_with(self, weapon: Weapon, character: Character) -> Character:
        return replace(character, gear=(spoken().as_gear(weapon.name), *character.gear))

    def total_of(self, character: Character) -> int:
        """The number that `fair` compares."""
        return sum(character.characteristics.values())

    def is_fair(self, total: int) -> bool:
        """Whether the next character may have this total."""
        return not self.wishes.fair or self._fair_range.allows_total(total)

    def roll_characters(self, count: int) -> tuple[Character, ...]:
        """Newcomers for the party. Its needs are shared among them, the hardest first."""
        needs = sorted(self.wishes.need.items(), key=lambda need: -need[1])
        needs = self._needs_not_met(needs, self.party.characters)
        newcomers = []
        for seats_left in range(count, 0, -1):
            share_of_needs = dict(needs[::seats_left])
            newcomer = self.make_character(share_of_needs)
            newcomers.append(newcomer)
            self._fair_range.add_total(self.total_of(newcomer))
            needs = self._needs_not_met(needs, [newcomer])
        return tuple(newcomers)

    def _needs_not_met(self, needs: Needs, characters: Sequence[Character]) -> Needs:
        return [
            (skill, level)
            for skill, level in needs
            if not _anyone_has(self.name_for(skill), level, characters)
        ]


def _anyone_has(skill: str, least_level: int, characters: Sequence[Character]) -> bool:
    for character in characters:
        level = level_of_skill(skill, character.skills)
        if level is not None and level >= least_level:
            return True
    return False
