"""The career method: play out lives until one meets the seat's wishes."""

from collections import Counter
from collections.abc import Callable, Mapping

from cardgen.model import skills, upp
from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.problems import CardgenError
from cardgen.rolling.careers import services
from cardgen.rolling.careers.career import Career
from cardgen.rolling.careers.choices import Player, teaches
from cardgen.rolling.personal_touches import Flavour
from cardgen.rolling.wishes import Wishes

TRIES = 12_000
TRIES_FOR_A_NEW_PROFESSION = 200
USUAL_TERMS = (2, 5)
# The Other service has no ranks, so its people are known by their best skill.
CALLINGS = {
    "Gambling": "Gambler",
    "Forgery": "Forger",
    "Brawling": "Bruiser",
    "Streetwise": "Fixer",
    "Bribery": "Go-between",
    "Medical": "Back-street doctor",
    "Mechanical": "Tinker",
    "Electronics": "Safecracker",
}


def profession(career: Career) -> str:
    if career.rank:
        return f"{career.service.ranked} {career.rank_name}"
    callings = [skill for skill, _ in career.skills.most_common() if skill in CALLINGS]
    return CALLINGS[callings[0]] if callings and career.service.name == "Other" else career.service.unranked


def veteran(career: Career) -> Character:
    return Character(
        profession=profession(career),
        service=career.service.name,
        rank=career.rank_name,
        upp=upp.write(career.characteristics.values()),
        age=career.age,
        terms=career.terms,
        skills=skills.best_first(career.skills.items()),
        gear=career.gear(),
        cash=career.cash or None,
        pension=career.pension,
        history=tuple(career.history),
    )


class ByCareer:
    def __init__(self, party: Party, wishes: Wishes, dice: Dice, flavour: Flavour) -> None:
        self.wishes, self.dice, self.flavour = wishes, dice, flavour
        self.edition = services.edition(wishes.edition)
        self.services = [self.edition.services[name] for name in wishes.service or services.SERVICES]
        self.served = Counter(one.service for one in party.characters)
        self.held = {one.profession for one in party.characters}
        self.must_repeat = False
        self.lives = self.deaths = 0

    def make(self, needs: Mapping[str, int], fair: Callable[[int], bool]) -> Character:
        asked = [("--skill", *wish) for wish in self.wishes.skill.items()] + [
            ("--need", *wish) for wish in needs.items()
        ]
        wanted = {skill: level for _, skill, level in sorted(asked, key=lambda wish: wish[2])}
        tests = self._tests(asked, fair)
        appeal = self._appeal(asked)
        failures: Counter[str] = Counter()
        survivors, repeats, fallback = 0, 0, None
        for _ in range(TRIES):
            terms = self.dice.between(*self.wishes.terms or (USUAL_TERMS[0], USUAL_TERMS[1] + bool(wanted)))
            career = Career(self.edition, self.dice, Player(self.dice, appeal, wanted, terms))
            self.lives += 1
            self.deaths += not career.alive
            if not career.alive:
                continue
            survivors += 1
            if unmet := [wish for wish, test in tests.items() if not test(career)]:
                failures.update(unmet)
            elif self.must_repeat or profession(career) not in self.held:
                return self._seat(career)
            else:
                fallback, repeats = fallback or career, repeats + 1
                if repeats > TRIES_FOR_A_NEW_PROFESSION:
                    self.must_repeat = not needs
                    break
        if fallback:
            return self._seat(fallback)
        never = [wish for wish, count in failures.items() if count == survivors] or [*failures]
        raise CardgenError(f"no survivor of {TRIES:,} careers met {' with '.join(never)}; ask for less")

    def _seat(self, career: Career) -> Character:
        self.served[career.service.name] += 1
        self.held.add(profession(career))
        return self.flavour.dress(veteran(career), career.born_soc)

    def _tests(
        self, asked: list[tuple[str, str, int]], fair: Callable[[int], bool]
    ) -> dict[str, Callable[[Career], bool]]:
        def has(skill: str, level: int) -> Callable[[Career], bool]:
            return lambda career: (skills.level_in(career.skills, skill) or 0) >= max(level, 1)

        tests = {f"{flag} {skill}-{level}": has(skill, level) for flag, skill, level in asked}
        tests["--fair"] = lambda career: fair(sum(career.characteristics.values()))
        tests[f"--service {','.join(self.wishes.service)}"] = lambda career: career.service in self.services
        if terms := self.wishes.terms:
            tests[f"--terms {'-'.join(map(str, dict.fromkeys(terms)))}"] = lambda career: (
                terms[0] <= career.terms <= terms[1]
            )
        return tests

    def _appeal(self, asked: list[tuple[str, str, int]]) -> dict[services.Service, float]:
        """The services that can teach all that is asked, with those least seen at the table foremost."""
        able = self.services
        for count, (_, skill, _) in enumerate(asked, 1):
            if not (able := [service for service in able if teaches(self.edition, service, skill)]):
                alone = not any(teaches(self.edition, service, skill) for service in self.services)
                named = " with ".join(
                    f"{flag} {name}" for flag, name, _ in asked[count - 1 if alone else 0 : count]
                )
                among = ", ".join(service.name for service in self.services)
                raise CardgenError(f"{named} cannot be met: no one service teaches it ({among})")
        fewest = min(self.served[service.name] for service in able)
        return {service: 1 / (1 + self.served[service.name] - fewest) ** 3 for service in able}
