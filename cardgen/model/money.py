"""Money as people write it."""

import re
from decimal import Decimal
from typing import NamedTuple

from cardgen.words.language_files import pattern_for_any, words_of_any_language
from cardgen.words.problems import Mistake
from cardgen.words.speaking import spoken

SUMS = ("cash", "pension")  # the keys that hold one
MULTIPLIERS = dict.fromkeys(words_of_any_language("thousand"), 1000)
MULTIPLIERS |= dict.fromkeys(words_of_any_language("million"), 10**6)
UNIT = r"[^\d.,+\-−]*?"
SUM_OF_MONEY = re.compile(  # such as −Cr. 1,500, $-20 or 50 gp
    rf"(?P<sign>[-−+]?)(?P<unit_before>{UNIT})(?:\. |(?P<dot>\.)| )?"
    r"(?P<inner_minus>[-−]?)(?P<digits>\d(?:[\d,.'’ ]{0,24}\d)?) ?"
    rf"(?P<unit_after>{UNIT})\.?"
)
GROUPED_DIGITS = re.compile(  # such as 1,500.25, 1.500.000 or 1'500
    r"(?P<whole>\d{1,3}(?P<separator>[,.'’ ])(?:\d{2,3}(?P=separator))*\d{3}|\d+)"
    r"(?:[.,](?P<fraction>\d{1,2}))?"
)
DOT_OF_AN_ABBREVIATION = re.compile(r"(?<=[^\W\d])\.(?= [^\W\d])")  # as in 2 Mio. Cr
PER_YEAR = re.compile(rf" ?(?<![^\W\d](?=\w)){pattern_for_any('a_year')}\.?$", re.IGNORECASE)


class Money(NamedTuple):
    amount: int
    unit: str  # empty for credits, or where none was typed


def read_money(typed: str) -> Money:
    """One sum, such as Cr20,000, MCr1.5 or 50 gp. In a party that writes them so, 2.500 is thousands."""
    match = SUM_OF_MONEY.fullmatch(DOT_OF_AN_ABBREVIATION.sub("", PER_YEAR.sub("", typed)))
    if not match:
        raise Mistake("not_money", typed=typed)
    multiplier = 1
    units = []
    for word in f"{match['unit_before']} {match['unit_after']}".split():
        if word.lower() in MULTIPLIERS:
            multiplier *= MULTIPLIERS[word.lower()]
        elif word.lower() not in words_of_any_language("credits"):
            units.append(word)
    dot_ends_a_word = match["unit_before"][-1:].isalpha() and multiplier == 1  # Cr.500, but not MCr.5
    digits = f"0.{match['digits']}" if match["dot"] and not dot_ends_a_word else match["digits"]
    amount = _read_digits(digits, typed, multiplier) * multiplier
    if amount != int(amount):
        raise Mistake("fraction_of_money", typed=typed)
    if match["inner_minus"] or match["sign"] in ("-", "−"):
        amount = -amount
    return Money(int(amount), " ".join(units))


def _read_digits(digits: str, typed: str, multiplier: int) -> Decimal:
    if re.fullmatch(r"\d{1,3}\.\d{3}", digits):
        language_means_thousands, size_means_thousands = spoken().thousands == ".", multiplier == 1
        if language_means_thousands != size_means_thousands:
            raise Mistake("thousands_or_fraction", typed=typed, thousands=digits.replace(".", ""))
        return Decimal(digits.replace(".", "") if size_means_thousands else digits)
    if re.fullmatch(r"\d+(\.\d+)?", digits):
        return Decimal(digits)
    grouped = GROUPED_DIGITS.fullmatch(digits)
    if not grouped:
        raise Mistake("oddly_grouped_digits", typed=typed)
    whole = re.sub(r"\D", "", grouped["whole"])
    return Decimal(f"{whole}.{grouped['fraction'] or 0}")
