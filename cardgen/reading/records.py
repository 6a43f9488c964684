"""Records: mappings whose keys are ours, each with a reader of its own."""

import re
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any, TypeVar

from cardgen import limits
from cardgen.problems import error_at, quoted
from cardgen.reading.fields import Reader, pairs_of, try_reading, whole_number
from cardgen.reading.node import Node
from cardgen.typed_text import closest_spelling, normal_key

T = TypeVar("T")
Readers = Mapping[str, Reader[Any]]

FORMAT_VERSION = 1
# Files could once hold these, and keys spelled like them, in any shape. They must still open.
KEYS_SINCE_FIRST_RELEASE = {
    *("emblem", "colour", "color", "count"),
    *("goal", "goals", "bond", "bonds", "handout", "handouts"),
}
USERS_OWN_KEY = "x_"  # a key that starts so passes in silence


def read_record(
    node: Node,
    readers: Readers,
    synonyms: Mapping[str, str] = {},
    lenient: bool = False,
    advice: str = 'to print it put it under "details"',
) -> dict[str, Any]:
    """The good values under known keys. Every problem goes in the report.

    An unknown key is an error. With `lenient` it is only a warning, unless it looks like a misspelling.
    That warning gives the `advice`.
    """
    values: dict[str, Any] = {}
    typed_as: dict[str, str] = {}
    for typed_key, item in pairs_of(node).items():
        key = normal_key(typed_key)
        key = synonyms.get(key, key)
        if key not in readers:
            if not key.startswith(USERS_OWN_KEY):
                with node.source.report.about_key(typed_key):
                    _report_unknown_key(typed_key, item, (*readers, *synonyms), lenient, advice)
            continue
        if item.value is None or item.value == "":
            continue
        report = node.source.report
        is_forgiven = lenient and key in KEYS_SINCE_FIRST_RELEASE
        with report.about_key(key), report.errors_as_warnings() if is_forgiven else nullcontext():
            if key in typed_as:
                item.error(f"and {typed_as[key]} are the same key; keep one")
                continue
            typed_as[key] = typed_key
            value = try_reading(item, readers[key])
        if value is not None:
            values[key] = value
    return values


def record_of(make: Callable[..., T], readers: Readers) -> Reader[T]:
    """A reader that hands a record's values to `make`, as keywords."""
    return lambda node: make(**read_record(node, readers))


def _report_unknown_key(
    typed_key: str, item: Node, known: tuple[str, ...], lenient: bool, how_to_print: str
) -> None:
    report = item.source.report
    if len(report.errors) + len(report.warnings) > limits.CHARACTERS:
        raise error_at(item.source.place_at(), "has too many unknown keys to go on")
    if re.match(r"\w+:\S", typed_key):
        report.error(item.place, f"{quoted(typed_key)} needs a space after its colon")
        return
    unknown = f"unknown key {quoted(typed_key)}"
    meant = closest_spelling(typed_key[: limits.LINE], known)
    if lenient and meant in KEYS_SINCE_FIRST_RELEASE:
        report.warn(item.place, f'{unknown} is not printed; did you mean "{meant}"?')
    elif meant and lenient:
        advice = f'For a note of your own, write "x-{typed_key}".'
        report.error(item.place, f'{unknown}; did you mean "{meant}"? {advice}')
    elif meant:
        report.error(item.place, f'{unknown}; did you mean "{meant}"?')
    elif lenient:
        advice = f'{how_to_print}; to silence this, start it with "x-"'
        report.warn(item.place, f"{unknown} is not printed; {advice}", once=f"key {normal_key(typed_key)}")
    else:
        report.error(item.place, f"{unknown}; the keys here are {', '.join(known)}")


def check_format_version(node: Node) -> None:
    """Stop at a newer file, before its new keys are reported as mistakes."""
    if not isinstance(node.value, dict):
        return
    for key, item in node.value.items():
        if normal_key(key) != "format" or not item.value:
            continue
        version = try_reading(item, whole_number(1, 10**6))
        if version and version > FORMAT_VERSION:
            problem = f"format {item.value} is newer than this cardgen's {FORMAT_VERSION}; upgrade cardgen"
            raise error_at(item.place, problem)
