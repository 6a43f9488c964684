"""What the methods share that build a character around one of the setting's professions."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.setting import Profession
from cardgen.model.weapons import find_weapon, weapon_for_skill
from cardgen.rules.rolling.deck import Deck
from cardgen.rules.rolling.method import USUAL_CHANCE_TO_HIT, ChanceToHit, Method
from cardgen.rules.rolling.weapons import weight_of_weapons
from cardgen.rules.rolling.wished_names import check_wished_skills, professions_wished
from cardgen.rules.rolling.wishes import Wishes
from cardgen.words.problems import Report, error_in_run
from cardgen.words.speaking import spoken
from cardgen.words.terms import id_of

THROWS_TO_TRY = 20_000
THROWS_TO_SUIT = 300  # after so many, a fair throw is taken whether or not it suits
CASH_DIGITS = 2  # the rest are zeros
# What a profession wants most should be about the best score, or else good, or at least not poor.
NEAR_THE_BEST = 1
GOOD_SCORE = 7
PASSABLE_SCORE = 6
POOR_SCORE = 4  # in anything that it wants
WELL_BORN = 9
TITLED = 11


class Standard(NamedTuple):
    """How well a profession must suit."""

    least_score: int  # in what it wants most
    wants_counted: int | None = None  # all, unless it says


FALLING_STANDARDS = (
    Standard(GOOD_SCORE),
    Standard(PASSABLE_SCORE),
    Standard(PASSABLE_SCORE, wants_counted=2),
    Standard(PASSABLE_SCORE, wants_counted=1),
)


def _suits_standing(profession: Profession, standing: int) -> bool:
    """A noble is well born, and a knight is no shepherd."""
    if standing >= TITLED and profession.wants:
        return "SOC" in profession.wants[:2] or profession.wants[0] == "EDU"
    return standing >= WELL_BORN or profession.wants[:1] != ("SOC",)


class ProfessionMethod(Method):
    """Throws the scores, and finds a profession that suits them. A subclass says what the rest is like."""

    def __init__(
        self, party: Party, wishes: Wishes, dice: Dice, report: Report, chance_to_hit: ChanceToHit
    ) -> None:
        super().__init__(party, wishes, dice, report, chance_to_hit)
        setting = party.setting
        self.professions = professions_wished(wishes.profession, setting, report)
        if not self.professions:
            raise error_in_run("no_professions")
        weapon_names = [weapon.name for weapon in party.armoury.values()]
        names = (*weapon_names, *setting.skill_names)
        self._spellings = {id_of(self.name_for(name)): name for name in names}
        self._spellings |= {id_of(name): name for name in names}
        held = {
            setting.key_of_profession_in(one.profession).casefold() or one.profession.casefold()
            for one in party.characters
        }
        dealt_already = [key for key in self.professions if key.casefold() in held]
        self._deck = Deck(list(self.professions), dice, dealt_already)
        check_wished_skills(wishes, self._spellings, setting.skill_names, report)

    @abstractmethod
    def throw_scores(self, profession: Profession | None) -> Character:
        """A character with scores and nothing else. The profession is given if it was chosen first."""

    @abstractmethod
    def build_character(self, scored: Character, name: str, wanted: Mapping[str, int]) -> Character:
        """The same character in this profession, with the wanted skills, as yet without a name."""

    def aptitudes_of(self, character: Character) -> Mapping[str, int]:
        """STR to SOC, or what stands for them, as a profession's `wants` are matched with them."""
        return character.characteristics

    def chooses_profession_first(self, needs: Mapping[str, int]) -> bool:
        """A wish that narrows the professions turns the order round: scores are thrown until they suit."""
        return bool(self.wishes.profession or self.wishes.skill or needs)

    def calling_of(self, character: Character, is_feminine: bool) -> str:
        """What their card calls their profession. Until they have a name, they have only its key."""
        return self.party.setting.name_of_profession(character.profession, is_feminine)

    def make_character(self, needs: Mapping[str, int]) -> Character:
        wanted: dict[str, int] = {}
        for typed, level in (*self.wishes.skill.items(), *needs.items()):
            skill = self._spellings.get(id_of(typed), typed)
            wanted[skill] = max(level, wanted.get(skill, 0))
        if self.chooses_profession_first(needs):
            name = self._deal_profession_meeting(needs)
            scored = self._throw_until_suited(name, wanted)
        else:
            scored = self._throw_until_fair(None)
            name = self._deal_profession_suiting(scored)
        character, is_feminine = self.touches.finish_character(self.build_character(scored, name, wanted))
        return replace(character, profession=self.calling_of(character, is_feminine))

    def can_use(self, skill_or_item: str, character: Character) -> bool:
        """False only for a weapon that this body handles worse than most people do, or cannot carry."""
        weapon = weapon_for_skill(skill_or_item, self.party.armoury)
        if weapon is None:
            return True
        weight = weight_of_weapons([weapon.name], self.party.armoury)
        is_too_heavy = weight > self.aptitudes_of(character)["STR"]
        chance = self.chance_to_hit(Attack(weapon, 0), character.characteristics)
        return chance >= USUAL_CHANCE_TO_HIT and not is_too_heavy

    def pack_gear(
        self, character: Character, profession: Profession, skills: Iterable[str]
    ) -> tuple[str, ...]:
        """A weapon for each weapon skill, the profession's own gear if they can use it, and a keepsake."""
        armoury = self.party.armoury
        own_gear = [item for item in profession.gear if self.can_use(item, character)]
        already_carried = [find_weapon(item, armoury) for item in (*own_gear, "Hands")]
        gear = []
        for skill in skills:
            weapon = find_weapon(skill, armoury)
            if weapon and weapon not in already_carried:
                gear.append(spoken().as_gear(skill))
        gear += [*own_gear, self.touches.keepsakes.deal_next()]
        return tuple(item for item in gear if item)

    def throw_cash(self) -> int | None:
        """A round sum in the setting's range, or `None` for nothing."""
        amount = self.dice.number_between(*self.party.setting.cash)
        zeros = max(0, len(str(amount)) - CASH_DIGITS)
        return round(amount, -zeros) or None

    def _throw_until_fair(self, profession: Profession | None) -> Character:
        """No throw is ever edited: a set that will not do is thrown away whole."""
        for _ in range(THROWS_TO_TRY):
            scored = self.throw_scores(profession)
            if self.is_fair(self.total_of(scored)):
                return scored
        raise error_in_run("fair_never_met", tries=THROWS_TO_TRY)

    def _throw_until_suited(self, name: str, wanted: Collection[str]) -> Character:
        for _ in range(THROWS_TO_SUIT):
            scored = self._throw_until_fair(self.professions[name])
            can_use_wanted = all(self.can_use(skill, scored) for skill in wanted)
            if can_use_wanted and self._suits(scored, Standard(GOOD_SCORE), name):
                break
        return scored

    def _suits(self, character: Character, standard: Standard, name: str) -> bool:
        """Whether they have what it wants, and can use the weapons that it is known for."""
        profession = self.professions[name]
        scores = [self.aptitudes_of(character)[one] for one in profession.wants[: standard.wants_counted]]
        if scores and (scores[0] < standard.least_score or min(scores) <= POOR_SCORE):
            return False
        if character.upp and not _suits_standing(profession, character.characteristics["SOC"]):
            return False
        return all(self.can_use(item, character) for item in (*profession.skills[:1], *profession.gear))

    def _deal_profession_suiting(self, character: Character) -> str:
        """One not yet dealt if any suits, even a little. Otherwise one comes again."""
        best = max(self.aptitudes_of(character).values())
        standards = (Standard(max(best - NEAR_THE_BEST, GOOD_SCORE)), *FALLING_STANDARDS)
        for deal in (self._deck.deal_undealt, self._deck.deal_next):
            for standard in standards:
                if name := deal(partial(self._suits, character, standard)):
                    return name
        return self._deck.deal_next()

    def _deal_profession_meeting(self, needs: Mapping[str, int]) -> str:
        """The next of the professions that teach most of what is needed."""
        needed = {id_of(self.name_for(skill)) for skill in needs}
        needs_met = {
            name: len(needed.intersection(id_of(self.name_for(skill)) for skill in profession.skills))
            for name, profession in self.professions.items()
        }
        most_met = max(needs_met.values())
        return self._deck.deal_next(lambda name: needs_met[name] == most_met)
