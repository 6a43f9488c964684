"""Reading layouts: named parts, each a list of blocks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from cardgen.reading.extends import Library, yaml_files_in

CONTAINERS = ("row", "stack", "banner", "columns")
KINDS = (*CONTAINERS, "text", "list", "characteristics", "table", "picture", "room", "rule")


@dataclass(frozen=True, eq=False)
class Block:
    kind: str
    value: Any = ""  # wording to fill; for a list, perhaps a mapping of bold leads to wording
    children: tuple[Block, ...] = ()
    style: str = "text"
    heading: str = ""
    align: str = "left"
    gap: float = 0  # above it
    width: str = ""  # in a row: a share of the row, or "auto"
    when: tuple[str, ...] = ()  # values that must be there, or with "not-" must not
    across: int = 2  # columns, where there is room
    least: float = 17  # a column's width, in ems of the smallest type
    aside: str = ""
    shrink: bool = False  # to one line, rather than wrap
    ruled: bool = False  # the room left in each column becomes writing lines
    packed: bool = False  # a list's plain items share lines, where a narrow card is short of room
    whole: bool = False  # kept in one column, unless it is taller than that
    steady: bool = False  # worked out: it is set in steady styles alone


@dataclass(frozen=True, eq=False)
class Layout:
    parts: Mapping[str, tuple[Block, ...]]
    styles: Mapping[str, Mapping[str, str]]


@cache
def load_layout(folder: str, name: str) -> Layout:
    data = Library(yaml_files_in(Path(str(files("cardgen.layouts")), folder))).built_in_data(name)
    styles = data.pop("styles")

    def blocks(entries: list[dict[str, Any]]) -> tuple[Block, ...]:
        return tuple(
            block
            for entry in entries
            for block in (blocks(data[entry["use"]]) if "use" in entry else [made(entry)])
        )

    def made(entry: dict[str, Any]) -> Block:
        [kind] = entry.keys() & KINDS
        casts: dict[str, Any] = {
            "gap": float,
            "least": float,
            "across": int,
            "when": lambda words: (*words.split(),),
        }
        casts |= dict.fromkeys(("shrink", "ruled", "packed", "whole"), "true".__eq__)
        given = {key: casts.get(key, str)(value) for key, value in entry.items() if key != kind}
        if kind in CONTAINERS:
            block = Block(kind, children=blocks(entry[kind]), **given)
            steady = all(child.steady for child in block.children)
        else:
            block = Block(kind, entry[kind], **given)
            steady = kind in ("rule", "picture") or "steady" in styles[block.style]
        by_step = block.heading or any(word.endswith(("tight", "roomy")) for word in block.when)
        return replace(block, steady=steady and not by_step)

    return Layout({part: blocks(entries) for part, entries in data.items()}, styles)
