"""What the cards and rosters share, in the games whose characters have a UPP."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from functools import cache, cached_property, partial
from typing import Protocol, TypeVar

from cardgen.content.game_content import (
    BlankValues,
    CardValues,
    GameContent,
    RosterCells,
    RosterColumns,
    Steps,
)
from cardgen.content.words import cash_of, count_of_dice, unbroken
from cardgen.model.attacks import Attack, attacks_of
from cardgen.model.character import Character
from cardgen.model.upp import (
    CHARACTERISTICS,
    HIGHEST_ROLLED,
    PHYSICAL_CHARACTERISTICS,
    UPP_DIGITS,
    UPP_LENGTH,
)
from cardgen.model.weapons import find_weapon
from cardgen.printable import phrases
from cardgen.printable.phrases import LINE_TO_WRITE_ON, Phrase, Span, as_phrase, tick_boxes, with_lead
from cardgen.printable.tables import Column, Score
from cardgen.quick_start import plain_values
from cardgen.typed_text import join_with_and

FIRST_LETTER_DIGIT = 10
HIGHEST_THROW = 12
QUICK_STEPS = "Throw two dice for each of the six boxes below, in order."
LETTERS_IN_A_SHORT_LABEL = 3
UPP_TO_WRITE_IN = as_phrase(phrases.BOX_TO_WRITE_IN * UPP_LENGTH, "boxes")
WOUNDS_TO_WRITE = (Span("\xa0wounds\xa0"), Span("__", "blank"), Span("\xa0"))
PROFESSION_LINE = (Span("Profession "), *[LINE_TO_WRITE_ON] * 3, Span("  Age "), Span("_", "blank"))


class WoundOptions(Protocol):
    @property
    def zeros_to_die(self) -> int: ...


Options = TypeVar("Options", bound=WoundOptions)


@plain_values
class UppBlank(BlankValues):
    scores_prompt: Phrase
    short_scores_prompt: Phrase
    skills_prompt: Phrase
    skill_lines: list[Phrase]
    questions: list[Phrase]


class UppContent(GameContent[Options]):
    @abstractmethod
    def throw_to_hit(self, attack: Attack, character: Character) -> Phrase:
        """The finished throw, such as "hit on 6+"."""

    @abstractmethod
    def example_for(self, character: Character) -> Phrase:
        """What follows the rule at the foot of the front."""

    @abstractmethod
    def steps_for(self, character: Character) -> Steps:
        """The character may be nobody, for a blank card."""

    @abstractmethod
    def about_attacks(self) -> str:
        """What the numbers on a front count, and leave out."""

    def card_values(self, character: Character) -> CardValues:
        attacks = attacks_of(character, self.party.armoury)
        throws = {skill: self.attack_phrase(attack, character) for skill, attack in attacks.by_skill.items()}
        for skill, attack in attacks.by_skill.items():
            if attack.weapon.name == "Hands":
                throws[skill] = (Span("hands ", "gloss"), *throws[skill])
            elif not find_weapon(skill, self.party.armoury):  # Gun Combat
                throws[skill] = (Span(f"{attack.weapon.name.lower()}: ", "gloss"), *throws[skill])
        weapon_lines = [self.weapon_line(item, attack, character) for item, attack in attacks.by_item.items()]
        plain_gear = list(character.gear)
        for item in attacks.by_item:
            plain_gear.remove(item)  # only once, so that a second dagger is still printed
        needs_hands = character.upp and attacks.bare_hands not in attacks.by_name().values()
        return CardValues(
            upp=as_phrase(character.upp) or UPP_TO_WRITE_IN,
            scores=self.score_cells(character),
            skills=self.glossed_skills(character, throws),
            write_packed_skills=partial(self.packed_skills, character, throws),
            gear_label=self.party.setting.labels["gear"],
            cash=cash_of(character, self.party.setting.currency),
            gear=weapon_lines + self.gear_lines(plain_gear, character),
            write_bare_gear=lambda: weapon_lines + self.gear_lines(plain_gear, character, has_glosses=False),
            example=self.example_for(character),
            write_steps=partial(self.steps_for, character),
            bare_hands=self.weapon_line("Hands", attacks.bare_hands, character) if needs_hands else (),
            about_attacks=self.about_attacks() if character.upp else "",
            blows=self.blows_of(character) if character.upp else (),
        )

    def blows_of(self, character: Character) -> Phrase:
        return ()

    def attack_phrase(self, attack: Attack, character: Character) -> Phrase:
        wounds = f"{count_of_dice(attack.weapon.damage)} for wounds"
        if not character.upp and not character.beast_hits:
            return as_phrase(wounds, "gloss")
        return *self.throw_to_hit(attack, character), Span(f", {unbroken(wounds)}", "gloss")

    def scores_of(self, character: Character) -> dict[str, int]:
        return character.characteristics

    def label_of(self, characteristic: str) -> str:
        return self.party.setting.labels[characteristic.lower()]

    def short_label_of(self, characteristic: str) -> str:
        return self.label_of(characteristic)[:LETTERS_IN_A_SHORT_LABEL].upper()

    def wound_scores_in_words(self) -> str:
        return join_with_and([self.label_of(name) for name in PHYSICAL_CHARACTERISTICS], "or")

    def score_label(self, name: str) -> Phrase:
        return as_phrase(name)

    def score_cells(self, character: Character) -> list[Score]:
        values = character.characteristics
        return [self._score_cell(name, values.get(name)) for name in CHARACTERISTICS]

    @cached_property
    def _score_cell(self) -> Callable[[str, int | None], Score]:
        return cache(self._write_score_cell)

    def _write_score_cell(self, name: str, value: int | None) -> Score:
        label = self.score_label(self.label_of(name))
        takes_wounds = name in PHYSICAL_CHARACTERISTICS
        if value is None:
            cell = Score(label, phrases.BOX_FOR_A_SCORE, WOUNDS_TO_WRITE if takes_wounds else ())
        elif takes_wounds:
            cell = Score(label, as_phrase(str(value)), box_count=value)
        else:
            cell = Score(label, as_phrase(str(value)), word=self.party.setting.word_for(name, value))
        return cell._replace(short_label=self.score_label(self.short_label_of(name)))

    def wound_advice(self, character: Character) -> str:
        """The last sentence at the foot of a front, which keeps to one line."""
        words = "Tick a box per wound point." if character.upp else "Tally wounds under the scores."
        return words.replace(" ", "\xa0")

    def tally_advice(self, character: Character) -> str:
        """A card without scores has lines for wounds, in place of boxes."""
        if character.upp:
            return ""
        return "This card has no boxes, so tally wounds until they equal the score."

    def blank_with(
        self,
        how_to_get_scores: str,
        highest: int,
        skills_wanted: str,
        skill_lines: list[Phrase],
        questions: list[str],
    ) -> UppBlank:
        letters = range(FIRST_LETTER_DIGIT, highest + 1)
        key = ", ".join(unbroken(f"{value} as {UPP_DIGITS[value]}") for value in letters)
        copy = f"Then copy all six to the boxes by your name, with {key}."
        return UppBlank(
            upp=UPP_TO_WRITE_IN,
            scores=self.score_cells(Character()),
            profession_line=PROFESSION_LINE,
            write_steps=partial(self.steps_for, Character()),
            scores_prompt=with_lead("1.", how_to_get_scores, copy),
            short_scores_prompt=with_lead("1.", how_to_get_scores),
            skills_prompt=with_lead("2.", skills_wanted),
            skill_lines=skill_lines,
            questions=[
                (*with_lead(f"{number}.", f"{question} "), LINE_TO_WRITE_ON)
                for number, question in enumerate([*questions, "What do you carry?"], 3)
            ],
        )

    def roster_columns(self) -> RosterColumns:
        upp = Column(self.party.setting.labels["upp"], "label")
        scores = [Column(self.short_label_of(name)) for name in CHARACTERISTICS]
        return RosterColumns([upp, *scores], [Column("At 0", "label")], "Tick a box as a score falls to 0.")

    def roster_cells(self, character: Character, ringed: Collection[str]) -> RosterCells:
        values = character.characteristics
        scores = [
            as_phrase(str(values.get(name, "")), "ringed" if name in ringed else "plain")
            for name in CHARACTERISTICS
        ]
        track = tick_boxes(self.options.zeros_to_die)
        return RosterCells([as_phrase(character.upp, "code"), *scores], [track])

    def wound_tracks(self, npc: Character) -> list[Phrase]:
        if npc.beast_hits:
            to_fall, more_to_die = npc.beast_hits
            return [
                (Span(unbroken(f"Falls at {to_fall}") + " ", "strong"), *tick_boxes(to_fall)),
                (
                    Span(unbroken(f"Dies at {to_fall + more_to_die}") + " ", "strong"),
                    *tick_boxes(more_to_die),
                ),
            ]
        values = npc.characteristics
        tracks: list[Phrase] = []
        for name in PHYSICAL_CHARACTERISTICS:
            label = Span(f"{self.short_label_of(name)} {values.get(name, ''):>2} ", "code")
            tracks.append((label, *tick_boxes(values[name])) if values else (label, LINE_TO_WRITE_ON))
        return tracks

    def beast_rule(self) -> str:
        return "It has one track: it falls at the end of the first part, and dies at the end of the second."

    def scores_in_brief(self, npc: Character) -> Phrase:
        return as_phrase(npc.upp, "code")

    def how_to_read_a_upp(self) -> Phrase:
        order = join_with_and([self.label_of(name) for name in CHARACTERISTICS])
        values = range(FIRST_LETTER_DIGIT, HIGHEST_ROLLED + 1)
        letters = [(Span(UPP_DIGITS[value], "code"), Span(f"\xa0is\xa0{value}")) for value in values]
        return (Span(f"Its digits are {order}. "), *phrases.join_phrases(letters, ", "), Span("."))


def skill_to_write(level: int) -> Phrase:
    """A plus in every setting: after an empty line, a hyphen reads as a minus."""
    return LINE_TO_WRITE_ON, Span(f" +{level}", "strong")
