"""A user's mistakes, kept apart from bugs. Each is a code, its arguments and a place."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from cardgen.words.quoting import shortened
from cardgen.words.voice import Complaint, Voice

FOR_PYTHON = Voice()
MOST_TOLD_APART = 3  # warnings that are alike, but not the same
MOST_PLACES_LISTED = 3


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
    # Internal. A problem that a caller makes has only its message.
    complaint: Complaint | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of_complaint(
        cls, complaint: Complaint, place: Place, character: str | None = None, key: str | None = None
    ) -> Self:
        """Internal: a problem whose message is worded for a Python caller."""
        return cls(FOR_PYTHON.say(complaint), place.file, place.line, character, key, complaint)

    def in_voice(self, voice: Voice) -> Self:
        """Internal: the same problem, with its message in a front end's words."""
        if self.complaint is None:
            return self
        return replace(self, message=voice.say(self.complaint))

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
    """A warning that `strict` does not count, since the file was read rightly and once passed."""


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


def error_at(place: Place, code: str, /, **arguments: object) -> CardgenError:
    """The error for a problem that ends the run at once."""
    return CardgenError(Problem.of_complaint(Complaint(code, **arguments), place))


def error_in_file(file: object, code: str, /, **arguments: object) -> CardgenError:
    """The error for a problem with a whole file, given by its name or its path."""
    return error_at(Place(str(file)), code, **arguments)


def error_in_run(code: str, /, **arguments: object) -> CardgenError:
    """The error for a problem that is in no file."""
    return error_at(NOWHERE, code, **arguments)


class Mistake(Exception):
    """A wrong value. Whoever knows its place puts it in the report."""

    def __init__(self, code: str, /, **arguments: object) -> None:
        self.code = code
        self.arguments = arguments

    def __str__(self) -> str:
        return FOR_PYTHON.say(Complaint(self.code, **self.arguments))


class _Meanwhile:
    """Keeps a name on top of a stack. A generator would be slower, and every value passes through one."""

    def __init__(self, stack: list[str | None], name: str | None) -> None:
        self._stack, self._name = stack, name or None

    def __enter__(self) -> None:
        self._stack.append(self._name)

    def __exit__(self, *_: object) -> None:
        self._stack.pop()


@dataclass(eq=False, repr=False)
class Report:
    """What one run has found wrong or doubtful so far."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    needed_guessing: bool = False  # a file was somebody else's, and was not wholly understood
    _characters: list[str | None] = field(default_factory=lambda: [None])
    _keys: list[str | None] = field(default_factory=lambda: [None])

    def about_character(self, name: str | None) -> _Meanwhile:
        """Name a character in every problem found within a `with`."""
        return _Meanwhile(self._characters, name)

    def about_key(self, key: str) -> _Meanwhile:
        """Name a key in every problem found meanwhile."""
        return _Meanwhile(self._keys, key)

    @contextmanager
    def errors_as_warnings(self) -> Iterator[None]:
        """Let the run go on, whatever is found wrong meanwhile."""
        errors_before = len(self.errors)
        try:
            yield
        finally:
            self.make_warnings_of_errors(errors_before, "value_left_out")

    @contextmanager
    def on_trial(self) -> Iterator[list[Problem]]:
        """Forget whatever is found meanwhile. Afterwards, the list that this gives holds the errors."""
        errors_before, warnings_before = len(self.errors), len(self.warnings)
        found: list[Problem] = []
        yield found
        found += self.errors[errors_before:]
        del self.errors[errors_before:], self.warnings[warnings_before:]

    def make_warnings_of_errors(self, first: int, outcome: str) -> None:
        """Let the run go on in spite of the errors from this index on. The code `outcome` says how."""
        for error in self.errors[first:]:
            with_outcome = replace(error, complaint=Complaint(outcome, problem=error.complaint))
            self.warnings.append(with_outcome.in_voice(FOR_PYTHON))
        del self.errors[first:]

    def error(self, place: Place, code: str, /, **arguments: object) -> None:
        """Note something that will stop the run, once all has been read."""
        self.errors.append(self._placed(Problem, Complaint(code, **arguments), place))

    def warn(self, place: Place, code: str, /, **arguments: object) -> None:
        self.warnings.append(self._placed(Problem, Complaint(code, **arguments), place))

    def give_notice(self, place: Place, code: str, /, **arguments: object) -> None:
        """Note something that the referee may wish to improve."""
        self.warnings.append(self._placed(Notice, Complaint(code, **arguments), place))

    def _placed(self, kind: type[Problem], complaint: Complaint, place: Place) -> Problem:
        return kind.of_complaint(complaint, place, self._characters[-1], self._keys[-1])

    def sum_up_like_warnings(self) -> None:
        """Those of one code and one key become the first of them, with a count and the next few places."""
        groups: dict[object, list[Problem]] = {}
        for warning in dict.fromkeys(self.warnings):
            groups.setdefault((_code_of(warning.complaint), warning.key), []).append(warning)
        self.warnings[:] = [warning for alike in groups.values() for warning in _summed_up(alike)]

    def stop_if_wrong(self, strict: bool = False) -> None:
        """Raise every error found so far, and when strict every warning that is more than a notice."""
        problems = list(self.errors)
        if strict:
            problems += [warning for warning in self.warnings if not isinstance(warning, Notice)]
        if problems:
            raise CardgenError(*dict.fromkeys(problems))


def _code_of(complaint: object) -> tuple[str, ...]:
    """With that of any problem inside it."""
    if not isinstance(complaint, Complaint):
        return ()
    return complaint.code, *_code_of(complaint.arguments.get("problem"))


def _summed_up(alike: list[Problem]) -> list[Problem]:
    first, *others = alike
    are_the_same = all(other.message == first.message for other in others)
    if not others or (len(alike) <= MOST_TOLD_APART and not are_the_same):
        return alike
    places = [_place_in_words(other) for other in others[:MOST_PLACES_LISTED]]
    if len(others) > len(places):
        places.append(Complaint("others"))
    complaint = Complaint("and_more_like_it", problem=first.complaint, count=len(others), places=places)
    return [replace(first, complaint=complaint).in_voice(FOR_PYTHON)]


def _place_in_words(problem: Problem) -> Complaint | str:
    if problem.character and problem.line:
        return Complaint("character_on_a_line", name=problem.character, line=problem.line)
    return shortened(problem.character) if problem.character else Complaint("line", line=problem.line or 1)
