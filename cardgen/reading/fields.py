"""Readers that turn a node into a checked value, or say what is wrong with it."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from cardgen import limits
from cardgen.problems import CardgenError, Mistake, quoted
from cardgen.reading.node import Node

T = TypeVar("T")
Reader = Callable[[Node], T]

FORMAT = 1
COLOUR_CODE = r"\x1b\[[\d;]*m"  # in text copied from a terminal
UNSEEN = re.compile(
    COLOUR_CODE + "|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]"
ITEM = re.compile(
    rf' *(?:"(?:[^"]|"")*")?(?:{BRACKETED}|(?<=\d),(?=\d{{3}}(?!\d))|[^,;\n])*',
)
YES, NO = {"true", "yes", "on", "y", "1", "x"}, {"false", "no", "off", "n", "0"}


def attempt(node: Node, reader: Reader[T]) -> T | None:
    """Read a node. What is wrong goes in the report, so that one run shows every problem."""
    try:
        return reader(node)
    except Mistake as mistake:
        node.error(str(mistake))
    except CardgenError as error:  # from another file that this node names
        for problem in error.problems:
            node.source.report.error(node.place, problem)
    return None


def tidy(words: str) -> str:
    """One line, one spelling of each accent, and nothing invisible."""
    if not (words.isascii() and words.isprintable()):
        words = unicodedata.normalize("NFC", UNSEEN.sub("", words))
    return " ".join(words.split())


def raw(node: Node, most: int) -> str:
    value = node.value
    if isinstance(value, dict) and len(value) == 1 and not node.inline:
        [(key, rest)] = value.items()
        if rest.line == node.line and isinstance(rest.value, str):  # "- Pistol: a gift" in a list
            value = f"{key}: {rest.value}"
    if value is None:
        return ""
    if not isinstance(value, str):
        raise Mistake("must be text; if it has brackets or a colon, put it in quotes")
    if len(value) > most:
        raise Mistake(f"is longer than the limit of {most:,} letters")
    return value


def text(node: Node) -> str:
    return tidy(raw(node, limits.LINE))


def prose(node: Node) -> str:
    """Text that keeps its line breaks."""
    if isinstance(node.value, list) and not node.inline:
        node = node.part("\n".join(raw(line, limits.PROSE) for line in node.value))
    return "\n".join(filter(None, map(tidy, raw(node, limits.PROSE).splitlines())))


def path(node: Node) -> Path:
    """A file, found from the file that names it."""
    name = raw(node, limits.PROSE).strip()
    if "\0" in name or len(name) > limits.LINE * 3:
        raise Mistake(f"{quoted(name)} is not a file name")
    return node.source.folder / name.replace("\\", "/")


def flag(node: Node) -> bool:
    word = text(node).lower()
    if word not in YES | NO:
        raise Mistake(f"{quoted(word)} must be true or false")
    return word in YES


def whole(least: int, most: int, unit: str = "") -> Reader[int]:
    pattern = re.compile(
        rf"([-+]?\d{{1,20}}(?:[.,]0{{1,2}})?|\d\.\d{{1,9}}E\+0\d) ?(?:{unit})?", re.IGNORECASE
    )

    def read(node: Node) -> int:
        match = pattern.fullmatch(re.sub("^[−–]", "-", text(node)))
        value = Decimal(match[1].replace(",", ".")) if match else None
        if value is None or value % 1 or not least <= value <= most:
            raise Mistake(f"{quoted(text(node))} must be a whole number from {least:,} to {most:,}")
        return int(value)

    return read


def number(least: float, most: float) -> Reader[float]:
    def read(node: Node) -> float:
        word = text(node).replace("−", "-")
        if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", word) or not least <= float(word) <= most:
            raise Mistake(f"{quoted(word)} must be a number from {least:g} to {most:g}")
        return float(word)

    return read


def span(least: int, most: int) -> Reader[tuple[int, int]]:
    """One number, or a range such as 2-5."""

    def read(node: Node) -> tuple[int, int]:
        match = re.fullmatch(r"(\d{1,12})(?: ?[-–] ?(\d{1,12}))?", text(node))
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (1, 0)
        if not least <= low <= high <= most:
            raise Mistake(f"{quoted(text(node))} must be a number or a range within {least}-{most}")
        return low, high

    return read


def choice(options: Collection[str], synonyms: Mapping[str, str] = {}) -> Reader[str]:
    known = {slug(option): option for option in options} | dict(synonyms)

    def read(node: Node) -> str:
        if slug(text(node)) not in known:
            raise Mistake(f"{quoted(text(node))} is not one of: {', '.join(options)}")
        return known[slug(text(node))]

    return read


def split(words: str) -> list[str]:
    """Cut at commas, semicolons and lines, but not in brackets, quotes or 10,000."""
    return [item for part in ITEM.findall(words) if (item := part.strip())]


def unquote(item: str) -> str:
    return item[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', item) else item


def join(items: Iterable[str]) -> str:
    """The reverse of `split` and `unquote`."""
    plain = re.compile(r'(?!"|\d{3})(?:[^,;()\[\]]|(?<=\d),(?=\d{3}(?!\d))|\([^()]*\))*')
    return ", ".join(item if plain.fullmatch(item) else enquote(item) for item in items)


def enquote(item: str) -> str:
    return '"' + item.replace('"', '""') + '"'


def entries(node: Node, most: int = limits.ITEMS) -> list[Node]:
    """The items of a list, or of a text with commas."""
    if isinstance(node.value, dict):
        raise Mistake("must be a list, such as [one, two]")
    if isinstance(node.value, list):
        items = [item for item in node.value if item.value is not None]
    else:
        items = [node.part(unquote(item)) for item in split(raw(node, limits.PROSE))]
    if len(items) > most:
        raise Mistake(f"has more than the limit of {most:,} entries")
    for item in items:
        item.key = node.key
    return items


def list_of(reader: Reader[T], most: int = limits.ITEMS) -> Reader[tuple[T, ...]]:
    def read(node: Node) -> tuple[T, ...]:
        values = (attempt(item, reader) for item in entries(node, most))
        return tuple(value for value in values if value is not None and value != "")

    return read


def lines(node: Node) -> tuple[str, ...]:
    """Sentences, one to a line or list item: their commas separate nothing."""
    if isinstance(node.value, str):
        node = node.part([node.part(line) for line in prose(node).splitlines()])
    return list_of(text, limits.CHARACTERS)(node)


def pairs(node: Node) -> dict[str, Node]:
    if node.value is None:
        return {}
    if not isinstance(node.value, dict):
        raise Mistake('must be made of "key: value" lines')
    return node.value


def mapping_of(reader: Reader[T], most: int = limits.CHARACTERS) -> Reader[dict[str, T]]:
    def read(node: Node) -> dict[str, T]:
        if len(pairs(node)) > most:
            raise Mistake(f"has more than the limit of {most:,} entries")
        values = {text(node.part(key)): attempt(item, reader) for key, item in pairs(node).items()}
        return {key: value for key, value in values.items() if value is not None}

    return read


@lru_cache(maxsize=4096)
def slug(key: str) -> str:
    """A key in any case, with spaces or hyphens, as the program spells it."""
    return re.sub(r"[\s-]+", "_", tidy(key).rstrip(": ").casefold())


@lru_cache(maxsize=256)
def near_miss(word: str, known: tuple[str, ...]) -> str | None:
    by_slug = {slug(option): option for option in known}
    alike = [option for option in by_slug if option[:1] == slug(word)[:1]]
    close = get_close_matches(slug(word), by_slug, 1, 0.88) or get_close_matches(slug(word), alike, 1, 0.75)
    return by_slug[close[0]] if close else None


def record(
    node: Node, readers: Mapping[str, Reader[Any]], synonyms: Mapping[str, str] = {}, lenient: bool = False
) -> dict[str, Any]:
    """The values under known keys. `lenient` lets a key pass, with a warning, that may be the user's note."""
    values: dict[str, Any] = {}
    seen: dict[str, str] = {}
    for typed, item in pairs(node).items():
        key = synonyms.get(slug(typed), slug(typed))
        if key not in readers:
            if not key.startswith("x_"):
                _unknown(typed, item, (*readers, *synonyms), lenient)
        elif item.value is None or item.value == "":
            continue
        elif key in seen:
            item.error(f"and {seen[key]} are the same key; keep one")
        else:
            seen[key] = typed
            if (value := attempt(item, readers[key])) is not None:
                values[key] = value
    return values


def _unknown(typed: str, item: Node, known: tuple[str, ...], lenient: bool) -> None:
    report, name = item.source.report, quoted(typed)
    if len(report.errors) + len(report.warnings) > limits.CHARACTERS:
        raise CardgenError(f"{item.source.name}: has too many unknown keys to go on")
    if re.match(r"\w+:\S", typed):
        report.error(item.place, f"{name} needs a space after its colon")
    elif meant := near_miss(typed[: limits.LINE], known):
        own = f' For a note of your own, write "x-{typed}".' if lenient else ""
        report.error(item.place, f'unknown key {name}; did you mean "{meant}"?{own}')
    elif lenient:
        advice = 'is not printed; to print it put it under "details", to silence this start it with "x-"'
        report.warn(item.place, f"unknown key {name} {advice}", once=f"key {slug(typed)}")
    else:
        report.error(item.place, f"unknown key {name}; the keys here are {', '.join(known)}")


def check_format(node: Node) -> None:
    """Stop at a newer file before its new keys are reported as mistakes."""
    for key, item in node.value.items() if isinstance(node.value, dict) else ():
        if slug(key) == "format" and item.value and (attempt(item, whole(1, 10**6)) or 0) > FORMAT:
            raise CardgenError(
                f"{item.place}: format {item.value} is newer than this cardgen's {FORMAT}; upgrade cardgen"
            )
