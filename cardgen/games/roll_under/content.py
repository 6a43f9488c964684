"""What the roll-under game's cards and roster say."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.content.game_content import CardValues, RosterCells, RosterColumns, Steps
from cardgen.content.words import unbroken
from cardgen.games.roll_under import arithmetic
from cardgen.games.roll_under.options import RollUnderOptions
from cardgen.games.roll_under.sheet import RollUnderSheet, wound_rules_of
from cardgen.games.upp_content import HIGHEST_THROW, QUICK_STEPS, UppBlank, UppContent, skill_to_write
from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.dice import as_percent
from cardgen.printable.phrases import CIRCLE, Phrase, Span, as_phrase, join_phrases, tick_boxes, with_lead

LOWEST_THROW = 2
ROTATION_CIRCLE = tick_boxes(1, CIRCLE)
SKILL_NAMED_IN_PLAY = (Span("A skill to choose later ", "gloss"), *skill_to_write(1))
EXAMPLE_SCORE = "INT"  # for a profession that the setting lacks: it can be argued for with almost any skill


class RollUnderContent(UppContent[RollUnderOptions]):
    def card_values(self, character: Character) -> CardValues:
        values = super().card_values(character)
        return replace(
            values,
            skills=[*values.skills, SKILL_NAMED_IN_PLAY],
            write_packed_skills=lambda: [*values.packed_skills, SKILL_NAMED_IN_PLAY],
        )

    def score_label(self, name: str) -> Phrase:
        label = super().score_label(name)
        if self.options.rotation:
            return (*ROTATION_CIRCLE, Span("\xa0"), *label)
        return label

    def throw_to_hit(self, attack: Attack, character: Character) -> Phrase:
        """It names its score, since wounds lower both. So a sure hit still needs its number."""
        highest = self._highest_success(arithmetic.attack_target(attack, character.characteristics))
        if highest < LOWEST_THROW:
            return as_phrase("cannot hit", "strong_gloss")
        notes = ["sure"] if highest >= HIGHEST_THROW else []
        if character.upp:
            score = arithmetic.characteristic_behind(attack.weapon, character.characteristics)
            notes.append(self.label_of(score))
        throw = Span("hit on ", "gloss"), Span(unbroken(f"{highest} or less"), "strong_gloss")
        return (*throw, Span(f" ({'; '.join(notes)})", "gloss")) if notes else throw

    def about_attacks(self) -> str:
        strength, dexterity = self.label_of("STR"), self.label_of("DEX")
        return f"Wounds lower a score and its throws. A blow uses the higher of {strength} and {dexterity}."

    def beast_rule(self) -> str:
        return f"{super().beast_rule()} Wounds do not change its number."

    def example_for(self, character: Character) -> Phrase:
        sentences: list[Phrase] = []
        if character.upp:
            helped_by, target = self._example_task(character)
            throw = Span(unbroken(f"{self._highest_success(target)} or less"), "strong")
            sentences.append((Span(f"With {helped_by}, throw "), throw, Span(".")))
        if self.options.rotation:
            sentences.append(as_phrase("Then fill that score’s circle, until all six are used."))
        return join_phrases([*sentences, as_phrase(self.wound_advice(character))], " ")

    def steps_for(self, character: Character) -> Steps:
        rotation = ""
        if self.options.rotation:
            rotation = "Fill its circle. You cannot pick it again until all six are filled and rubbed out."
        wounds = wound_rules_of(self)
        full = [
            with_lead("Say what you do,", "and which of your six scores it calls on.", rotation),
            with_lead("Throw two dice, and throw low.", self._task_example(character)),
            with_lead("To attack, throw two dice.", self._attack_rule(character)),
            with_lead("Wounds.", *wounds, self.tally_advice(character)),
        ]
        short = [
            with_lead("For a task,", "pick a score, and throw two dice.", self._task_example(Character())),
            with_lead("To attack,", "throw the weapon’s number or less."),
            with_lead("Wounds.", wounds[0], wounds[-1]),
        ]
        return Steps(full, short, with_lead("How to play.", self._task_example(Character()), wounds[0]))

    def blank_values(self, method: str) -> UppBlank:
        lines = [skill_to_write(1), SKILL_NAMED_IN_PLAY]
        skills_wanted = "Name one thing that you are expert in."
        return self.blank_with(QUICK_STEPS, HIGHEST_THROW, skills_wanted, lines, questions=[])

    def sheet_values(self) -> RollUnderSheet:
        return RollUnderSheet(self)

    def roster_columns(self) -> RosterColumns:
        columns = super().roster_columns()
        if self.options.rotation:
            return columns._replace(key=f"Fill a circle once it is used. {columns.key}")
        return columns

    def roster_cells(self, character: Character, ringed: Collection[str]) -> RosterCells:
        cells = super().roster_cells(character, ringed)
        if not self.options.rotation:
            return cells
        upp, *scores = cells.before_skills
        with_circles = [join_phrases([score, ROTATION_CIRCLE], "\xa0" * 3) for score in scores]
        return cells._replace(before_skills=[upp, *with_circles])

    def _highest_success(self, target: int) -> int:
        return arithmetic.highest_success(target, self.options.equal_succeeds)

    def _example_task(self, character: Character) -> tuple[str, int]:
        profession = self.party.setting.profession_called(character.profession)
        name = profession.wants[0] if profession and profession.wants else EXAMPLE_SCORE
        label = self.label_of(name)
        score = character.characteristics[name]
        skill = self.main_skill_of(character)
        if not skill:
            return label, score
        return f"{label} and {skill}", score + character.skills[skill]

    def _task_example(self, character: Character) -> str:
        comparison = "no more than" if self.options.equal_succeeds else "less than"
        rule = f"You need {comparison} that score plus one skill that fits."
        if not character.upp:
            return rule
        helped_by, target = self._example_task(character)
        chance = as_percent(arithmetic.chance_of_success(target, self.options.equal_succeeds))
        highest = self._highest_success(target)
        if highest >= HIGHEST_THROW:
            return f"{rule} With {helped_by} that is {highest}, so you fail only if that is lowered."
        return f"{rule} With {helped_by} that is {highest} or less, {chance} times in 100."

    def _attack_rule(self, character: Character) -> str:
        strength, dexterity = self.label_of("STR"), self.label_of("DEX")
        rule = f"A shot uses {dexterity}, and a blow that or {strength}, whichever is higher at the time."
        if character.upp:
            rule = f"Throw the weapon’s number or less. {rule}"
        return f"{rule} Attacks fill no circle." if self.options.rotation else rule
