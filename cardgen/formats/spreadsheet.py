"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardgen import limits
from cardgen.formats.characters.groups import Groups, group_for_heading
from cardgen.formats.characters.keys import EVERY_SYNONYM
from cardgen.formats.characters.scores import SIX_KEYS
from cardgen.formats.plain_data import everyone_as_cells
from cardgen.formats.size_checks import too_many_characters
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.party import Party
from cardgen.problems import error_at, quoted
from cardgen.reading.node import Node, Source
from cardgen.typed_text import normal_key

KNOWN_HEADINGS = {*CHARACTER_KEYS, *SIX_KEYS, *EVERY_SYNONYM}
DELIMITERS = ",;\t|"
EMPTY_CELLS = ("", "-", "–", "—")
FORMULA = re.compile(r"'*[=+\-@]")  # what a spreadsheet would run, perhaps already guarded
UPP_LIKE_A_NUMBER = re.compile(r"0\d{5}|\d+E\d+")
TOTALS_LABEL = re.compile(r"(?i)(grand |sub-?)?totals?:?|sum|average")
PC_OR_NPC_HEADINGS = ("type", "kind", "npc", "pc/npc")
LEVEL_HEADING = re.compile(r"level_?\d*")
NUMBERED_HEADING = re.compile(r"(?P<of>skill|gear|item|trait)s?_?\d{1,2}")  # Skill 1, Skill 2
KEYS_OF_NUMBERED_HEADINGS = {"skill": "skills", "gear": "gear", "item": "gear", "trait": "traits"}
# How far to look for the header:
MOST_ROWS_ABOVE_HEADER = 30
LETTERS_SEARCHED = 200_000
COLUMNS_SEARCHED = 500
LONGEST_HEADING = 50


class Header(NamedTuple):
    """Where the header row is, and what parts its cells."""

    line: int
    delimiter: str


def read_spreadsheet(text: str, source: Source) -> Node:
    """A character for each row under the header."""
    header = _find_header(text, source)
    # A space after a closing quote would make a strict reader refuse the row.
    text = re.sub(rf'" +(?={re.escape(header.delimiter)}|\r?$)(?<=[^ ]" )', '"', text, flags=re.MULTILINE)
    groups = Groups(source)
    group = "characters"
    headings: list[str] = []
    for count, (line, row) in enumerate(_rows_in(text, header.delimiter, source, strict=True)):
        if count > limits.CHARACTERS + MOST_ROWS_ABOVE_HEADER:
            raise too_many_characters(source.place_at())
        filled_cells = [cell for cell in row if cell]
        if line == header.line:
            headings = row
            if len(filled_cells) > limits.ITEMS:
                raise error_at(source.place_at(line), f"has more than the limit of {limits.ITEMS} columns")
        elif headings and TOTALS_LABEL.fullmatch(filled_cells[0]):
            source.report.warn(source.place_at(line), "this row of totals is no character, so it is left out")
        elif group_for_heading("".join(row)):
            group = group_for_heading("".join(row))
        elif headings and row != headings:
            groups.add_character(_keys_in_row(headings, row, Node(None, source, line)), line, group)
    return groups.as_document()


def _rows_in(text: str, delimiter: str, source: Source, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with the line that it starts on."""
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            advice = "a quote must enclose its whole cell, and one inside it must be doubled"
            raise error_at(source.place_at(line), f"this row cannot be read ({error}); {advice}") from None


def _find_header(text: str, source: Source) -> Header:
    """The topmost row that shows the most known headings, with any delimiter. A title may stand above it."""
    known_counts: dict[Header, int] = {}
    for delimiter in DELIMITERS:
        rows = _rows_in(text[:LETTERS_SEARCHED], delimiter, source, strict=False)
        for line, row in islice(rows, MOST_ROWS_ABOVE_HEADER):
            headings = {normal_key(cell[:LONGEST_HEADING]) for cell in row[:COLUMNS_SEARCHED]}
            known_counts[Header(line, delimiter)] = len(headings & KNOWN_HEADINGS)
    if not any(known_counts.values()):
        raise error_at(source.place_at(), "has no header row; name the columns, such as Name, UPP, Skills")
    return max(known_counts, key=lambda header: (known_counts[header], -header.line))


def _keys_in_row(headings: Sequence[str], row: Sequence[str], at: Node) -> dict[str, Node]:
    keys: dict[str, Node] = {}
    for column, cell in enumerate(row):
        if cell in EMPTY_CELLS:
            continue
        if column >= len(headings):
            at.error(
                f"{quoted(cell)} is past the last column; put quotes around a cell that holds a separator"
            )
            break
        heading = headings[column]
        plain_heading = normal_key(heading)
        numbered = NUMBERED_HEADING.fullmatch(plain_heading)
        key = "npc" if plain_heading == "npc" else heading
        if plain_heading in PC_OR_NPC_HEADINGS and cell.upper() in ("PC", "NPC"):
            keys["npc"] = Node(str(cell.upper() == "NPC"), at.source, at.line, heading)
        elif LEVEL_HEADING.fullmatch(plain_heading) and "skills" in keys and row[column - 1]:
            keys["skills"].value = f"{keys['skills'].value}-{cell}"  # Skill 1, Level 1
        elif not heading:
            at.warn(f"column {column + 1} has no heading, so it is not printed", once=f"column {column}")
        elif numbered:
            _add_item(keys, KEYS_OF_NUMBERED_HEADINGS[numbered["of"]], _without_guard(cell), at)
        elif key in keys:
            at.error(f"two columns are headed {quoted(heading)}; join them or rename one")
        else:
            keys[key] = Node(_without_guard(cell), at.source, at.line, key)
    return keys


def _add_item(keys: dict[str, Node], key: str, item: str, at: Node) -> None:
    if key in keys:
        item = f"{keys[key].value}\n{item}"
    keys[key] = Node(item, at.source, at.line, key)


def _without_guard(cell: str) -> str:
    if cell.startswith("'") and FORMULA.match(cell):
        return cell[1:]
    return cell


def write_csv(party: Party) -> str:
    """The characters alone, with a column for each key that any of them has."""
    rows = everyone_as_cells(party)
    keys_used = {key for row in rows for key in row}
    file = io.StringIO()
    writer = csv.DictWriter(
        file, [key for key in (*CHARACTER_KEYS, "npc") if key in keys_used], lineterminator="\n"
    )
    writer.writeheader()
    for row in rows:
        writer.writerow({key: _safe_from_spreadsheets(key, cell) for key, cell in row.items()})
    return file.getvalue()


def _safe_from_spreadsheets(key: str, cell: str) -> str:
    """Text must not be run as a formula, nor a UPP turned into a number, nor hits into a date."""
    if key == "upp" and UPP_LIKE_A_NUMBER.fullmatch(cell):
        return f"{cell[:3]}-{cell[3:]}"
    if key == "hits" and "/" in cell:
        return f"{cell} hits"
    if key not in ("cash", "pension") and FORMULA.match(cell):
        return f"'{cell}"
    return cell
