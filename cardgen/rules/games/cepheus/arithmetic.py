"""Two dice plus a skill plus a score's DM, to reach 8."""

from fractions import Fraction

from cardgen.model.character import Character
from cardgen.model.dice import chance_of_at_least
from cardgen.model.skills import JACK_OF_ALL_TRADES, level_of_skill
from cardgen.model.weapons import Weapon
from cardgen.rules.games.cepheus.skills import level_with
from cardgen.words.speaking import Message

AVERAGE_THROW = 8
EXCEPTIONAL_EFFECT = 6
SCORES_TO_A_DM = 3
# Each difficulty's DM, as the number to reach.
NUMBERS_TO_NAME = {
    2: Message("Simple"),
    4: Message("Easy"),
    6: Message("Routine"),
    8: Message("Average"),
    10: Message("Difficult"),
    12: Message("Very difficult"),
    14: Message("Formidable"),
}
RANGES = (1.5, 3, 12, 50, 250)  # in metres: personal, close, short, medium and long
POINTS_AGAINST_LASERS = {"reflec": 14, "ablat": 8}


def dm_of_score(score: int) -> int:
    return score // SCORES_TO_A_DM - 2


def chance_of_success(number: int, bonus: int) -> Fraction:
    return chance_of_at_least(number - bonus)


def penalty_without_skill(character: Character, unskilled: int) -> int:
    """What they take off. Each level of Jack-of-all-Trades lessens it."""
    return max(0, unskilled - (level_of_skill(JACK_OF_ALL_TRADES, character.skills) or 0))


def throw_to_hit(weapon: Weapon, character: Character, unskilled: int) -> int:
    """At an Average range. A blow uses the better of STR and DEX, and a beast is never unskilled."""
    level = level_with(weapon, character.skills)
    if level is None:
        level = 0 if character.beast_hits else -penalty_without_skill(character, unskilled)
    scores = [score for name, score in character.characteristics.items() if name in (weapon.stat, "DEX")]
    return AVERAGE_THROW - level - max(map(dm_of_score, scores), default=0) - weapon.bonus
