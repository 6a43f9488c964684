"""What the methods share that build a character around one of the setting's professions."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping

from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.party import Party
from cardgen.model.setting import Profession
from cardgen.model.skills import known_as
from cardgen.model.weapons import find_weapon
from cardgen.problems import NOWHERE, CardgenError, Report, quoted
from cardgen.rolling.deck import Deck
from cardgen.rolling.method import Method
from cardgen.rolling.wishes import Wishes
from cardgen.typed_text import closest_spelling

THROWS_FOR_A_FAIR_TOTAL = 20_000
CASH_DIGITS = 2  # the rest are zeros


class ProfessionMethod(Method):
    """Deals the professions in turn. A subclass says what a character of one is like."""

    def __init__(self, party: Party, wishes: Wishes, dice: Dice, report: Report) -> None:
        super().__init__(party, wishes, dice, report)
        setting = party.setting
        self.professions = dict(setting.professions)
        if wishes.profession:
            self.professions = dict(self._find_profession(name) for name in wishes.profession)
        if not self.professions:
            raise CardgenError("the setting has no professions to roll; add some, or give a `profession`")
        taught = [skill for profession in setting.professions.values() for skill in profession.skills]
        self.setting_skills = tuple(dict.fromkeys([*setting.skills, *taught]))
        weapon_names = [weapon.name for weapon in party.armoury.values()]
        self._spellings = {known_as(name): name for name in (*weapon_names, *self.setting_skills)}
        held = self.professions_held()
        self._deck = Deck(
            list(self.professions), dice, [name for name in self.professions if name.casefold() in held]
        )
        self._check_wished_skills()

    @abstractmethod
    def build_character(self, name: str, profession: Profession, wanted: Mapping[str, int]) -> Character:
        """A character of this profession who has the wanted skills, as yet without a name."""

    def professions_held(self) -> set[str]:
        """Those of the party's characters, in lower case. They are dealt last."""
        return {character.profession.casefold() for character in self.party.characters}

    def make_character(self, needs: Mapping[str, int]) -> Character:
        name = self._deal_profession(needs)
        wanted: dict[str, int] = {}
        for typed, level in (*self.wishes.skill.items(), *needs.items()):
            skill = self._spellings.get(known_as(typed), typed)
            wanted[skill] = max(level, wanted.get(skill, 0))
        return self.touches.finish_character(self.build_character(name, self.professions[name], wanted))

    def throw_until_fair(self, throw_scores: Callable[[], list[int]]) -> list[int]:
        """Scores whose total the `fair` wish allows. No throw is ever edited."""
        for _ in range(THROWS_FOR_A_FAIR_TOTAL):
            scores = throw_scores()
            if self.is_fair(sum(scores)):
                return scores
        raise CardgenError(
            f"`fair` cannot be met: no total in {THROWS_FOR_A_FAIR_TOTAL:,} tries came near the party's"
        )

    def pack_gear(self, profession: Profession, skills: Iterable[str]) -> tuple[str, ...]:
        """A weapon for each weapon skill, the profession's own gear, and a keepsake."""
        armoury = self.party.armoury
        already_carried = [find_weapon(item, armoury) for item in (*profession.gear, "Hands")]
        gear = []
        for skill in skills:
            weapon = find_weapon(skill, armoury)
            if weapon and weapon not in already_carried:
                gear.append(skill.capitalize())
        gear += [*profession.gear, self.touches.keepsakes.deal_next()]
        return tuple(item for item in gear if item)

    def throw_cash(self) -> int | None:
        """A round sum in the setting's range, or `None` for nothing."""
        amount = self.dice.number_between(*self.party.setting.cash)
        zeros = max(0, len(str(amount)) - CASH_DIGITS)
        return round(amount, -zeros) or None

    def _deal_profession(self, needs: Mapping[str, int]) -> str:
        """The next of the professions that teach most of what is needed."""
        if not needs:
            return self._deck.deal_next()
        needed = {known_as(skill) for skill in needs}
        needs_met = {
            name: len(needed.intersection(map(known_as, profession.skills)))
            for name, profession in self.professions.items()
        }
        most_met = max(needs_met.values())
        return self._deck.deal_next(lambda name: needs_met[name] == most_met)

    def _find_profession(self, typed: str) -> tuple[str, Profession]:
        professions = self.party.setting.professions
        for name, profession in professions.items():
            if known_as(typed) in (known_as(name), known_as(name) + "s"):
                return name, profession
        unknown = (
            f"`profession` {quoted(typed)} is not in this setting{_suggestion(typed, tuple(professions))}"
        )
        self.report.warn(NOWHERE, f"{unknown}, so its skills are drawn from all of them")
        return typed, Profession()

    def _check_wished_skills(self) -> None:
        for wish, skills in (("skill", self.wishes.skill), ("need", self.wishes.need)):
            for skill in skills:
                if known_as(skill) in self._spellings:
                    continue
                suggestion = _suggestion(skill, self.setting_skills)
                unknown = f"`{wish}` {quoted(skill)} is no skill of this setting{suggestion}"
                if wish == "need" and self.wishes.method == "quick":
                    raise CardgenError(f"{unknown}, so no profession can meet it")
                self.report.warn(NOWHERE, f"{unknown}; it is given as typed")


def _suggestion(typed: str, known: tuple[str, ...]) -> str:
    meant = closest_spelling(typed, known)
    if meant is None:
        return ""
    return f' (did you mean "{meant}"?)'
