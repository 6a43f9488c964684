"""The text, quote, list and track blocks."""

from cardgen.printable.phrases import Phrase, as_phrase, with_lead
from cardgen.printable.pieces import Piece
from cardgen.typeset.elements import Element, Group, Placed, Shape
from cardgen.typeset.layout import Block, fill_template
from cardgen.typeset.strips import Strip, height_of, place_strips
from cardgen.typeset.styles import SizedStyles
from cardgen.typeset.text import natural_width, set_paragraph, wrap_phrase

QUOTE_BAR = 2
QUOTE_INDENT = 7
SEAM_OVERLAP = 0.2  # between the lines' lengths of bar, or viewers show gaps
SPACE_HEIGHT = 44
LABEL_INSET = 2.5
# How far a name may shrink, and the most lines that it may then take.
SHRINKINGS = ((0.9, 1), (0.8, 1), (0.7, 1), (0.62, 2), (0.54, 2), (0.48, 3), (0.38, 4))
SHRUNK_MOST = 0.25


def phrase_of_block(block: Block, piece: Piece) -> Phrase:
    words = fill_template(block.content, piece)
    if isinstance(words, str):
        return as_phrase(words.strip())
    return tuple(words)


def set_text(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    phrase = phrase_of_block(block, piece)
    if not phrase:
        return []
    full_size = styles.style_named(block.style)
    lines = set_paragraph(phrase, full_size, width, block.align)
    if len(lines) == 1 or not block.shrink or natural_width(phrase, full_size) <= width:
        return list(lines)
    style = styles.style_named(block.style, _shrinking_needed(phrase, block, styles, width))
    lines = set_paragraph(phrase, style, width, block.align)
    # The last line keeps the baseline of full size, so that what follows does not move.
    drop = max(0, full_size.baseline - style.baseline - style.line_height * (len(lines) - 1))
    height = max(full_size.line_height, drop + height_of(lines))
    return [Strip(Group(width, height, place_strips(lines, 0, drop), drop + style.baseline))]


def _shrinking_needed(phrase: Phrase, block: Block, styles: SizedStyles, width: float) -> float:
    for shrunk_to, most_lines in SHRINKINGS:
        style = styles.style_named(block.style, shrunk_to)
        if len(set_paragraph(phrase, style, width, block.align)) <= most_lines:
            return shrunk_to
    return SHRUNK_MOST


def set_quote(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    bar_width = QUOTE_BAR * styles.frame.zoom
    indent = QUOTE_INDENT * styles.frame.zoom
    strips = []
    for strip in set_text(block, piece, styles, width - indent):
        height = strip.group.height
        bar = Shape(0, 0, bar_width, height + SEAM_OVERLAP, fill=styles.colours["accent"])
        barred = Group(width, height, [bar, Placed(indent, 0, strip.group)])
        strips.append(Strip(barred, strip.gap, strip.keep_with_next))
    return strips


def set_list(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    style = styles.style_named(block.style)
    if isinstance(block.content, dict):
        items = _points_with_bold_leads(block.content, piece)
    else:
        items = fill_template(block.content, piece)
    gap = style.size * styles.layout.styles[block.style].padding
    return [strip for item in items for strip in set_paragraph(item, style, width, block.align, gap)]


def _points_with_bold_leads(templates: dict[str, str], piece: Piece) -> list[Phrase]:
    points: list[Phrase] = []
    for lead, template in templates.items():
        words = fill_template(template, piece).strip()
        if words:
            points.append(with_lead(fill_template(lead, piece), words))
    return points


def set_track(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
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
