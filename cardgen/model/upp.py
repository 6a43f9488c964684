"""The UPP: six characteristics, a hex digit each."""

import re
from collections.abc import Iterable

from cardgen.words.problems import Mistake
from cardgen.words.voice import Complaint

CHARACTERISTICS = ("STR", "DEX", "END", "INT", "EDU", "SOC")
SIX_KEYS = tuple(name.lower() for name in CHARACTERISTICS)  # as a file spells them
PHYSICAL_CHARACTERISTICS = CHARACTERISTICS[:3]
UPP_DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O
UPP_LENGTH = 6
HIGHEST_ROLLED = 15
DECIMALS_RUN_TOGETHER = re.compile(r"[0-9]{7,12}")  # 7810985 is 7, 8, 10, 9, 8 and 5
PLAIN_UPP = re.compile("[0-9A-F]{6}")
SCIENTIFIC_NUMBER = re.compile(r"\d([.,]\d+)?E[-+]\d+|\d[.,]\d+E\d+")


def values_in_upp(upp: str) -> list[int]:
    """The six numbers, without any psionic one."""
    return list(map(UPP_DIGITS.index, upp[:UPP_LENGTH]))


def write_upp(characteristics: Iterable[int]) -> str:
    """A digit for each number."""
    return "".join(UPP_DIGITS[value] for value in characteristics)


def read_upp(typed: str, from_spreadsheet: bool = False) -> str:
    """A UPP in upper case, with any psionic digit kept after its hyphen."""
    if PLAIN_UPP.fullmatch(typed):
        return typed
    upp = re.sub(" ?[-‐‑–—−] ?", "-", typed.upper().strip("[](){}' "))
    if SCIENTIFIC_NUMBER.fullmatch(upp):
        raise Mistake("upp_made_a_number", typed=typed)
    upp = _without_separators(upp)
    readings = _readings_as_decimals(upp) if DECIMALS_RUN_TOGETHER.fullmatch(upp) else []
    if len(readings) > 1:
        raise Mistake("upp_run_together", typed=typed, readings=[write_upp(one) for one in readings[:2]])
    if readings:
        return write_upp(readings[0])
    six = re.sub(r"-\w\Z", "", upp)
    psionic_digit = upp[len(six) + 1 :]
    for digit in six + psionic_digit:
        if digit.isspace():
            raise Mistake("upp_with_a_space", typed=typed)
        if digit not in UPP_DIGITS:
            raise Mistake("not_a_upp_digit", typed=typed, digit=digit)
    if len(six) != UPP_LENGTH:
        raise _wrong_length(typed, six, from_spreadsheet)
    if six.isalpha() and max(six) > "F":
        raise Mistake("upp_is_a_word", typed=typed)
    return upp


def _readings_as_decimals(digits: str, count: int = UPP_LENGTH) -> list[list[int]]:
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


def _wrong_length(typed: str, digits: str, from_spreadsheet: bool) -> Mistake:
    length = Complaint("digits", count=len(digits))
    if from_spreadsheet and digits.isdigit():
        if len(digits) < UPP_LENGTH:
            return Mistake("upp_lost_a_zero", typed=typed, length=length)
        return Mistake("upp_made_a_large_number", typed=typed, length=length)
    if len(digits) == UPP_LENGTH + 1:
        return Mistake("upp_of_seven_digits", typed=typed)
    return Mistake("upp_of_wrong_length", typed=typed, length=length)
