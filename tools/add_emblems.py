"""Adds emblems from game-icons.net. Usage: add_emblems.py ICONS.json ARTIST NAME...

ICONS.json is in the npm package @iconify-json/game-icons, and the site names each icon's artist.
Needs `pip install fonttools`. The outline is rewritten with only the commands that a PDF has too.
"""

import json
import re
import sys
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

EMBLEMS = Path(__file__).parents[1] / "emblems"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<desc>By {artist}, game-icons.net, CC BY 3.0</desc>
<path d="{outline}"/>
</svg>
"""


class OutlinePen(BasePen):
    """Keeps absolute moves, lines and cubic curves, each with its command."""

    def __init__(self) -> None:
        super().__init__()
        self.commands: list[str] = []

    def _add(self, command: str, *points: tuple[float, float]) -> None:
        self.commands.append(command + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points))

    def _moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def _closePath(self) -> None:
        self._add("Z")


def main(icons_file: str, artist: str, *names: str) -> None:
    icons = json.loads(Path(icons_file).read_text("utf-8"))["icons"]
    for name in names:
        path = re.fullmatch(r'<path fill="currentColor" d="([^"]*)"/>', icons[name]["body"])
        if not path:
            sys.exit(f"{name} is more than one plain path")
        pen = OutlinePen()
        parse_path(path[1], pen)
        (EMBLEMS / f"{name}.svg").write_text(
            SVG.format(artist=artist, outline="".join(pen.commands)), "utf-8"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
