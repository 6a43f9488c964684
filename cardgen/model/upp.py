"""The UPP: six characteristics, a hex digit each."""

import re
from collections.abc import Iterable

from cardgen.problems import Mistake, counted, quoted

UPP_DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O
UPP_LENGTH = 6
HIGHEST_ROLLED = 15
DECIMALS_RUN_TOGETHER = re.compile(r"[0-9]{7,12}")  # 7810985 is 7, 8, 10, 9, 8 and 5
SCIENTIFIC_NUMBER = re.compile(r"\d([.,]\d+)?E[-+]\d+|\d[.,]\d+E\d+")
SPREADSHEET_ADVICE = "format the column as Text and type it again"


def values_in_upp(upp: str) -> list[int]:
    """The six numbers, without any psionic one."""
    return [UPP_DIGITS.index(digit) for digit in upp[:UPP_LENGTH]]


def write_upp(characteristics: Iterable[int]) -> str:
    """A digit for each number."""
    return "".join(UPP_DIGITS[value] for value in characteristics)


def read_upp(typed: str, from_spreadsheet: bool = False) -> str:
    """A UPP in upper case, with any psionic digit kept after its hyphen."""
    upp = re.sub(" ?[-‐‑–—−] ?", "-", typed.upper().strip("[](){}' "))
    if SCIENTIFIC_NUMBER.fullmatch(upp):
        raise Mistake(f"{quoted(typed)} was turned into a number by a spreadsheet; {SPREADSHEET_ADVICE}")
    upp = _without_separators(upp)
    readings = _readings_as_decimals(upp) if DECIMALS_RUN_TOGETHER.fullmatch(upp) else []
    if len(readings) > 1:
        either = " or ".join(write_upp(reading) for reading in readings[:2])
        raise Mistake(
            f"{quoted(typed)} is decimal numbers run together, and"
            f" may mean {either}; type the one that you mean"
        )
    if readings:
        return write_upp(readings[0])
    six = re.sub(r"-\w\Z", "", upp)
    psionic_digit = upp[len(six) + 1 :]
    for digit in six + psionic_digit:
        if digit not in UPP_DIGITS:
            advice = "a UPP has 0-9 and letters but I and O, such as 777A77"
            raise Mistake(f"{quoted(typed)} holds {quoted(digit)}; {advice}")
    if len(six) != UPP_LENGTH:
        advice = _advice_on_length(six, from_spreadsheet)
        raise Mistake(f"{quoted(typed)} has {counted(len(six), 'digit')}; {advice}")
    if six.isalpha() and max(six) > "F":
        raise Mistake(f"{quoted(typed)} is a word; a UPP looks like 777A77")
    return upp


def _readings_as_decimals(digits: str, count: int = UPP_LENGTH) -> list[list[int]]:
    """Every way to cut the digits into so many numbers that dice could have given."""
    if count == 0 or not digits:
        return [[]] if count == 0 and not digits else []
    readings = []
    for length in (1, 2):
        first, rest = digits[:length], digits[length:]
        if len(first) == length and first[0] != "0" and int(first) <= HIGHEST_ROLLED:
            readings += [[int(first), *others] for others in _readings_as_decimals(rest, count - 1)]
    return readings


def _without_separators(upp: str) -> str:
    upp = re.sub(r"^(\d{3})[,.'’]?(\d{3})(?:[.,]00?)?$", r"\1\2", upp)  # 777,777.00
    upp = re.sub(r"^(\w{3})[- ](\w{3})\b", r"\1\2", upp)  # 777-A77
    if re.fullmatch(r"\w( \w){5}", upp):  # 7 7 7 A 7 7
        return upp.replace(" ", "")
    return upp


def _advice_on_length(digits: str, from_spreadsheet: bool) -> str:
    if from_spreadsheet and digits.isdigit():
        harm = "reads a UPP with an E as a large number"
        if len(digits) < UPP_LENGTH:
            harm = "drops a leading zero"
        return f"a UPP has 6, and a spreadsheet {harm}: {SPREADSHEET_ADVICE}"
    if len(digits) == UPP_LENGTH + 1:
        return "a UPP has 6, such as 777A77, and a psionic digit follows a hyphen"
    return "a UPP has 6, such as 777A77"
