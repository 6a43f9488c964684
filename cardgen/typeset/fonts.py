"""The widths of text, and the fallback from one font to another."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cardgen.printable.bundled_fonts import SYMBOL_FALLBACK
from cardgen.printable.options import Font
from cardgen.typeset.font_files import FontFile, ShapedGlyph, load_font
from cardgen.typeset.shaping import JOINERS, NEEDS_SHAPING, split_by_direction

MISSING_LETTER = "□"


class LetterWarnings:
    def __init__(self) -> None:
        self._letters: set[str] = set()
        self._untold: list[str] = []

    def warn_of_missing(self, letter: str) -> None:
        if letter in self._letters:
            return
        self._letters.add(letter)
        self._untold.append(letter)

    def take_untold(self) -> list[str]:
        untold, self._untold = self._untold, []
        return untold


class Glyph(NamedTuple):
    font: FontFile
    shown: str


class Stretch(NamedTuple):
    font: FontFile
    text: str
    width_in_ems: float
    glyphs: tuple[ShapedGlyph, ...] = ()  # where it has been shaped


class Typeface:
    def __init__(self, fonts: Sequence[Font], warnings: LetterWarnings, is_kerned: bool) -> None:
        self._fonts = fonts
        self._warnings = warnings
        self._is_kerned = is_kerned
        self._letters_in_first_font: set[str] = set()
        self._glyph_for = cache(self._find_glyph)
        self._letter_width = cache(self._measure_letter)
        self.split_by_font = lru_cache(maxsize=4096)(self._split_by_font)
        self.width_in_ems = lru_cache(maxsize=8192)(self._measure_text)

    def _measure_text(self, text: str) -> float:
        return sum([stretch.width_in_ems for stretch in self.split_by_font(text)])

    def _split_by_font(self, text: str) -> list[Stretch]:
        text = text.replace("\xa0", " ")  # which every font has, and every search finds
        if self._is_kerned or (not text.isascii() and NEEDS_SHAPING.search(text)):
            return self._shape_stretches(text)
        return [
            Stretch(font, shown, sum(map(self._letter_width, letters)))
            for font, letters, shown in self._by_font(text)
        ]

    def _shape_stretches(self, text: str) -> list[Stretch]:
        stretches = []
        for letters, is_right_to_left in split_by_direction(text):
            pieces = self._by_font(letters, keep_joiners=True)
            for font, _, shown in reversed(pieces) if is_right_to_left else pieces:
                glyphs = font.shape(shown, is_right_to_left, has_ligatures=bool(NEEDS_SHAPING.search(shown)))
                stretches.append(Stretch(font, shown, sum([glyph.advance for glyph in glyphs]), glyphs))
        return stretches

    def _by_font(self, text: str, keep_joiners: bool = False) -> list[tuple[FontFile, str, str]]:
        if text and self._letters_in_first_font.issuperset(text):
            return [(self._glyph_for(text[0]).font, text, text)]
        pieces: list[tuple[FontFile, str, str]] = []
        for letter in text:
            font, shown = self._glyph_for(letter)
            if pieces and keep_joiners and letter in JOINERS:
                font, shown = pieces[-1][0], letter
            if pieces and pieces[-1][0] is font:
                _, letters, shown_so_far = pieces.pop()
                pieces.append((font, letters + letter, shown_so_far + shown))
            elif shown:
                pieces.append((font, letter, shown))
        return pieces

    def _measure_letter(self, letter: str) -> float:
        glyph = self._glyph_for(letter)
        return glyph.font.width_of(glyph.font.glyph_for(glyph.shown)) if glyph.shown else 0

    def _find_glyph(self, letter: str) -> Glyph:
        if _is_joiner_or_selector(letter):
            return Glyph(load_font(self._fonts[0]), "")
        for candidate in self._fonts:
            font = load_font(candidate)
            if not font.glyph_for(letter):
                continue
            if candidate == self._fonts[0]:
                self._letters_in_first_font.add(letter)
            return Glyph(font, letter)
        self._warnings.warn_of_missing(letter)
        return Glyph(load_font(SYMBOL_FALLBACK), MISSING_LETTER)


def _is_joiner_or_selector(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
