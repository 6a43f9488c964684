"""Sentences that the saves game's cards and sheet share."""

from cardgen.content.words import as_bonus, as_range, unbroken
from cardgen.games.saves import arithmetic
from cardgen.games.saves.options import SavesOptions
from cardgen.typed_text import join_with_and

THE_VICTIMS_CHOICE = (
    "If the attacker offers another fate, such as disarming, the victim picks that or the Hits."
)
GRIP_RULE = (
    "Fright costs 1 Grip, unless it is acted out. With none left, there is a choice: take on a new agenda, "
    "or hand the character to the referee until someone cares for them."
)


def order_of_a_round(options: SavesOptions) -> str:
    declaring = "Each round, all say what they do, slowest first."
    if options.initiative == "sides":
        return f"{declaring} Each side throws a die, and the higher acts first; on a tie, both together."
    return f"{declaring} Then all act together, even those who drop."


def ability_key() -> str:
    keys = [f"{as_range(low, high)} is {as_bonus(bonus)}" for low, high, bonus in arithmetic.ABILITY_BONUSES]
    return ", ".join(unbroken(key) for key in keys)


def fate_at_zero(options: SavesOptions) -> str:
    if options.at_zero == "dead":
        return "you are dead."
    if options.at_zero == "mercy":
        return "the attacker decides your fate."
    fates = [f"{fate} on {as_range(low, high)}" for low, high, fate in arithmetic.FATES_AT_ZERO]
    return f"throw two dice: you are {join_with_and(fates)}."


def after_the_fate(options: SavesOptions) -> str:
    """Our ruling on those who live."""
    ruling = "The disabled are out of the fight; other survivors go on with 1 Hit."
    return ruling if options.at_zero == "save" else ""


def starting_grip(options: SavesOptions) -> str:
    names = [name for name in options.abilities if name.casefold() in arithmetic.ABILITIES_THAT_ADD_GRIP]
    more = f", plus {join_with_and(names, 'or')} if that is above 0" if names else ""
    return f"{arithmetic.STARTING_GRIP}{more}"
