"""The career method: play out lives until one meets the seat's wishes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.weapons import find_weapon
from cardgen.model.wishes import SERVICES
from cardgen.rules.rolling.careers.career import Career
from cardgen.rules.rolling.careers.career_words import career_words_in
from cardgen.rules.rolling.careers.choices import SensibleChoices, can_teach, has_learned
from cardgen.rules.rolling.careers.equipping import equip_veteran
from cardgen.rules.rolling.careers.services import Service, load_edition
from cardgen.rules.rolling.careers.veteran import history_of, profession_after, veteran_of
from cardgen.rules.rolling.method import USUAL_CHANCE_TO_HIT, ChanceToHit, Method
from cardgen.rules.rolling.weapons import weight_of_weapons
from cardgen.rules.rolling.wishes import Wishes
from cardgen.words.problems import CardgenError, Report, error_in_run
from cardgen.words.speaking import spoken
from cardgen.words.voice import Complaint, Option

CAREERS_TO_TRY = 12_000
TRIES_FOR_A_NEW_PROFESSION = 200
CHANCE_FOR_ONE_POINT = Fraction(1, 6)
USUAL_TERMS = (2, 5)
TERMS_WITH_WANTED_SKILLS = (2, 6)
REPEAT_AVERSION = 3  # the power by which a service's weight falls with each veteran of it at the table


class WishedSkill(NamedTuple):
    """A skill that this seat must have, and the wish that asks for it."""

    wish: str
    skill: str
    level: int


class CareerMethod(Method):
    """No result is edited: a career that fails a wish is thrown away whole."""

    def __init__(
        self, party: Party, wishes: Wishes, dice: Dice, report: Report, chance_to_hit: ChanceToHit
    ) -> None:
        super().__init__(party, wishes, dice, report, chance_to_hit)
        self._words = career_words_in(spoken())
        if not self._words.services:
            raise error_in_run("careers_not_translated", language=spoken().name)
        self._edition = load_edition(wishes.edition)
        self._services = [self._edition.services[name] for name in wishes.service or SERVICES]
        self._seated_by_service = Counter(character.service for character in party.characters)
        self._professions_held = {character.profession for character in party.characters}
        self._professions_ran_out = False

    def make_character(self, needs: Mapping[str, int]) -> Character:
        wished = [WishedSkill("skill", skill, level) for skill, level in self.wishes.skill.items()]
        wished += [WishedSkill("need", skill, level) for skill, level in needs.items()]
        career = self._find_career(wished, has_needs=bool(needs))
        veteran = veteran_of(career, self._words)
        if self.wishes.equip:
            scores = career.characteristics
            veteran = equip_veteran(
                veteran,
                career.service.key,
                self.party,
                self.dice,
                lambda weapon: self._weapon_suitability(weapon, scores) >= 0,
            )
        veteran, is_feminine = self.touches.finish_character(veteran, career.soc_at_birth)
        veteran = replace(
            veteran,
            profession=profession_after(career, self._words, is_feminine),
            rank=self._words.rank(career.service.key, career.rank_name, is_feminine),
            history=history_of(career, self._words, is_feminine, self.party.setting, self.touches.deed_for),
        )
        self._seated_by_service[veteran.service] += 1
        self._professions_held.add(veteran.profession)
        return veteran

    def _has_a_new_profession(self, career: Career) -> bool:
        names = (profession_after(career, self._words, is_feminine) for is_feminine in (False, True))
        return self._professions_held.isdisjoint(names)

    def _weapon_suitability(self, skill: str, characteristics: Mapping[str, int]) -> int:
        """About how many points on two dice this body gains with a weapon, or loses."""
        weapon = find_weapon(skill, self.party.armoury)
        if weapon is None:
            return 0
        if weight_of_weapons([skill], self.party.armoury) > characteristics["STR"]:
            return -1
        gain = self.chance_to_hit(Attack(weapon, 0), characteristics) - USUAL_CHANCE_TO_HIT
        return round(gain / CHANCE_FOR_ONE_POINT)

    def _find_career(self, wished: list[WishedSkill], has_needs: bool) -> Career:
        """The first that meets every wish with a profession new to the party, or else the first at all."""
        failures: Counter[tuple[str, str]] = Counter()
        survivor_count = 0
        repeats: list[Career] = []
        for career in self._surviving_careers(wished):
            survivor_count += 1
            unmet = self._wishes_unmet_by(career, wished)
            if unmet:
                failures.update(unmet)
                continue
            if self._professions_ran_out or self._has_a_new_profession(career):
                return career
            repeats.append(career)
            if len(repeats) > TRIES_FOR_A_NEW_PROFESSION:
                self._professions_ran_out = not has_needs
                break
        if repeats:
            return repeats[0]
        never_met = [wish for wish, count in failures.items() if count == survivor_count]
        to_blame = [
            Complaint("wish", wish=Option(wish), value=value) for wish, value in never_met or failures
        ]
        raise error_in_run("no_career_met_wishes", tries=CAREERS_TO_TRY, wishes=to_blame)

    def _surviving_careers(self, wished: list[WishedSkill]) -> Iterator[Career]:
        wanted_skills: dict[str, int] = {}
        for _, skill, level in wished:
            wanted_skills[skill] = max(level, wanted_skills.get(skill, 0))
        service_weights = self._service_weights(wished)
        terms = self.wishes.terms or (TERMS_WITH_WANTED_SKILLS if wished else USUAL_TERMS)
        for _ in range(CAREERS_TO_TRY):
            choices = SensibleChoices(
                dice=self.dice,
                service_weights=service_weights,
                wanted_skills=wanted_skills,
                terms_intended=self.dice.number_between(*terms),
                weapon_suitability=self._weapon_suitability,
            )
            career = Career(self._edition, self.dice, choices)
            self.careers.tried += 1
            if not career.is_alive:
                self.careers.died += 1
            elif self._makes_a_sensible_veteran(career):
                yield career

    def _makes_a_sensible_veteran(self, career: Career) -> bool:
        """They served two terms, unless terms were wished for, and can carry what they were given."""
        has_served = self.wishes.terms is not None or career.terms >= USUAL_TERMS[0]
        weight = weight_of_weapons(career.benefits, self.party.armoury)
        return has_served and weight <= career.characteristics["STR"]

    def _wishes_unmet_by(self, career: Career, wished: list[WishedSkill]) -> list[tuple[str, str]]:
        unmet = [
            (wish, f"{skill}-{level}")
            for wish, skill, level in wished
            if not has_learned(career, skill, level)
        ]
        if not self.is_fair(sum(career.characteristics.values())):
            unmet.append(("fair", ""))
        if career.service not in self._services:
            unmet.append(("service", ",".join(self.wishes.service)))
        if self.wishes.terms:
            fewest, most = self.wishes.terms
            if not fewest <= career.terms <= most:
                unmet.append(("terms", str(fewest) if fewest == most else f"{fewest}-{most}"))
        return unmet

    def _service_weights(self, wished: list[WishedSkill]) -> dict[Service, float]:
        """The services that can teach all that is wished, with those least seen at the table foremost."""
        able = self._services
        for count, one in enumerate(wished, 1):
            teachers = [service for service in self._services if can_teach(self._edition, service, one.skill)]
            able = [service for service in able if service in teachers]
            if not able:
                raise self._no_service_teaches(wished[:count] if teachers else [one])
        seated = {
            service: self._seated_by_service[self._words.name_of_service(service.key)] for service in able
        }
        fewest = min(seated.values())
        return {service: 1 / (1 + count - fewest) ** REPEAT_AVERSION for service, count in seated.items()}

    def _no_service_teaches(self, wished: list[WishedSkill]) -> CardgenError:
        named = [Complaint("wish", wish=Option(one.wish), value=one.skill) for one in wished]
        services = [self._words.name_of_service(service.key) for service in self._services]
        return error_in_run("no_service_teaches", wishes=named, services=services)
