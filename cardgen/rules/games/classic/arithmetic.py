"""Two dice plus DMs against a throw value, and the figures of a fight."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from cardgen.model.armour import ARMOUR_KINDS
from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.dice import chance_of_at_least
from cardgen.model.skills import level_of_skill
from cardgen.model.weapons import Weapon
from cardgen.words.speaking import Message

THROW_TO_HIT = 8
UNSKILLED_DM = -5
COUNTDOWN_START = 9
NUMBERS_TO_NAME = {
    4: Message("Simple"),
    6: Message("Easy"),
    8: Message("Testing"),
    10: Message("Hard"),
    12: Message("Desperate"),
    14: Message("Absurd"),
}
REACTIONS = {
    2: Message("Attacks at once"),
    3: Message("Hostile; attacks on 5+"),
    4: Message("Hostile; attacks on 8+"),
    5: Message("Hostile; may attack"),
    6: Message("Unreceptive"),
    7: Message("Non-committal"),
    8: Message("Interested"),
    9: Message("Intrigued"),
    10: Message("Responsive"),
    11: Message("Enthusiastic"),
    12: Message("Friendly"),
}


def chance_of_success(throw: int, dm: int = 0) -> Fraction:
    return chance_of_at_least(throw - dm)


def weapon_dm(weapon: Weapon, characteristics: Mapping[str, int]) -> int:
    """A weapon's own DM for the STR or DEX behind it."""
    if weapon.stat not in characteristics:  # a beast has none
        return 0
    value = characteristics[weapon.stat]
    if value < weapon.below.value:
        return weapon.below.dm
    if value >= weapon.at_least.value:
        return weapon.at_least.dm
    return 0


def attack_dm(attack: Attack, characteristics: Mapping[str, int]) -> int:
    """All that the attacker brings to a throw to hit."""
    skill_dm = UNSKILLED_DM if attack.is_unskilled else attack.level
    return skill_dm + attack.weapon.bonus + weapon_dm(attack.weapon, characteristics)


def quick_throw(attack: Attack, characteristics: Mapping[str, int]) -> int:
    """To hit in a quick fight, which counts neither armour, nor range, nor a lack of skill."""
    return THROW_TO_HIT - attack_dm(attack._replace(is_unskilled=False), characteristics)


class Range(NamedTuple):
    """One of the five ranges, with the DMs that depend on it."""

    name: str
    metres: str
    bands: str
    escape_dm: int
    evasion_dm: int
    throws: str  # the totals that open a meeting at this range


RANGES = (
    Range(
        Message("Close", "range"), Message("touching", "range"), "0", escape_dm=-1, evasion_dm=-1, throws="2"
    ),
    Range(Message("Short", "range"), Message("to 5 m"), "0", escape_dm=-1, evasion_dm=-1, throws="1, 3, 5"),
    Range(
        Message("Medium", "range"), Message("to 50 m"), "1–2", escape_dm=1, evasion_dm=-2, throws="4, 6, 7, 9"
    ),
    Range(Message("Long", "range"), Message("to 250 m"), "3–10", escape_dm=2, evasion_dm=-4, throws="8, 11"),
    Range(
        Message("Very long", "range"),
        Message("to 500 m"),
        "11–20",
        escape_dm=3,
        evasion_dm=-4,
        throws="10, 12",
    ),
)
TERRAIN_DMS = {
    -5: Message("indoors or in a cave"),
    -4: Message("city or swamp"),
    -1: Message("under water"),
    0: Message("jungle"),
    1: Message("forest or river"),
    2: Message("rough ground, ice or sea"),
    3: Message("open ground or mountain"),
    4: Message("desert"),
}


class FightFigures(NamedTuple):
    """The numbers that the fight page and the weapon cards quote."""

    surprise_lead: int = 3
    witness_throw: int = 9
    escape_throw: int = 9
    bands_to_escape: int = 20
    band_metres: int = 25
    drawing_dm: int = -3
    cover_dm: int = -4
    concealment_dm: int = -1
    poor_light_dm: int = -6
    darkness_dm: int = -9
    unskilled_target_dm: int = 3
    burst_shots: int = 4
    burst_neighbour_dm: int = -3
    flier_dm: int = 2
    morale_throw: int = 7


FIGURES = FightFigures()


def throw_needed(
    attack: Attack, characteristics: Mapping[str, int], armour_kind: str, range_index: int, other_dms: int = 0
) -> int:
    """The least that the dice must show. It may pass 2 or 12, since later DMs can bring it back."""
    weapon = attack.weapon
    armour_dm = weapon.armour_dms[ARMOUR_KINDS.index(armour_kind)]
    range_dm = weapon.range_dms[range_index]
    return THROW_TO_HIT - attack_dm(attack, characteristics) - armour_dm - range_dm - other_dms


def parry_level(attack: Attack, character: Character) -> int:
    """What a character who holds this weapon takes off each blow at them."""
    weapon = attack.weapon
    if weapon.parries_as:
        return level_of_skill(weapon.parries_as, character.skills) or 0
    if weapon.stat == "STR" and not weapon.is_natural:
        return attack.level
    return 0
