"""What the games whose characters have a UPP share."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Protocol, TypeVar

from cardgen.content.character_words import wealth_of
from cardgen.content.game_content import GameContent, GameValues, RosterCells, RosterColumns
from cardgen.content.number_words import unbroken
from cardgen.games.game import Doubt, Game, HouseRule
from cardgen.model.character import CHARACTERISTICS, PHYSICAL_CHARACTERISTICS, Character
from cardgen.model.party import Party
from cardgen.model.upp import UPP_DIGITS, UPP_LENGTH
from cardgen.model.weapons import Attack, attacks_of
from cardgen.printable.phrases import (
    LINE_TO_WRITE_ON,
    SQUARE,
    Phrase,
    Span,
    Tone,
    as_phrase,
    join_phrases,
    tick_boxes,
)
from cardgen.printable.tables import Column, Score
from cardgen.reading import fields

ZEROS_TO_DIE = HouseRule(fields.whole_number(1, 3), "death with {} of STR, DEX and END at 0")
FIRST_LETTER_DIGIT = 10
HIGHEST_ROLLED = 15
UPP_TO_WRITE_IN = as_phrase(SQUARE * UPP_LENGTH, "boxes")
PROFESSION_LINE = (
    Span("Profession ", "quiet"),
    *[LINE_TO_WRITE_ON] * 3,
    Span("  Age ", "quiet"),
    Span("_", "blank"),
)
ZEROS_KEY = "Tick “At 0” as STR, DEX or END runs out."


class UppGame(Game):
    """A game whose characters have a UPP."""

    def doubts_about(self, character: Character, party: Party) -> Iterator[Doubt]:
        if character.abilities or character.hits is not None:
            advice = f"{self.name} does not print them; did you mean `rules` saves?"
            key = "abilities" if character.abilities else "hits"
            yield Doubt(f"has abilities or Hits, and {advice}", key, once="abilities")


class WoundOptions(Protocol):
    """The option that every such game has."""

    @property
    def zeros_to_die(self) -> int: ...


Options = TypeVar("Options", bound=WoundOptions)


@dataclass(frozen=True, kw_only=True)
class UppCard(GameValues):
    """The numbers on a character's card."""

    hint: str
    skills: list[Phrase]
    gear: list[Phrase]


@dataclass(frozen=True, kw_only=True)
class UppBlank(GameValues):
    """The boxes and lines on a blank card."""

    profession_line: Phrase = PROFESSION_LINE
    copy_hex: str
    skill_lines: list[Phrase]


class UppContent(GameContent[Options]):
    """The words and numbers for six characteristics, with wounds on the first three."""

    def note_under_score(self, value: int | None) -> Phrase:
        """What stands under a characteristic, or under its empty box."""
        return ()

    def scores_of(self, character: Character) -> dict[str, int]:
        return character.characteristics

    def upp_phrase(self, character: Character) -> Phrase:
        """The UPP, or boxes to write it in."""
        return as_phrase(character.upp) or UPP_TO_WRITE_IN

    def score_cells(self, character: Character) -> list[Score]:
        """A cell for each characteristic."""
        values = character.characteristics
        if not values:
            return [self._empty_score_cell(name) for name in CHARACTERISTICS]
        return [self._score_cell(name, value) for name, value in values.items()]

    def _score_cell(self, name: str, value: int) -> Score:
        number = [Span(str(value))]
        if value >= FIRST_LETTER_DIGIT:
            number.append(Span(f" {UPP_DIGITS[value]}", "tag"))
        box_count = value if name in PHYSICAL_CHARACTERISTICS else 0
        return Score(self._label_of(name), tuple(number), self.note_under_score(value), box_count)

    def _empty_score_cell(self, name: str) -> Score:
        notes = [self.note_under_score(None)]
        if name in PHYSICAL_CHARACTERISTICS:
            notes.append(as_phrase("hurt ____"))
        return Score(self._label_of(name), tick_boxes(1), join_phrases(notes, " "))

    def _label_of(self, characteristic: str) -> str:
        return self.party.setting.labels[characteristic.lower()]

    def skill_lines(self, character: Character) -> list[Phrase]:
        """Each skill, and beside a weapon skill its numbers."""
        attacks = attacks_of(character, self.party.armoury).by_skill
        return [
            self.skill_phrase(skill, level) + self._attack_aside(attacks.get(skill), character)
            for skill, level in character.skills.items()
        ]

    def gear_lines(self, character: Character) -> list[Phrase]:
        """The plain gear run together, a line for each weapon that no skill shows, and the money."""
        attacks = attacks_of(character, self.party.armoury).by_item
        weapons = [item for item in character.gear if item in attacks]
        plain_gear = [unbroken(item) for item in character.gear if item not in attacks]
        lines = [
            as_phrase(", ".join(plain_gear)),
            *((Span(item), *self._attack_aside(attacks[item], character)) for item in weapons),
            wealth_of(character, self.party.setting.currency),
        ]
        return [line for line in lines if line]

    def _attack_aside(self, attack: Attack | None, character: Character) -> Phrase:
        if attack is None:
            return ()
        return as_phrase(self.attack_words(attack, character), "aside")

    def how_to_copy_hex(self, highest: int) -> str:
        """How a blank card's numbers, up to the highest that its method gives, become a UPP."""
        values = range(FIRST_LETTER_DIGIT, highest + 1)
        key = ", ".join(unbroken(f"{value} is {UPP_DIGITS[value]}") for value in values)
        return f"Copy them to the {self.party.setting.labels['upp']} boxes by your name: {key}."

    def roster_columns(self) -> RosterColumns:
        upp = Column(self.party.setting.labels["upp"], "label")
        return RosterColumns([upp, *map(Column, CHARACTERISTICS)], [Column("At 0", "label")], ZEROS_KEY)

    def roster_cells(self, character: Character, ringed: Collection[str]) -> RosterCells:
        values = character.characteristics
        scores = [
            as_phrase(str(values.get(name, "")), "ringed" if name in ringed else "plain")
            for name in CHARACTERISTICS
        ]
        return RosterCells(
            [as_phrase(character.upp, "code"), *scores], [tick_boxes(self.options.zeros_to_die)]
        )

    def wound_tracks(self, npc: Character) -> Phrase:
        values = npc.characteristics
        tracks = []
        for name in PHYSICAL_CHARACTERISTICS:
            if values:
                tracks.append((Span(f"{name} {values[name]:>2} ", "code"), *tick_boxes(values[name])))
            else:
                tracks.append((Span(f"{name}    ", "code"), LINE_TO_WRITE_ON))
        return join_phrases(tracks, "\n")


def how_to_read_a_upp() -> Phrase:
    """The order of the digits, and what the letters stand for."""
    values = range(FIRST_LETTER_DIGIT, HIGHEST_ROLLED + 1)
    letters = [(Span(UPP_DIGITS[value], "code"), Span(f" {value}")) for value in values]
    return (Span(f"{' '.join(CHARACTERISTICS)}, a digit each.\n"), *join_phrases(letters, ", "), Span("."))


def what_zeros_mean(zeros_to_die: int, state_at_two: str) -> str:
    """What comes of one, two or three of STR, DEX and END reaching 0."""
    if zeros_to_die == 1:
        return "One at 0: dead."
    if zeros_to_die == 2:
        return "One at 0: unconscious; two: dead."
    return f"One at 0: unconscious; two: {state_at_two}; three: dead."


def skill_to_write(level: int, tone: Tone = "strong") -> Phrase:
    """A plus in every setting: after an empty line, a hyphen reads as a minus."""
    return LINE_TO_WRITE_ON, Span(f" +{level}", tone)
