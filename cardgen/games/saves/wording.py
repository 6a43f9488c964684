"""Sentences that the saves game's cards and sheet share."""

from cardgen.content.number_words import as_bonus, as_range, unbroken
from cardgen.games.saves import arithmetic
from cardgen.games.saves.options import SavesOptions
from cardgen.typed_text import join_with_and


def ability_key() -> str:
    """The ability that each throw gives."""
    keys = [f"{as_range(low, high)} is {as_bonus(bonus)}" for low, high, bonus in arithmetic.ABILITY_BONUSES]
    return ", ".join(unbroken(key) for key in keys)


def fate_at_zero(options: SavesOptions) -> str:
    """The end of a sentence that starts with having no Hits left."""
    if options.at_zero == "dead":
        return "you are dead."
    if options.at_zero == "mercy":
        return "the attacker decides your fate."
    fates = [f"{fate} on {as_range(low, high)}" for low, high, fate in arithmetic.FATES_AT_ZERO]
    return f"throw two dice: you are {join_with_and(fates)}."
