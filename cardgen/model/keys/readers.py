"""The readers of those keys that hold more than plain text or a plain number."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.model.keys.scores import read_upp_in_any_form
from cardgen.model.keys.skills import read_skill_levels
from cardgen.model.money import read_money
from cardgen.paper import pictures
from cardgen.paper.pieces.colours import colour_digits, is_too_pale_to_read
from cardgen.paper.pieces.emblems import NO_EMBLEM, emblem_names
from cardgen.reading import fields, limits
from cardgen.reading.node import Node
from cardgen.words.language_files import value_in_english
from cardgen.words.problems import Mistake
from cardgen.words.typed_text import closest_spelling, normal_key, tidy_line

ARMOUR_GRADES = ("none", "light", "full")
MOST_HITS_TYPED = 40
MOST_THROW_OF_A_BEAST = 13
MOST_HITS_OF_A_BEAST = 200


class Customs(NamedTuple):
    """What some readers must know of the game, the setting and the file."""

    skills_need_levels: bool = True
    armour_is_a_grade: bool = False
    is_known_armour: Callable[[str], object] = bool
    is_from_a_spreadsheet: bool = False


class WithCustoms(NamedTuple):
    """Marks a reader that takes `customs` after its node."""

    read: Callable[..., Any]


@WithCustoms
def read_upp(node: Node, customs: Customs) -> str:
    return read_upp_in_any_form(node, customs.is_from_a_spreadsheet)


@WithCustoms
def read_skills(node: Node, customs: Customs) -> dict[str, int]:
    return read_skill_levels(node, customs.skills_need_levels)


def read_gear(node: Node) -> tuple[str, ...]:
    """A list, text with commas, or a mapping such as {Rope: 50 ft}."""
    if isinstance(node.value, dict):
        amounts = fields.mapping_of(fields.read_text)(node)
        return tuple(f"{item}: {amount}".rstrip(": ") for item, amount in amounts.items())
    return fields.list_of(fields.read_text)(node)


def read_detail(node: Node) -> str:
    if isinstance(node.value, list):
        return ", ".join(fields.list_of(fields.read_text)(node))
    return tidy_line(fields.read_prose(node))


def read_details(node: Node) -> dict[str, str]:
    """A mapping, or lines that each start with a label."""
    if not isinstance(node.value, dict):
        details: dict[str, Node] = {}
        is_text = isinstance(node.value, str)
        lines = fields.read_prose(node).splitlines() if is_text else fields.read_lines(node)
        for line in lines:
            labelled = re.fullmatch(r"(.+?):(?: (.*))?", line)
            if not labelled:
                raise Mistake("detail_without_a_label", typed=line)
            label, text = labelled[1], labelled[2] or ""
            if label in details:
                text = f"{details[label].value}; {text}".strip("; ")
            details[label] = node.with_value(text)
        node = node.with_value(details)
    return fields.mapping_of(read_detail, limits.ITEMS)(node)


def read_bonds(node: Node) -> tuple[str, ...]:
    """Sentences. In a mapping, each name starts its own."""
    if not isinstance(node.value, dict):
        return fields.read_lines(node)
    sentences = []
    for name, words in fields.mapping_of(fields.read_text, limits.ITEMS)(node).items():
        runs_on = words[:1].islower() or not words
        sentence = f"{name} {words}" if runs_on else f"{name}: {words}"
        sentences.append(fields.read_text(node.with_value(sentence)))
    return tuple(sentences)


def read_hits(node: Node) -> int | str:
    """One number, or a beast's two."""
    to_fall, slash, more_to_die = fields.read_text(node).partition("/")
    if re.search(r"\d ?[-–] ?\d", to_fall) or (slash and not more_to_die):
        raise Mistake("not_a_beasts_hits", typed=fields.read_text(node))
    if not slash:
        return fields.whole_number(0, MOST_HITS_TYPED)(node)
    read_points = fields.whole_number(0, MOST_HITS_OF_A_BEAST, unit="hits")
    return f"{read_points(node.with_value(to_fall))}/{read_points(node.with_value(more_to_die))}"


def read_throw_or_words(node: Node) -> str:
    """A number for two dice to reach, or words such as "if it has surprise"."""
    typed = fields.read_text(node)
    if any(map(str.isalpha, typed)):
        return typed
    return str(fields.whole_number(0, MOST_THROW_OF_A_BEAST, unit=r"\+")(node))


_read_armour_grade = fields.one_of(ARMOUR_GRADES, {"shield": "light", "no": "none"})


@WithCustoms
def read_armour(node: Node, customs: Customs) -> str | tuple[str, ...]:
    """A grade, or else gear. Where Hits depend on it, that gear must be armour that the setting knows."""
    word = value_in_english(normal_key(str(node.value)))
    if word in ARMOUR_GRADES:
        return word
    gear = read_gear(node)
    if not customs.armour_is_a_grade:
        return gear
    if word != "shield" and all(map(customs.is_known_armour, gear)):
        return gear
    return _read_armour_grade(node)


def read_sum(node: Node) -> int:
    return read_money(fields.read_text(node)).amount


def read_secret(node: Node) -> str:
    """Of any length, since it takes in whatever is withheld."""
    return fields.read_prose(node, limits.FILE_BYTES)


def read_paragraphs(node: Node) -> str:
    """Text of any length, with a blank line between paragraphs. So is each entry of a list or a mapping."""
    if isinstance(node.value, dict):
        return "\n\n".join(f"{label}: {read_paragraphs(one)}".rstrip() for label, one in node.value.items())
    if isinstance(node.value, list):
        return "\n\n".join(filter(None, map(read_paragraphs, node.value)))
    lines = map(tidy_line, fields.read_untidied(node, limits.FILE_BYTES).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def read_colour(node: Node) -> str:
    """Any other word is kept, with a warning, and the seat's colour prints."""
    typed = fields.read_anything_as_text(node)
    if not colour_digits(typed):
        node.warn("unknown_colour", typed=typed)
    elif is_too_pale_to_read(colour_digits(typed)):
        node.warn("pale_colour", typed=typed)
    return typed


def read_picture(node: Node) -> str:
    """Check a picture, and give its address."""
    if isinstance(node.value, str) and pictures.is_data_address(node.value):
        address = node.value
    else:
        address = str(fields.read_path(node))
    pictures.open_picture(address, node.source.files)
    return address


def read_emblem(node: Node) -> str:
    """An emblem's name, or "none". Any other word is kept, with a warning, and the usual emblem prints."""
    typed = fields.read_anything_as_text(node)
    name = normal_key(typed).replace("_", "-")
    if name == NO_EMBLEM or name in emblem_names():
        return name
    meant = closest_spelling(name[: limits.LINE], emblem_names())
    if meant:
        node.warn("misspelt_emblem", typed=typed, meant=meant)
    else:
        node.warn("unknown_emblem", typed=typed)
    return typed
