"""Knowing the files of a party's earlier split. Each bears a seal, which any change to it breaks."""

import glob
import hashlib
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from cardgen.cli.earlier_files import OUR_PDF_MARK, PDF_START
from cardgen.disk import content_of
from cardgen.printing.page_pictures import OUR_PICTURE_MARK, png_chunk
from cardgen.quick_start import regex

SEAL = rb"cardgen-split\W(?P<party>[0-9a-f]{16}) [0-9a-f]{16}"
SEAL_IN_A_PDF = regex(rb"%" + SEAL + rb"\n(?=startxref)")
SEAL_IN_A_PICTURE = regex(rb"\0\0\0.tEXt" + SEAL + rb"....", re.DOTALL)
END_OF_A_PICTURE = b"\0\0\0\0IEND"
NOT_FROM_A_SPLIT = regex(r"(?:sheet|reprint)(?:-|$)|\d+$")


class Split:
    """The files that one party file is split into, under one name."""

    def __init__(self, party_file: Path, output: Path) -> None:
        self._output = output
        # A digest, since the party file's name may tell tales. Moving the whole folder changes nothing.
        beside = party_file.resolve().parent == output.resolve().parent
        party = party_file.name if beside else str(party_file.resolve())
        self._party = _digest_of(os.fsencode(f"{party}\0{output.stem}"))

    def sealed(self, path: Path, content: bytes) -> bytes:
        """The content of a PDF or a PNG file, with its seal where no viewer shows it."""
        seal = self._party + b" " + _digest_of(os.fsencode(path.name) + content)
        if content.startswith(PDF_START):
            body, end_mark, end = content.rpartition(b"startxref")
            return body + b"%cardgen-split " + seal + b"\n" + end_mark + end
        body, end_mark, end = content.rpartition(END_OF_A_PICTURE)
        return body + png_chunk(b"tEXtcardgen-split\0" + seal) + end_mark + end

    def is_unchanged(self, path: Path) -> bool:
        content = content_of(path)
        return self.sealed(path, _pattern_for(content).sub(b"", content)) == content

    def files_of_others(self, people: Collection[str]) -> Iterator[Path]:
        """Those of cardgen's that lie among this split's, and are for none of these people."""
        start = f"{self._output.stem}-"
        for path in sorted(self._output.parent.glob(f"{glob.escape(start)}*{self._output.suffix}")):
            person = path.stem.removeprefix(start)
            if path.suffix.lower() == ".png":
                person = person.rpartition("-")[0] or person
            if person not in people and self._may_be_from_this_split(person, content_of(path)):
                yield path

    def _may_be_from_this_split(self, person: str, content: bytes) -> bool:
        seal = _pattern_for(content).search(content)
        if seal:
            return seal["party"] == self._party
        is_ours = OUR_PDF_MARK in content or OUR_PICTURE_MARK in content  # from 1.1, or saved anew
        return is_ours and not NOT_FROM_A_SPLIT.match(person)


def _pattern_for(content: bytes) -> re.Pattern[bytes]:
    return SEAL_IN_A_PDF if content.startswith(PDF_START) else SEAL_IN_A_PICTURE


def _digest_of(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest()[:16].encode()
