"""The quick and array methods, for games whose characters have a UPP."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from cardgen.model.character import Character
from cardgen.model.setting import Profession
from cardgen.model.skill_notation import write_skills
from cardgen.model.skills import highest_first
from cardgen.model.upp import CHARACTERISTICS, write_upp
from cardgen.model.weapons import weapon_for_skill
from cardgen.rules.rolling.by_profession import ProfessionMethod
from cardgen.words.problems import error_in_run
from cardgen.words.terms import id_of
from cardgen.words.voice import Complaint

CHANCE_OF_SECOND_SKILL = 90  # in 100
CHANCE_OF_LEVEL_2 = 10
ARRAY = (9, 8, 7, 6, 5, 4)
ARRAY_BOOSTS = ((2, 2, 0, 0, 0, 0), (2, 0, 2, 0, 0, 0), (4, 0, 0, 0, 0, 0))
FEWEST_PROFESSIONS_FOR_VARIETY = 3


class UppMethod(ProfessionMethod):
    """A UPP, an age, and a few of the profession's skills."""

    skill_limit: ClassVar[Complaint]  # said when a wish asks for more

    @abstractmethod
    def levels_to_give(self, wished_levels: list[int]) -> list[int]:
        """The level of each skill that the character will have, given those wished for, highest first."""

    def choose_details(self) -> dict[str, str]:
        """Whatever else the method settles."""
        return {}

    def build_character(self, scored: Character, name: str, wanted: Mapping[str, int]) -> Character:
        profession = self.professions[name]
        usable_skills = tuple(skill for skill in profession.skills if self.can_use(skill, scored))
        skills = self._choose_skills(usable_skills, wanted)
        return replace(
            scored,
            profession=name,
            age=self.dice.number_between(*self.party.setting.ages),
            skills=highest_first(skills),
            gear=self.pack_gear(scored, profession, skills),
            cash=self.throw_cash(),
            details=self.choose_details(),
        )

    def _choose_skills(self, own_skills: Sequence[str], wanted: Mapping[str, int]) -> dict[str, int]:
        """Wanted skills take the lowest levels that satisfy them, and the profession's own take the rest."""
        skills = {skill: 0 for skill, level in wanted.items() if level == 0}
        wished = {skill: level for skill, level in highest_first(wanted).items() if level > 0}
        free_levels = self.levels_to_give(list(wished.values()))
        for skill, least_level in wished.items():
            high_enough = [level for level in free_levels if level >= least_level]
            if not high_enough:
                asked = write_skills(wanted)
                raise error_in_run("skills_past_the_limit", skills=asked, limit=self.skill_limit)
            skills[skill] = min(high_enough)
            free_levels.remove(min(high_enough))
        candidates = self._skills_in_order(own_skills, bool(wished), len(free_levels) + len(skills))
        by_game_name: dict[str, str] = {}
        for skill in (*skills, *candidates):
            by_game_name.setdefault(id_of(self.name_for(skill)), skill)
        new_skills = [skill for skill in by_game_name.values() if skill not in skills]
        return skills | dict(zip(new_skills, sorted(free_levels, reverse=True), strict=False))

    def _skills_in_order(self, own_skills: Sequence[str], has_wishes: bool, count_needed: int) -> list[str]:
        """The speciality first, then the others, and then if those are too few any peaceful one."""
        skills = [*own_skills[:1], *self.dice.in_random_order(own_skills[1:])]
        if has_wishes and len(self.professions) < FEWEST_PROFESSIONS_FOR_VARIETY:
            skills = self.dice.in_random_order(skills)  # or a squad would all be alike
        if len(set(map(self.name_for, skills))) < count_needed:
            skill_names = self.party.setting.skill_names
            peaceful = [skill for skill in skill_names if not weapon_for_skill(skill, self.party.armoury)]
            skills += self.dice.in_random_order(peaceful)
        return list(dict.fromkeys(skills))


class QuickMethod(UppMethod):
    """Two dice for each characteristic, in order, and one or two skills."""

    skill_limit = Complaint("quick_skills", methods=("array", "career"))

    def throw_scores(self, profession: Profession | None) -> Character:
        return Character(upp=write_upp(self.dice.two_dice() for _ in CHARACTERISTICS))

    def levels_to_give(self, wished_levels: list[int]) -> list[int]:
        count = 2 if wished_levels or self.dice.comes_up(CHANCE_OF_SECOND_SKILL) else 1
        levels = [min(level, 2) for level in wished_levels[:count]]
        while len(levels) < count:
            levels.append(2 if self.dice.comes_up(CHANCE_OF_LEVEL_2) else 1)
        return levels


class ArrayMethod(UppMethod):
    """Fixed numbers, placed where the profession wants them, and three skills."""

    skill_limit = Complaint("array_skills")

    def chooses_profession_first(self, needs: Mapping[str, int]) -> bool:
        return True

    def throw_scores(self, profession: Profession | None) -> Character:
        wants = profession.wants if profession else ()
        best_first = dict.fromkeys([*wants, *self.dice.in_random_order(CHARACTERISTICS)])
        boosts = self.dice.pick_one(ARRAY_BOOSTS)
        placed = {name: value + boost for name, value, boost in zip(best_first, ARRAY, boosts, strict=True)}
        return Character(upp=write_upp(placed[name] for name in CHARACTERISTICS))

    def levels_to_give(self, wished_levels: list[int]) -> list[int]:
        return [1, 2, 3]

    def choose_details(self) -> dict[str, str]:
        return self.touches.answer_questions()
