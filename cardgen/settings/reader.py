"""A setting, read from a name, a file or a mapping."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from cardgen import limits
from cardgen.model.character import CHARACTERISTICS
from cardgen.model.skills import identity
from cardgen.problems import Mistake, quoted
from cardgen.reading import fields
from cardgen.reading.extends import Extended, Library, yaml_files_in
from cardgen.reading.node import Node
from cardgen.reading.records import read_record
from cardgen.rules.saves import ARMOUR
from cardgen.typed_text import tidy_line

T = TypeVar("T")
LIBRARY = Library(yaml_files_in(Path(__file__).parent), default="_plain")


@dataclass(frozen=True)
class Profession:
    skills: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()  # the characteristics that matter most, best first
    armour: str = ""
    tough: bool = False
    trained: bool = False


@dataclass(frozen=True)
class Names:
    female: tuple[str, ...] = ()
    male: tuple[str, ...] = ()
    either: tuple[str, ...] = ()
    family: tuple[str, ...] = ()
    given_names: int = 1
    more_above_soc: int | None = None  # one more given name for each point above this, at birth
    family_names: int = 1
    between: str = ""  # a word between family names


@dataclass(frozen=True)
class Question:
    label: str = ""
    ask: str = ""
    answers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    results: Mapping[str, float] = field(default_factory=dict)
    when: Mapping[str, Any] = field(default_factory=dict)
    chance: float = 100
    draw: int = 1
    into: str = "details"


@dataclass(frozen=True)
class Setting:
    found: Extended
    currency: str = "Cr"
    levels: str = "hyphen"
    careers: bool = False
    labels: Mapping[str, str] = field(default_factory=dict)
    ages: tuple[int, int] = (22, 50)
    cash: tuple[int, int] = (0, 0)
    professions: Mapping[str, Profession] = field(default_factory=dict)
    skills: Mapping[str, str] = field(default_factory=dict)  # each with its gloss
    weapons: Node | None = None
    names: Names = Names()
    titles: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # masculine, feminine
    questions: Mapping[str, Question] = field(default_factory=dict)
    epithets: tuple[str, ...] = ()
    keepsakes: tuple[str, ...] = ()
    hooks: tuple[str, ...] = ()
    tables: Mapping[str, Table] = field(default_factory=dict)
    description: str = ""

    def glosses(self) -> dict[str, str]:
        return {identity(skill): gloss for skill, gloss in self.skills.items()}


def _made(kind: Callable[..., T], **readers: fields.Reader[Any]) -> fields.Reader[T]:
    return lambda node: kind(**read_record(node, readers))


def _label(node: Node) -> str:
    return tidy_line(fields.read_untidied(node, 20))


def _titles(node: Node) -> dict[int, tuple[str, ...]]:
    titles = {}
    for soc, forms in fields.mapping_of(fields.list_of(fields.read_text, 2))(node).items():
        if not re.fullmatch(r"\d{1,2}|[A-Fa-f]", soc):
            raise Mistake(f"has {quoted(soc)} where a SOC belongs; write it like 11: [Sir, Dame]")
        titles[int(soc) if soc.isdigit() else int(soc, 16)] = forms
    return titles


def _values(node: Node) -> tuple[int, int]:
    """7, 9-10, or 11+."""
    return fields.number_range(0, 33)(node.with_value(re.sub(r"\+$", "-33", fields.read_text(node))))


def _results(node: Node) -> dict[str, float]:
    if isinstance(node.value, dict):
        return fields.mapping_of(fields.decimal_number(0.001, 10**6))(node)
    return dict.fromkeys(fields.read_lines(node), 1)


MANY = fields.list_of(fields.read_text, limits.CHARACTERS)
FEW = fields.list_of(fields.read_text, 50)
QUESTION = _made(Question, label=fields.read_text, ask=fields.read_text, answers=fields.read_lines)
KEYS: dict[str, fields.Reader[Any]] = {
    "description": fields.read_text,
    "currency": _label,
    "levels": fields.one_of(("hyphen", "plus")),
    "careers": fields.read_yes_or_no,
    "labels": _made(
        dict, **dict.fromkeys((*map(str.lower, CHARACTERISTICS), "upp", "skills", "gear", "player"), _label)
    ),
    "ages": fields.number_range(0, 9999),
    "cash": fields.number_range(0, 10**9),
    "professions": fields.mapping_of(
        _made(
            Profession,
            skills=FEW,
            gear=FEW,
            wants=fields.list_of(fields.one_of(CHARACTERISTICS), 6),
            armour=fields.one_of(ARMOUR),
            tough=fields.read_yes_or_no,
            trained=fields.read_yes_or_no,
        )
    ),
    "skills": fields.mapping_of(fields.read_text),
    "weapons": lambda node: node,  # read once the game is known
    "names": _made(
        Names,
        female=MANY,
        male=MANY,
        either=MANY,
        family=MANY,
        given_names=fields.whole_number(1, 5),
        more_above_soc=fields.whole_number(0, 15),
        family_names=fields.whole_number(0, 4),
        between=_label,
    ),
    "titles": _titles,
    "questions": _made(dict, cares=QUESTION, honours=QUESTION),
    "epithets": MANY,
    "keepsakes": fields.read_lines,
    "hooks": fields.read_lines,
    "tables": fields.mapping_of(
        _made(
            Table,
            results=_results,
            when=_made(dict, profession=FEW, **dict.fromkeys(map(str.lower, CHARACTERISTICS), _values)),
            chance=fields.decimal_number(0, 100),
            draw=fields.whole_number(1, 10),
            into=fields.one_of(("details", "traits", "gear")),
        ),
        15,
    ),
}


def read_setting(node: Node) -> Setting:
    found = LIBRARY.follow(node)
    values = read_record(found.node, KEYS)
    plain = read_record(LIBRARY.read_built_in("_plain", node.source), KEYS)
    for key in ("labels", "questions"):  # cards need all of these, even after `replace`
        values[key] = plain[key] | values.get(key, {})
    return Setting(found, **values)
