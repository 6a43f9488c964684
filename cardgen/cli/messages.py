"""What the command line says, and how it words a problem."""

import os
import re
import shlex
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

import click

from cardgen.words.problems import CardgenError, Notice, Problem, error_in_run
from cardgen.words.voice import Voice

MOST_PROBLEMS_TOLD = 100
# These move a terminal's cursor, recolour it or reorder its text.
CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
PLAIN_TO_WINDOWS = re.compile(r"[\w./\\:-]+")


class CommandLineVoice(Voice):
    """Names each option by its flag."""

    def name_option(self, option: str) -> str:
        return "--" + option.replace("_", "-")


def show_result(text: str) -> None:
    """Write to standard output, as UTF-8 on any console, so that it reads back."""
    output = sys.stdout.buffer
    unwritten = memoryview(text.encode())
    try:
        while unwritten:
            unwritten = unwritten[output.write(unwritten) :]  # with no buffer, it may take only a part
        output.flush()
    except BrokenPipeError:
        raise  # click ends quietly on it, as after `| head`
    except OSError as error:
        raise failure_to_show(error) from None


def failure_to_show(error: OSError) -> CardgenError:
    """The error for output that could not be written, as to a full disk or a closed pipe."""
    with suppress(OSError):
        sys.stdout.close()  # or Python would try again as it exits
    return error_in_run("unwritable_output", reason=error.strerror)


def say(message: str) -> None:
    """Write a line to standard error. A control character from a file or its name is spelled out."""
    click.echo(CONTROL_CHARACTER.sub(lambda control: ascii(control[0])[1:-1], message), err=True)


def counted(count: int, noun: str) -> str:
    """ "1 card", or "2,000 cards". The command line speaks only English."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def command_line(*words: object, system: str = os.name) -> str:
    """A cardgen command to suggest, quoted for the user's shell. Only double quotes suit cmd."""
    typed = ["cardgen", *map(str, words)]
    if system != "nt":
        return shlex.join(typed)
    return " ".join(word if PLAIN_TO_WINDOWS.fullmatch(word) else _in_double_quotes(word) for word in typed)


def _in_double_quotes(word: str) -> str:
    return '"' + word.replace('"', '""') + '"'


def tell_warnings(warnings: Sequence[Problem]) -> None:
    """Write the warnings, and then the notices."""
    tell_problems([one for one in warnings if not isinstance(one, Notice)], prefix="warning: ")
    tell_problems([one for one in warnings if isinstance(one, Notice)], prefix="notice: ")


def tell_problems(problems: Iterable[Problem], prefix: str = "") -> None:
    """Write each problem once, with flags where it names options."""
    sentences = list(dict.fromkeys(str(problem.in_voice(CommandLineVoice())) for problem in problems))
    for sentence in sentences[:MOST_PROBLEMS_TOLD]:
        say(prefix + sentence)
    if len(sentences) > MOST_PROBLEMS_TOLD:
        say(f"{prefix}and {len(sentences) - MOST_PROBLEMS_TOLD:,} more")
