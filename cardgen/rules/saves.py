"""9+ to save, or 7+ with advantage; Hits and items in place of a UPP."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from cardgen.model.character import Character
from cardgen.model.dice import at_most
from cardgen.rules.weapons import Weapon

HITS = 4
GRIP, MOST_GRIP = 4, 6
ARMOUR = {"none": 0, "light": 1, "full": 2}
TRAINED_DEALS = 2
SURPRISE_BY = 3

# Each 2D table is keyed by the highest throw of a band.
ABILITY = {3: -2, 5: -1, 8: 0, 10: 1, 12: 2}
AT_ZERO = {6: "Dead", 9: "Disabled for good", 12: "All right"}
REACTION = {3: "Hostile", 6: "Aggressive", 9: "Cautious", 11: "Neutral", 12: "Friendly"}
MORALE = {3: "Break", 6: "Retreat or surrender", 9: "Hold", 11: "Press on", 12: "Fight to the death"}


def bands(highest_throws: Sequence[int]) -> list[tuple[int, int, Fraction]]:
    """Each band's lowest throw, highest throw and chance."""
    below = [1, *highest_throws]
    return [(low + 1, high, at_most(high) - at_most(low)) for low, high in pairwise(below)]


def ability(throw: int) -> int:
    return next(bonus for highest, bonus in ABILITY.items() if min(throw, 12) <= highest)


def abilities(character: Character, names: Sequence[str]) -> dict[str, int]:
    """As typed; or, from a UPP, the first by STR, the second by DEX and the third by INT."""
    if character.abilities or not character.upp:
        typed = {name.casefold(): value for name, value in character.abilities.items()}
        return {name: typed[name.casefold()] for name in names if name.casefold() in typed}
    values, sources = character.characteristics, ("STR", "DEX", "INT", "END", "EDU", "SOC")
    return {name: ability(values[source]) for name, source in zip(names, sources, strict=False)}


def extra_hits(character: Character) -> dict[str, int]:
    armour = ARMOUR.get(character.armour, 0)
    extras = {"armour": armour, "tough": int(character.tough), "trained": int(character.trained)}
    return {reason: extra for reason, extra in extras.items() if extra}


def hits(character: Character) -> int:
    return HITS + sum(extra_hits(character).values()) if character.hits is None else character.hits


def grip(character: Character) -> int:
    return GRIP if character.grip is None else character.grip


def deals(character: Character, weapon: Weapon) -> int:
    return max(weapon.damage, TRAINED_DEALS if character.trained else 1)


def surprise() -> Fraction:
    """The chance that a given side wins it, on bare dice."""
    return Fraction(sum(ours - theirs >= SURPRISE_BY for ours in range(6) for theirs in range(6)), 36)
