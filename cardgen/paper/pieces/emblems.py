"""The emblems that ship with cardgen: their outlines, and who drew them."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cardgen.words.our_own_yaml import folder_of_our_own
from cardgen.words.speaking import say, spoken

FOLDER = folder_of_our_own("emblems")
NO_EMBLEM = "none"
EMBLEM_UNITS = 512  # across, and down
EMBLEM_FILE = re.compile(r'<desc>By (?P<artist>[^,]+),.*<path d="(?P<outline>[^"]+)"', re.DOTALL)


class EmblemDrawing(NamedTuple):
    """What an emblem's file holds."""

    artist: str
    outline: str  # an SVG path, of only M, L, C and Z


@cache
def emblem_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.svg")))


@cache
def load_emblem(name: str) -> EmblemDrawing:
    [(artist, outline)] = EMBLEM_FILE.findall((FOLDER / f"{name}.svg").read_text("utf-8"))
    return EmblemDrawing(artist, outline)


def credit_for_emblems(names: Iterable[str]) -> str:
    """The line that their licence asks for, or nothing without any."""
    artists = sorted({load_emblem(name).artist for name in names if name})
    if not artists:
        return ""
    return say("Emblems by {artists} (game-icons.net, CC BY 3.0).", artists=spoken().listed(artists))
