"""What the roll-under game's cards and roster say."""

from collections.abc import Collection
from dataclasses import dataclass

from cardgen.content.game_content import RosterCells, RosterColumns
from cardgen.games.roll_under import arithmetic
from cardgen.games.roll_under.options import RollUnderOptions
from cardgen.games.roll_under.sheet import RollUnderSheet, write_roll_under_sheet
from cardgen.games.upp_games import UppBlank, UppCard, UppContent, skill_to_write, what_zeros_mean
from cardgen.model.character import Character
from cardgen.model.dice import as_percent
from cardgen.model.weapons import Attack
from cardgen.printable.phrases import CIRCLE, Phrase, Span, as_phrase, join_phrases, tick_boxes

ROTATION_CIRCLE = tick_boxes(1, CIRCLE)
SKILL_NAMED_IN_PLAY = (Span("Named in play ", "quiet"), *skill_to_write(1, "quiet"))
HINT = "The % is your chance without a skill.\nWounds: tick boxes, and your target falls."
HIGHEST_THROW = 12


@dataclass(frozen=True)
class RollUnderWords:
    """What cards and sheet both say of the rules."""

    zeros: str


class RollUnderContent(UppContent[RollUnderOptions]):
    """The roll-under game's words and numbers."""

    def rule_words(self) -> RollUnderWords:
        return RollUnderWords(what_zeros_mean(self.options.zeros_to_die, "still unconscious"))

    def card_values(self, character: Character) -> UppCard:
        return UppCard(
            upp=self.upp_phrase(character),
            scores=self.score_cells(character),
            hint=HINT,
            skills=[*self.skill_lines(character), SKILL_NAMED_IN_PLAY],
            gear=self.gear_lines(character),
        )

    def blank_values(self, method: str) -> UppBlank:
        return UppBlank(
            upp=self.upp_phrase(Character()),
            scores=self.score_cells(Character()),
            copy_hex=self.how_to_copy_hex(HIGHEST_THROW),
            skill_lines=[skill_to_write(1), SKILL_NAMED_IN_PLAY],
        )

    def sheet_values(self) -> RollUnderSheet:
        return write_roll_under_sheet(self.options)

    def note_under_score(self, value: int | None) -> Phrase:
        notes = []
        if self.options.rotation:
            notes.append(ROTATION_CIRCLE)
        if value is not None:
            chance = arithmetic.chance_of_success(value, self.options.equal_succeeds)
            notes.append(as_phrase(f"{as_percent(chance)}%"))
        return join_phrases(notes, " ")

    def attack_words(self, attack: Attack, character: Character) -> str:
        damage = f"{attack.weapon.damage}D"
        if not character.upp:
            return f"{damage} damage"
        target = arithmetic.attack_target(attack, character.characteristics)
        if self.options.equal_succeeds:
            return f"{target} or less, {damage}"
        return f"under {target}, {damage}"

    def roster_columns(self) -> RosterColumns:
        columns = super().roster_columns()
        if self.options.rotation:
            return columns._replace(key=f"Fill a circle once spent. {columns.key}")
        return columns

    def roster_cells(self, character: Character, ringed: Collection[str]) -> RosterCells:
        cells = super().roster_cells(character, ringed)
        if not self.options.rotation:
            return cells
        upp, *scores = cells.before_skills
        with_circles = [join_phrases([score, ROTATION_CIRCLE], "  ") for score in scores]
        return cells._replace(before_skills=[upp, *with_circles])
