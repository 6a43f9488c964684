"""A two-sided page from which a referee reads the printer's scale and back offset."""

from cardgen.printable import Span, Tone
from cardgen.printing.imposing import Page, shifted
from cardgen.printing.options import Options
from cardgen.printing.stock import INCH, MM
from cardgen.typeset.elements import Group, Mark, Placed, Shape
from cardgen.typeset.layout import load_layout
from cardgen.typeset.styles import Frame, Kit, Type
from cardgen.typeset.text import wrap

REACH = 8  # millimetres each way
BLACK = "000000"


def calibration_pages(options: Options) -> list[Page]:
    """On the same page, turned the same way, as the cards that it stands for."""
    width, height = options.grid.page
    kit = Type(options.theme, None).kits(load_layout("cards", "_card"), Frame(width, height, 0))[0]
    x, y, arm = width / 2, height / 2, min(width, height) * 0.3
    flip = options.backs.replace("-", " ")
    front: list[Mark] = [
        Shape(x - arm, y, 2 * arm, 0, BLACK, weight=0.8),
        Shape(x, y - arm, 0, 2 * arm, BLACK, weight=0.8),
    ]
    back: list[Mark] = _scale(kit, x, y - arm * 0.62, across=True) + _scale(
        kit, x + arm * 0.62, y, across=False
    )
    if options.grid.paper != "card":
        steps = (
            f"Print both pages on one sheet, at actual size, flipped on the {flip}. "
            "If the rulers below are not true, turn off “fit to page” and print again."
        )
        front += _words(kit, "Calibration: front", 54, 40, 400, "strong") + _words(
            kit, steps, 54, 56, width - 108
        )
        front += _ruler(kit, 54, height - 84, 10 * MM, 10, "10 cm") + _ruler(
            kit, 54, height - 54, INCH, 4, "4 in"
        )
        steps = (
            "Hold the sheet to a light, with this side toward you and these words upright. "
            "The front’s upright line crosses the X scale, and its level line the Y scale. "
            "Each tick is 1 mm. Type the two readings as --back-offset X,Y, such as --back-offset 1.5,-2. "
            "Calibrate again with that offset, and both read 0."
        )
        back += _words(kit, "Calibration: back", 54, 40, 400, "strong") + _words(
            kit, steps, 54, 56, width - 108
        )
    return [Page(Group(width, height, front)), Page(shifted(Group(width, height, back), options.back_offset))]


def _words(
    kit: Kit, words: str, x: float, y: float, width: float, tone: Tone = "plain", align: str = "left"
) -> list[Mark]:
    style = kit.style("text" if width > 100 else "margin")
    lines = wrap((Span(words, tone),), style, width, align)
    return [Placed(x, y + at * style.height, line) for at, line in enumerate(lines)]


def _ruler(kit: Kit, x: float, y: float, unit: float, count: int, name: str) -> list[Mark]:
    ticks: list[Mark] = [Shape(x + unit * tick, y - 6, 0, 6, BLACK) for tick in range(count + 1)]
    return [
        *ticks,
        Shape(x, y, unit * count, 0, BLACK),
        *_words(kit, name, x + unit * count + 6, y - 10, 200),
    ]


def _scale(kit: Kit, x: float, y: float, across: bool) -> list[Mark]:
    """Plus is right, or down."""
    marks = _words(
        kit,
        "X" if across else "Y",
        x - 15 - (0 if across else 12),
        y - (26 if across else 5),
        30,
        "strong",
        "centre",
    )
    for step in range(-REACH, REACH + 1):
        length, at = (14 if step % 4 == 0 else 10 if step % 2 == 0 else 7), step * MM
        marks.append(
            Shape(x + at, y - length, 0, length, BLACK) if across else Shape(x, y + at, length, 0, BLACK)
        )
        if step % 4 == 0:
            label = f"{step:+}".replace("-", "−") if step else "0"
            left, top = (x + at - 15, y + 1) if across else (x + 8, y + at - 4.5)
            marks += _words(kit, label, left, top, 30, align="centre")
    return marks
