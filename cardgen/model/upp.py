"""The UPP: six characteristics, a hex digit each."""

import re
from collections.abc import Iterable

from cardgen.problems import Mistake, counted, quoted

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O
AS_TEXT = "format the column as Text and type it again"


def values(upp: str) -> list[int]:
    return [DIGITS.index(digit) for digit in upp[:6]]


def write(characteristics: Iterable[int]) -> str:
    return "".join(DIGITS[value] for value in characteristics)


def read(typed: str, spreadsheet: bool = False) -> str:
    """Upper case, with a psionic digit kept after its hyphen."""
    digits = re.sub(" ?[-‐‑–—−] ?", "-", typed.upper().strip("[](){}' "))
    if re.fullmatch(r"\d([.,]\d+)?E[-+]\d+|\d[.,]\d+E\d+", digits):
        raise Mistake(f"{quoted(typed)} was turned into a number by a spreadsheet; {AS_TEXT}")
    digits = re.sub(r"^(\d{3})[,.'’]?(\d{3})(?:[.,]00?)?$", r"\1\2", digits)
    digits = re.sub(r"^(\w{3})[- ](\w{3})\b", r"\1\2", digits)
    if re.fullmatch(r"\w( \w){5}", digits):
        digits = digits.replace(" ", "")
    main, psionic = re.fullmatch(r"(.*?)(-\w)?", digits, re.DOTALL).groups("")  # type: ignore[union-attr]
    if wrong := [digit for digit in main + psionic[1:] if digit not in DIGITS]:
        raise Mistake(
            f"{quoted(typed)} holds {quoted(wrong[0])}; a UPP has 0-9 and letters but I and O, such as 777A77"
        )
    if len(main) != 6:
        advice = "a UPP has 6, such as 777A77"
        if spreadsheet and main.isdigit():
            harm = "drops a leading zero" if len(main) < 6 else "reads a UPP with an E as a large number"
            advice = f"a UPP has 6, and a spreadsheet {harm}: {AS_TEXT}"
        elif len(main) == 7:
            advice += ", and a psionic digit follows a hyphen"
        raise Mistake(f"{quoted(typed)} has {counted(len(main), 'digit')}; {advice}")
    if not re.search(r"\d", main) and max(main) > "F":
        raise Mistake(f"{quoted(typed)} is a word; a UPP looks like 777A77")
    return main + psionic
