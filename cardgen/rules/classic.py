"""2D + DMs against a throw value."""

from fractions import Fraction

from cardgen.model.dice import at_least
from cardgen.rules.weapons import Attack

TO_HIT = 8
COUNTDOWN = 9
REACTIONS = {
    2: "Violent: attacks at once",
    3: "Hostile: attacks on 5+",
    4: "Hostile: attacks on 8+",
    5: "Hostile: may attack",
    6: "Unreceptive",
    7: "Non-committal",
    8: "Interested",
    9: "Intrigued",
    10: "Responsive",
    11: "Enthusiastic",
    12: "Genuinely friendly",
}


def chance(throw: int, dm: int = 0) -> Fraction:
    return at_least(throw - dm)


def characteristic_dm(value: int, throw: int) -> int:
    if value <= 2:
        return -2
    if value <= 4:
        return -1
    if value >= 9 and value > throw:
        return 1 + (value - throw) // 2
    return int(value >= 15 and throw >= 15)


def countdown(start: int, turns: int) -> Fraction:
    """The chance that disaster has struck by the end of so many turns."""
    spared = Fraction(1)
    for turn in range(turns):
        spared *= 1 - at_least(start - turn)
    return 1 - spared


def attack_dm(attack: Attack, characteristics: dict[str, int]) -> int:
    weapon = attack.weapon
    value = characteristics[weapon.stat]
    (required, penalty), (advantageous, gain) = weapon.below, weapon.at_least
    return (
        attack.level + weapon.bonus + (penalty if value < required else gain if value >= advantageous else 0)
    )
