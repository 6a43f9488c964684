"""Putting a complaint into words, for one kind of reader."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, cast

from cardgen.words.language import IN_ENGLISH
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.quoting import shortened

STATEMENTS = Path(__file__).with_name("problems.yaml")
ADVICE_FOR_COMMANDS = Path(__file__).with_name("advice_for_commands.yaml")
OPTION_IN_A_TEMPLATE = re.compile(r"`(\w+)`")
MOST_NAMED = 6


class Complaint:
    """What is wrong, apart from where: a code in problems.yaml, and the arguments that it names."""

    def __init__(self, code: str, /, **arguments: object) -> None:
        self.code = code
        self.arguments = arguments


def each_in_quotes(texts: Iterable[str]) -> list[Complaint]:
    """For a list in a statement."""
    return [Complaint("in_quotes", typed=text) for text in texts]


class Option(str):
    """The name of an option, such as "back_offset", which each front end spells in its own way."""


def first_few(names: Sequence[object], most: int = MOST_NAMED) -> list[object]:
    """For a list in a statement: its first entries, and then how many more there are."""
    if len(names) <= most:
        return list(names)
    return [*names[:most], Complaint("so_many_more", count=len(names) - most)]


@cache
def templates_in(file: Path) -> dict[str, str | list[str]]:
    """The statements, or one front end's advice, by code. A run with no problem reads none."""
    return dict(read_our_own_yaml(file))


class Voice(Formatter):
    """How a Python caller is told of a problem. Each other front end has a subclass."""

    advice_file = ADVICE_FOR_COMMANDS
    language = IN_ENGLISH

    def name_option(self, option: str) -> str:
        return f"`{option}`"

    def name_subject(self, key: str) -> str:
        """The key that a statement is about. Where there is none, the problem's place stands before it."""
        return key

    def say(self, complaint: Complaint) -> str:
        """The statement, and then any advice that this front end has."""
        template = self._template_for(complaint, STATEMENTS)
        if complaint.code in templates_in(self.advice_file):
            template += self.language.semicolon + self._template_for(complaint, self.advice_file)
        # Before the arguments go in, since backticks in those are the user's own.
        template = OPTION_IN_A_TEMPLATE.sub(lambda option: self.name_option(option[1]), template)
        subject = complaint.arguments.get("subject", "")
        if not isinstance(subject, Option):
            subject = self.name_subject(str(subject))
        return self.vformat(template, (), complaint.arguments | {"subject": subject}).strip()

    def _template_for(self, complaint: Complaint, file: Path) -> str:
        english = templates_in(file)[complaint.code]
        if isinstance(english, str):
            return self.language.page.gettext(english)
        for_one, for_others = english
        return self.language.page.ngettext(for_one, for_others, cast(int, complaint.arguments["count"]))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("and", "or"):
            return self.language.listed(self._each_in_words(value), format_spec)
        if format_spec == "list":
            return ", ".join(self._each_in_words(value))
        if format_spec == "quoted":
            return self.language.in_quotes(shortened(str(value)))
        if format_spec == "short":
            return shortened(str(value))
        if format_spec in (",", "g"):
            return self.language.number(value, format_spec)
        if isinstance(value, Complaint):
            return self.say(value).removesuffix(".")  # the sentence goes on
        if isinstance(value, Option):
            return self.name_option(value)
        return format(value, format_spec)

    def _each_in_words(self, values: Iterable[object]) -> list[str]:
        return [self.format_field(value, "") for value in values]
