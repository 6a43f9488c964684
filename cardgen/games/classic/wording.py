"""Words that the classic game's cards and pages share."""

from cardgen.games.upp_content import HIGHEST_THROW
from cardgen.model.armour import NO_ARMOUR
from cardgen.printable.phrases import Phrase, as_phrase


def armour_name(kind: str) -> str:
    """A kind of armour, to head a row."""
    return "No armour" if kind == NO_ARMOUR else kind.capitalize()


def throw_cell(needed: int) -> Phrase:
    """A finished throw. One that bare dice cannot reach stands back."""
    words = f"{needed}+".replace("-", "−")
    return as_phrase(words, "italic" if needed > HIGHEST_THROW else "strong")


def what_zeros_do(zeros_to_die: int) -> str:
    """What comes of one, two or three scores reaching 0, for the referee."""
    if zeros_to_die == 1:
        return "With one at 0, the victim is dead."
    unconscious = "With one at 0, the victim is unconscious for 10 minutes"
    if zeros_to_die == 2:
        return f"{unconscious}; with two, dead."
    return f"{unconscious}; with two, seriously wounded and out for three hours; with three, dead."
