"""A career's choices, made as a sensible player would, with an eye on the skills that are wanted."""

from collections.abc import Mapping
from functools import cache

from cardgen.model.dice import Dice, at_least
from cardgen.model.skills import identity, level_in
from cardgen.rolling.careers.career import Career
from cardgen.rolling.careers.services import Characteristics, Edition, Service
from cardgen.rules import classic, weapons

TABLE_APPEAL = {"personal": 2, "service": 3, "advanced": 3, "educated": 5}
COMMON = {"Grav Vehicle", "Wheeled Vehicle", "Cutlass", "Blade", "Dagger", "Sword", "Foil"}
ENOUGH = 3  # the level at which a player turns to a second gun or blade
CHANCE = {needed: float(at_least(needed)) for needed in range(13)}


@cache
def offers(edition: Edition, service: Service, table: str) -> list[set[str]]:
    """For each face of a table's die, the skills that it can give."""
    return [{*map(identity, edition.cascades.get(gain, [gain]))} for gain in service.tables[table]]


def teaches(edition: Edition, service: Service, skill: str) -> bool:
    rolled = set().union(*(face for table in service.tables for face in offers(edition, service, table)))
    return identity(skill) in rolled | {*map(identity, service.automatic.values())}


class Player:
    def __init__(
        self, dice: Dice, appeal: Mapping[Service, float], wanted: Mapping[str, int], terms: int
    ) -> None:
        self.dice, self.appeal, self.wanted, self.terms = dice, appeal, wanted, terms

    def _lacking(self, career: Career) -> set[str]:
        return {
            identity(skill)
            for skill, level in self.wanted.items()
            if (level_in(career.skills, skill) or 0) < max(level, 1)
        }

    def service(self, characteristics: Characteristics) -> Service:
        return self.dice.weighted(
            {
                service: appeal * CHANCE[service.throws["enlistment"].needs(characteristics)]
                for service, appeal in self.appeal.items()
            }
        )

    def table(self, career: Career, tables: list[str]) -> str:
        if lacking := self._lacking(career):
            odds = {
                table: sum(bool(face & lacking) for face in offers(career.edition, career.service, table))
                for table in tables
            }
            if best := max(odds.values()):
                return self.dice.pick([table for table in tables if odds[table] == best])
        if not career.skills:  # nobody wants to muster out with none
            tables = [table for table in tables if table != "personal"]
        return self.dice.weighted({table: TABLE_APPEAL[table] for table in tables})

    def cascade(self, career: Career, options: list[str]) -> str:
        lacking = self._lacking(career)
        if wanted := [option for option in options if identity(option) in lacking]:
            return wanted[0]
        if begun := [option for option in options if 0 < career.skills[option] < ENOUGH]:
            return max(begun, key=career.skills.__getitem__)
        return self.dice.weighted(
            {option: _suits(option, career) for option in options if not career.skills[option]}
        )

    def stays(self, career: Career) -> bool:
        return career.terms < self.terms

    def takes_cash(self, career: Career, rolls_left: int) -> bool:
        return career.cash_rolls == 0 or (career.cash < 20_000 and rolls_left > 1)


def _suits(option: str, career: Career) -> float:
    """Favour what turns up in play, and a weapon that this body handles well."""
    weapon = weapons.table("classic").get(identity(option))
    dm = classic.attack_dm(weapons.Attack(weapon, 0), career.characteristics) if weapon else 0
    return (8 if option in COMMON else 1) * (0.02 if dm < 0 else 1 + dm)
