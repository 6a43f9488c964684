"""What a game must say for itself, and what the two games with a UPP share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction

from cardgen.content import words
from cardgen.model import upp
from cardgen.model.character import CHARACTERISTICS, PHYSICAL, Character
from cardgen.model.dice import percent
from cardgen.model.party import Party
from cardgen.printable import BLANK, Column, Phrase, Score, Span, Values, boxes, joined, phrase
from cardgen.rules import weapons
from cardgen.rules.weapons import Attack


def odds(chance: Fraction) -> Phrase:
    return phrase(str(percent(chance)) if chance else "–", "plain" if 0 < chance < 1 else "quiet")


class Game(ABC):
    def __init__(self, party: Party) -> None:
        self.party, self.options = party, party.rules.options

    @abstractmethod
    def shared(self) -> Values:
        """Values for every card and the sheet."""

    @abstractmethod
    def front(self, character: Character) -> Values: ...

    def back(self, character: Character) -> Values:
        return {}

    @abstractmethod
    def blank(self, quick: bool) -> Values: ...

    @abstractmethod
    def sheet(self) -> Values:
        """The reference's tables."""

    @abstractmethod
    def numbers(self, attack: Attack, character: Character) -> str:
        """What a weapon does in this character's hands."""

    @abstractmethod
    def scores(self, character: Character) -> dict[str, int]:
        """The numbers that the roster compares."""

    @abstractmethod
    def roster_columns(self) -> tuple[list[Column], list[Column]]:
        """The columns before the skills, and those after."""

    @abstractmethod
    def roster_cells(
        self, character: Character, best: Sequence[str]
    ) -> tuple[list[Phrase], list[Phrase]]: ...

    @abstractmethod
    def wounds(self, character: Character) -> Phrase:
        """An NPC's numbers, with boxes to run a fight by."""


class UppGame(Game):
    def note(self, value: int | None) -> Phrase:
        """What stands under a characteristic."""
        return ()

    def scores(self, character: Character) -> dict[str, int]:
        return character.characteristics

    def front(self, character: Character) -> Values:
        party, values = self.party, character.characteristics
        by_skill, by_item = weapons.attacks(character, party.armoury)

        def aside(attack: Attack | None) -> Phrase:
            return phrase(self.numbers(attack, character), "aside") if attack else ()

        gear = [
            phrase(", ".join(words.unbroken(item) for item in character.gear if item not in by_item)),
            *((Span(item), *aside(by_item[item])) for item in character.gear if item in by_item),
            words.wealth(character, party),
        ]
        return {
            "upp": phrase(character.upp) or phrase("□" * 6, "marks"),
            "scores": [self._score(name, values.get(name)) for name in CHARACTERISTICS],
            "skills": [
                words.skill(name, level, party) + aside(by_skill.get(name))
                for name, level in character.skills.items()
            ],
            "gear": [line for line in gear if line],
        }

    def _score(self, name: str, value: int | None) -> Score:
        label = self.party.setting.labels[name.lower()]
        if value is None:
            wounds = phrase("hurt ____" if name in PHYSICAL else "")
            return Score(label, phrase("□", "marks"), joined((self.note(None), wounds), " "))
        digit = phrase(f" {upp.DIGITS[value]}" if value > 9 else "", "tag")
        return Score(label, (Span(str(value)), *digit), self.note(value), value * (name in PHYSICAL))

    def blank(self, quick: bool) -> Values:
        label = self.party.setting.labels["upp"]
        values = range(10, 13 if quick else 14)
        key = ", ".join(words.unbroken(f"{value} is {upp.DIGITS[value]}") for value in values)
        return {
            "profession_line": (
                Span("Profession ", "quiet"),
                BLANK,
                BLANK,
                BLANK,
                Span("  Age ", "quiet"),
                Span("_", "blank"),
            ),
            "copy_hex": f"Copy them to the {label} boxes by your name: {key}.",
        }

    def upp_key(self) -> Phrase:
        digits = [(Span(upp.DIGITS[value], "code"), Span(f" {value}")) for value in range(10, 16)]
        return (Span(f"{' '.join(CHARACTERISTICS)}, a digit each.\n"), *joined(digits, ", "), Span("."))

    def roster_columns(self) -> tuple[list[Column], list[Column]]:
        return [Column(self.party.setting.labels["upp"], "label"), *map(Column, CHARACTERISTICS)], [
            Column("At 0", "label")
        ]

    def roster_cells(self, character: Character, best: Sequence[str]) -> tuple[list[Phrase], list[Phrase]]:
        values = character.characteristics
        scores = [
            phrase(str(values.get(name, "")), "ringed" if name in best else "plain")
            for name in CHARACTERISTICS
        ]
        return [phrase(character.upp, "code"), *scores], [boxes(self.options["zeros_to_die"])]

    def wounds(self, character: Character) -> Phrase:
        values = character.characteristics
        tracks = [
            (
                Span(f"{name} {values.get(name, ''):>2} ", "code"),
                *(boxes(values[name]) if values else (BLANK,)),
            )
            for name in PHYSICAL
        ]
        return joined(tracks, "\n")
