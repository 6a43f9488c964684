"""What the command line says, and how it words a problem."""

import re
from collections.abc import Iterable
from dataclasses import replace

import click

from cardgen.problems import Problem

MOST_PROBLEMS_TOLD = 100
# Text in quotes is the user's own, so it is matched only to be passed over.
QUOTED_TEXT_OR_OPTION = re.compile(r'"[^"]*"|`(?P<option>[a-z_]+)`')


def show_result(text: str) -> None:
    """Write to standard output, as UTF-8 on any console, so that it reads back."""
    click.echo(text.encode(), nl=False)


def say(message: str) -> None:
    """Write a line to standard error."""
    click.echo(message, err=True)


def tell_problems(problems: Iterable[Problem], prefix: str = "") -> None:
    """Write each problem once, with flags where it names options."""
    sentences = list(dict.fromkeys(sentence_for(problem) for problem in problems))
    for sentence in sentences[:MOST_PROBLEMS_TOLD]:
        say(prefix + sentence)
    if len(sentences) > MOST_PROBLEMS_TOLD:
        say(f"{prefix}and {len(sentences) - MOST_PROBLEMS_TOLD:,} more")


def sentence_for(problem: Problem) -> str:
    """A problem with its place, and with `back_offset` written as --back-offset."""
    return str(replace(problem, message=QUOTED_TEXT_OR_OPTION.sub(_as_flag, problem.message)))


def _as_flag(match: re.Match[str]) -> str:
    if match["option"]:
        return "--" + match["option"].replace("_", "-")
    return match[0]
