"""cardgen's own text: for each character a heading, and then a labelled line for each other key."""

import re
from itertools import groupby
from pathlib import Path

from cardgen.files.own.cells import is_as_written, record_of_cells
from cardgen.files.own.characters.other_languages import with_markers_in_english
from cardgen.files.own.characters.referee_words import REFEREE
from cardgen.files.own.documents import Document, FileStyle, Record
from cardgen.files.own.plain_data import everyone_as_cells
from cardgen.files.own.size_checks import too_many_characters
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.money import SUMS
from cardgen.model.party import Party
from cardgen.reading import limits
from cardgen.reading.files import split_lines
from cardgen.reading.node import Node, Source
from cardgen.reading.records import is_users_own
from cardgen.words.language import IN_ENGLISH
from cardgen.words.typed_text import in_backticks, is_in_backticks, without_backticks

HEADING = re.compile(
    r"(?P<name>\S+(?: \S+)*)  (?P<upp>(?=\w{0,5}\d|[A-F]{6})[0-9A-Z]{6}(?:-\w)?)"
    r"(?:  Age (?P<age>\d+))?(?:  (?P<terms>\d+) terms?)?(?:  (?P<cash>-?Cr[\d,]+))?"
)
HEADING_KEYS = ("name", "upp", "age", "terms", "cash")
LABELLED_LINE = re.compile(r"(?P<label>[^:]+):(?: (?P<value>.*))?")
LABELS = {key: key.replace("_", " ").capitalize() for key in CHARACTER_KEYS} | {"upp": "UPP", "npc": "NPC"}
KEYS_BY_LABEL = {label: key for key, label in LABELS.items()}
ORDER_OF_KEYS = {key: index for index, key in enumerate(LABELS)}

# Someone may type just the same form, and mean more by it. These are the signs, for importing/ to judge.
PRONOUNS = "he|she|they|his|her|their|who"
OF_A_SENTENCE = rf"\b(?:is|was|are|were|has|have|had|{PRONOUNS}|will|owes|wants|knows|secretly)\b"
SIGNS_IN_A_HEADING = re.compile(
    rf"(?i:\b(?:{REFEREE}|npc|secret|true|upp)\b)|{OF_A_SENTENCE}|[:,;|(\[\d]| [-–—] "
)
SIGNS_BY_KEY = {
    "profession": re.compile(OF_A_SENTENCE),
    "gear": re.compile(rf"\. .*(?i:{OF_A_SENTENCE})"),
    "skills": re.compile(rf"\d\. .*(?i:{OF_A_SENTENCE})"),
}


def read_own_text(text: str, source: Source) -> Document | None:
    """The characters, if every line is as cardgen writes it."""
    numbered = enumerate(split_lines(text), 1)
    blocks = [list(lines) for has_text, lines in groupby(numbered, lambda line: bool(line[1])) if has_text]
    if len(blocks) > limits.CHARACTERS and _record_in(blocks[0], source):
        raise too_many_characters(source.place_at())
    records = []
    for block in blocks:
        record = _record_in(block, source)
        if record is None:
            return None
        records.append(record)
    return Document(source, FileStyle.PROSE, records) if records else None


def _record_in(block: list[tuple[int, str]], source: Source) -> Record | None:
    number, first_line = block[0]
    heading = None if first_line.startswith("Name: ") else HEADING.fullmatch(first_line)
    labelled = [_cell_in(line, source, number) for number, line in block[1 if heading else 0 :]]
    cells = [cell for cell in labelled if cell]
    order = [ORDER_OF_KEYS[cell.key] for cell in cells if cell.key in ORDER_OF_KEYS]
    if len(cells) < len(labelled) or order != sorted(order):
        return None
    if heading:
        cells[:0] = [Node(value, source, number, key) for key, value in heading.groupdict().items() if value]
    keys = [cell.key for cell in cells]
    if keys[0] != "name" or keys.count("name") > 1 or keys.count("upp") > 1:
        return None
    if heading and _may_hold_more_than_a_name(heading["name"], "profession" in keys):
        cells[0].inline = True
    return record_of_cells(cells)


def _cell_in(line: str, source: Source, number: int) -> Node | None:
    """It is `inline` where it may hold more than its label says."""
    parts = LABELLED_LINE.fullmatch(line)
    if not parts or len(line) > limits.PROSE:
        return None
    key = parts["label"] if is_users_own(parts["label"]) else KEYS_BY_LABEL.get(parts["label"])
    typed = parts["value"] or ""
    if not key or not is_as_written(key, typed) or (not typed and key != "name"):
        return None
    if is_users_own(key):
        return Node(without_backticks(typed), source, number, key)
    return None if "  " in typed else Node(typed, source, number, key, inline=_may_hold_more(key, typed))


def _may_hold_more(key: str, typed: str) -> bool:
    return key in SIGNS_BY_KEY and not is_in_backticks(typed) and bool(SIGNS_BY_KEY[key].search(typed))


def _may_hold_more_than_a_name(words: str, has_profession: bool) -> bool:
    """With no profession of its own, a career may stand before the name."""
    if SIGNS_IN_A_HEADING.search(with_markers_in_english(words).text):
        return True
    return not has_profession and (len(words.split()) > 2 or "-" in words.split()[0])


def write_stat_blocks(party: Party, folder: Path = Path()) -> str:
    """The characters alone, with a blank line between."""
    currency = party.setting.currency
    return "\n".join(_write_stat_block(cells, currency) for cells in everyone_as_cells(party, folder))


def _write_stat_block(cells: dict[str, str], currency: str) -> str:
    for key in SUMS:
        if cells.get(key, "").lstrip("-").isdigit():
            cells[key] = IN_ENGLISH.money(int(cells[key]), currency).replace("−", "-")
    in_heading = [key for key in HEADING_KEYS if key in cells and (key != "cash" or "Cr" in cells[key])]
    heading = "  ".join(_fact_in_heading(key, cells[key]) for key in in_heading)
    parts = HEADING.fullmatch(heading)
    name = parts["name"] if parts else ""
    if name[:1].isalpha() and not _may_hold_more_than_a_name(name, "profession" in cells):
        lines = [heading]
        labelled = {key: text for key, text in cells.items() if key not in in_heading}
    else:
        lines = []
        labelled = {"name": ""} | cells
    for key, text in labelled.items():
        lines += [_labelled_line(key, line) for line in text.splitlines() or [""]]
    return "".join(f"{line}\n" for line in lines if line == "Name:" or ": " in line or not line.endswith(":"))


def _fact_in_heading(key: str, text: str) -> str:
    if key == "age":
        return f"Age {text}"
    if key == "terms":
        return "1 term" if text == "1" else f"{text} terms"
    return text


def _labelled_line(key: str, text: str) -> str:
    """A value that could be read as more than itself goes in double backticks."""
    if _may_hold_more(key, text) or (is_users_own(key) and is_in_backticks(text)):
        text = in_backticks(text)
    return f"{LABELS.get(key, key)}: {text}".rstrip()
