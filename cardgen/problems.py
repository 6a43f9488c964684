"""A user's mistakes, as values with places, kept apart from bugs.

A message names an option in backticks, as in "choose a larger `size`". That reads well to a Python caller,
and the command line turns it into its flag.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

MOST_LETTERS_QUOTED = 60
# Text in quotes is the user's own, so it is matched only to be passed over.
QUOTED_TEXT_OR_OPTION = re.compile(r'"[^"]*"|`(?P<option>[a-z_]+)`')


class Place(NamedTuple):
    """Where something was typed. An argument has neither file nor line."""

    file: str | None = None
    line: int | None = None


NOWHERE = Place()


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong or doubtful. Each part of its place is `None` where it is unknown."""

    message: str
    file: str | None = None
    line: int | None = None
    character: str | None = None
    key: str | None = None

    def __str__(self) -> str:
        parts = []
        if self.file and self.line:
            parts.append(f"{self.file}:{self.line}")
        elif self.file:
            parts.append(self.file)
        elif self.line:
            parts.append(f"line {self.line}")
        if self.character:
            parts.append(shortened(self.character))
        return ": ".join([*parts, self.message])


class Notice(Problem):
    """A warning that `strict` does not count, since the file was read rightly and passed in cardgen 1.0."""


class CardgenError(Exception):
    """Something that the user can mend. `problems` has a message for each thing, and `details` its place."""

    def __init__(self, *problems: Problem | str) -> None:
        self.details = tuple(_as_problem(problem) for problem in problems)
        self.problems = tuple(str(problem) for problem in self.details)
        super().__init__("\n".join(self.problems))


def _as_problem(problem: Problem | str) -> Problem:
    if isinstance(problem, Problem):
        return problem
    return Problem(str(problem))


def error_at(place: Place, message: str) -> CardgenError:
    """The error for a problem that ends the run at once."""
    return CardgenError(Problem(message, place.file, place.line))


def error_in_file(file: object, message: str) -> CardgenError:
    """The error for a problem with a whole file, given by its name or its path."""
    return error_at(Place(str(file)), message)


class Mistake(Exception):
    """A wrong value. Whoever knows its place puts it in the report."""


@dataclass
class Report:
    """What one run has found wrong or doubtful so far."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    _character: str | None = None
    _key: str | None = None
    _topics_warned_of: set[str] = field(default_factory=set)

    @contextmanager
    def about_character(self, name: str | None) -> Iterator[None]:
        """Name a character in every problem found meanwhile."""
        earlier = self._character
        self._character = name or None
        try:
            yield
        finally:
            self._character = earlier

    @contextmanager
    def about_key(self, key: str) -> Iterator[None]:
        """Name a key in every problem found meanwhile."""
        earlier = self._key
        self._key = key
        try:
            yield
        finally:
            self._key = earlier

    @contextmanager
    def errors_as_warnings(self) -> Iterator[None]:
        """Let the run go on, whatever is found wrong meanwhile."""
        errors_before = len(self.errors)
        try:
            yield
        finally:
            self.make_warnings_of_errors(errors_before, "it is left out")

    @contextmanager
    def on_trial(self) -> Iterator[list[Problem]]:
        """Forget whatever is found meanwhile. Afterwards, the list that this gives holds the errors."""
        errors_before, warnings_before, topics = (
            len(self.errors),
            len(self.warnings),
            set(self._topics_warned_of),
        )
        found: list[Problem] = []
        yield found
        found += self.errors[errors_before:]
        del self.errors[errors_before:], self.warnings[warnings_before:]
        self._topics_warned_of = topics

    def make_warnings_of_errors(self, first: int, outcome: str) -> None:
        """Let the run go on in spite of the errors from this index on. Each says what came of it."""
        for error in self.errors[first:]:
            self.warnings.append(replace(error, message=f"{error.message.rstrip('.')}; {outcome}"))
        del self.errors[first:]

    def error(self, place: Place, message: str) -> None:
        """Note something that will stop the run, once all has been read."""
        self.errors.append(self._problem_at(place, message))

    def warn(self, place: Place, message: str, once: str = "") -> None:
        """Note something doubtful. Warnings that share a topic in `once` are given only the first time."""
        if once in self._topics_warned_of:
            return
        if once:
            self._topics_warned_of.add(once)
        self.warnings.append(self._problem_at(place, message))

    def give_notice(self, place: Place, message: str) -> None:
        """Note something that the referee may wish to improve."""
        self.warnings.append(Notice(message, place.file, place.line, self._character, self._key))

    def stop_if_wrong(self, strict: bool = False) -> None:
        """Raise every error found so far, and when strict every warning that is more than a notice."""
        problems = list(self.errors)
        if strict:
            problems += [warning for warning in self.warnings if not isinstance(warning, Notice)]
        if problems:
            raise CardgenError(*dict.fromkeys(problems))

    def _problem_at(self, place: Place, message: str) -> Problem:
        return Problem(message, place.file, place.line, self._character, self._key)


def with_options_reworded(message: str, reword: Callable[[str], str]) -> str:
    """A message with a front end's own words for each option that it names in backticks."""

    def replacement_for(match: re.Match[str]) -> str:
        return reword(match["option"]) if match["option"] else match[0]

    return QUOTED_TEXT_OR_OPTION.sub(replacement_for, message)


def shortened(text: str, most_letters: int = MOST_LETTERS_QUOTED) -> str:
    """A user's text on one line, short enough for a message."""
    text = " ".join(text[: most_letters * 4].split())  # cut first, since it may run to megabytes
    if len(text) <= most_letters:
        return text
    return text[: most_letters - 1] + "…"


def quoted(text: str) -> str:
    """A user's text, shortened and in quotes."""
    return f'"{shortened(text)}"'


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 card", or "2,000 cards"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}s"
