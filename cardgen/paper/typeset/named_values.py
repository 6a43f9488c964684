"""Looking up the values of a piece that a layout names. A user's text is only ever a value."""

from __future__ import annotations

import re
from functools import cache
from operator import attrgetter
from typing import Any

from cardgen.paper.pieces.kinds import Piece
from cardgen.words.speaking import say

ONLY_A_NAME = re.compile(r"\{\{ ([\w.]+) \}\}")

_getter_of = cache(attrgetter)


def fill_template(template: str, piece: Piece) -> Any:
    """`{{ name }}` gives that value of the piece, of any type. Any other text is a sentence of ours."""
    name = _name_in(template)
    return value_named(name, piece) if name else say(template)


def value_named(name: str, piece: Piece) -> Any:
    """A piece's field, or with a dot a field of that. A name that it lacks is an error, never a blank."""
    return _getter_of(name)(piece)


@cache
def _name_in(template: str) -> str:
    only_a_name = ONLY_A_NAME.fullmatch(template)
    return only_a_name[1] if only_a_name else ""
