"""A YAML parser's complaint, turned into what a referee can do about it."""

import re
from typing import Any

import yaml

from cardgen import limits
from cardgen.reading.yaml_positions import TextPositions

INDENTED_BY_TAB = re.compile(r"[ -]*\t")
STARTS_WITH_ODD_SPACE = re.compile(r"[ -]*(\w+:)?[\xa0\u2000-\u200b\u3000]")


def explain_syntax_error(error: yaml.MarkedYAMLError, positions: TextPositions) -> tuple[int, str]:
    """The number of the line to look at, and advice."""
    complaint = error.problem or ""
    context = error.context or ""
    # An unclosed bracket or quote is noticed lines later, so point to where it opened.
    left_open = "flow" in context or "quoted" in context or "simple key" in context
    mark: Any = error.context_mark if left_open else error.problem_mark
    start = positions.line_starts[mark.line]
    line = positions.text[start : start + limits.PROSE].split("\n")[0]
    line_above = positions.text[positions.line_starts[max(0, mark.line - 1)] : start]
    return mark.line + 1, _advice_for(complaint, context, line, line_above)


def _advice_for(complaint: str, context: str, line: str, line_above: str) -> str:
    if "depth" in complaint:  # libyaml looks ahead, so it may notice before we do
        return f"nests deeper than the limit of {limits.NESTING} levels"
    if "tab" in complaint or INDENTED_BY_TAB.match(line):
        return "a tab indents this line; YAML takes only spaces"
    if STARTS_WITH_ODD_SPACE.match(line) or ":\xa0" in line_above:
        return "a no-break or wide space stands on this line or the one above; type plain spaces"
    if "mapping values" in complaint and line.count(":") > 1:
        return "a colon in the text confuses YAML; put the whole text in quotes"
    if "mapping values" in complaint or "simple key" in context:
        return 'check the indentation, and that each key here and above ends in ": " with its space'
    if "quoted" in context:
        return f"the quoted text that starts here is broken ({complaint}); close it, or use single quotes"
    if "flow" in context:
        return "the bracket opened here lacks a comma or its end; if it is text, put it in quotes"
    return f"{complaint}; check the indentation, and put text that starts with a symbol in quotes"
