"""Fonts, their widths, and the fallback that ReportLab lacks."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.problems import Mistake, quoted
from cardgen.reading import fields
from cardgen.reading.node import Node

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FOLDER = Path(str(files("cardgen.fonts")))
BUNDLED = {
    "fira": "FiraSansCondensed-Regular.ttf",
    "fira-bold": "FiraSansCondensed-SemiBold.ttf",
    "fira-italic": "FiraSansCondensed-Italic.ttf",
    "fira-mono": "FiraMono-Bold.ttf",
    "libertinus": "LibertinusSans-Bold.ttf",
    "dejavu": "DejaVuSansCondensed.ttf",
}
FALLBACKS = (FOLDER / BUNDLED["fira"], FOLDER / BUNDLED["dejavu"], FOLDER / "wqy-microhei.ttc")
BOX = "□"
_serial = count()


def load(path: Path) -> TTFont:
    return _load(path.resolve(), path.stat().st_mtime_ns)


@cache
def _load(path: Path, _changed: int) -> TTFont:
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont(f"cardgen-{next(_serial)}", str(path), asciiReadable=False)


def read_font(node: Node) -> Path:
    """A bundled font by its name, or a user's file."""
    if (name := fields.read_untidied(node, 1000).strip().lower()) in BUNDLED:
        return FOLDER / BUNDLED[name]
    path = fields.read_path(node)
    if not path.suffix:
        raise Mistake(f"{quoted(name)} is not a .ttf file or one of: {', '.join(BUNDLED)}")
    node.source.files.read_bytes(path, 200_000_000)
    try:
        load(path)
    except Exception:  # ReportLab raises many kinds for a damaged font
        raise Mistake(
            f"{path} is not a TrueType font that may be embedded; most .otf files are not"
        ) from None
    return path


class Troubles:
    """Letters that cannot be printed well, each told once."""

    def __init__(self) -> None:
        self.seen: set[str] = set()
        self.fresh: list[str] = []

    def add(self, kind: str, message: str) -> None:
        if kind not in self.seen:
            self.seen.add(kind)
            self.fresh.append(message)

    def take(self) -> list[str]:
        fresh, self.fresh = self.fresh, []
        return fresh


class Typeface(dict[str, float]):
    """A font with others behind it, each loaded on need. Maps a letter to its width in ems."""

    def __init__(self, paths: Sequence[Path], troubles: Troubles) -> None:
        self.paths, self.troubles = paths, troubles
        self.glyphs: dict[str, tuple[TTFont, str]] = {}
        self.width: Callable[[str], float] = lru_cache(maxsize=8192)(
            lambda text: sum(map(self.__getitem__, text))
        )
        self.font = cache(load)  # load asks the disk each time whether the file has changed
        self.own: set[str] = set()  # the letters met so far that the first font has

    def __missing__(self, letter: str) -> float:
        font, shown = self.glyphs[letter] = self._find(letter)
        if shown == letter and font is self.font(self.paths[0]):
            self.own.add(letter)
        self[letter] = width = font.stringWidth(shown, 1)
        return width

    def _find(self, letter: str) -> tuple[TTFont, str]:
        if unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f":  # joiners and selectors
            return self.font(self.paths[0]), ""
        for font in map(self.font, self.paths):
            if font.face.charToGlyph.get(ord(letter)):
                if unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter <= "\u0dff":
                    advice = "print unjoined and left to right; give the text in another script too"
                    self.troubles.add(
                        "shaping", f'right-to-left and Indic letters, such as "{letter}", {advice}'
                    )
                return font, letter
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        self.troubles.add(
            letter, f'no font has "{letter}" ({name}), so it prints as a box; add one with --font'
        )
        return self.font(FALLBACKS[1]), BOX

    def runs(self, text: str) -> Iterator[tuple[TTFont, str, float]]:
        """Measured text, cut where the font changes, with each piece's width."""
        if self.own.issuperset(text):
            yield self.glyphs[text[0]][0], text, self.width(text)
            return
        for font, group in groupby(text, lambda letter: self.glyphs[letter][0]):
            letters = "".join(group)
            if shown := "".join(self.glyphs[letter][1] for letter in letters):
                yield font, shown, self.width(letters)
