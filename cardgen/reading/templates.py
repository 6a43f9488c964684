"""Jinja fills the strings of layouts and rules. A party's text is only ever a value."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from cardgen.problems import Mistake, quoted

if TYPE_CHECKING:
    from jinja2 import Environment, Template

# Users' wording may name values and choose between them: no calls, loops, attributes or includes.
ALLOWED = {"Output", "TemplateData", "Name", "Const", "If", "CondExpr", "Compare", "Operand"}
ALLOWED |= {"And", "Or", "Not", "Add", "Sub"}


@cache
def _environment() -> "Environment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
    environment.globals.clear()
    return environment


@lru_cache(maxsize=512)
def _template(wording: str) -> "Template":
    return _environment().from_string(wording)


def fill(wording: str, values: Mapping[str, Any]) -> Any:
    """Fill one of our own strings. `{{ name }}` alone gives the value itself, of whatever type."""
    if "{" not in wording:
        return wording
    if (name := wording[3:-3]).isidentifier():
        return values[name]
    return _template(wording).render(values)


def fill_checked(wording: str, values: Mapping[str, Any]) -> str:
    """Fill a string that a user may have written."""
    if "{" not in wording:
        return wording
    from jinja2 import TemplateError, nodes

    try:
        for part in _environment().parse(wording).find_all(nodes.Node):
            if type(part).__name__ not in ALLOWED:
                raise Mistake("may hold only names, such as {{ name }}, sums and if-else")
            if isinstance(part, nodes.Name) and part.name not in values:
                raise Mistake(f"names {quoted(part.name)}, which is not one of: {', '.join(values)}")
        return _template(wording).render(values)
    except (TemplateError, TypeError, RecursionError) as error:
        raise Mistake(f"cannot be filled in: {error}") from None
