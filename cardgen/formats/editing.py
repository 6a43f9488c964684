"""Replacing or adding characters in a party file, leaving every other byte as it was."""

import codecs
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.disk import Disk
from cardgen.formats import writing
from cardgen.formats.party_document import party_of, sections
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.problems import CardgenError
from cardgen.reading import fields
from cardgen.reading.files import decode_text
from cardgen.reading.node import Node, Source
from cardgen.reading.yaml_text import YamlReader, read_yaml


class PartyFile:
    def __init__(self, path: Path, overrides: Mapping[str, object], caller: Source) -> None:
        if path.suffix.lower() not in (".yaml", ".yml", ".json"):
            raise CardgenError(
                f"{path}: only YAML and JSON can be edited; convert it with: cardgen show --as yaml"
            )
        data = caller.files.read_bytes(path)
        self.path, self.overrides = path, overrides
        self.mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self.text = decode_text(data, str(path))
        self.newline = "\r\n" if "\r\n" in self.text else "\n"
        self.yaml = YamlReader(self.text, caller.for_file(path))
        root = self.yaml.read_document()
        self.party = party_of(root, overrides)
        caller.report.stop_if_wrong()
        self.list = sections(root).get("characters", root)
        if not isinstance(self.list.value, list) or not self.list.start or not self.party.characters:
            raise CardgenError(f'{path}: to be edited, it needs a list with "- " before each character')
        self.entries = fields.items_of(self.list, len(self.list.value))

    def replaced(self, seat: int, character: Character) -> tuple[bytes, Party]:
        entry = self.entries[seat]
        start, end = self.yaml.positions.offset_of(entry.start), self._end(entry)
        return self._checked(
            self.text[:start] + self._entry(character, entry.start.column) + self.text[end:], seat
        )

    def extended(self, characters: Sequence[Character]) -> tuple[bytes, Party]:
        last = self.entries[-1]
        end = self._end(last)
        if self.list.inline:
            lead = f",{self.newline}{' ' * max(2, last.start.column)}"
        else:
            dash = re.compile(r"[^-]*?( *)- *").match(
                self.text, self.yaml.positions.offset_of(self.list.start) - self.list.start.column
            )
            spaced = len(self.entries) < 2 or last.start.line > self.entries[-2].end.line + 1
            lead = self.newline * (1 + spaced) + " " * len(dash[1] if dash else "") + "- "
            end += len(re.split("[\r\n]", self.text[end:], maxsplit=1)[0])  # past a comment on that line
        indent = len(lead.rpartition("\n")[2])
        added = "".join(lead + self._entry(character, indent) for character in characters)
        return self._checked(self.text[:end] + added + self.text[end:], None)

    def _end(self, entry: Node) -> int:
        # A block of text owns the blank lines after it.
        return len(self.text[: self.yaml.positions.offset_of(entry.end)].rstrip())

    def _entry(self, character: Character, indent: int) -> str:
        if self.list.inline:
            return json.dumps(writing.keys_of(character, self.path.parent), ensure_ascii=False)
        return writing.yaml_entry(character, self.path.parent, indent).replace("\n", self.newline)

    def _checked(self, text: str, seat: int | None) -> tuple[bytes, Party]:
        """Read the new text back, and refuse an edit that changed anybody else."""
        caller = Source(files=Disk())
        try:
            party = party_of(read_yaml(text, caller.for_file(self.path)), self.overrides)
            caller.report.stop_if_wrong()
            same = zip(self.party.characters, party.characters, strict=False)
            if (
                all(old == new for at, (old, new) in enumerate(same) if at != seat)
                and party.npcs == self.party.npcs
            ):
                return self.mark + text.encode(), party
        except CardgenError:
            pass
        raise CardgenError(
            f"{self.path}: this edit would change others too, so the file is left as it was; "
            "if they borrow from this character through an &anchor, move that out of the list"
        )
