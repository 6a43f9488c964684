"""Filling a layout's strings from a piece. A party's text is only ever a value, never a template."""

import re
from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any

from cardgen.printable.pieces import Piece

ONLY_A_NAME = re.compile(r"\{\{ ([\w.]+) \}\}")

_getter_of = cache(attrgetter)


def fill_template(template: str, piece: Piece) -> Any:
    """Jinja, with the piece's fields as names. `{{ name }}` alone gives the value itself, of any type."""
    return _compile_template(template)(piece)


def value_named(name: str, piece: Piece) -> Any:
    """A piece's field, or with a dot a field of that. A name that it lacks is an error, never a blank."""
    return _getter_of(name)(piece)


@cache
def _compile_template(template: str) -> Callable[[Piece], Any]:
    if "{" not in template:
        return lambda piece: template
    only_a_name = ONLY_A_NAME.fullmatch(template)
    if only_a_name:
        return attrgetter(only_a_name[1])
    import jinja2  # slow to import, and a plain run of cards never gets here

    compiled = jinja2.Template(template, undefined=jinja2.StrictUndefined)
    return lambda piece: compiled.render(vars(piece))
