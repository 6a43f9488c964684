"""A user's mistakes, gathered with their places and kept apart from bugs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path


class CardgenError(Exception):
    """Something that the user can mend. `problems` holds one message for each."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Mistake(Exception):
    """A wrong value. Whoever knows its place puts it in the report."""


@dataclass
class Report:
    """What one run has found wrong or doubtful, and which files it has read."""

    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    inputs: set[Path] = field(default_factory=set)
    who: str = ""
    said: set[str] = field(default_factory=set)

    @contextmanager
    def about(self, who: str) -> Iterator[None]:
        """Name a character in every message made meanwhile."""
        earlier, self.who = self.who, brief(who)
        try:
            yield
        finally:
            self.who = earlier

    def error(self, place: str, message: str) -> None:
        self.errors.append(self._line(place, message))

    def warn(self, place: str, message: str, once: str = "") -> None:
        """Add a warning, unless one has been given under the same `once`."""
        if once not in self.said:
            self.warnings.append(self._line(place, message))
        if once:
            self.said.add(once)

    def check(self, strict: bool = False) -> None:
        """Stop the run if anything is wrong."""
        if self.errors or (strict and self.warnings):
            raise CardgenError(*dict.fromkeys(self.errors + (self.warnings if strict else [])))

    def _line(self, place: str, message: str) -> str:
        return ": ".join(filter(None, (place, self.who, message)))


def brief(text: str, most: int = 60) -> str:
    """A user's text, short enough for a message."""
    text = " ".join(text[: most * 4].split())
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(text: str) -> str:
    return f'"{brief(text)}"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
