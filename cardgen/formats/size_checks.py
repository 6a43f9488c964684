"""Quick counts that refuse an outsize party file, which would take many seconds to read through."""

import re
from collections import Counter

from cardgen import limits
from cardgen.problems import CardgenError, Place, error_at

NAME_KEY = re.compile(r'(?P<indent>[\n{][ \t-]{0,12}+)"?(?:name|Name|NAME)"?:')
UPP_BUT_NOT_A_ROUND_SUM = r"(?=\w{0,5}\d)[\dA-F]{3}[- ]?[\dA-F](?!00)[\dA-F]{2}\b"
LINE_OF_SCORES = re.compile(rf"(?i)\b(?:{UPP_BUT_NOT_A_ROUND_SUM}|str(?:ength)?:? \d).*")
LINE_ENDS = "\r\n"
SEPARATORS = ",;\t|{"


def too_many_characters(place: Place) -> CardgenError:
    """The error for a party past the limit."""
    return error_at(place, f"has more than the limit of {limits.CHARACTERS:,} characters")


def check_text_size(text: str, place: Place) -> None:
    """Refuse a file of any format by its count of lines, of separators or of names."""
    if max(map(text.count, LINE_ENDS)) > limits.LINES:
        raise error_at(place, f"has more than the limit of {limits.LINES:,} lines")
    if max(map(text.count, SEPARATORS)) > limits.VALUES:
        raise error_at(place, f"has more than the limit of {limits.VALUES:,} values")
    # Counted by indent, since a character's details may hold a name too.
    names_by_indent = Counter(NAME_KEY.findall(text))
    if max(names_by_indent.values(), default=0) > limits.CHARACTERS:
        raise too_many_characters(place)


def check_stat_block_count(text: str, place: Place) -> None:
    """Refuse a text file by its count of lines with scores."""
    start = 0
    for _ in range(limits.CHARACTERS + 1):
        scores = LINE_OF_SCORES.search(text, start, start + limits.STAT_BLOCK)
        if not scores:
            return
        start = scores.end()
    raise too_many_characters(place)
