"""A career's choices, made as a sensible player would, with an eye on the skills that are wanted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from cardgen.model.dice import Dice, chance_of_at_least
from cardgen.model.skills import level_of_skill
from cardgen.rules.rolling.careers.career import Career
from cardgen.rules.rolling.careers.services import Edition, Service
from cardgen.words.terms import id_of

TABLE_WEIGHTS = {"personal": 2, "service": 3, "advanced": 3, "educated": 5}
COMMON_IN_PLAY = {"Grav Vehicle", "Wheeled Vehicle", "Cutlass", "Blade", "Dagger", "Sword", "Foil"}
WEIGHT_IF_COMMON = 8
WEIGHT_IF_UNSUITED = 0.02
LEVEL_TO_MOVE_ON = 3  # from here a player turns to a second gun or blade
CASH_ENOUGH = 20_000


@dataclass(frozen=True, kw_only=True, eq=False)
class SensibleChoices:
    dice: Dice
    service_weights: Mapping[Service, float]
    wanted_skills: Mapping[str, int]
    terms_intended: int
    # Below 0 for a weapon that this body handles badly.
    weapon_suitability: Callable[[str, Mapping[str, int]], int]

    def choose_service(self, characteristics: Mapping[str, int]) -> Service:
        """A service is the likelier for being likely to have them."""
        weights = {}
        for service, weight in self.service_weights.items():
            needed = service.throws["enlistment"].needed_on_dice(characteristics)
            weights[service] = weight * float(chance_of_at_least(needed))
        return self.dice.pick_by_weight(weights)

    def choose_table(self, career: Career, tables: list[str]) -> str:
        """The table likeliest to give a wanted skill, and otherwise any."""
        lacking = self._skills_lacking(career)
        if lacking:
            useful_faces = {table: _count_faces_giving(lacking, career, table) for table in tables}
            most = max(useful_faces.values())
            if most:
                return self.dice.pick_one([table for table in tables if useful_faces[table] == most])
        if not career.skills:  # nobody wants to muster out with none
            tables = [table for table in tables if table != "personal"]
        return self.dice.pick_by_weight({table: TABLE_WEIGHTS[table] for table in tables})

    def choose_skill(self, career: Career, options: list[str]) -> str:
        """A wanted skill; else more of one already begun; else a new one that suits."""
        lacking = self._skills_lacking(career)
        for option in options:
            if id_of(option) in lacking:
                return option
        begun = [option for option in options if 0 < career.skills[option] < LEVEL_TO_MOVE_ON]
        if begun:
            return max(begun, key=lambda option: career.skills[option])
        new = [option for option in options if not career.skills[option]]
        return self.dice.pick_by_weight({option: self._weight_of(option, career) for option in new})

    def wants_another_term(self, career: Career) -> bool:
        """Until the intended terms are served."""
        return career.terms < self.terms_intended

    def wants_cash(self, career: Career, rolls_left: int) -> bool:
        """Always once; again while short of money, unless it is the last chance of a benefit."""
        return career.cash_rolls == 0 or (career.cash < CASH_ENOUGH and rolls_left > 1)

    def _skills_lacking(self, career: Career) -> set[str]:
        wanted = self.wanted_skills.items()
        return {id_of(skill) for skill, level in wanted if not has_learned(career, skill, level)}

    def _weight_of(self, skill: str, career: Career) -> float:
        weight = WEIGHT_IF_COMMON if skill in COMMON_IN_PLAY else 1
        suitability = self.weapon_suitability(skill, career.characteristics)
        if suitability < 0:
            return weight * WEIGHT_IF_UNSUITED
        return weight * (1 + suitability)


def has_learned(career: Career, skill: str, level: int) -> bool:
    """Whether a career has given a skill at this level. No career gives level 0, so that counts as 1."""
    return (level_of_skill(skill, career.skills) or 0) >= max(level, 1)


def can_teach(edition: Edition, service: Service, skill: str) -> bool:
    """Whether any roll or rank in a service gives a skill."""
    taught = {id_of(gain) for gain in service.automatic.values()}
    for table in service.tables:
        taught.update(*_skills_on_each_face(edition, service, table))
    return id_of(skill) in taught


def _count_faces_giving(skills: set[str], career: Career, table: str) -> int:
    return sum(1 for face in _skills_on_each_face(career.edition, career.service, table) if face & skills)


@cache
def _skills_on_each_face(edition: Edition, service: Service, table: str) -> list[set[str]]:
    return [set(map(id_of, edition.cascades.get(gain, [gain]))) for gain in service.tables[table]]
