"""What the roll-under game's cards say."""

from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.paper.pieces.phrases import (
    CIRCLE,
    Phrase,
    Span,
    as_phrase,
    join_phrases,
    sentence,
    sentences,
    tick_boxes,
)
from cardgen.paper.pieces.tables import Topic
from cardgen.rules.content.game_content import BlankWords
from cardgen.rules.content.words import dice_of_wounds, with_bonus
from cardgen.rules.games.roll_under import arithmetic, sheet
from cardgen.rules.games.roll_under.options import RollUnderOptions
from cardgen.rules.games.upp_content import (
    LINE,
    THROW_FOR_EACH_SCORE,
    UppContent,
    line_with_wounds,
    step_on_wounds,
)
from cardgen.words.speaking import Message, say

EXAMPLE_SCORE = 7
EXAMPLE_LEVEL = 1


class RollUnderContent(UppContent[RollUnderOptions]):
    may_name_a_skill = True

    def rule_in_brief(self, character: Character) -> Phrase:
        rule = Message("Pick a score, add a skill, and throw less than that on two dice.")
        if self.options.equal_succeeds:
            rule = Message("Pick a score, add a skill, and throw that or less on two dice.")
        rotation = Message("Use each score once, and fill in its circle.") if self.options.rotation else ""
        return join_phrases([sentence(rule), sentence(rotation)], "\n")

    def score_label(self, name: str) -> Phrase:
        label = super().score_label(name)
        return (*tick_boxes(1, CIRCLE), Span("\xa0"), *label) if self.options.rotation else label

    def steps_for(self, character: Character) -> list[Phrase]:
        third = Message("**Make your case.** A good tool or a good idea may raise your number.")
        if self.options.rotation:
            third = Message("**Use each score once,** until you have used all six. Attacks do not count.")
        hurt = Message("**When you are hurt,** tick a box for each wound. It lowers that score.")
        bleeding = Message("While out, you lose one more each round.") if self.options.bleeding else ""
        return [
            sentence("**Say what you do,** and which of your scores it calls on."),
            sentence(
                "**Add a skill, and throw low.** With a score of {score} and a skill of {level}, "
                "you need {throw} or less on two dice.",
                score=EXAMPLE_SCORE,
                level=EXAMPLE_LEVEL,
                throw=arithmetic.highest_success(EXAMPLE_SCORE + EXAMPLE_LEVEL, self.options.equal_succeeds),
            ),
            sentence(third),
            sentences(step_on_wounds(character, hurt, self.options.zeros_to_die), sentence(bleeding)),
        ]

    def weapon_line(self, item: str, attack: Attack, character: Character) -> Phrase:
        """It names a score and not a number, since wounds lower the score."""
        if not character.upp:
            return line_with_wounds(item, attack.weapon)
        score = self.label_of(arithmetic.characteristic_behind(attack.weapon, character.characteristics))
        return sentence(
            "{weapon} {target}, for {wounds}",
            "gloss",
            weapon=as_phrase(item, "strong"),
            target=with_bonus(score, attack.level + attack.weapon.bonus),
            wounds=dice_of_wounds(attack.weapon),
        )

    def foe_weapon_line(self, item: str, attack: Attack, foe: Character) -> Phrase:
        if not foe.beast_hits:
            return self.weapon_line(item, attack, foe)
        target = arithmetic.attack_target(attack, foe.characteristics)
        return sentence(
            "{weapon} hits on **{throw} or less** for {wounds}",
            "gloss",
            weapon=as_phrase(item, "strong"),
            throw=arithmetic.highest_success(target, self.options.equal_succeeds),
            wounds=dice_of_wounds(attack.weapon),
        )

    def blank_words(self, method: str, written: Character) -> BlankWords:
        skills = sentence("**One skill now** {line} +1   **and one later** {line} +1", line=LINE)
        if written.skills:
            skills = sentence(
                "**Skills** {now}   **and one later** {line}",
                now=self.skills_on_a_blank(written, []),
                line=LINE,
            )
        return self.blank_with(THROW_FOR_EACH_SCORE, skills, [], written)

    def headline(self) -> str:
        if self.options.equal_succeeds:
            return say("Two dice must not beat score + skill + modifiers.")
        return say("Two dice must be under score + skill + modifiers.")

    def topics_of_the_sheet(self) -> list[Topic]:
        return sheet.topics_of_the_sheet(self)

    def topics_of_a_fight(self) -> list[Topic]:
        return sheet.topics_of_a_fight(self)
