"""A line's letters as PDF operators. ReportLab gives each letter its code in the embedded subset."""

from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from cardgen.typeset.elements import Text
from cardgen.typeset.shaping import INDIC, ShapedGlyph

THOUSANDTHS = 1000  # of an em, in which PDF moves glyphs


class Coded(NamedTuple):
    """How one letter is written in the document."""

    subset: str  # its name. ReportLab cuts each font into subsets of 256 letters.
    code: str  # in hex
    width: float  # in thousandths of an em


class MovedGlyph(NamedTuple):
    """How one shaped glyph is written in the document."""

    subset: str
    up: float  # in ems
    written: str  # its code, with the moves that take it from where its own width would put it


class FontCodes:
    """One font's letters in one document. ReportLab is asked about each only once."""

    def __init__(self, font: Any, document: Any) -> None:
        self._font = font
        self._document = document
        self.coded = cache(self._ask_for_code)
        self.moved = lru_cache(maxsize=4096)(self._move_glyph)
        self.first_subset = ""
        self.codes_in_first_subset: dict[str, str] = {}

    def _ask_for_code(self, letter: str) -> Coded:
        [(number, code)] = self._font.splitString(letter, self._document)
        subset = self._font.getSubsetInternalName(number, self._document)
        if number == 0:
            self.first_subset = subset
            self.codes_in_first_subset[letter] = code.hex()
        return Coded(subset, code.hex(), self._font.face.getCharWidth(ord(letter)))

    def _move_glyph(self, glyph: ShapedGlyph) -> MovedGlyph:
        subset, code, width = self.coded(glyph.code)
        if glyph.letters:
            self._font.letters_by_code_in(self._document).setdefault(glyph.code, glyph.letters)
        back_before = round(-glyph.right * THOUSANDTHS)
        back_after = round(width - glyph.advance * THOUSANDTHS) - back_before
        return MovedGlyph(subset, glyph.up, f"{back_before or ''}<{code}>{back_after or ''}")


def encode_text(text: Text, rgb: str, codes: FontCodes) -> str:
    """A whole text object."""
    showing = _show_glyphs(text, codes) if text.glyphs else _show_letters(text, codes)
    operators = f"BT {rgb} rg {text.tracking:.3g} Tc {text.x:.2f} {-text.baseline:.2f} Td {showing} ET"
    if text.glyphs and INDIC.search(text.text):
        # Its glyphs are out of their letters' order, so say what those are, for searching and copying.
        # Readers turn right-to-left text round, so there the same would spoil a search.
        return f"/Span <</ActualText <feff{text.text.encode('utf-16-be').hex()}>>> BDC {operators} EMC"
    return operators


def _show_letters(text: Text, codes: FontCodes) -> str:
    try:
        usual = "".join(map(codes.codes_in_first_subset.__getitem__, text.text))
    except KeyError:  # a letter that is new, or in a later subset
        by_subset = groupby(map(codes.coded, text.text), key=lambda coded: coded.subset)
        return " ".join(
            f"{subset} {text.size:g} Tf <{''.join(coded.code for coded in letters)}> Tj"
            for subset, letters in by_subset
        )
    return f"{codes.first_subset} {text.size:g} Tf <{usual}> Tj"


def _show_glyphs(text: Text, codes: FontCodes) -> str:
    operators = []
    for (subset, up), glyphs in groupby(map(codes.moved, text.glyphs), key=attrgetter("subset", "up")):
        written = " ".join([glyph.written for glyph in glyphs])
        operators.append(f"{subset} {text.size:g} Tf {up * text.size:.2f} Ts [{written}] TJ")
    return " ".join([*operators, "0 Ts"])
