"""How the saves game rolls a character: abilities, a background, and the Hits and items that follow."""

from collections.abc import Mapping

from cardgen.games.saves import arithmetic
from cardgen.games.saves.options import SavesOptions
from cardgen.model.character import Character
from cardgen.model.setting import Profession
from cardgen.model.weapons import find_weapon
from cardgen.rolling.by_profession import ProfessionMethod
from cardgen.rolling.fairness import FairTotals


class BackgroundMethod(ProfessionMethod):
    """A background is one of the setting's professions, after one of its epithets."""

    fair_totals = FairTotals(spread=1, least=0, most=1)

    @property
    def options(self) -> SavesOptions:
        options: SavesOptions = self.party.rules.options
        return options

    def total_of(self, character: Character) -> int:
        return sum(arithmetic.abilities_of(character, self.options.abilities).values())

    def professions_held(self) -> set[str]:
        backgrounds = super().professions_held()
        without_epithets = {background.partition(" ")[2] for background in backgrounds}
        return backgrounds | without_epithets

    def build_character(self, name: str, profession: Profession, wanted: Mapping[str, int]) -> Character:
        bonuses = self.throw_until_fair(self._throw_abilities)
        return Character(
            profession=_background_of(self.touches.epithets.deal_next(), name),
            abilities=dict(zip(self.options.abilities, bonuses, strict=True)),
            armour=profession.armour,
            tough=profession.tough,
            trained=profession.trained,
            grip=arithmetic.STARTING_GRIP if self.options.grip else None,
            skills=wanted,
            gear=self.pack_gear(profession, [*wanted, *self._weapon_if_unarmed(profession)])[
                : self.options.slots
            ],
            cash=self.throw_cash(),
        )

    def _throw_abilities(self) -> list[int]:
        return [arithmetic.ability_bonus(self.dice.two_dice()) for _ in self.options.abilities]

    def _weapon_if_unarmed(self, profession: Profession) -> list[str]:
        """The profession's first weapon skill, where its gear has no weapon."""
        armoury = self.party.armoury
        if any(find_weapon(item, armoury) for item in profession.gear):
            return []
        return [skill for skill in profession.skills if find_weapon(skill, armoury)][:1]


def _background_of(epithet: str, profession: str) -> str:
    if not epithet:
        return profession
    if profession[1:].islower():  # its capital is only for starting a line
        profession = profession.lower()
    return f"{epithet} {profession}"
