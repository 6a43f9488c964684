"""Pages into PDF. Drawing decides nothing.

Text and shapes are written as PDF operators and kept for each group that recurs. ReportLab still subsets and
embeds the fonts and builds the file, but its text objects cost several times as much for each line.
"""

import io
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from cardgen import pictures
from cardgen.printing.imposing import Page
from cardgen.reading.files import Files
from cardgen.typeset import fonts
from cardgen.typeset.elements import Group, Picture, Placed, Shape, Text

CREATOR = "cardgen"
DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
TURNS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1"}
DOTS_PER_POINT = 300 / 72


def draw(pages: Iterable[Page], title: str, backs: str, files: Files) -> bytes:
    # Without a font of our own to start in, an unembedded Helvetica appears.
    pdfmetrics.registerFont(first := fonts.load(fonts.FALLBACKS[0]))
    canvas: Any = Canvas(
        io.BytesIO(),
        invariant=True,
        pageCompression=True,
        initialFontName=first.fontName,  # type: ignore[arg-type]
        lang="en",
    )
    canvas.setTitle(title)
    canvas.setCreator(CREATOR)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", DUPLEX.get(backs, "Simplex"))
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = Painter(canvas, files)
    armoured, rl_config.useA85 = rl_config.useA85, 0  # ASCII85 is slow, and a quarter larger
    try:
        for number, page in enumerate(pages):
            canvas.setPageSize((page.content.width, page.content.height))
            painter.paint_page(page.content)
            outline = [(page.part, 0)] * bool(page.part) + [(label, 1) for label in page.labels]
            for at, (label, level) in enumerate(outline):
                canvas.bookmarkPage(f"{number}-{at}")
                canvas.addOutlineEntry(label, f"{number}-{at}", level)
            canvas.showPage()
        return bytes(canvas.getpdfdata())
    finally:
        rl_config.useA85 = armoured


class Painter:
    """PDF counts upward, so the origin moves to the top left and every y is negated."""

    def __init__(self, canvas: Any, files: Files) -> None:
        self.files = files
        self.canvas = canvas
        self.code: list[str] = []
        self.encoded = lru_cache(maxsize=1024)(self._encode)

    def paint_page(self, content: Group) -> None:
        self.code.append(f"1 0 0 1 0 {content.height:.3f} cm")
        self._paint(content)
        self._flush()

    def _flush(self) -> None:
        self.canvas.addLiteral("\n".join(self.code))
        self.code.clear()

    def _paint(self, group: Group) -> None:
        for step in self.encoded(group):
            if isinstance(step, str):
                self.code.append(step)
            elif isinstance(step, Group):
                self._paint(step)
            else:
                self._flush()
                self.canvas.drawImage(_cropped(step, self.files), 0, -step.height, step.width, step.height)

    def _encode(self, group: Group) -> list[str | Group | Picture]:
        """Operators; and pictures, with the groups that hold them, which only the canvas can add."""
        steps: list[str | Group | Picture] = []
        code: list[str] = []
        for mark in group.marks:
            if isinstance(mark, Placed):
                code.append(_move(mark.x, mark.y, mark.turn))
                inner = self.encoded(mark.group)
                if len(inner) == 1 and isinstance(inner[0], str):
                    code += inner[0], "Q"
                else:
                    steps += " ".join(code), mark.group
                    code = ["Q"]
            elif isinstance(mark, Text):
                code.append(self._text(mark))
            elif isinstance(mark, Shape):
                code.append(_shape(mark))
            else:
                steps += " ".join(code), mark
                code = []
        return [*steps, " ".join(code)]

    def _text(self, text: Text) -> str:
        font: Any = text.font
        document = self.canvas._doc
        shown = " ".join(
            [
                f"{font.getSubsetInternalName(subset, document)} {text.size:g} Tf <{codes.hex()}> Tj"
                for subset, codes in font.splitString(text.text, document)
            ]
        )
        place = f"{text.x:.2f} {-text.baseline:.2f} Td"
        return f"BT {_rgb(text.colour)} rg {text.tracking:.3g} Tc {place} {shown} ET"


@lru_cache(maxsize=1024)
def _move(x: float, y: float, turn: int) -> str:
    return f"q {TURNS[turn]} {x:.2f} {-y:.2f} cm"


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{level / 255:.3g}" for level in bytes.fromhex(colour))


@lru_cache(maxsize=1024)
def _shape(shape: Shape) -> str:
    x, y, width, height = shape.x, -shape.y, shape.width, shape.height
    if shape.radius:
        rounded = PDFPathObject()
        rounded.roundRect(*(round(length, 2) for length in (x, y - height, width, height, shape.radius)))
        path = rounded.getCode()
    elif width and height:
        path = f"{x:.2f} {y - height:.2f} {width:.2f} {height:.2f} re"
    else:
        path = f"{x:.2f} {y:.2f} m {x + width:.2f} {y - height:.2f} l"
    if shape.fill:
        return f"{_rgb(shape.fill)} rg {path} f"
    stroke = f"{_rgb(shape.stroke)} RG {shape.weight:g} w {path} S"
    return f"q [{shape.dash}] 0 d {stroke} Q" if shape.dash else stroke


def _cropped(picture: Picture, files: Files) -> ImageReader:
    from PIL import ImageOps

    dots = round(picture.width * DOTS_PER_POINT), round(picture.height * DOTS_PER_POINT)
    # Faces are more often above the middle.
    image = ImageOps.fit(pictures.open_picture(picture.where, files), dots, centering=(0.5, 0.3))
    return ImageReader(io.BytesIO(pictures.as_jpeg(image)))
