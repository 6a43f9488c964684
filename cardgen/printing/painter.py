"""Elements into PDF operators. Those of each group that recurs are kept."""

import io
from functools import cache, lru_cache

from reportlab.pdfbase.pdfutils import readJPEGInfo
from reportlab.pdfgen.pathobject import PDFPathObject

from cardgen import pictures
from cardgen.printable.emblems import EMBLEM_UNITS, load_emblem
from cardgen.printing.embedded_fonts import EmbeddedFont
from cardgen.printing.pdf_file import PdfFile
from cardgen.quick_start import regex
from cardgen.reading.files import Files
from cardgen.typeset.elements import ACCENT, Emblem, Group, Picture, Placed, Shape, Text
from cardgen.typeset.font_files import FontFile

TURN_MATRICES = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1"}
ACCENT_RGB = "{accent}"  # which cannot come up by chance among operators, where all text is in hex
USE_OF_A_DRAWING = regex(r"/X(\d+) Do")
USES_WORTH_A_DRAWING = 12
LETTERS_WORTH_A_DRAWING = 200  # of operators
ANYWHERE = "[-3000 -3000 3000 3000]"
PICTURE_DOTS_PER_POINT = 300 / 72
COLOUR_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
FURTHER_DECIMALS = regex(r"(?<=\.\d\d)\d+")
OUTLINE_COMMAND = regex(r"([MLCZ])([^MLCZ]*)")
OUTLINE_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class _Encoded:
    def __init__(self, operators: str) -> None:
        self.operators = operators
        self.uses = 0


class Painter:
    """PDF counts upward, so the origin moves to the top left and y is negated."""

    def __init__(self, pdf: PdfFile, files: Files) -> None:
        self._pdf = pdf
        self._files = files
        self._fonts: dict[FontFile, EmbeddedFont] = {}
        self._list_of_fonts = pdf.add_object()
        # Each is written once for all its uses.
        self._encoded = lru_cache(maxsize=4096)(lambda group: _Encoded(self._encode_group(group)))
        self._use_of_outline = cache(self._add_outline)
        self._use_of_picture = cache(self._add_picture)

    def paint_page(self, content: Group) -> str:
        """Gives the page's reference."""
        operators = f"1 0 0 1 0 {content.height:.3f} cm {self._encode_group(content)}"
        return self._pdf.add_page(content.width, content.height, operators, self._resources_for(operators))

    def embed_fonts(self) -> None:
        self._list_of_fonts.entries = " ".join(font.add_to(self._pdf) for font in self._fonts.values())

    def _resources_for(self, operators: str) -> str:
        numbers = dict.fromkeys(USE_OF_A_DRAWING.findall(operators))
        drawings = " ".join(f"/X{number} {number} 0 R" for number in numbers)
        return f"<< /Font {self._list_of_fonts.reference} /XObject << {drawings} >> >>"

    def _as_a_drawing(self, operators: str) -> str:
        """For a group that keeps recurring, which makes a deck's pages short."""
        if len(operators) < LETTERS_WORTH_A_DRAWING or ACCENT_RGB in operators:
            return operators
        entries = {"Subtype": "/Form", "BBox": ANYWHERE, "Resources": self._resources_for(operators)}
        return self._add_drawing(operators.encode(), **entries)

    def _encode_group(self, group: Group) -> str:
        operators: list[str] = []
        for element in group.elements:
            if isinstance(element, Placed):
                x, y, turn = element.x, element.y, element.turn
                encoded = self._encoded(element.group)
                encoded.uses += 1
                if encoded.uses == USES_WORTH_A_DRAWING:
                    encoded.operators = self._as_a_drawing(encoded.operators)
                if x or y or turn:
                    operators += (_save_and_move(x, y, turn), encoded.operators, "Q")
                else:
                    operators.append(encoded.operators)
            elif isinstance(element, Text):
                if element.font not in self._fonts:
                    self._fonts[element.font] = EmbeddedFont(element.font, len(self._fonts))
                operators.append(self._fonts[element.font].operators_for(element, _rgb_of(element.colour)))
            elif isinstance(element, Shape):
                operators.append(_encode_shape(element))
            elif isinstance(element, Emblem):
                scale, outline = element.side / EMBLEM_UNITS, self._use_of_outline(element.name)
                scaling = f"{scale:.5f} 0 0 {-scale:.5f} 0 0 cm"
                operators.append(f"q {_rgb_of(element.colour)} rg {scaling} {outline} Q")
            else:
                operators.append(self._use_of_picture(element))
        if group.accent_colour:
            return " ".join(operators).replace(ACCENT_RGB, _rgb_of(group.accent_colour))
        return " ".join(operators)

    def _add_outline(self, emblem: str) -> str:
        """It sets no colour, so it takes the one in force."""
        commands = OUTLINE_COMMAND.findall(load_emblem(emblem).outline)
        path = " ".join(f"{numbers} {OUTLINE_OPERATORS[command]}" for command, numbers in commands)
        box = f"[0 0 {EMBLEM_UNITS} {EMBLEM_UNITS}]"
        return self._add_drawing(f"{path} f".encode(), Subtype="/Form", BBox=box)

    def _add_picture(self, place: Picture) -> str:
        """It covers its place from the top. In a browser it is not cropped, so it is clipped."""
        from cardgen import pixels

        dots = round(place.width * PICTURE_DOTS_PER_POINT), round(place.height * PICTURE_DOTS_PER_POINT)
        jpeg = pixels.as_jpeg(pixels.cropped_to(pictures.open_picture(place.address, self._files), *dots))
        across, down, colours, *_ = readJPEGInfo(io.BytesIO(jpeg))  # type: ignore[misc]
        kind = {"Filter": "/DCTDecode", "ColorSpace": COLOUR_SPACES[colours], "BitsPerComponent": 8}
        use = self._add_drawing(jpeg, Subtype="/Image", Width=across, Height=down, **kind)
        scale = max(place.width / across, place.height / down)
        width, height = across * scale, down * scale
        clip = f"0 0 {place.width:.2f} {-place.height:.2f} re W n"
        left = (place.width - width) / 2
        return f"q {clip} {width:.3f} 0 0 {height:.3f} {left:.3f} {-height:.3f} cm {use} Q"

    def _add_drawing(self, content: bytes, **entries: object) -> str:
        """The operator that shows it. It is named after its number in the file."""
        return f"/X{self._pdf.add_stream(content, Type='/XObject', **entries).split()[0]} Do"


@lru_cache(maxsize=1024)
def _save_and_move(x: float, y: float, turn: int) -> str:
    return f"q {TURN_MATRICES[turn]} {x:.2f} {-y:.2f} cm"


@lru_cache(maxsize=256)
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
        rounded.roundRect(shape.x, bottom, shape.width, shape.height, shape.radius)
        return FURTHER_DECIMALS.sub("", rounded.getCode())
    if shape.width and shape.height:
        return f"{shape.x:.2f} {bottom:.2f} {shape.width:.2f} {shape.height:.2f} re"
    return f"{shape.x:.2f} {top:.2f} m {shape.x + shape.width:.2f} {bottom:.2f} l"
