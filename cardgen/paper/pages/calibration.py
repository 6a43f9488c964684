"""A two-sided page from which a referee reads the printer's scale and back offset."""

from cardgen.paper.pages.imposing import Page, shift_page
from cardgen.paper.pages.margin_note import Ruler, page_styles
from cardgen.paper.pieces.options import Look, PrintOptions
from cardgen.paper.pieces.phrases import Span
from cardgen.paper.pieces.sizes import INCH, MM, Point, Size
from cardgen.paper.typeset.elements import BLACK, Element, Group, Placed, Shape
from cardgen.paper.typeset.pens import Style
from cardgen.paper.typeset.styles import Typography
from cardgen.paper.typeset.text import wrap_phrase
from cardgen.words.speaking import Message, say

MARGIN = 54
TITLE_TOP = 40
STEPS_TOP = 56
# From the bottom of the page up.
RULERS = (Ruler(INCH, 4, Message("4 in")), Ruler(10 * MM, 10, Message("10 cm")))
RULER_SPACING = 30
RULER_TICK = 6
CROSS_ARM = 0.3  # of the page's shorter side
CROSS_WEIGHT = 0.8
SCALE_ALONG_ARM = 0.62
SCALE_MILLIMETRES = 8  # each way from 0
NUMBERED_EVERY = 4
LABEL_WIDTH = 30

FRONT_STEPS = {
    "long-edge": Message("Print both pages on one sheet, at actual size, flipped on the long edge."),
    "short-edge": Message("Print both pages on one sheet, at actual size, flipped on the short edge."),
}
IF_SCALED = Message("If the rulers below are not true, turn off “fit to page” and print again.")
BACK_STEPS = Message(
    "Hold the sheet to a light, with this side toward you and these words upright. "
    "The front’s upright line crosses the X scale, and its level line the Y scale. "
    "Each tick is 1 mm. Type the two readings as --back-offset X,Y, such as --back-offset 1.5,-2. "
    "Calibrate again with that offset, and both read 0."
)


def calibration_title() -> str:
    return say("Calibration")


def calibration_pages(options: PrintOptions) -> list[Page]:
    """A cross on the front and two scales on the back, on a page turned the same way as the cards'."""
    page = options.grid.page
    styles = page_styles(Typography(options.theme, Look()), page)
    text_style = styles.style_named("text")
    label_style = styles.style_named("margin")
    centre = Point(page.width / 2, page.height / 2)
    arm = min(page) * CROSS_ARM

    front: list[Element] = [
        Shape(centre.x - arm, centre.y, 2 * arm, 0, BLACK, weight=CROSS_WEIGHT),
        Shape(centre.x, centre.y - arm, 0, 2 * arm, BLACK, weight=CROSS_WEIGHT),
    ]
    back = _level_scale(Point(centre.x, centre.y - arm * SCALE_ALONG_ARM), label_style)
    back += _upright_scale(Point(centre.x + arm * SCALE_ALONG_ARM, centre.y), label_style)
    if options.grid.paper != "card":
        front_steps = f"{say(FRONT_STEPS[options.backs])} {say(IF_SCALED)}"
        front += _instructions(say("Calibration: front"), front_steps, page, text_style)
        front += _rulers_at_foot(page, text_style)
        back += _instructions(say("Calibration: back"), say(BACK_STEPS), page, text_style)
    shifted = shift_page(Group(page.width, page.height, back), options.back_offset)
    return [Page(Group(page.width, page.height, front)), Page(shifted)]


def _words_at(corner: Point, words: Span, style: Style, width: float, align: str = "left") -> list[Element]:
    lines = wrap_phrase((words,), style, width, align)
    return [Placed(corner.x, corner.y + index * style.line_height, line) for index, line in enumerate(lines)]


def _instructions(title: str, steps: str, page: Size, style: Style) -> list[Element]:
    width = page.width - 2 * MARGIN
    return [
        *_words_at(Point(MARGIN, TITLE_TOP), Span(title, "strong"), style, width),
        *_words_at(Point(MARGIN, STEPS_TOP), Span(steps), style, width),
    ]


def _rulers_at_foot(page: Size, style: Style) -> list[Element]:
    elements: list[Element] = []
    for index, ruler in enumerate(RULERS):
        y = page.height - MARGIN - index * RULER_SPACING
        elements += ruler.shapes_at(MARGIN, y, RULER_TICK)
        elements += _words_at(
            Point(MARGIN + ruler.length + 6, y - 10), Span(say(ruler.name)), style, page.width
        )
    return elements


def _level_scale(zero: Point, style: Style) -> list[Element]:
    """Plus is to the right."""
    elements = _label_centred_at(Point(zero.x, zero.y - 26), Span("X", "strong"), style)
    for millimetres in range(-SCALE_MILLIMETRES, SCALE_MILLIMETRES + 1):
        x = zero.x + millimetres * MM
        length = _tick_length(millimetres)
        elements.append(Shape(x, zero.y - length, 0, length, BLACK))
        if millimetres % NUMBERED_EVERY == 0:
            elements += _label_centred_at(Point(x, zero.y + 1), _reading_of(millimetres), style)
    return elements


def _upright_scale(zero: Point, style: Style) -> list[Element]:
    """Plus is down."""
    elements = _label_centred_at(Point(zero.x - 12, zero.y - 5), Span("Y", "strong"), style)
    for millimetres in range(-SCALE_MILLIMETRES, SCALE_MILLIMETRES + 1):
        y = zero.y + millimetres * MM
        elements.append(Shape(zero.x, y, _tick_length(millimetres), 0, BLACK))
        if millimetres % NUMBERED_EVERY == 0:
            elements += _label_centred_at(Point(zero.x + 23, y - 4.5), _reading_of(millimetres), style)
    return elements


def _label_centred_at(top_middle: Point, words: Span, style: Style) -> list[Element]:
    return _words_at(Point(top_middle.x - LABEL_WIDTH / 2, top_middle.y), words, style, LABEL_WIDTH, "centre")


def _tick_length(millimetres: int) -> float:
    if millimetres % NUMBERED_EVERY == 0:
        return 14
    if millimetres % 2 == 0:
        return 10
    return 7


def _reading_of(millimetres: int) -> Span:
    if millimetres == 0:
        return Span("0")
    return Span(f"{millimetres:+}".replace("-", "−"))
