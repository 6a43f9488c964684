"""The track block: labelled spaces to stand counters on."""

from cardgen.printable.phrases import Phrase
from cardgen.printable.pieces import Piece
from cardgen.typeset.elements import Element, Group, Placed, Shape
from cardgen.typeset.layout import Block
from cardgen.typeset.strips import Strip
from cardgen.typeset.styles import SizedStyles
from cardgen.typeset.templates import fill_template
from cardgen.typeset.text import wrap_phrase

SPACE_HEIGHT = 44
LABEL_INSET = 2.5


def set_track(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    """A strip for each row of `across` spaces."""
    labels: list[Phrase] = fill_template(block.content, piece)
    side = width / block.across
    style = styles.style_named(block.style)
    strips = []
    for start in range(0, len(labels), block.across):
        elements: list[Element] = []
        for column, label in enumerate(labels[start : start + block.across]):
            elements.append(Shape(column * side, 0, side, SPACE_HEIGHT, styles.colours["line"]))
            for number, line in enumerate(wrap_phrase(label, style, side - 2 * LABEL_INSET)):
                elements.append(Placed(column * side + LABEL_INSET, 1 + number * line.height, line))
        strips.append(Strip(Group(width, SPACE_HEIGHT, elements)))
    return strips
