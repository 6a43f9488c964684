"""A block of a layout, filled from a piece, becomes strips of a given width."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from cardgen.printable.phrases import as_phrase
from cardgen.printable.pieces import Piece
from cardgen.typeset.elements import Element, Group, Picture, Placed, Shape
from cardgen.typeset.layout import Block
from cardgen.typeset.scores import set_scores
from cardgen.typeset.strips import Strip, height_of, place_strips, stack_strips
from cardgen.typeset.styles import SizedStyles
from cardgen.typeset.tables import set_table
from cardgen.typeset.templates import fill_template, value_named
from cardgen.typeset.text import natural_width, wrap_phrase
from cardgen.typeset.text_blocks import phrase_of_block, set_list, set_text

GAP_IN_A_ROW = 8
WIDEST_AUTO_WIDTH = 0.6  # of the row
GAP_UNDER_RULED_HEADING = 0.35  # ems
PICTURE_HEIGHT = 1.15  # times its width, when it stands alone
TALLEST_PICTURE = 1.6  # times its width, in a row
WRITING_LINE_HEIGHT = 15
MOST_WRITING_LINE_ZOOM = 1.1  # handwriting is no larger on a larger card
LEAST_WRITING_LINE_EMS = 1.6
BANNER_RULE_WEIGHT = 1.2
BANNER_PADDING = 2.5
FILLED_BANNER_RULE_WEIGHT = 2.6
FILLED_BANNER_PADDING = 3.5


def is_shown(block: Block, piece: Piece, styles: SizedStyles) -> bool:
    """Whether every condition under the block's `when` holds."""
    for condition in block.when:
        name = condition.removeprefix("not-")
        is_wanted = name == condition
        value = styles.conditions[name] if name in styles.conditions else value_named(name, piece)
        if bool(value) != is_wanted:
            return False
    return True


def set_block(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    """A block with its heading and its gap. With nothing to show, neither takes any room."""
    if not is_shown(block, piece, styles):
        return []
    strips = SETTERS[block.kind](block, piece, styles, width)
    if block.keep_together:
        strips = [strip._replace(keep_with_next=True) for strip in strips[:-1]] + strips[-1:]
    if block.heading and (strips or block.kind == "writing_lines"):
        strips = _under_heading(strips, fill_template(block.heading, piece), styles, width)
    if strips and block.gap:
        strips[0] = strips[0]._replace(gap=block.gap * styles.gap_unit)
    return strips


def _set_blocks(blocks: Iterable[Block], piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    return [strip for block in blocks for strip in set_block(block, piece, styles, width)]


def _under_heading(strips: list[Strip], words: str, styles: SizedStyles, width: float) -> list[Strip]:
    style = styles.style_named("heading")
    heading = tuple(Strip(line, keep_with_next=True) for line in wrap_phrase(as_phrase(words), style, width))
    if not strips:
        return list(heading)
    gap = style.size * GAP_UNDER_RULED_HEADING if style.underline_colour else 0
    later = [
        Strip(strip.group, strip.gap, strip.keep_with_next, heading + strip.headings) for strip in strips[1:]
    ]
    return [*heading, strips[0]._replace(gap=gap), *later]


def _set_stack(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    return _set_blocks(block.children, piece, styles, width)


def _set_row(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    """Side by side, on one baseline. A picture is as tall as the rest, within reason."""
    children = [child for child in block.children if is_shown(child, piece, styles)]
    if len(children) == 1:
        return set_block(children[0], piece, styles, width)
    gap = GAP_IN_A_ROW * styles.frame.zoom
    widths = _widths_in_row(children, piece, styles, width, gap)
    groups = {
        child: stack_strips(set_block(child, piece, styles, widths[child]), width) for child in children
    }
    baseline = max(group.baseline for group in groups.values())
    tops = {child: baseline - group.baseline if group.baseline else 0 for child, group in groups.items()}
    height = max(tops[child] + groups[child].height for child in children)

    elements: list[Element] = []
    x = 0.0
    for child, group in groups.items():
        if child.kind == "picture":
            picture_height = min(height, group.width * TALLEST_PICTURE)
            group = _framed_picture(fill_template(child.content, piece), group.width, picture_height, styles)
        elements.append(Placed(x, tops[child], group))
        x += widths[child] + gap
    return [Strip(Group(width, height, elements, baseline))]


def _widths_in_row(
    children: list[Block], piece: Piece, styles: SizedStyles, row_width: float, gap: float
) -> dict[Block, float]:
    """Children that give no width share equally what the others leave."""
    widths: dict[Block, float] = {}
    for child in children:
        if child.width == "auto":
            needed = natural_width(phrase_of_block(child, piece), styles.style_named(child.style))
            widths[child] = min(needed, row_width * WIDEST_AUTO_WIDTH)
        elif child.width:
            widths[child] = row_width * float(child.width)
    spare = row_width - gap * (len(children) - 1) - sum(widths.values())
    sharers = [child for child in children if child not in widths]
    for child in sharers:
        widths[child] = spare / len(sharers)
    return widths


def _set_banner(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    """The head of a face, over an accent rule. A theme may fill it, out to the frame's edges."""
    strips = _set_blocks(block.children, piece, styles.on_banner, width)
    frame = styles.frame
    accent = styles.colours["accent"]
    shapes: list[Shape]
    if styles.colours["banner"]:
        weight = FILLED_BANNER_RULE_WEIGHT * frame.zoom
        bottom = height_of(strips) + FILLED_BANNER_PADDING * styles.gap_unit
        shapes = [
            Shape(
                -frame.margin,
                -frame.margin,
                frame.width,
                frame.margin + bottom,
                fill=styles.colours["banner"],
            ),
            Shape(-frame.margin, bottom, frame.width, weight, fill=accent),
        ]
    else:
        weight = BANNER_RULE_WEIGHT * frame.zoom
        bottom = height_of(strips) + BANNER_PADDING * styles.gap_unit
        shapes = [Shape(0, bottom, width, weight, fill=accent)]
    return [Strip(Group(width, bottom + weight, [*shapes, *place_strips(strips, 0, 0)]))]


def _set_picture(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    address = fill_template(block.content, piece)
    return [Strip(_framed_picture(address, width, width * PICTURE_HEIGHT, styles))]


def _framed_picture(address: str, width: float, height: float, styles: SizedStyles) -> Group:
    outline = Shape(0, 0, width, height, styles.colours["line"])
    return Group(width, height, [Picture(width, height, address), outline])


@lru_cache(maxsize=256)
def writing_line(styles: SizedStyles, width: float) -> Group:
    """A hairline, with room above it for a pencil."""
    zoom = min(styles.frame.zoom, MOST_WRITING_LINE_ZOOM)
    height = max(WRITING_LINE_HEIGHT * zoom, styles.smallest_type * LEAST_WRITING_LINE_EMS)
    return Group(width, height, [Shape(0, height - 1, width, 0, styles.colours["line"])])


def _set_writing_lines(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    return [Strip(writing_line(styles, width))] * int(block.content)


def _set_rule(block: Block, piece: Piece, styles: SizedStyles, width: float) -> list[Strip]:
    return [Strip(Group(width, 0, [Shape(0, 0, width, 0, styles.colours["line"])]))]


# "columns" is not here: it stands only at the top of a part, where fitting shares it out.
SETTERS: dict[str, Callable[[Block, Piece, SizedStyles, float], list[Strip]]] = {
    "text": set_text,
    "list": set_list,
    "scores": set_scores,
    "table": set_table,
    "stack": _set_stack,
    "row": _set_row,
    "banner": _set_banner,
    "picture": _set_picture,
    "writing_lines": _set_writing_lines,
    "rule": _set_rule,
}
