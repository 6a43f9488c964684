"""What the classic game's cards say."""

from dataclasses import dataclass
from functools import cache

from cardgen.content.number_words import with_sign
from cardgen.games.classic import arithmetic
from cardgen.games.classic.options import ClassicOptions
from cardgen.games.classic.sheet import ClassicSheet, columns_by_throw, dm_cell, write_classic_sheet
from cardgen.games.upp_games import UppBlank, UppCard, UppContent, skill_to_write, what_zeros_mean
from cardgen.model.character import CHARACTERISTICS, Character
from cardgen.model.dice import as_percent
from cardgen.model.weapons import Attack
from cardgen.printable.phrases import Phrase, as_phrase
from cardgen.printable.tables import Row, Table

THROWS_ON_A_CARD = range(5, 13)
HINT = (
    "Wounds: tick a box for each point.\n"
    f"Hit on {arithmetic.THROW_TO_HIT}+. Weapon totals include your skill."
)
BLANK_SKILL_LEVELS = {"quick": (1, 1), "array": (3, 2, 1)}
BLANK_HIGHEST_SCORE = {"quick": 12, "array": 13}


@dataclass(frozen=True)
class ClassicWords:
    """What cards and sheet both say of the rules."""

    zeros: str
    to_hit: int


@dataclass(frozen=True, kw_only=True)
class ClassicCard(UppCard):
    """A classic card adds its own DMs, for the back."""

    dm_grid: Table


@dataclass(frozen=True, kw_only=True)
class ClassicBlank(UppBlank):
    """A classic blank adds the setting's two questions."""

    cares: str
    honours: str


class ClassicContent(UppContent[ClassicOptions]):
    """The classic game's words and numbers."""

    def rule_words(self) -> ClassicWords:
        return ClassicWords(
            what_zeros_mean(self.options.zeros_to_die, "badly wounded"), arithmetic.THROW_TO_HIT
        )

    def card_values(self, character: Character) -> ClassicCard:
        return ClassicCard(
            upp=self.upp_phrase(character),
            scores=self.score_cells(character),
            hint=HINT,
            skills=self.skill_lines(character),
            gear=self.gear_lines(character),
            dm_grid=_dm_grid(character.characteristics),
        )

    def blank_values(self, method: str) -> ClassicBlank:
        questions = self.party.setting.questions
        return ClassicBlank(
            upp=self.upp_phrase(Character()),
            scores=self.score_cells(Character()),
            copy_hex=self.how_to_copy_hex(BLANK_HIGHEST_SCORE[method]),
            skill_lines=[skill_to_write(level) for level in BLANK_SKILL_LEVELS[method]],
            cares=questions["cares"].ask,
            honours=questions["honours"].ask,
        )

    def sheet_values(self) -> ClassicSheet:
        return write_classic_sheet()

    def attack_words(self, attack: Attack, character: Character) -> str:
        damage = f"{attack.weapon.damage}D"
        if not character.upp:
            return f"{damage} damage"
        dm = with_sign(arithmetic.attack_dm(attack, character.characteristics))
        if attack.weapon.name == "Hands":
            return f"hands {dm}, {damage}"
        return f"{dm} to hit, {damage}"


def _dm_grid(characteristics: dict[str, int]) -> Table:
    rows = []
    for name in CHARACTERISTICS:
        dms: list[Phrase] = [()] * len(THROWS_ON_A_CARD)
        if characteristics:
            value = characteristics[name]
            dms = [dm_cell(arithmetic.characteristic_dm(value, throw)) for throw in THROWS_ON_A_CARD]
        rows.append(Row([as_phrase(name, "strong"), *dms]))
    return Table(columns_by_throw("", THROWS_ON_A_CARD), [*rows, _bare_chances()])


@cache
def _bare_chances() -> Row:
    percents = [str(as_percent(arithmetic.chance_of_success(throw))) for throw in THROWS_ON_A_CARD]
    return Row([as_phrase(cell, "quiet") for cell in ("%", *percents)])
