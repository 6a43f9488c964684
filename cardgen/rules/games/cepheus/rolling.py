"""The quick and array methods, with this game's names for the skills."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.model.attacks import attacks_carried_by
from cardgen.model.character import Character
from cardgen.model.skills import highest_first
from cardgen.model.weapons import Weapon
from cardgen.rules.games.cepheus.skills import name_in_this_game
from cardgen.rules.rolling.upp_methods import ArrayMethod, QuickMethod, UppMethod
from cardgen.words.voice import Complaint


class CepheusMethod(UppMethod):
    def name_for(self, skill: str) -> str:
        return name_in_this_game(skill, self.party.armoury)

    def make_character(self, needs: Mapping[str, int]) -> Character:
        """Skills are renamed last, since hooks and gear go by the setting's names."""
        return self._in_this_games_terms(super().make_character(needs))

    def armed_with(self, weapon: Weapon, character: Character) -> Character:
        return self._in_this_games_terms(super().armed_with(weapon, character))

    def _in_this_games_terms(self, character: Character) -> Character:
        """Nobody is dealt a weapon that they are unskilled with, so each gives level 0."""
        carried = attacks_carried_by(character, self.party.armoury).values()
        skills = {attack.weapon.skill: 0 for attack in carried if attack.weapon.skill}
        for skill, level in character.skills.items():
            name = self.name_for(skill)
            skills[name] = max(level, skills.get(name, 0))
        return replace(character, skills=highest_first(skills))


class CepheusQuick(CepheusMethod, QuickMethod):
    skill_limit = Complaint("quick_skills", methods=("array",))


class CepheusArray(CepheusMethod, ArrayMethod):
    pass
