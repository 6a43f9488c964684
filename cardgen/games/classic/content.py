"""What the classic game's cards say."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardgen.content.game_content import CardValues, Steps
from cardgen.content.npcs import foe_attacks_of
from cardgen.content.weapons_in_play import weapons_in_play, weapons_of_setting
from cardgen.content.words import unbroken
from cardgen.games.classic import arithmetic, fight_page, wording
from cardgen.games.classic.fight_page import ClassicFight
from cardgen.games.classic.options import ClassicOptions
from cardgen.games.classic.sheet import ClassicSheet
from cardgen.games.classic.weapon_cards import shots_of, write_table_of_all_weapons, write_weapon_card
from cardgen.games.upp_content import HIGHEST_THROW, QUICK_STEPS, UppBlank, UppContent, skill_to_write
from cardgen.model.armour import Worn, armour_worn_by
from cardgen.model.attacks import Attack, attacks_carried_by, attacks_of
from cardgen.model.character import Character
from cardgen.model.dice import as_percent
from cardgen.model.skills import JACK_OF_ALL_TRADES, known_as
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
KINDS_IN_WORDS = {
    "jack": "tough leather",
    "mesh": "metal weave",
    "cloth": "bulletproof fabric",
    "reflec": "mirrored, against lasers",
    "ablat": "foam, against lasers",
}
SHORTEST_RULES = (
    "Throw two dice and add your skill. A weapon’s number counts skill, not range or armour. "
    "Tick a box for each point of wounds."
)


class ClassicContent(UppContent[ClassicOptions]):
    has_weapon_tables = True

    def attack_phrase(self, attack: Attack, character: Character) -> Phrase:
        phrase = super().attack_phrase(attack, character)
        return (*phrase, Span(f" ({fight_page.UNSKILLED})", "gloss")) if attack.is_unskilled else phrase

    def throw_to_hit(self, attack: Attack, character: Character) -> Phrase:
        dm = arithmetic.attack_dm(attack, character.characteristics)
        return wording.throw_in_words(arithmetic.THROW_TO_HIT - dm)

    def about_attacks(self) -> str:
        return wording.ABOUT_ATTACKS

    def blows_of(self, character: Character) -> Phrase:
        circles = tick_boxes(character.characteristics["END"], CIRCLE)
        return Span("Blows ", "strong"), Span("till your aim tires ", "gloss"), *circles

    def page_values(self, character: Character) -> CardValues:
        """The table has every throw, so no rougher one stands beside it."""
        values = self.card_values(character)
        if not character.upp:
            return values
        return replace(
            values,
            skills=self.glossed_skills(character, {}),
            gear=self.gear_lines(character.gear, character),
            bare_hands=(),
            about_attacks=f"Throw the number or more on two dice. Skill is counted. {wording.ABOUT_BRACKETS}",
            weapon_table=write_table_of_all_weapons(character, self),
        )

    def gloss_for(self, skill: str) -> str:
        if known_as(skill) == JACK_OF_ALL_TRADES:
            return wording.JACK_OF_ALL_TRADES_GLOSS
        return super().gloss_for(skill)

    def armour_label(self, character: Character) -> str:
        worn = armour_worn_by(character, self.party.setting.wardrobe)
        return (worn and worn.kind) or super().armour_label(character)

    def beast_rule(self) -> str:
        return (
            f"{super().beast_rule()} It can be parried, never tires, and throws no morale. "
            "A speed of 2 gives it two walks for each of a person’s, and so on."
        )

    def worn_in_words(self, worn: Worn) -> str:
        """What it is made of, in plain words. The referee's pages give the kind that an attacker looks up."""
        words = super().worn_in_words(worn)
        if worn.kind in KINDS_IN_WORDS:
            return f"{words} ({KINDS_IN_WORDS[worn.kind]})"
        if not worn.kind or re.search(rf"(?i)\b{worn.kind}\b", words):
            return words
        return f"{words} (counts as {worn.kind} armour)"

    def example_for(self, character: Character) -> Phrase:
        skill = self.main_skill_of(character)
        needed = EXAMPLE_THROW - character.skills.get(skill, 0)
        if not skill or not wording.is_in_doubt(needed):
            return as_phrase(f"The referee says what total you need. {self.wound_advice(character)}")
        opening, advice = f"To reach {EXAMPLE_THROW} with {skill}, throw ", self.wound_advice(character)
        return Span(opening), Span(unbroken(f"{needed} or more"), "strong"), Span(f". {advice}")

    def steps_for(self, character: Character) -> Steps:
        wounds = wording.wound_rules_of(self)
        attacks = attacks_of(character, self.party.armoury).by_name().values()
        tiring = wording.tiring_rule([self.party.armoury["hands"], *(attack.weapon for attack in attacks)])
        to_hit = "Reach the weapon’s number."
        if not character.upp:
            to_hit, tiring = f"Add your skill, and reach {arithmetic.THROW_TO_HIT}.", ""
        full = [
            with_lead("Say what you do.", "If it could go wrong, the referee names a number."),
            with_lead(
                "Throw two dice and add your skill.",
                self._task_example(character),
                self._other_help(character),
            ),
            with_lead("To attack, throw two dice.", to_hit, tiring),
            with_lead("Wounds.", *wounds, self.tally_advice(character)),
        ]
        short = [
            with_lead("For a task,", "throw two dice, add your skill, and reach the referee’s number."),
            with_lead("To attack,", "throw two dice.", to_hit, tiring and wording.SHORT_BLOWS_RULE),
            with_lead("Wounds.", wounds.ticking, "Ask the referee how to share them out.", wounds.zeros),
        ]
        return Steps(full, short, with_lead("How to play.", SHORTEST_RULES))

    def blank_values(self, method: str) -> UppBlank:
        questions = [question.ask for question in self.party.setting.questions.values()]
        if method == "quick":
            lines = [skill_to_write(1), skill_to_write(1)]
            return self.blank_with(
                QUICK_STEPS, HIGHEST_THROW, "Name one or two things that you are good at.", lines, questions
            )
        lines = [skill_to_write(level) for level in (3, 2, 1)]
        skills_wanted = "Name three skills, your best first."
        return self.blank_with(ARRAY_STEPS, HIGHEST_IN_THE_ARRAY, skills_wanted, lines, questions)

    def sheet_values(self) -> ClassicSheet:
        return ClassicSheet(self)

    def weapon_cards(self, owner: Character, accent: Accent, with_emblems: bool, copies: int) -> list[Card]:
        """Bare hands have a column on the first card with a table, or else a card of their own."""
        armoury = self.party.armoury
        attacks = attacks_carried_by(owner, armoury)
        hands: Attack | None = attacks_of(owner, armoury).bare_hands
        if owner == Character():
            attacks = {weapon.name: Attack(weapon, 0) for weapon in weapons_of_setting(self.party)}
        if hands and (owner == Character() or not any(one.weapon.armour_dms for one in attacks.values())):
            attacks, hands = attacks | {"Bare hands": hands}, None
        cards: list[Card] = []
        for item, attack in attacks.items():
            has_emblem = with_emblems and attack.weapon.emblem in emblem_names()
            badge = Badge(attack.weapon.emblem if has_emblem else "", accent)
            beside = hands if attack.weapon.armour_dms else None
            cards.append(replace(write_weapon_card(item, attack, beside, owner, badge, self), copies=copies))
            hands = None if beside else hands
        return cards

    def fight_values(self, badges: Sequence[Badge]) -> ClassicFight:
        return fight_page.ClassicFight(self, badges)

    def fight_sections(self, foes: Section) -> list[Section]:
        weapons = Section("weapons", len(weapons_in_play(self.party)))
        return [weapons, Section("bands", 1), Section("party", len(self.party.characters)), foes]

    def foe_attack_columns(self) -> list[Column]:
        return fight_page.FOE_COLUMNS

    def foe_attack_rows(self, foe: Character) -> list[Row]:
        return fight_page.foe_attack_rows(foe, self.party)

    def other_tracks(self, foe: Character) -> list[Phrase]:
        attacks = foe_attacks_of(foe, self.party)
        guns = {name: attack.weapon for name, attack in attacks.items() if attack.weapon.shots}
        tracks = [shots_of(gun, name if len(guns) > 1 else "Shots") for name, gun in guns.items()]
        if foe.upp and any(attack.weapon.weakened_dm for attack in attacks.values()):
            tracks.insert(0, self.blows_of(foe))
        return tracks

    def _task_example(self, character: Character) -> str:
        skill = self.main_skill_of(character)
        chance = as_percent(arithmetic.chance_of_success(EXAMPLE_THROW, character.skills.get(skill, 0)))
        return f"With {skill or 'none'}, you reach {EXAMPLE_THROW} about {chance} times in 100."

    def _other_help(self, character: Character) -> str:
        helps = ["A tool", "a good idea"]
        values = character.characteristics
        if values and self.options.characteristic_dms:
            best = max(values, key=lambda name: values[name])
            if arithmetic.characteristic_dm(values[best], EXAMPLE_THROW) > 0:
                helps.append(f"your {self.label_of(best)} of {values[best]}")
        return f"{join_with_and(helps, 'or')} may add more."
