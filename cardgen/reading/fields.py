"""Readers. Each turns a node into a checked value, or raises a `Mistake` that says what is wrong with it."""

import re
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from cardgen.reading import limits
from cardgen.reading.node import Node
from cardgen.words.language_files import spellings_of_value
from cardgen.words.problems import CardgenError, Mistake, Place, Problem
from cardgen.words.typed_text import normal_key, split_list, tidy_line, without_quotes

T = TypeVar("T")
Reader = Callable[[Node], T]

YES = {"true", "on", "y", "1", "x", *spellings_of_value("yes")}
NO = {"false", "off", "n", "0", *spellings_of_value("no")}
# A spreadsheet may save 7 as 7.0 or 7,00, and 10 as 1.0E+01.
WHOLE_NUMBER = r"[-+]?\d{1,20}(?:[.,]0{1,2})?|\d\.\d{1,9}E\+0\d"
UNDECODED_BYTE = re.compile("[\ud800-\udfff]")  # as Python hands one over from the command line


def try_reading(node: Node, reader: Reader[T]) -> T | None:
    """Read a node. What is wrong goes in the report, so that one run shows every problem."""
    try:
        return reader(node)
    except Mistake as mistake:
        node.error(mistake.code, **mistake.arguments)
    except CardgenError as error:  # from another file that this node names
        for problem in error.details:
            _report_from_named_file(problem, node)
    return None


def _report_from_named_file(problem: Problem, node: Node) -> None:
    """A problem with the whole of that file goes on the line that names it."""
    if problem.line and problem.complaint:
        place = Place(problem.file, problem.line)
        node.source.report.error(place, problem.complaint.code, **problem.complaint.arguments)
    else:
        node.error("in_named_file", file=problem.file or "", problem=problem.complaint)


def read_untidied(node: Node, most_letters: int) -> str:
    """Text with its spaces and line breaks as they were typed."""
    text = node.value
    if isinstance(text, dict) and len(text) == 1 and not node.inline:
        # In a list, YAML takes "- Pistol: a gift" for a mapping.
        [(before_colon, after_colon)] = text.items()
        if after_colon.line == node.line and isinstance(after_colon.value, str):
            text = f"{before_colon}: {after_colon.value}"
    if text is None:
        return ""
    if not isinstance(text, str):
        raise Mistake("not_text")
    if len(text) > most_letters:
        raise Mistake("too_long", limit=most_letters)
    return text


def read_text(node: Node) -> str:
    """One line of text."""
    text = tidy_line(read_untidied(node, limits.LINE))
    if not text.isascii() and UNDECODED_BYTE.search(text):
        raise Mistake("not_utf_8_as_typed")
    return text


def read_anything_as_text(node: Node) -> str:
    """For a key that files could once hold as a note of their own, in any shape, and must still open with."""
    return tidy_line(str(node.plain_data())[: limits.LINE])


def read_prose(node: Node, most_letters: int = limits.PROSE) -> str:
    """Text that keeps its line breaks. A list gives a line for each item."""
    if isinstance(node.value, list) and not node.inline:
        node = node.with_value("\n".join(read_untidied(line, limits.PROSE) for line in node.value))
    lines = (tidy_line(line) for line in read_untidied(node, most_letters).splitlines())
    return "\n".join(line for line in lines if line)


def read_lines(node: Node) -> tuple[str, ...]:
    """Sentences, one to a line or list item. Their commas separate nothing."""
    if isinstance(node.value, str):
        node = node.with_value([node.with_value(line) for line in read_prose(node).splitlines()])
    return list_of(read_text, limits.CHARACTERS)(node)


def read_path(node: Node) -> Path:
    """A file, found from the folder of the file that names it."""
    name = read_untidied(node, limits.PROSE).strip()
    if "\0" in name or len(name) > limits.PATH:
        raise Mistake("not_a_file_name", typed=name)
    return node.source.folder / name.replace("\\", "/")


def read_yes_or_no(node: Node) -> bool:
    word = read_text(node).lower()
    if word not in YES | NO:
        raise Mistake("not_yes_or_no", typed=word)
    return word in YES


def keep_unread(node: Node) -> Node:
    """For a value that can be read only once its neighbours are known."""
    return node


def whole_number(least: int, most: int, unit: str = "") -> Reader[int]:
    """A reader of whole numbers. `unit` is a pattern for a word that may follow, such as "years"."""
    pattern = re.compile(rf"({WHOLE_NUMBER}) ?(?:{unit})?", re.IGNORECASE)

    def read_number(node: Node) -> int:
        typed = read_text(node)
        match = pattern.fullmatch(re.sub("^[−–]", "-", typed))
        if match:
            number = Decimal(match[1].replace(",", "."))
            if number % 1 == 0 and least <= number <= most:
                return int(number)
        raise Mistake("not_a_whole_number", typed=typed, least=least, most=most)

    return read_number


def decimal_number(least: float, most: float) -> Reader[float]:
    """A reader of numbers that may have a fraction."""

    def read_number(node: Node) -> float:
        typed = read_text(node).replace("−", "-")
        if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", typed) or not least <= float(typed) <= most:
            raise Mistake("not_a_number", typed=typed, least=least, most=most)
        return float(typed)

    return read_number


def number_range(least: int, most: int) -> Reader[tuple[int, int]]:
    """A reader of one number, or of a range such as 2-5. It gives both ends."""

    def read_range(node: Node) -> tuple[int, int]:
        typed = read_text(node)
        match = re.fullmatch(r"(\d{1,12})(?: ?[-–] ?(\d{1,12}))?", typed)
        if match:
            low = int(match[1])
            high = int(match[2] or match[1])
            if least <= low <= high <= most:
                return low, high
        raise Mistake("not_a_range", typed=typed, least=least, most=most)

    return read_range


def one_of(options: Collection[str], synonyms: Mapping[str, str] = {}) -> Reader[str]:
    """A reader of one of a few words, typed in any case."""
    known = {normal_key(option): option for option in options} | dict(synonyms)

    def read_option(node: Node) -> str:
        typed = read_text(node)
        if normal_key(typed) not in known:
            raise Mistake("not_a_choice", typed=typed, choices=options)
        return known[normal_key(typed)]

    return read_option


def items_of(node: Node, most: int = limits.ITEMS) -> list[Node]:
    """The items of a list, or of a text with commas."""
    if isinstance(node.value, dict):
        raise Mistake("not_a_list")
    if isinstance(node.value, list):
        items = [item for item in node.value if item.value is not None]
    else:
        typed_items = split_list(read_untidied(node, limits.PROSE))
        items = [node.with_value(without_quotes(item)) for item in typed_items]
    if len(items) > most:
        raise Mistake("too_many_entries", limit=most)
    for item in items:
        item.key = node.key
    return items


def list_of(reader: Reader[T], most: int = limits.ITEMS) -> Reader[tuple[T, ...]]:
    """A reader of lists. It leaves out the items that are empty or wrong."""

    def read_list(node: Node) -> tuple[T, ...]:
        values = (try_reading(item, reader) for item in items_of(node, most))
        return tuple(value for value in values if value is not None and value != "")

    return read_list


def pairs_of(node: Node) -> dict[str, Node]:
    """The keys of a mapping as they were typed, each with its node."""
    if node.value is None:
        return {}
    if not isinstance(node.value, dict):
        raise Mistake("not_a_mapping")
    return node.value


def entries_by_name(node: Node, name_key: str) -> list[Node]:
    """A mapping from each name to its keys, as a list in which the name is one of them. Or else nothing."""
    pairs = pairs_of(node)
    if not all(isinstance(entry.value, dict) for entry in pairs.values()):
        return []
    return [
        entry.with_value({name_key: entry.with_value(name)} | pairs_of(entry))
        for name, entry in pairs.items()
    ]


def mapping_of(reader: Reader[T], most: int = limits.CHARACTERS) -> Reader[dict[str, T]]:
    """A reader of mappings whose keys are the user's own words."""

    def read_mapping(node: Node) -> dict[str, T]:
        pairs = pairs_of(node)
        if len(pairs) > most:
            raise Mistake("too_many_entries", limit=most)
        values = {}
        for typed_key, item in pairs.items():
            key = read_text(node.with_value(typed_key))
            value = try_reading(item, reader)
            if value is not None:
                values[key] = value
        return values

    return read_mapping
