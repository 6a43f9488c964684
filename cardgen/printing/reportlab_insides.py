"""All that cardgen does with ReportLab's private attributes. It is slow to import, as ReportLab is."""

import hashlib
import io
import re
from functools import cached_property
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.ttfonts import SUBSETN, TTFont

PRIVATE_USE_CODES = range(0xE000, 0xF900)
ENTRY_IN_A_MAP_OF_LETTERS = re.compile(r"^(<\w\w>) <(\w+)>$(?!\nendcodespacerange)", re.MULTILINE)


class EmbeddedFont(TTFont):
    """A font that no other is taken for, and whose text can be searched and copied."""

    def __init__(self, name: str, font: Path | bytes) -> None:
        super().__init__(
            name, io.BytesIO(font) if isinstance(font, bytes) else str(font), asciiReadable=False
        )
        self._face: Any = self.face
        if isinstance(font, bytes):
            # A document knows a font by its PostScript name, which a user's file may share with another.
            self._face.name += b"-" + hashlib.sha256(font).hexdigest()[:8].encode()
        self._letters_by_document: WeakKeyDictionary[Any, dict[str, str]] = WeakKeyDictionary()

    @property
    def file_content(self) -> bytes:
        """The whole font, for shaping."""
        return bytes(self._face._ttf_data)

    def glyph_for(self, letter: str) -> int:
        """Its number in the font, or 0 if the font lacks it."""
        return int(self._face.charToGlyph.get(ord(letter), 0))

    @cached_property
    def codes_for_every_glyph(self) -> dict[int, str]:
        """Glyphs are embedded by their codes, so one with none, such as a conjunct, gets a private one."""
        face = self._face
        codes = {glyph: chr(code) for code, glyph in sorted(face.charToGlyph.items(), reverse=True)}
        uncoded = [glyph for glyph in range(1, face.numGlyphs) if glyph not in codes]
        free_codes = [code for code in PRIVATE_USE_CODES if code not in face.charToGlyph]
        for glyph, code in zip(uncoded, free_codes, strict=False):
            face.charToGlyph[code] = glyph
            face.charWidths[code] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm
            codes[glyph] = chr(code)
        return codes

    def letters_by_code_in(self, document: Any) -> dict[str, str]:
        """To be filled with the letters that each shaped glyph stands for, where those are not its code."""
        return self._letters_by_document.setdefault(document, {})

    def addObjects(self, doc: Any) -> None:
        """ReportLab calls this as it ends a document. It writes a letter above U+FFFF as another letter."""
        subset_count = len(self.state[doc].subsets)
        super().addObjects(doc)
        letters_by_code = self.letters_by_code_in(doc)

        def entry_in_utf_16(entry: re.Match[str]) -> str:
            code = chr(int(entry[2], 16))
            return f"{entry[1]} <{letters_by_code.get(code, code).encode('utf-16-be').hex().upper()}>"

        for number in range(subset_count):
            subset_name = b"".join((SUBSETN(number), b"+", self._face.name, self._face.subfontNameX))
            stream = doc.idToObject[f"toUnicodeCMap:{subset_name.decode('pdfdoc')}"]
            stream.content = ENTRY_IN_A_MAP_OF_LETTERS.sub(entry_in_utf_16, stream.content)


class JpegFile:
    """What `drawImage` embeds as it is, without Pillow."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self._content)

    def __str__(self) -> str:
        """Pictures of one name are embedded once."""
        return hashlib.sha256(self._content).hexdigest()


def document_of(canvas: Any) -> Any:
    """What a font needs, to give a letter its code."""
    return canvas._doc


def filter_every_stream(canvas: Any, stream_filter: object) -> None:
    """`pageCompression` would add ASCII85, which is slow and larger, and has only a global switch."""
    document_of(canvas).defaultStreamFilters = [stream_filter]
