"""A value as it was typed, with its place. Files of every format, and flags, are read through these."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.problems import Report


@dataclass(frozen=True)
class Source:
    """Where values come from. Flags and arguments have no name."""

    report: Report
    name: str = ""
    folder: Path = Path()


@dataclass(slots=True, eq=False)
class Node:
    value: str | list[Node] | dict[str, Node] | None
    source: Source
    line: int = 0
    key: str = ""
    # YAML only: written without quotes, or in brackets; and the marks at either end.
    inline: bool = False
    start: Any = None
    end: Any = None

    @property
    def place(self) -> str:
        return f"{self.source.name}:{self.line}" if self.line else self.source.name

    def error(self, message: str) -> None:
        self.source.report.error(self.place, f"{self.key} {message}".strip())

    def warn(self, message: str, once: str = "") -> None:
        self.source.report.warn(self.place, f"{self.key} {message}".strip(), once)

    def with_value(self, value: str | list[Node] | dict[str, Node]) -> Node:
        """Another value at the same place."""
        return Node(value, self.source, self.line, self.key)

    def under(self, report: Report) -> Node:
        """A copy whose problems go to another report."""
        value = self.value
        if isinstance(value, dict):
            value = {key: node.under(report) for key, node in value.items()}
        elif isinstance(value, list):
            value = [node.under(report) for node in value]
        return replace(self, value=value, source=replace(self.source, report=report))

    def plain_data(self) -> Any:
        """Strings, lists and dicts, without places."""
        if isinstance(self.value, dict):
            return {key: node.plain_data() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain_data() for node in self.value]
        return self.value


def node_of(value: object, source: Source, line: int = 0, key: str = "") -> Node:
    """A Python value, as if it had been typed."""
    if isinstance(value, Mapping):
        pairs = {str(name): node_of(item, source, line, str(name)) for name, item in value.items()}
        return Node(pairs, source, line, key)
    if isinstance(value, list | tuple):
        return Node([node_of(item, source, line, key) for item in value], source, line, key)
    return Node(None if value is None else str(value), source, line, key)


def flags(values: Mapping[str, object], report: Report) -> Node:
    """Options from the command line or a call, which messages name as flags."""
    source = Source(report)
    pairs = {key: node_of(value, source, key="--" + key.replace("_", "-")) for key, value in values.items()}
    return Node(pairs, source)
