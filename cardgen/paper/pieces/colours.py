"""Colours, and the accent that marks a piece as one player's."""

import math
import re
from typing import NamedTuple

from cardgen.words.language_files import value_in_english

PALEST_LUMINANCE = 0.4
# All but white, which is for banners, are dark enough for text.
NAMED_COLOURS = {
    "black": "000000", "white": "ffffff", "grey": "555555", "gray": "555555",
    "red": "b3261e", "orange": "b04d00", "yellow": "856a00", "gold": "856a00", "green": "256b33",
    "teal": "00707a", "blue": "0b5d8f", "navy": "14286e",
    "purple": "63389b", "violet": "63389b", "pink": "b52b78", "brown": "6b3f1d",
}  # fmt: skip


class Accent(NamedTuple):
    """The colour of a piece: its own, or else that of its seat in the theme. With neither, the theme's."""

    colour: str = ""  # six hex digits
    seat: int | None = None


def colour_digits(typed: str) -> str:
    """The six hex digits for a colour's name or code, or nothing if it is neither."""
    digits = NAMED_COLOURS.get(value_in_english(typed), typed.lower().removeprefix("#"))
    if re.fullmatch(r"[0-9a-f]{3}", digits):
        return "".join(digit * 2 for digit in digits)
    if re.fullmatch(r"[0-9a-f]{6}", digits):
        return digits
    return ""


def is_too_pale_to_read(digits: str) -> bool:
    """Whether type in this colour would be lost on white paper."""
    red, green, blue = (math.pow(level / 255, 2.2) for level in bytes.fromhex(digits))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > PALEST_LUMINANCE
