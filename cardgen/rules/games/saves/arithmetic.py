"""Abilities, Hits and the tables of the saves game."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from cardgen.model.armour import Wardrobe, grade_of_armour
from cardgen.model.character import MOST_GRIP, Character
from cardgen.model.weapons import Weapon
from cardgen.words.speaking import Message
from cardgen.words.terms import id_of_score

T = TypeVar("T")

BASE_HITS = 4
STARTING_GRIP = 4
ABILITIES_THAT_ADD_GRIP = ("WIL", "GRIP")
POINTS_OF_A_BEAST_IN_A_HIT = 5
HITS_FOR_ARMOUR = {"light": 1, "full": 2}
LEAST_DEALT = 1
LEAST_DEALT_IF_TRAINED = 2
LEAD_FOR_SURPRISE = 3
ABILITY_SOURCES = ("STR", "DEX", "INT", "END", "EDU", "SOC")  # for a character who has only a UPP


class Outcome(NamedTuple, Generic[T]):
    """One row of a table for two dice."""

    low: int
    high: int
    result: T


ABILITY_BONUSES = (
    Outcome(2, 3, -2),
    Outcome(4, 5, -1),
    Outcome(6, 8, 0),
    Outcome(9, 10, 1),
    Outcome(11, 12, 2),
)
FATES_AT_ZERO = (
    Outcome(2, 6, Message("Dead")),
    Outcome(7, 9, Message("Disabled for good")),
    Outcome(10, 12, Message("All right")),
)
REACTIONS = (
    Outcome(2, 3, Message("Hostile")),
    Outcome(4, 6, Message("Aggressive")),
    Outcome(7, 9, Message("Cautious")),
    Outcome(10, 11, Message("Neutral")),
    Outcome(12, 12, Message("Friendly")),
)
MORALE = (
    Outcome(2, 3, Message("Break", "morale")),
    Outcome(4, 6, Message("Retreat or surrender", "morale")),
    Outcome(7, 9, Message("Hold", "morale")),
    Outcome(10, 11, Message("Press on", "morale")),
    Outcome(12, 12, Message("Fight to the death", "morale")),
)


def ability_bonus(throw: int) -> int:
    """The ability that a throw gives. A number past either end of the table counts as that end."""
    for outcome in ABILITY_BONUSES:
        if throw <= outcome.high:
            return outcome.result
    return ABILITY_BONUSES[-1].result


def abilities_of(character: Character, names: Sequence[str]) -> dict[str, int]:
    """The abilities in play: as they were typed, or else worked out from a UPP."""
    if character.upp and not character.abilities:
        values = character.characteristics
        sources = zip(names, ABILITY_SOURCES, strict=False)
        return {name: ability_bonus(values[source]) for name, source in sources}
    typed = {id_of_score(name): bonus for name, bonus in character.abilities.items()}
    return {name: typed[id_of_score(name)] for name in names if id_of_score(name) in typed}


def hits_of(character: Character, wardrobe: Wardrobe) -> int:
    """A typed number stands."""
    if character.beast_hits:
        return max(1, round(sum(character.beast_hits) / POINTS_OF_A_BEAST_IN_A_HIT))
    if isinstance(character.hits, int):
        return character.hits
    hits = BASE_HITS + HITS_FOR_ARMOUR.get(grade_of_armour(character, wardrobe), 0)
    if character.tough:
        hits += 1
    if character.trained:
        hits += 1
    return hits


def grip_of(character: Character, ability_names: Sequence[str]) -> int:
    """A typed number stands."""
    if character.grip is not None:
        return character.grip
    abilities = abilities_of(character, ability_names).items()
    bonuses = [bonus for name, bonus in abilities if id_of_score(name) in ABILITIES_THAT_ADD_GRIP]
    return min(MOST_GRIP, STARTING_GRIP + max([0, *bonuses]))


def hits_dealt(character: Character, weapon: Weapon) -> int:
    """The higher of weapon and fighter."""
    fighter = LEAST_DEALT_IF_TRAINED if character.trained else LEAST_DEALT
    return max(weapon.damage, fighter)


MOST_HITS = hits_of(Character(armour="full", tough=True, trained=True), wardrobe={})
