"""All that is done with HarfBuzz: reading a font, shaping text in it, and cutting it down."""

import re
import struct
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.printable.options import Font
from cardgen.typeset.shaping import needs_shaping

# With ligatures, "fi" would not come out of the PDF as two letters.
WITHOUT_LIGATURES = {"liga": False, "clig": False, "calt": False}
NO_LETTER = "\u200b"
POSTSCRIPT_NAME = 6
TABLES_OF_OUTLINES = {"glyf", "loca", "head", "hhea", "hmtx", "maxp"}
TABLES_OF_HINTS = {"cvt ", "fpgm", "prep"}
MAY_NOT_BE_EMBEDDED = b"\0\2"


class ShapedGlyph(NamedTuple):
    """One glyph, and where it goes. Lengths are in ems."""

    number: int
    letters: str  # that it stands for
    advance: float
    right: float
    up: float


class FontFile:
    """A TrueType font that may be embedded. Any other is a `ValueError`."""

    def __init__(self, content: bytes) -> None:
        import uharfbuzz  # `show` needs none of it

        self._harfbuzz = uharfbuzz
        self._face = uharfbuzz.Face(content)
        self._font = uharfbuzz.Font(self._face)
        self._em = self._face.upem
        if not all(map(self._table, TABLES_OF_OUTLINES)) or self._table("OS/2")[8:10] == MAY_NOT_BE_EMBEDDED:
            raise ValueError
        self.name = re.sub(r"[^A-Za-z0-9-]", "", self._face.get_name(POSTSCRIPT_NAME) or "")
        ascent, descent, _ = self._font.get_font_extents("ltr")
        bounds = struct.unpack(">4h", self._table("head")[36:44])
        self.extents = [length / self._em for length in (*bounds, ascent, descent)]
        self._glyph_in_ems = lru_cache(maxsize=4096)(self._in_ems)

    def _table(self, tag: str) -> bytes:
        return bytes(self._face.reference_table(tag).data)

    def glyph_for(self, letter: str) -> int:
        """Its number in the font, or 0 if the font lacks it."""
        return self._font.get_nominal_glyph(ord(letter)) or 0

    def width_of(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def shape(self, text: str, is_right_to_left: bool) -> tuple[ShapedGlyph, ...]:
        buffer = self._harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if is_right_to_left else "ltr"
        buffer.cluster_level = self._harfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS  # so marks are letters
        self._harfbuzz.shape(self._font, buffer, {} if needs_shaping(text) else WITHOUT_LIGATURES)
        infos = buffer.glyph_infos
        clusters = [info.cluster for info in infos]
        letters: Iterable[str] = text
        if clusters != list(range(len(text))):
            order = -1 if is_right_to_left else 1  # readers turn such a line round, ligatures and all
            spans = pairwise([*sorted(set(clusters)), len(text)])
            by_cluster = {start: text[start:end][::order] for start, end in spans}
            letters = [by_cluster.pop(cluster, NO_LETTER) for cluster in clusters]
        numbers = [info.codepoint for info in infos]
        return tuple(
            map(self._glyph_in_ems, numbers, letters, [at.position for at in buffer.glyph_positions])
        )

    def _in_ems(self, number: int, letters: str, position: tuple[int, ...]) -> ShapedGlyph:
        right, up, advance, _ = (length / self._em for length in position)
        return ShapedGlyph(number, letters, advance, right, up)

    def cut_down_to(self, glyphs: list[int]) -> tuple[bytes, list[int]]:
        wanted = self._harfbuzz.SubsetInput()
        wanted.glyph_set.update(glyphs)
        others = set(self._face.table_tags) - TABLES_OF_OUTLINES - TABLES_OF_HINTS
        wanted.drop_table_tag_set.update([int.from_bytes(tag.encode("latin-1")) for tag in others])
        plan = self._harfbuzz.SubsetPlan(self._face, wanted)
        numbers = plan.old_to_new_glyph_mapping
        return plan.execute().blob.data, [numbers[glyph] for glyph in glyphs]


@lru_cache(maxsize=32)
def load_font(font: Font) -> FontFile:
    """Each is read once for all runs."""
    return FontFile(font if isinstance(font, bytes) else font.read_bytes())
