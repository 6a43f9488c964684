"""The quick and array methods, which build a character around one of the setting's professions."""

from collections.abc import Callable, Mapping, Sequence

from cardgen.model import skills, upp
from cardgen.model.character import CHARACTERISTICS, Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.skills import identity
from cardgen.problems import NOWHERE, CardgenError, Report, quoted
from cardgen.rolling.personal_touches import Deck, Flavour
from cardgen.rolling.wishes import Wishes
from cardgen.rules import saves, weapons
from cardgen.settings.reader import Profession
from cardgen.typed_text import closest_spelling

ARRAY = (9, 8, 7, 6, 5, 4)
BOOSTS = ((2, 2, 0), (2, 0, 2), (4, 0, 0))
TRIES = 20_000
TOO_MUCH = {
    "quick": "the quick method gives two skills at most, of level 2 at most; try --method array or career",
    "array": "the array method gives three skills, at 1, 2 and 3",
}


class ByProfession:
    def __init__(self, party: Party, wishes: Wishes, dice: Dice, flavour: Flavour, report: Report) -> None:
        self.party, self.wishes, self.dice, self.flavour = party, wishes, dice, flavour
        setting = party.setting
        self.professions = dict(setting.professions)
        if wishes.profession:
            self.professions = dict(self._profession(name, report) for name in wishes.profession)
        if not self.professions:
            raise CardgenError("the setting has no professions to roll; add some, or give --profession")
        known = [*setting.skills, *(skill for one in setting.professions.values() for skill in one.skills)]
        self.spelling = {
            identity(name): name for name in (*(one.name for one in party.armoury.values()), *known)
        }
        self.common = [skill for skill in dict.fromkeys(known) if not weapons.find(skill, party.armoury)]
        held = {one.profession.casefold() for one in party.characters}
        held |= {background.partition(" ")[2] for background in held if party.rules.game == "saves"}
        self.deck = Deck(
            [*self.professions], dice, (name for name in self.professions if name.casefold() in held)
        )
        for flag, wanted in (("--skill", wishes.skill), ("--need", wishes.need)):
            for skill in wanted:
                if identity(skill) not in self.spelling:
                    problem = f"{flag} {quoted(skill)} is no skill of this setting{_hint(skill, known)}"
                    if flag == "--need" and wishes.method == "quick":
                        raise CardgenError(f"{problem}, so no profession can meet it")
                    report.warn(NOWHERE, f"{problem}; it is given as typed")

    def _profession(self, name: str, report: Report) -> tuple[str, Profession]:
        known = self.party.setting.professions
        for own, profession in known.items():
            if identity(name) in (identity(own), identity(own) + "s"):
                return own, profession
        advice = "so its skills are drawn from all of them"
        report.warn(
            NOWHERE, f"--profession {quoted(name)} is not in this setting{_hint(name, [*known])}, {advice}"
        )
        return name, Profession()

    def make(self, needs: Mapping[str, int], fair: Callable[[int], bool]) -> Character:
        def covers(name: str) -> int:
            return len({*map(identity, self.professions[name].skills)} & {*map(identity, needs)})

        most = max(map(covers, self.professions)) if needs else 0
        name = self.deck.deal(lambda name: not most or covers(name) == most)
        profession = self.professions[name]
        wanted: dict[str, int] = {}
        for typed, level in (*self.wishes.skill.items(), *needs.items()):
            skill = self.spelling.get(identity(typed), typed)
            wanted[skill] = max(level, wanted.get(skill, 0))
        if self.party.rules.game == "saves":
            return self.flavour.dress(self._for_saves(name, profession, wanted, fair))
        array = self.wishes.method == "array"
        values = self._fair(lambda: self._array(profession) if array else self._in_order(), fair)
        levels = self._skills(profession, wanted)
        answers = {label: deck.deal() for label, deck in self.flavour.answers.items()} if array else {}
        character = Character(
            profession=name,
            upp=upp.write(values),
            age=self.dice.between(*self.party.setting.ages),
            skills=skills.best_first(levels.items()),
            gear=self._gear(profession, [*levels]),
            cash=self._cash(),
            details=answers,
        )
        return self.flavour.dress(character)

    def _for_saves(
        self, name: str, profession: Profession, wanted: dict[str, int], fair: Callable[[int], bool]
    ) -> Character:
        names, slots = self.party.rules.options["abilities"], self.party.rules.options["slots"]
        bonuses = self._fair(lambda: [saves.ability(self.dice.throw()) for _ in names], fair)
        epithet = self.flavour.epithets.deal()
        armed = any(weapons.find(item, self.party.armoury) for item in profession.gear)
        arms = (
            [] if armed else [skill for skill in profession.skills if weapons.find(skill, self.party.armoury)]
        )
        return Character(
            profession=f"{epithet} {name[0].lower() + name[1:] if name[1:].islower() else name}"
            if epithet
            else name,
            abilities=dict(zip(names, bonuses, strict=True)),
            armour=profession.armour,
            tough=profession.tough,
            trained=profession.trained,
            grip=saves.GRIP if self.party.rules.options["grip"] else None,
            skills=wanted,
            gear=self._gear(profession, [*wanted, *arms[:1]])[:slots],
            cash=self._cash(),
        )

    def _fair(self, throw: Callable[[], list[int]], fair: Callable[[int], bool]) -> list[int]:
        for _ in range(TRIES):
            if fair(sum(values := throw())):
                return values
        raise CardgenError(f"--fair cannot be met: no total in {TRIES:,} tries came near the party's")

    def _in_order(self) -> list[int]:
        return [self.dice.throw() for _ in CHARACTERISTICS]

    def _array(self, profession: Profession) -> list[int]:
        order = dict.fromkeys((*profession.wants, *self.dice.shuffled(CHARACTERISTICS)))
        boosts = (*self.dice.pick(BOOSTS), 0, 0, 0)
        placed = {name: value + boost for name, value, boost in zip(order, ARRAY, boosts, strict=True)}
        return [placed[name] for name in CHARACTERISTICS]

    def _skills(self, profession: Profession, wanted: dict[str, int]) -> dict[str, int]:
        """Wanted skills take the lowest levels that satisfy them, and the profession's own fill the rest."""
        chosen = {skill: 0 for skill, level in wanted.items() if level == 0}
        wished = sorted(wanted.keys() - chosen.keys(), key=lambda skill: (-wanted[skill], skill))
        if self.wishes.method == "array":
            levels = [1, 2, 3]
        else:
            count = 2 if wished or self.dice.chance(90) else 1
            levels = [min(2, wanted[skill]) for skill in wished[:2]]
            levels += [2 if self.dice.chance(10) else 1 for _ in range(count - len(levels))]
        for skill in wished:
            if not (enough := [level for level in levels if level >= wanted[skill]]):
                raise CardgenError(
                    f"{skills.write(wanted)} cannot be met by one character: {TOO_MUCH[self.wishes.method]}"
                )
            chosen[skill] = min(enough)
            levels.remove(min(enough))
        # A profession's first skill is what it is known for.
        own = [*profession.skills[:1], *self.dice.shuffled(profession.skills[1:])]
        if len(self.professions) < 3 and wished:  # a squad of one profession needs variety more
            own = self.dice.shuffled(own)
        if len(own) < len(levels) + len(chosen):
            own += self.dice.shuffled(self.common)
        fresh = [skill for skill in dict.fromkeys(own) if skills.level_in(chosen, skill) is None]
        return chosen | dict(zip(fresh, sorted(levels, reverse=True), strict=False))

    def _gear(self, profession: Profession, trained_in: Sequence[str]) -> tuple[str, ...]:
        """The profession's kit, a weapon for each weapon skill, and a keepsake."""
        armoury = self.party.armoury
        carried = [weapons.find(item, armoury) for item in (*profession.gear, "Hands")]
        arms = [
            skill
            for skill in trained_in
            if (weapon := weapons.find(skill, armoury)) and weapon not in carried
        ]
        return tuple(
            filter(None, (*map(str.capitalize, arms), *profession.gear, self.flavour.keepsakes.deal()))
        )

    def _cash(self) -> int | None:
        amount = self.dice.between(*self.party.setting.cash)
        return round(amount, min(0, 2 - len(str(amount)))) or None


def _hint(typed: str, known: Sequence[str]) -> str:
    meant = closest_spelling(typed, tuple(known))
    return f' (did you mean "{meant}"?)' if meant else ""
