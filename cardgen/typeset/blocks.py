"""A block and its values become strips of a given width."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from cardgen.printable import Phrase, Span, Values, joined, phrase
from cardgen.reading.templates import fill
from cardgen.typeset.elements import Group, Mark, Picture, Placed, Shape, Strip, height_of, place, stacked
from cardgen.typeset.layout import Block
from cardgen.typeset.scores import lay_scores
from cardgen.typeset.styles import Kit
from cardgen.typeset.tables import lay_table
from cardgen.typeset.text import STRETCHY, Style, natural_width, wrap

ROW_GAP = 8
WRITING_LINE = 15


def shown(block: Block, values: Values, kit: Kit) -> bool:
    for condition in block.when:
        name = condition.removeprefix("not-")
        if bool(kit.flags[name] if name in kit.flags else values[name]) != (name == condition):
            return False
    return True


def lay_all(blocks: Iterable[Block], values: Values, kit: Kit, width: float) -> list[Strip]:
    return [strip for block in blocks for strip in lay(block, values, kit, width)]


def lay(block: Block, values: Values, kit: Kit, width: float) -> list[Strip]:
    """A block with nothing to show takes no room, and nor does its heading."""
    if block.when and not shown(block, values, kit):
        return []
    strips = KINDS[block.kind](block, values, kit, width)
    if block.whole:
        strips = [strip._replace(keep=True) for strip in strips[:-1]] + strips[-1:]
    if block.heading and (strips or block.kind == "room"):
        style = kit.style("heading")
        heading = _heading(phrase(fill(block.heading, values)), style, width)
        below = [Strip(group, gap, keep, heading + again) for group, gap, keep, again in strips]
        if below:
            below[0] = strips[0]._replace(gap=style.size * 0.35 if style.underline else 0)
        strips = [*heading, *below]
    if strips and block.gap:
        strips[0] = Strip(strips[0].group, block.gap * kit.unit, *strips[0][2:])
    return strips


@lru_cache(maxsize=512)
def _heading(words: Phrase, style: Style, width: float) -> tuple[Strip, ...]:
    return tuple(Strip(line, 0, True) for line in wrap(words, style, width))


@lru_cache(maxsize=2048)
def paragraph(
    words: Phrase, style: Style, width: float, align: str = "left", gap: float = 0
) -> tuple[Strip, ...]:
    """Its first and last lines are never left alone."""
    lines = wrap(words, style, width, align)
    last = len(lines) - 1
    return tuple(
        [Strip(line, 0 if at else gap, at != last and at in (0, last - 1)) for at, line in enumerate(lines)]
    )


def _words(block: Block, values: Values) -> Phrase:
    words = fill(block.value, values)
    return phrase(words.strip()) if isinstance(words, str) else words


def _text(block: Block, values: Values, kit: Kit, width: float) -> list[Strip]:
    words, full = _words(block, values), kit.style(block.style)
    if not block.shrink or natural_width(words, full) <= width:
        return [*paragraph(words, full, width, block.align)]
    for shrunk, most_lines in (
        (0.9, 1),
        (0.8, 1),
        (0.7, 1),
        (0.62, 2),
        (0.54, 2),
        (0.48, 3),
        (0.38, 4),
        (0.25, 0),
    ):
        style = kit.style(block.style, shrunk)
        if len(strips := paragraph(words, style, width, block.align)) <= most_lines:
            break
    # On the baseline that it would have had at full size, so that what follows does not move.
    drop = max(0, full.baseline - style.baseline - style.height * (len(strips) - 1))
    height = max(full.height, drop + height_of(strips))
    return [Strip(Group(width, height, place(strips, 0, drop), drop + style.baseline))]


def _list(block: Block, values: Values, kit: Kit, width: float) -> list[Strip]:
    style, gap = kit.style(block.style), 0.0
    items: list[Phrase]
    if isinstance(block.value, dict):
        points = ((fill(lead, values), fill(words, values).strip()) for lead, words in block.value.items())
        items = [(Span(f"{lead} ", "strong"), Span(words)) for lead, words in points if words]
        gap = style.size * 0.22
    else:
        items = fill(block.value, values)
    if block.packed and kit.flags["narrow"] and kit.flags["tight"]:
        plain = [item for item in items if item[-1].tone not in STRETCHY]
        items = [joined(plain, ", "), *(item for item in items if item not in plain)]
    return [strip for item in items for strip in paragraph(item, style, width, block.align, gap)]


def _row(block: Block, values: Values, kit: Kit, width: float) -> list[Strip]:
    """Side by side, on one baseline. A picture is as tall as the rest, within reason."""
    children = [child for child in block.children if shown(child, values, kit)]
    if len(children) == 1:
        return lay(children[0], values, kit, width)
    gap = ROW_GAP * kit.frame.zoom
    fixed = {child: _width(child, values, kit, width) for child in children if child.width}
    share = (width - gap * (len(children) - 1) - sum(fixed.values())) / max(1, len(children) - len(fixed))
    laid = [stacked(lay(child, values, kit, fixed.get(child, share)), width) for child in children]
    baseline = max(group.baseline for group in laid) if block.align != "top" else 0
    tops = [max(0, baseline - group.baseline) if group.baseline else 0 for group in laid]
    height = max(top + group.height for top, group in zip(tops, laid, strict=True))
    marks: list[Mark] = []
    x = 0.0
    for child, top, group in zip(children, tops, laid, strict=True):
        if child.kind == "picture":
            group = _portrait(fill(child.value, values), group.width, min(height, group.width * 1.6), kit)
        marks.append(Placed(x, top, group))
        x += fixed.get(child, share) + gap
    return [Strip(Group(width, height, marks, baseline))]


def _width(block: Block, values: Values, kit: Kit, whole: float) -> float:
    if block.width != "auto":
        return whole * float(block.width)
    return min(whole * 0.6, natural_width(_words(block, values), kit.style(block.style)))


def _portrait(where: str, width: float, height: float, kit: Kit) -> Group:
    return Group(
        width, height, [Picture(width, height, where), Shape(0, 0, width, height, kit.colours["line"])]
    )


def _picture(block: Block, values: Values, kit: Kit, width: float) -> list[Strip]:
    return [Strip(_portrait(fill(block.value, values), width, width * 1.15, kit))]


def _banner(block: Block, values: Values, kit: Kit, width: float) -> list[Strip]:
    """The head of a frame, over an accent rule. A theme may fill it, out to the frame's edges."""
    strips = lay_all(block.children, values, kit.banner, width)
    fill_colour, margin = kit.colours["banner"], kit.frame.margin
    weight = (2.6 if fill_colour else 1.2) * kit.frame.zoom
    y = height_of(strips) + (3.5 if fill_colour else 2.5) * kit.unit
    left, across = (-margin, kit.frame.width) if fill_colour else (0, width)
    marks: list[Mark] = [Shape(left, -margin, across, margin + y, fill=fill_colour)] if fill_colour else []
    marks += [Shape(left, y, across, weight, fill=kit.colours["accent"]), *place(strips, 0, 0)]
    return [Strip(Group(width, y + weight, marks))]


@lru_cache(maxsize=256)
def writing_line(kit: Kit, width: float) -> Strip:
    height = max(WRITING_LINE * min(kit.frame.zoom, 1.1), kit.floor * 1.6)
    return Strip(Group(width, height, [Shape(0, height - 1, width, 0, kit.colours["line"])]))


@lru_cache(maxsize=256)
def _rule(kit: Kit, width: float) -> Strip:
    return Strip(Group(width, 0, [Shape(0, 0, width, 0, kit.colours["line"])]))


KINDS: dict[str, Callable[[Block, Values, Kit, float], list[Strip]]] = {
    "text": _text,
    "list": _list,
    "row": _row,
    "banner": _banner,
    "picture": _picture,
    "stack": lambda block, values, kit, width: lay_all(block.children, values, kit, width),
    "room": lambda block, values, kit, width: [writing_line(kit, width)] * int(block.value),
    "rule": lambda block, values, kit, width: [_rule(kit, width)],
    "table": lambda block, values, kit, width: lay_table(fill(block.value, values), kit, block.style, width),
    "characteristics": lambda block, values, kit, width: lay_scores(
        fill(block.value, values), fill(block.aside, values), kit, block.style, width
    ),
}
