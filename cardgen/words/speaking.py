"""Our own sentences, in the language that is being spoken.

A job says which that is, once, with `speaking`. A sentence is written whole and in English, with a {place}
for each value, and straight in the call, where tools/catalogues.py finds it. `say` is for paper, and `tell`
for the page and its messages.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Self

from cardgen.words.language import IN_ENGLISH, Language

PLACE = re.compile(r"\{(\w+)\}")

_spoken = ContextVar("spoken", default=IN_ENGLISH)


class Message(str):
    """A sentence that is kept to be said later, or one whose `context` tells it from its doubles."""

    context: str

    def __new__(cls, english: str, context: str = "") -> Self:
        message = super().__new__(cls, english)
        message.context = context
        return message


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """It holds for this thread alone."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def translated(english: str, catalogue: NullTranslations) -> str:
    """With its places still empty."""
    if isinstance(english, Message) and english.context:
        return catalogue.pgettext(english.context, str(english))
    return catalogue.gettext(str(english)) if english else ""  # for "", gettext gives the catalogue's header


def say(english: str, /, **values: object) -> str:
    return _filled(translated(english, spoken().paper), values)


def say_by_count(for_one: str, for_others: str, count: int, /, **values: object) -> str:
    """The number itself is {count}."""
    return _filled(spoken().paper.ngettext(for_one, for_others, count), {"count": count, **values})


def tell(english: str, /, **values: object) -> str:
    return _filled(translated(english, spoken().page), values)


def tell_by_count(for_one: str, for_others: str, count: int, /, **values: object) -> str:
    template = spoken().page.ngettext(for_one, for_others, count)
    return _filled(template, {"count": spoken().number(count), **values})


def _filled(template: str, values: Mapping[str, object]) -> str:
    """A value is never read as a template."""
    return PLACE.sub(lambda place: str(values[place[1]]), template) if values else template
