"""What the setting adds to the numbers: a name, a hook, a keepsake, and draws from its tables."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.character import Character
from cardgen.model.dice import Dice
from cardgen.model.setting import PLACE_OF_THE_PROFESSION, DrawCondition, DrawTable, Epithet, Setting
from cardgen.rules.rolling.deck import Deck
from cardgen.rules.rolling.names import Namer
from cardgen.words.terms import id_of


class Finished(NamedTuple):
    character: Character
    is_feminine: bool  # as their name is, for the words that must agree with it


class PersonalTouches:
    """One roll's decks. What someone in the party already has is not dealt until a deck runs out."""

    def __init__(self, setting: Setting, dice: Dice, seated: Sequence[Character]) -> None:
        self._setting = setting
        self._dice = dice
        self._namer = Namer(setting, dice, seated)
        self._hooks = Deck(list(setting.lists.hooks), dice, [one.notes for one in seated])
        self.keepsakes = Deck(setting.lists.keepsakes, dice, [item for one in seated for item in one.gear])
        callings = "\n".join(one.profession for one in seated)
        in_use = [text for text, epithet in setting.lists.epithets.items() if _is_in(epithet, callings)]
        self._epithets = Deck(list(setting.lists.epithets), dice, in_use)
        told = " ".join(line for one in seated for line in one.history)
        self._deeds = {
            id_of(name): Deck(deeds, dice, [deed for deed in deeds if deed in told])
            for name, deeds in setting.lists.deeds.items()
        }
        answers_in_use = [answer for one in seated for answer in one.details.values()]
        self._answers = {
            question.label: Deck(question.answers, dice, answers_in_use)
            for question in setting.questions.values()
        }

    def answer_questions(self) -> dict[str, str]:
        """An answer to each of the setting's questions, under its label."""
        return {label: deck.deal_next() for label, deck in self._answers.items()}

    def deed_for(self, gained: str) -> str:
        """What someone did to gain a skill or a score, if the setting says."""
        deck = self._deeds.get(id_of(gained))
        return deck.deal_next() if deck else ""

    def epithet_for(self, character: Character, is_feminine: bool) -> str:
        """One that suits them, if the setting has any."""
        epithets = self._setting.lists.epithets
        text = self._epithets.deal_next(lambda text: self._suits(epithets[text].when, character))
        return (text and is_feminine and epithets[text].feminine) or text

    def finish_character(self, character: Character, soc_at_birth: int | None = None) -> Finished:
        """The character with a name, a hook, and whatever the setting's tables give."""
        finished = character
        for label, table in self._setting.lists.tables.items():
            if self._suits(table.when, character) and self._dice.comes_up(table.chance):
                finished = _with_results(finished, self._draw_from(table), table.into, label)
        soc = character.characteristics.get("SOC", 0)
        name = self._namer.new_name(soc, soc if soc_at_birth is None else soc_at_birth)
        hook = self._hooks.deal_next(lambda words: self._suits(self._setting.lists.hooks[words], character))
        return Finished(
            replace(finished, name=name.full, short_name=name.short, notes=hook), name.is_feminine
        )

    def _suits(self, condition: DrawCondition, character: Character) -> bool:
        values = character.characteristics
        for name, (least, most) in condition.characteristics.items():
            if name not in values or not least <= values[name] <= most:
                return False
        if condition.ages and not condition.ages[0] <= (character.age or -1) <= condition.ages[1]:
            return False
        if condition.skills and self._skills_of(character).isdisjoint(map(id_of, condition.skills)):
            return False
        if condition.professions is None:
            return True
        names = f"{character.profession} {self._setting.name_of_profession(character.profession)}"
        return any(word.casefold() in names.casefold() for word in condition.professions)

    def _skills_of(self, character: Character) -> set[str]:
        """A background with no skills stands for the one that its profession is known for."""
        profession = self._setting.profession_called(character.profession)
        return set(map(id_of, character.skills or (profession.skills[:1] if profession else ())))

    def _draw_from(self, table: DrawTable) -> tuple[str, ...]:
        undrawn = dict(table.results)
        drawn: list[str] = []
        while undrawn and len(drawn) < table.draw:
            result = self._dice.pick_by_weight(undrawn)
            drawn.append(result)
            del undrawn[result]
        return tuple(drawn)


def _is_in(epithet: Epithet, callings: str) -> bool:
    forms = (form.replace(PLACE_OF_THE_PROFESSION, "").strip() for form in (epithet.text, epithet.feminine))
    return any(form and form in callings for form in forms)


def _with_results(character: Character, results: tuple[str, ...], into: str, label: str) -> Character:
    if not results:
        return character
    if into == "gear":
        return replace(character, gear=character.gear + results)
    if into == "traits":
        return replace(character, traits=character.traits + results)
    return replace(character, details={**character.details, label: ", ".join(results)})
