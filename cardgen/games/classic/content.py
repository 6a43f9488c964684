"""What the classic game's cards say."""

import re
from collections.abc import Sequence

from cardgen.content.npcs import foe_attacks_of
from cardgen.content.number_words import as_bonus, count_of_dice, unbroken
from cardgen.games.classic import arithmetic
from cardgen.games.classic.fight_arithmetic import FIGURES
from cardgen.games.classic.fight_page import (
    FOE_COLUMNS,
    ClassicFight,
    foe_attack_rows,
    weapons_in_play,
    weapons_of_setting,
    write_classic_fight,
)
from cardgen.games.classic.options import ClassicOptions
from cardgen.games.classic.sheet import ClassicSheet, write_classic_sheet
from cardgen.games.classic.weapon_cards import write_weapon_card
from cardgen.games.upp_content import (
    HIGHEST_THROW,
    QUICK_STEPS,
    UppBlank,
    UppContent,
    name_in_a_sentence,
    skill_to_write,
)
from cardgen.model.armour import Worn
from cardgen.model.attacks import Attack, attacks_carried_by
from cardgen.model.character import Character
from cardgen.model.dice import as_percent
from cardgen.printable.colours import Accent
from cardgen.printable.emblems import emblem_names
from cardgen.printable.phrases import CIRCLE, Phrase, Span, as_phrase, tick_boxes, with_lead
from cardgen.printable.pieces import Card, Section
from cardgen.printable.tables import Badge, Column, Row
from cardgen.typed_text import join_with_and

EXAMPLE_THROW = 8
ARRAY_STEPS = (
    "Write 4, 5, 6, 7, 8 and 9 in the six boxes below, in any order. Add 2 to two of them, or 4 to one."
)
HIGHEST_IN_THE_ARRAY = 13


class ClassicContent(UppContent[ClassicOptions]):
    """The classic game's words and numbers."""

    has_weapon_tables = True

    def attack_phrase(self, attack: Attack, character: Character) -> Phrase:
        phrase = super().attack_phrase(attack, character)
        if not attack.is_unskilled:
            return phrase
        own_dm, others_dm = as_bonus(arithmetic.UNSKILLED_DM), as_bonus(FIGURES.unskilled_target_dm)
        return *phrase, Span(
            f"; unskilled, so {own_dm} is counted, and attacks on them get {others_dm}", "gloss"
        )

    def what_full_boxes_mean(self) -> str:
        if self.options.zeros_to_die < 3:
            return super().what_full_boxes_mean()
        return "One score all ticked knocks you out, two are a serious wound, and three kill you."

    def throw_to_hit(self, attack: Attack, character: Character) -> str:
        return f"{_needed_to_hit(attack, character)}+"

    def worn_in_words(self, worn: Worn) -> str:
        words = super().worn_in_words(worn)
        if not worn.kind or re.search(rf"(?i)\b{worn.kind}\b", words):
            return words
        return f"{words} ({worn.kind})"  # the kind is what an attacker looks up

    def example_for(self, character: Character) -> Phrase:
        skill = self.main_skill_of(character)
        if skill:
            aim = f"To reach {EXAMPLE_THROW} with {skill}"
            needed = _needed_with(character.skills[skill])
        elif character.upp and character.skills:
            attack = self.main_attack_of(character)
            aim = f"To hit with {name_in_a_sentence(attack.weapon)}"
            needed = _needed_to_hit(attack, character)
        else:
            return as_phrase(f"Try to reach the referee’s number. {self.wound_advice(character)}")
        return (
            Span(f"{aim}, throw "),
            Span(unbroken(f"{needed} or more"), "strong"),
            Span(f". {self.wound_advice(character)}"),
        )

    def steps_for(self, character: Character) -> list[Phrase]:
        return [
            with_lead("Say what you do.", "If it could go wrong, the referee names a number to reach."),
            with_lead(
                "Throw two dice and add your skill.",
                self._task_example(character),
                self._other_help(character),
            ),
            with_lead("To attack, throw two dice.", self._attack_example(character)),
            with_lead(
                "When you are hurt,",
                "tick a box for each point on the attacker’s dice.",
                f"Your first wound in a fight all falls on {self.wound_scores_in_words()}, at random;",
                "later, you choose for each die. Extra points go on another, and your throws stay the same.",
                self.what_full_boxes_mean(),
                self.tally_advice(character),
            ),
        ]

    def blank_values(self, method: str) -> UppBlank:
        questions = [question.ask for question in self.party.setting.questions.values()]
        if method == "quick":
            lines = [skill_to_write(1), skill_to_write(1)]
            return self.blank_with(
                QUICK_STEPS, HIGHEST_THROW, "Name one or two things that you are good at.", lines, questions
            )
        lines = [skill_to_write(level) for level in (3, 2, 1)]
        return self.blank_with(
            ARRAY_STEPS, HIGHEST_IN_THE_ARRAY, "Name three skills, your best first.", lines, questions
        )

    def sheet_values(self) -> ClassicSheet:
        return write_classic_sheet(self)

    def weapon_cards(self, owner: Character, accent: Accent, with_emblems: bool, copies: int) -> list[Card]:
        attacks = attacks_carried_by(owner, self.party.armoury)
        if owner == Character():
            attacks = {weapon.name: Attack(weapon, 0) for weapon in weapons_of_setting(self.party)}
        cards: list[Card] = []
        for item, attack in attacks.items():
            has_emblem = with_emblems and attack.weapon.emblem in emblem_names()
            badge = Badge(attack.weapon.emblem if has_emblem else "", accent)
            cards.append(write_weapon_card(item, attack, owner, badge, self, copies))
        return cards

    def fight_values(self, badges: Sequence[Badge]) -> ClassicFight:
        return write_classic_fight(self, badges)

    def fight_sections(self, foes: Section) -> list[Section]:
        weapons = Section("weapons", len(weapons_in_play(self.party)))
        return [weapons, foes, Section("party", len(self.party.characters))]

    def foe_attack_columns(self) -> list[Column]:
        return FOE_COLUMNS

    def foe_attack_rows(self, foe: Character) -> list[Row]:
        return foe_attack_rows(foe, self.party)

    def tiredness_track(self, foe: Character) -> Phrase:
        strikes_blows = any(attack.weapon.weakened_dm for attack in foe_attacks_of(foe, self.party).values())
        if not foe.upp or not strikes_blows:
            return ()
        return Span("Blows "), *tick_boxes(foe.characteristics["END"], CIRCLE)

    def _task_example(self, character: Character) -> str:
        skill = self.main_skill_of(character)
        if not skill:
            chance = as_percent(arithmetic.chance_of_success(EXAMPLE_THROW))
            return f"With no skill, you reach {EXAMPLE_THROW} about {chance} times in 100."
        level = character.skills[skill]
        chance = as_percent(arithmetic.chance_of_success(EXAMPLE_THROW, level))
        return (
            f"If the number is {EXAMPLE_THROW} and {skill} helps, you need {_needed_with(level)} or more, "
            f"which comes up {chance} times in 100."
        )

    def _other_help(self, character: Character) -> str:
        helps = ["A good tool", "a good idea"]
        values = character.characteristics
        if values and self.options.characteristic_dms:
            best = max(values, key=lambda name: values[name])
            if arithmetic.characteristic_dm(values[best], EXAMPLE_THROW) > 0:
                helps.append(f"your {self.label_of(best)} of {values[best]}")
        return f"{join_with_and(helps, 'or')} may add more."

    def _attack_example(self, character: Character) -> str:
        if not character.upp:
            needed = arithmetic.THROW_TO_HIT
            return f"Add your skill, and hit on {needed} or more. The referee names the dice of wounds."
        attack = self.main_attack_of(character)
        return (
            f"With {name_in_a_sentence(attack.weapon)}, {_needed_to_hit(attack, character)} or more hits, "
            f"for {count_of_dice(attack.weapon.damage)} of wounds. "
            "That counts your skill; the referee judges range and armour."
        )


def _needed_with(level: int) -> int:
    return max(arithmetic.LOWEST_THROW, EXAMPLE_THROW - level)


def _needed_to_hit(attack: Attack, character: Character) -> int:
    return max(
        arithmetic.LOWEST_THROW,
        arithmetic.THROW_TO_HIT - arithmetic.attack_dm(attack, character.characteristics),
    )
