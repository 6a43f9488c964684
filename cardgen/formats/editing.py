"""Replacing or adding characters in a party file, leaving every other byte as it was."""

import codecs
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.formats.party_document import Sections, read_party_document, sections_of
from cardgen.formats.party_formats import YAML_ENDINGS
from cardgen.formats.plain_data import character_as_data
from cardgen.formats.yaml_and_json_writer import write_yaml_entry
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.problems import CardgenError, Report, error_in_file
from cardgen.reading import fields
from cardgen.reading.files import decode_text
from cardgen.reading.node import Node, Source
from cardgen.reading.yaml_positions import TextPositions
from cardgen.reading.yaml_text import read_yaml

EDITABLE_ENDINGS = (*YAML_ENDINGS, ".json")
UP_TO_FIRST_DASH = re.compile(r"[^-]*?(?P<indent> *)- *")
REST_OF_LINE = re.compile(r"[^\r\n]*")


class EditedFile(NamedTuple):
    """A party file after an edit, not yet saved."""

    content: bytes
    party: Party


class PartyFile:
    """A YAML or JSON party file, read so that its list of characters can be edited."""

    def __init__(self, path: Path, overrides: Sections, caller: Source) -> None:
        if path.suffix.lower() not in EDITABLE_ENDINGS:
            advice = "convert it with: cardgen show --as yaml"
            raise error_in_file(path, f"only YAML and JSON can be edited; {advice}")
        data = caller.files.read_bytes(path)
        self.path = path
        self._source = caller.for_file(path)
        self._overrides = overrides
        self._byte_order_mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self._text = decode_text(data, str(path))
        self._newline = "\r\n" if "\r\n" in self._text else "\n"
        self._positions = TextPositions(self._text)

        root = read_yaml(self._text, self._source)
        self.party = read_party_document(root, overrides)
        caller.report.stop_if_wrong()
        self._list = sections_of(root).get("characters", root)
        if not isinstance(self._list.value, list) or not self._list.start or not self.party.characters:
            raise error_in_file(path, 'to be edited, it needs a list with "- " before each character')
        self._entries = fields.items_of(self._list, len(self._list.value))

    def with_seat_replaced(self, seat: int, character: Character) -> EditedFile:
        """The file with another character at this index."""
        entry = self._entries[seat]
        before = self._text[: self._positions.offset_of(entry.start)]
        after = self._text[self._end_of(entry) :]
        return self._read_back(before + self._entry_for(character, entry.start.column) + after, seat)

    def with_characters_added(self, characters: Sequence[Character]) -> EditedFile:
        """The file with more characters at the end of its list."""
        last = self._entries[-1]
        end = self._end_of(last)
        if self._list.inline:
            separator = "," + self._newline
            line_start = " " * max(2, last.start.column)
        else:
            separator = self._newline * (2 if self._has_blank_lines_between_entries() else 1)
            line_start = self._indent_of_dashes() + "- "
            end += len(REST_OF_LINE.findall(self._text[end:])[0])  # past a comment on that line
        entries = [separator + line_start + self._entry_for(one, len(line_start)) for one in characters]
        return self._read_back(self._text[:end] + "".join(entries) + self._text[end:], changed_seat=None)

    def _has_blank_lines_between_entries(self) -> bool:
        if len(self._entries) < 2:
            return True
        return bool(self._entries[-1].start.line > self._entries[-2].end.line + 1)

    def _indent_of_dashes(self) -> str:
        start_of_line = self._positions.offset_of(self._list.start) - self._list.start.column
        first_dash = UP_TO_FIRST_DASH.match(self._text, start_of_line)
        return first_dash["indent"] if first_dash else ""

    def _end_of(self, entry: Node) -> int:
        """Short of the blank lines after it, which YAML counts as part of a block of text."""
        return len(self._text[: self._positions.offset_of(entry.end)].rstrip())

    def _entry_for(self, character: Character, indent: int) -> str:
        data = character_as_data(character, self.path.parent)
        if self._list.inline:
            return json.dumps(data, ensure_ascii=False)
        return write_yaml_entry(data, indent).replace("\n", self._newline)

    def _read_back(self, text: str, changed_seat: int | None) -> EditedFile:
        """Refuse an edit that would break the file, or change anybody else."""
        source = replace(self._source, report=Report())
        try:
            party = read_party_document(read_yaml(text, source), self._overrides)
            source.report.stop_if_wrong()
        except CardgenError:
            party = None
        if party is None or not self._leaves_others_alone(party, changed_seat):
            advice = "if they borrow from this character through an &anchor, move that out of the list"
            harm = "this edit would change others too, so the file is left as it was"
            raise error_in_file(self.path, f"{harm}; {advice}")
        return EditedFile(self._byte_order_mark + text.encode(), party)

    def _leaves_others_alone(self, edited: Party, changed_seat: int | None) -> bool:
        for seat, (before, after) in enumerate(zip(self.party.characters, edited.characters, strict=False)):
            if seat != changed_seat and before != after:
                return False
        return edited.npcs == self.party.npcs
