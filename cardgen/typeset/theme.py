"""A theme: a few fonts, colours and sizes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from cardgen.problems import Mistake, quoted
from cardgen.reading import fields
from cardgen.reading.extends import Library, yaml_files_in
from cardgen.reading.node import Node
from cardgen.reading.records import read_record
from cardgen.typeset.fonts import read_font

LIBRARY = Library(yaml_files_in(Path(str(files("cardgen.layouts")), "themes")), default="paper")


@dataclass(frozen=True, eq=False)
class Theme:
    fonts: Mapping[str, Path]
    colours: Mapping[str, str]  # six hex digits, or nothing
    sizes: Mapping[str, float]


def _colour(node: Node) -> str:
    typed = fields.read_text(node).lower()
    digits = {"black": "000", "white": "fff"}.get(typed, typed.removeprefix("#"))
    if not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise Mistake(f'{quoted(typed)} is not a colour; write it like "#c8102e", in quotes')
    return digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)


def _colour_or_none(node: Node) -> str:
    return "" if fields.read_text(node).lower() == "none" else _colour(node)


GROUPS: dict[str, dict[str, fields.Reader[Any]]] = {
    "fonts": dict.fromkeys(("text", "bold", "italic", "heading", "upp"), read_font),
    "colours": dict.fromkeys(("ink", "quiet", "accent", "line", "banner_ink"), _colour)
    | dict.fromkeys(("shade", "banner"), _colour_or_none),
    "sizes": dict.fromkeys(("name", "number", "text", "small", "smallest"), fields.decimal_number(7, 40)),
}


def _groups(node: Node) -> dict[str, Any]:
    def group(readers: dict[str, fields.Reader[Any]]) -> fields.Reader[dict[str, Any]]:
        return lambda item: read_record(item, readers)

    readers: dict[str, fields.Reader[Any]] = {name: group(readers) for name, readers in GROUPS.items()}
    return read_record(node, readers | {"description": fields.read_text})


def read_theme(node: Node) -> Theme:
    standard = _groups(LIBRARY.read_built_in("paper", node.source))
    own = _groups(LIBRARY.follow(node).node)
    return Theme(**{name: standard[name] | own.get(name, {}) for name in GROUPS})
