"""How the saves game rolls a character: abilities, a background, and the Hits and items that follow."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.model.character import Character
from cardgen.model.setting import PLACE_OF_THE_PROFESSION, Profession
from cardgen.model.weapons import Weapon, find_weapon
from cardgen.rules.games.saves import arithmetic
from cardgen.rules.games.saves.options import SavesOptions
from cardgen.rules.rolling.by_profession import ProfessionMethod
from cardgen.rules.rolling.method import FairTotals
from cardgen.words.speaking import spoken

AVERAGE_THROW = 7
THROW_FOR_EACH_POINT = 2  # of an ability


class BackgroundMethod(ProfessionMethod):
    """A background is one of the setting's professions, with one of its epithets."""

    fair_totals = FairTotals(spread=1, least=0, most=1)

    @property
    def options(self) -> SavesOptions:
        options: SavesOptions = self.party.rules.options
        return options

    def total_of(self, character: Character) -> int:
        return sum(arithmetic.abilities_of(character, self.options.abilities).values())

    def throw_scores(self, profession: Profession | None) -> Character:
        names = self.options.abilities
        return Character(abilities={name: arithmetic.ability_bonus(self.dice.two_dice()) for name in names})

    def aptitudes_of(self, character: Character) -> Mapping[str, int]:
        """The first ability stands for the body, the second for the hands, and the third for the mind."""
        bonuses = [*character.abilities.values(), 0, 0, 0]
        body, hands, mind = (AVERAGE_THROW + THROW_FOR_EACH_POINT * bonus for bonus in bonuses[:3])
        return {"STR": body, "END": body, "DEX": hands, "INT": mind, "EDU": mind, "SOC": mind}

    def build_character(self, scored: Character, name: str, wanted: Mapping[str, int]) -> Character:
        profession = self.professions[name]
        gear = self.pack_gear(scored, profession, [*wanted, *self._weapon_if_unarmed(profession)])
        return replace(
            scored,
            profession=name,
            armour=profession.armour,
            tough=profession.tough,
            trained=profession.trained,
            grip=arithmetic.grip_of(scored, self.options.abilities) if self.options.grip else None,
            skills=wanted,
            gear=gear[: self.options.slots],
            cash=self.throw_cash(),
        )

    def calling_of(self, character: Character, is_feminine: bool) -> str:
        profession = super().calling_of(character, is_feminine)
        epithet = self.touches.epithet_for(character, is_feminine)
        if not epithet:
            return profession
        if not epithet.startswith(PLACE_OF_THE_PROFESSION) and profession[1:].islower():
            profession = spoken().in_a_sentence(profession)  # its capital is only for starting a line
        if PLACE_OF_THE_PROFESSION in epithet:
            return epithet.replace(PLACE_OF_THE_PROFESSION, profession)
        return f"{epithet} {profession}"

    def armed_with(self, weapon: Weapon, character: Character) -> Character:
        armed = super().armed_with(weapon, character)
        return replace(armed, gear=armed.gear[: self.options.slots])

    def _weapon_if_unarmed(self, profession: Profession) -> list[str]:
        """The profession's first weapon skill, where its gear has no weapon."""
        armoury = self.party.armoury
        if any(find_weapon(item, armoury) for item in profession.gear):
            return []
        return [skill for skill in profession.skills if find_weapon(skill, armoury)][:1]
