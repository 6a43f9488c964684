"""Quick counts that refuse an outsize party file, which would take many seconds to read through."""

import re
from collections import Counter

from cardgen import limits
from cardgen.problems import CardgenError

NAME_KEY = re.compile(r'([\n{][ \t-]{0,12}+)"?(?:name|Name|NAME)"?:')
# A round six-digit number is a sum of money.
SCORES = re.compile(r"(?i)\b(?:(?=\w{0,5}\d)[\dA-F]{3}[- ]?[\dA-F](?!00)[\dA-F]{2}\b|str(?:ength)?:? \d).*")


def too_many(name: str) -> CardgenError:
    return CardgenError(f"{name}: has more than the limit of {limits.CHARACTERS:,} characters")


def check(text: str, name: str) -> None:
    if max(map(text.count, "\r\n")) > limits.LINES:
        raise CardgenError(f"{name}: has more than the limit of {limits.LINES:,} lines")
    if max(map(text.count, ",;\t|{")) > limits.VALUES:
        raise CardgenError(f"{name}: has more than the limit of {limits.VALUES:,} values")
    # Counted by indent, since a character's details may hold a name too.
    if max(Counter(NAME_KEY.findall(text)).values(), default=0) > limits.CHARACTERS:
        raise too_many(name)


def check_stat_blocks(text: str, name: str) -> None:
    at = 0
    for _ in range(limits.CHARACTERS + 1):
        if not (scores := SCORES.search(text, at, at + limits.STAT_BLOCK)):
            return
        at = scores.end()
    raise too_many(name)
