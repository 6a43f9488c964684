"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import fields as attributes
from itertools import islice

from cardgen import limits
from cardgen.formats import size_checks as bulk
from cardgen.formats.characters import SIX, SYNONYMS, group_of, group_under
from cardgen.model.character import Character
from cardgen.problems import error_at, quoted
from cardgen.reading.node import Node, Source
from cardgen.typed_text import normal_key

COLUMNS = {key.name for key in attributes(Character)} | {*SIX, *SYNONYMS}
FORMULA = re.compile(r"'*[=+\-@]")  # what a spreadsheet would run, perhaps already guarded
ROWS_ABOVE_HEADER = 30


def guard(cell: str) -> str:
    return f"'{cell}" if FORMULA.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell[0] == "'" and FORMULA.match(cell) else cell


def _rows(text: str, delimiter: str, source: Source, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with the line that it starts on."""
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            advice = "a quote must enclose its whole cell, and one inside it must be doubled"
            raise error_at(source.place_at(line), f"this row cannot be read ({error}); {advice}") from None


def _header(text: str, source: Source) -> tuple[str, int]:
    """The delimiter and line that show the most known columns. A title may stand above."""
    known, line, delimiter = max(
        (
            (len({normal_key(cell[:50]) for cell in row[:500]} & COLUMNS), -line, delimiter)
            for delimiter in ",;\t|"
            for line, row in islice(_rows(text[:200_000], delimiter, source, False), ROWS_ABOVE_HEADER)
        ),
        key=lambda found: found[:2],
        default=(0, 0, ""),
    )
    if not known:
        raise error_at(source.place_at(), "has no header row; name the columns, such as Name, UPP, Skills")
    return delimiter, -line


def read_spreadsheet(text: str, source: Source) -> Node:
    delimiter, header_line = _header(text, source)
    text = re.sub(rf'" +(?={re.escape(delimiter)}|\r?$)(?<=[^ ]" )', '"', text, flags=re.MULTILINE)
    party: dict[str, list[Node]] = {"characters": [], "npcs": []}
    header: list[str] = []
    group = "characters"
    for count, (line, row) in enumerate(_rows(text, delimiter, source, True)):
        if count > limits.CHARACTERS + ROWS_ABOVE_HEADER:
            raise bulk.too_many(source.name)
        if line == header_line:
            header = row
            if sum(map(bool, header)) > limits.ITEMS:
                raise error_at(source.place_at(line), f"has more than the limit of {limits.ITEMS} columns")
        elif header and re.fullmatch(r"(?i)(grand |sub-?)?totals?:?|sum|average", next(filter(None, row))):
            source.report.warn(source.place_at(line), "this row of totals is no character, so it is left out")
        elif heading := group_under("".join(row)):
            group = heading
        elif header and row != header:
            cells = _cells(header, row, Node(None, source, line))
            party[group_of(cells, group)].append(Node(cells, source, line))
    return Node({group: Node(nodes, source, key=group) for group, nodes in party.items()}, source)


def _cells(header: Sequence[str], row: Sequence[str], at: Node) -> dict[str, Node]:
    cells: dict[str, Node] = {}
    for column, cell in enumerate(row):
        if cell in ("", "-", "–", "—"):
            continue
        title = header[column] if column < len(header) else ""
        key = "npc" if normal_key(title) == "npc" else title
        if column >= len(header):
            at.error(
                f"{quoted(cell)} is past the last column; put quotes around a cell that holds a separator"
            )
            break
        if cell.upper() in ("PC", "NPC") and normal_key(title) in ("type", "kind", "npc", "pc/npc"):
            cells["npc"] = Node(str(cell.upper() == "NPC"), at.source, at.line, title)
        elif re.fullmatch(r"level_?\d*", normal_key(title)) and "skills" in cells and row[column - 1]:
            cells["skills"].value = f"{cells['skills'].value}-{cell}"  # Skill 1, Level 1
        elif not title:
            at.warn(f"column {column + 1} has no heading, so it is not printed", once=f"column {column}")
        elif listed := re.fullmatch(r"(skill|gear|item|trait)s?_?\d{1,2}", normal_key(title)):
            key = {"skill": "skills", "trait": "traits"}.get(listed[1], "gear")  # Skill 1, Skill 2
            earlier = f"{cells[key].value}\n" if key in cells else ""
            cells[key] = Node(earlier + _unguard(cell), at.source, at.line, key)
        elif key in cells:
            at.error(f"two columns are headed {quoted(title)}; join them or rename one")
        else:
            cells[key] = Node(_unguard(cell), at.source, at.line, key)
    return cells
