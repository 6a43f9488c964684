"""2D at or under characteristic + skill."""

from fractions import Fraction

from cardgen.model.dice import at_most
from cardgen.rules.weapons import Attack

LEGENDARY = 3  # a skill level


def chance(target: int, equal_succeeds: bool) -> Fraction:
    return at_most(target if equal_succeeds else target - 1)


def attack_target(attack: Attack, characteristics: dict[str, int]) -> int:
    shooting = attack.weapon.stat == "DEX"
    value = characteristics["DEX"] if shooting else max(characteristics["STR"], characteristics["DEX"])
    return value + attack.level + attack.weapon.bonus


def wounded(tracks: dict[str, int], damage: int, on: str, excess_on: str) -> dict[str, int]:
    """STR, DEX and END after a hit whose excess all goes to one other."""
    taken = min(damage, tracks[on])
    return tracks | {on: tracks[on] - taken, excess_on: max(0, tracks[excess_on] - (damage - taken))}
