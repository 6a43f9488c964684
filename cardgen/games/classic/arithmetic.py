"""Two dice plus DMs, against a throw value."""

from collections.abc import Mapping
from fractions import Fraction

from cardgen.model.attacks import Attack
from cardgen.model.dice import chance_of_at_least
from cardgen.model.weapons import Weapon

THROW_TO_HIT = 8
LOWEST_THROW = 2
UNSKILLED_DM = -5
COUNTDOWN_START = 9
REACTIONS = {
    2: "Violent: attacks at once",
    3: "Hostile: attacks on 5+",
    4: "Hostile: attacks on 8+",
    5: "Hostile: attacks if provoked",
    6: "Unreceptive",
    7: "Non-committal",
    8: "Interested",
    9: "Intrigued",
    10: "Responsive",
    11: "Enthusiastic",
    12: "Genuinely friendly",
}


def chance_of_success(throw: int, dm: int = 0) -> Fraction:
    """The chance of reaching a throw value."""
    return chance_of_at_least(throw - dm)


def characteristic_dm(value: int, throw: int) -> int:
    """The DM for a low or a high characteristic. How high counts as high depends on the throw value."""
    if value <= 2:
        return -2
    if value <= 4:
        return -1
    if value >= 9 and value > throw:
        return 1 + (value - throw) // 2
    if value >= 15 and throw >= 15:
        return 1
    return 0


def chance_of_disaster(start: int, turns: int) -> Fraction:
    """The chance that a countdown has struck by the end of so many turns."""
    spared = Fraction(1)
    for turn in range(turns):
        spared *= 1 - chance_of_at_least(start - turn)
    return 1 - spared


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
