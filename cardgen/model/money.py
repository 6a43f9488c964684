"""Money as people write it."""

import re
from decimal import Decimal

from cardgen.problems import Mistake, quoted

CREDITS = {"", "cr", "crs", "credit", "credits", "cred", "creds"}
SCALES = {"k": 1000, "kcr": 1000, "thousand": 1000, "m": 10**6, "mcr": 10**6, "million": 10**6}
UNIT = r"[^\d.,+\-−]*?"
SUM = re.compile(
    rf"(?P<sign>[-−+]?)(?P<before>{UNIT})\.? ?(?P<inner>[-−]?)(?P<digits>\d(?:[\d,.'’ ]{{0,24}}\d)?) ?"
    rf"(?P<after>{UNIT})\.?"
)
YEARLY = re.compile(r" ?(?:/ ?|per |a )(?:year|yr|annum)\.?$| p\.?a\.?$", re.IGNORECASE)


def read(typed: str) -> tuple[int, str]:
    """The amount, and its unit unless that is credits."""
    match = SUM.fullmatch(YEARLY.sub("", typed))
    if not match:
        raise Mistake(f"{quoted(typed)} is not one sum of money, such as Cr20,000; other wealth goes in gear")
    scale, units = 1, []
    for unit in f"{match['before']} {match['after']}".split():
        if unit.lower() in SCALES:
            scale *= SCALES[unit.lower()]
        elif unit.lower() not in CREDITS:
            units.append(unit)
    amount = _number(match["digits"], typed, scale) * scale
    if amount != int(amount):
        raise Mistake(f"{quoted(typed)} is not a whole sum; round it")
    in_debt = match["inner"] or match["sign"] in {"-", "−"}
    return -int(amount) if in_debt else int(amount), " ".join(units)


def _number(digits: str, typed: str, scale: int) -> Decimal:
    if scale == 1 and re.fullmatch(r"\d{1,3}\.\d{3}", digits):
        raise Mistake(
            f"{quoted(typed)} may mean thousands or a fraction; write {digits.replace('.', '')} for thousands"
        )
    if re.fullmatch(r"\d+(\.\d+)?", digits):
        return Decimal(digits)
    grouped = re.fullmatch(r"(\d{1,3}([,.'’ ])(?:\d{2,3}\2)*\d{3}|\d+)(?:[.,](\d{1,2}))?", digits)
    if not grouped:
        raise Mistake(f"{quoted(typed)} has its digits oddly grouped; write it like Cr20,000")
    return Decimal(re.sub(r"\D", "", grouped[1]) + "." + (grouped[3] or "0"))


def write(amount: int, currency: str = "Cr") -> str:
    """A sign such as Cr or $ goes before the amount, and a word after it."""
    digits = f"{abs(amount):,}"
    is_sign = len(currency) <= 2 and not currency.islower()
    return ("−" if amount < 0 else "") + (currency + digits if is_sign else f"{digits} {currency}")
