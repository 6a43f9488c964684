"""Numbers as cards and sheets print them."""

from fractions import Fraction

from cardgen.model.dice import as_percent
from cardgen.printable.phrases import Phrase, as_phrase

LONGEST_UNBROKEN = 20  # letters


def as_bonus(number: int) -> str:
    """+2, 0 or −1, with a true minus."""
    if number == 0:
        return "0"
    return f"{number:+}".replace("-", "−")


def as_range(low: int, high: int) -> str:
    """2–5, or 12 alone."""
    if low == high:
        return str(low)
    return f"{low}–{high}"


def chance_cell(chance: Fraction) -> Phrase:
    """A percentage in a table. The impossible and the certain stand back."""
    if chance == 0:
        return as_phrase("–", "quiet")
    if chance == 1:
        return as_phrase("100", "quiet")
    return as_phrase(str(as_percent(chance)))


def unbroken(words: str) -> str:
    """A few words that move to the next line together."""
    if len(words) > LONGEST_UNBROKEN:
        return words
    return words.replace(" ", "\xa0")


def count_of_dice(count: int) -> str:
    """1 die, or 3 dice."""
    if count == 1:
        return "1 die"
    return f"{count} dice"
