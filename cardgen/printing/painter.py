"""Elements into PDF operators.

We write the operators ourselves, and keep those of each group that recurs. ReportLab builds the file, but its
text objects cost several times as much for each line.
"""

from functools import cache, lru_cache
from typing import Any

from reportlab.pdfgen.pathobject import PDFPathObject

from cardgen import pictures
from cardgen.printable.emblems import EMBLEM_UNITS, load_emblem
from cardgen.printing.embedded_fonts import EmbeddedFont
from cardgen.printing.reportlab_insides import JpegFile
from cardgen.quick_start import regex
from cardgen.reading.files import Files
from cardgen.typeset.elements import ACCENT, Emblem, Group, Picture, Placed, Shape, Text
from cardgen.typeset.font_files import FontFile

TURN_MATRICES = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1"}
# Neither of these can come up by chance among operators, where all text is in hex.
ACCENT_RGB = "{accent}"
AROUND_A_CANVAS_STEP = "|"
PICTURE_DOTS_PER_POINT = 300 / 72
OUTLINE_COMMAND = regex(r"([MLCZ])([^MLCZ]*)")
OUTLINE_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class Painter:
    """Paints pages on a canvas. PDF counts upward, so the origin moves to the top left and y is negated."""

    def __init__(self, canvas: Any, files: Files) -> None:
        self.canvas = canvas
        self.files = files
        self._emblems_used: set[str] = set()
        self._canvas_steps: list[Picture | Emblem] = []  # what only the canvas can add to a page
        self._operators_for = lru_cache(maxsize=4096)(self._encode_group)
        self._fonts: dict[FontFile, EmbeddedFont] = {}

    def paint_page(self, content: Group) -> None:
        self.canvas.addLiteral(f"1 0 0 1 0 {content.height:.3f} cm")
        for index, part in enumerate(self._operators_for(content).split(AROUND_A_CANVAS_STEP)):
            if index % 2 == 0:
                self.canvas.addLiteral(part)
            else:
                self._paint_on_canvas(self._canvas_steps[int(part)])

    def define_emblems_and_fonts(self) -> None:
        for font in self._fonts.values():
            font.add_to(self.canvas)
        for name in sorted(self._emblems_used):
            self.canvas.beginForm(name, 0, 0, EMBLEM_UNITS, EMBLEM_UNITS)
            for command, numbers in OUTLINE_COMMAND.findall(load_emblem(name).outline):
                self.canvas.addLiteral(f"{numbers} {OUTLINE_OPERATORS[command]}")
            self.canvas.addLiteral("f")
            self.canvas.endForm()

    def _encode_group(self, group: Group) -> str:
        operators: list[str] = []
        for element in group.elements:
            if isinstance(element, Placed):
                x, y, inner, turn = element
                operators += (_save_and_move(x, y, turn), self._operators_for(inner), "Q")
            elif isinstance(element, Text):
                if element.font not in self._fonts:
                    self._fonts[element.font] = EmbeddedFont(element.font, len(self._fonts))
                operators.append(self._fonts[element.font].operators_for(element, _rgb_of(element.colour)))
            elif isinstance(element, Shape):
                operators.append(_encode_shape(element))
            elif isinstance(element, Emblem):
                operators.append(self._encode_emblem(element))
            else:
                operators.append(self._leave_for_canvas(element))
        if group.accent_colour:
            return " ".join(operators).replace(ACCENT_RGB, _rgb_of(group.accent_colour))
        return " ".join(operators)

    def _encode_emblem(self, emblem: Emblem) -> str:
        """The outline sets no colour, so it takes the one in force."""
        scale = emblem.side / EMBLEM_UNITS
        outline = self._leave_for_canvas(emblem)
        return f"q {_rgb_of(emblem.colour)} rg {scale:.5f} 0 0 {-scale:.5f} 0 0 cm {outline} Q"

    def _leave_for_canvas(self, element: Picture | Emblem) -> str:
        """The number by which `paint_page` will find it."""
        self._canvas_steps.append(element)
        return f"{AROUND_A_CANVAS_STEP}{len(self._canvas_steps) - 1}{AROUND_A_CANVAS_STEP}"

    def _paint_on_canvas(self, element: Picture | Emblem) -> None:
        if isinstance(element, Emblem):
            self.canvas.doForm(element.name)
            self._emblems_used.add(element.name)
        else:
            self._paint_picture(element)

    def _paint_picture(self, place: Picture) -> None:
        """It covers its place from the top. In a browser it is not cropped, so it is clipped."""
        from cardgen import pixels

        dots = round(place.width * PICTURE_DOTS_PER_POINT), round(place.height * PICTURE_DOTS_PER_POINT)
        picture = pixels.cropped_to(pictures.open_picture(place.address, self.files), *dots)
        scale = max(place.width / picture.width, place.height / picture.height)
        width, height = picture.width * scale, picture.height * scale
        self.canvas.addLiteral(f"q 0 0 {place.width:.2f} {-place.height:.2f} re W n")
        self.canvas.drawImage(
            JpegFile(pixels.as_jpeg(picture)), (place.width - width) / 2, -height, width, height
        )
        self.canvas.addLiteral("Q")


@lru_cache(maxsize=1024)
def _save_and_move(x: float, y: float, turn: int) -> str:
    return f"q {TURN_MATRICES[turn]} {x:.2f} {-y:.2f} cm"


@cache
def _rgb_of(colour: str) -> str:
    if colour == ACCENT:
        return ACCENT_RGB
    return " ".join(f"{level / 255:.3g}" for level in bytes.fromhex(colour))


@lru_cache(maxsize=1024)
def _encode_shape(shape: Shape) -> str:
    path = _path_of(shape)
    if shape.fill:
        return f"{_rgb_of(shape.fill)} rg {path} f"
    stroke = f"{_rgb_of(shape.stroke)} RG {shape.weight:g} w {path} S"
    if shape.dash:
        return f"q [{shape.dash}] 0 d {stroke} Q"
    return stroke


def _path_of(shape: Shape) -> str:
    top = -shape.y
    bottom = top - shape.height
    if shape.radius:
        rounded = PDFPathObject()
        lengths = (shape.x, bottom, shape.width, shape.height, shape.radius)
        rounded.roundRect(*(round(length, 2) for length in lengths))
        return rounded.getCode()
    if shape.width and shape.height:
        return f"{shape.x:.2f} {bottom:.2f} {shape.width:.2f} {shape.height:.2f} re"
    return f"{shape.x:.2f} {top:.2f} m {shape.x + shape.width:.2f} {bottom:.2f} l"
