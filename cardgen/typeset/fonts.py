"""Fonts, their widths, and the fallback from one to another that ReportLab lacks."""

from __future__ import annotations

import io
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.printable.options import Font

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FOLDER = Path(str(files("cardgen.fonts")))
BUNDLED_FONTS = {
    "fira": FOLDER / "FiraSansCondensed-Regular.ttf",
    "fira-bold": FOLDER / "FiraSansCondensed-SemiBold.ttf",
    "fira-italic": FOLDER / "FiraSansCondensed-Italic.ttf",
    "fira-mono": FOLDER / "FiraMono-Bold.ttf",
    "libertinus": FOLDER / "LibertinusSans-Bold.ttf",
    "dejavu": FOLDER / "DejaVuSansCondensed.ttf",
}
TEXT_FALLBACK = BUNDLED_FONTS["fira"]
SYMBOL_FALLBACK = BUNDLED_FONTS["dejavu"]
EAST_ASIAN_FALLBACK = FOLDER / "wqy-microhei.ttc"
MISSING_LETTER = "□"

# Loaded fonts are shared between runs, and ReportLab lets one serve only one document at a time.
FONTS_IN_USE = threading.RLock()
_font_numbers = count()  # ReportLab tells fonts apart by name


@lru_cache(maxsize=32)
def load_font(font: Font) -> TTFont:
    """A font, parsed once for all runs. Hold `FONTS_IN_USE` while using it."""
    from reportlab.pdfbase.ttfonts import TTFont

    file = io.BytesIO(font) if isinstance(font, bytes) else str(font)
    return TTFont(f"cardgen-{next(_font_numbers)}", file, asciiReadable=False)


class LetterWarnings:
    """Letters that cannot be printed well. Each is told of once."""

    def __init__(self) -> None:
        self._topics: set[str] = set()
        self._untold: list[str] = []

    def add_once(self, topic: str, message: str) -> None:
        """Keep a warning, unless there has been one on this topic."""
        if topic not in self._topics:
            self._topics.add(topic)
            self._untold.append(message)

    def take_untold(self) -> list[str]:
        """The warnings added since the last call."""
        untold, self._untold = self._untold, []
        return untold


class Glyph(NamedTuple):
    """What is printed for one letter."""

    font: TTFont
    shown: str


class Typeface:
    """A font with others behind it. Each is loaded only when a letter needs it."""

    def __init__(self, fonts: Sequence[Font], warnings: LetterWarnings) -> None:
        self._fonts = fonts
        self._warnings = warnings
        self._letters_in_first_font: set[str] = set()
        self._glyph_for = cache(self._find_glyph)
        self._letter_width = cache(self._measure_letter)
        self.width_in_ems = lru_cache(maxsize=8192)(self._measure_text)

    def split_by_font(self, text: str) -> Iterator[tuple[TTFont, str, float]]:
        """Text cut wherever the font changes, with each piece's font and its width in ems."""
        if self._letters_in_first_font.issuperset(text):
            yield self._glyph_for(text[0]).font, text, self.width_in_ems(text)
            return
        for font, same_font in groupby(text, lambda letter: self._glyph_for(letter).font):
            letters = "".join(same_font)
            shown = "".join(self._glyph_for(letter).shown for letter in letters)
            if shown:
                yield font, shown, self.width_in_ems(letters)

    def _measure_text(self, text: str) -> float:
        return sum(map(self._letter_width, text))

    def _measure_letter(self, letter: str) -> float:
        glyph = self._glyph_for(letter)
        return glyph.font.stringWidth(glyph.shown, 1)

    def _find_glyph(self, letter: str) -> Glyph:
        if _is_joiner_or_selector(letter):
            return Glyph(load_font(self._fonts[0]), "")
        for candidate in self._fonts:
            font = load_font(candidate)
            if not font.face.charToGlyph.get(ord(letter)):
                continue
            if candidate == self._fonts[0]:
                self._letters_in_first_font.add(letter)
            if _needs_shaping(letter):
                self._warn_of_shaping(letter)
            return Glyph(font, letter)
        self._warn_of_missing(letter)
        return Glyph(load_font(SYMBOL_FALLBACK), MISSING_LETTER)

    def _warn_of_shaping(self, letter: str) -> None:
        harm = "print unjoined and left to right; give the text in another script too"
        self._warnings.add_once("shaping", f'right-to-left and Indic letters, such as "{letter}", {harm}')

    def _warn_of_missing(self, letter: str) -> None:
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        harm = "so it prints as a box; add one with `font`"
        self._warnings.add_once(letter, f'no font has "{letter}" ({name}), {harm}')


def _is_joiner_or_selector(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def _needs_shaping(letter: str) -> bool:
    is_indic = "\u0900" <= letter <= "\u0dff"
    return is_indic or unicodedata.bidirectional(letter) in ("R", "AL")
