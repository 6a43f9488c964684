"""A rules file's `reminder`: a sentence that may name the options, and can do nothing else."""

from collections.abc import Mapping
from typing import Any

from cardgen.problems import Mistake
from cardgen.typed_text import tidy_line

# The kinds of Jinja node that it may hold: no calls, loops, attributes or includes.
TEXT_AND_NAMES = {"Output", "TemplateData", "Name", "Const"}
CHOICES = {"If", "CondExpr", "Compare", "Operand", "And", "Or", "Not"}
SUMS = {"Add", "Sub"}
LARGEST_NUMBER = 1e100  # Jinja cannot compile a sum that comes to infinity


def fill_reminder(template: str, options: Mapping[str, Any]) -> str:
    """The sentence, with the options filled in."""
    if "{" not in template:
        return template
    from jinja2 import StrictUndefined, TemplateError, nodes
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
    environment.globals.clear()
    try:
        for node in environment.parse(template).find_all(nodes.Node):
            if type(node).__name__ not in TEXT_AND_NAMES | CHOICES | SUMS:
                raise Mistake("reminder_does_too_much")
            if isinstance(node, nodes.Name) and node.name not in options:
                raise Mistake("unknown_name_in_reminder", typed=node.name, choices=options)
            if (
                isinstance(node, nodes.Const)
                and isinstance(node.value, float)
                and node.value > LARGEST_NUMBER
            ):
                raise Mistake("number_too_large")
        return tidy_line(environment.from_string(template).render(options))
    except (TemplateError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Mistake("broken_reminder", reason=error) from None
