"""Breaking a phrase into lines, and setting each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from cardgen.printable import Phrase
from cardgen.typeset.elements import Group, Mark, Shape, Text
from cardgen.typeset.fonts import Typeface

# Chinese and Japanese break between any two letters, but not before a stop or after an opening bracket.
WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
OPENING, CLOSING = (
    "「『（【〈《(",
    "、。，．・：；？！ー」』）】〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ々),.",
)
PIECE = re.compile(rf"\n|(?:[{OPENING}]*[{WIDE}][{CLOSING}]*|[^ \n{WIDE}]+)(?: [·–](?= ))? *| +")
SLACK = 0.01
DOTS = "0.6 1.8"
MARK, MARK_GAP = 0.84, 0.16  # ems
SHAPES, STRETCHY = ("marks", "blank"), ("aside", "blank")


@dataclass(frozen=True, eq=False, slots=True)
class Pen:
    tone: str
    face: Typeface
    size: float
    colour: str
    tracking: float = 0
    detail: str = ""  # the colour of a ring

    def width(self, text: str) -> float:
        if self.tone in SHAPES:
            return self.size * (len(text) / 2 if self.tone == "blank" else len(text) - 0.6 * text.count(" "))
        return self.face.width(text) * self.size + self.tracking * len(text)


@dataclass(frozen=True, eq=False, slots=True)
class Style:
    pens: Mapping[str, Pen]
    size: float
    height: float  # of a line
    capitals: bool = False
    hang: float = 0  # the indent of lines after the first
    underline: str = ""
    leader: str = ""  # the colour of dots that lead the eye to an aside

    @property
    def baseline(self) -> float:
        return self.height / 2 + self.size * 0.29


Run = tuple[Pen, str]
Word = tuple[list[Run], float, float]  # its width with the spaces after it, and without


def _runs(phrase: Phrase, style: Style) -> list[Run]:
    capitals = style.capitals
    return [
        (style.pens[tone], text.upper() if capitals and tone == "plain" else text)
        for text, tone in phrase
        if text
    ]


def _measure(runs: list[Run]) -> float:
    # An aside keeps its distance from what it follows.
    return sum([pen.width(text) + (pen.size if pen.tone == "aside" else 0) for pen, text in runs])


@lru_cache(maxsize=1024)
def natural_width(phrase: Phrase, style: Style) -> float:
    """The width of its longest line, unwrapped."""
    runs = _runs(phrase, style)
    if any("\n" in text for _, text in runs):
        return max(line.width for line in wrap(phrase, style, 10**6)) + style.hang
    return _measure(runs)


@lru_cache(maxsize=1024)
def wrap(phrase: Phrase, style: Style, width: float, align: str = "left") -> tuple[Group, ...]:
    runs = _runs(phrase, style)
    if not any("\n" in text for _, text in runs) and (used := _measure(runs)) <= width + SLACK:
        return (_set(runs, used, style, 0, width, align),) if runs else ()
    return tuple(
        _set(line, _measure(line), style, style.hang if number else 0, width, align)
        for number, line in enumerate(_lines(runs, width, style.hang))
    )


_pieces = lru_cache(maxsize=1024)(PIECE.findall)


def _words(runs: list[Run]) -> Iterator[Word | None]:
    """What may not be broken, with None for a line's end. A word may change tone, as Pilot-2 does."""
    word: list[Run] = []
    width = 0.0
    for pen, text in runs:
        if word and pen.tone in STRETCHY and word[-1][1][-1] != "\xa0":
            yield word, width, width
            word, width = [], 0
        space, is_aside = pen.width(" "), pen.tone == "aside"
        width += pen.size * is_aside
        pieces = [text] if is_aside else _pieces(text)
        for at, piece in enumerate(pieces, 1):
            if piece != "\n":
                word.append((pen, piece))
                width += pen.width(piece)
            if word and (at < len(pieces) or piece[-1] in " \n"):
                yield word, width, width - space if piece[-1] == " " else width
                word, width = [], 0
            if piece == "\n":
                yield None
    if word:
        yield word, width, width


def _lines(runs: list[Run], width: float, hang: float) -> Iterator[list[Run]]:
    line: list[Run] = []
    used = 0.0
    for whole in _words(runs):
        if whole is None:
            yield _merged(line)
            line, used = [], hang
            continue
        for word, spaced, bare in (
            (whole,) if whole[2] <= width - hang + SLACK else _cut(whole[0], width - hang)
        ):
            if line and used + bare > width + SLACK:
                yield _merged(line)
                line, used = [], hang
            line += word
            used += spaced
    yield _merged(line)


def _cut(word: list[Run], width: float) -> Iterator[Word]:
    """A word wider than the line breaks after its hyphens, or else anywhere."""
    for pen, text in word:
        margin = pen.size if pen.tone == "aside" else 0
        for part in re.findall(r"[^-/ ]*[-/ ]|[^-/ ]+", text):
            for piece in (part,) if pen.width(part) + margin <= width else part:
                yield [(pen, piece)], pen.width(piece) + margin, pen.width(piece.rstrip()) + margin


def _merged(line: list[Run]) -> list[Run]:
    runs: list[Run] = []
    for pen, text in line:
        if runs and runs[-1][0] is pen:
            runs[-1] = pen, runs[-1][1] + text
        else:
            runs.append((pen, text))
    if runs:
        runs[-1] = runs[-1][0], runs[-1][1].rstrip(" ")
    return [run for run in runs if run[1]]


def _set(runs: list[Run], used: float, style: Style, indent: float, width: float, align: str) -> Group:
    slack, baseline = width - indent - used, style.baseline
    stretchy = sum([pen.tone in STRETCHY for pen, _ in runs])
    x = indent + (0 if stretchy or align == "left" else slack / 2 if align == "centre" else slack)
    marks: list[Mark] = []
    for pen, text in runs:
        if pen.tone == "blank":
            length = pen.width(text) + slack / stretchy
            marks.append(Shape(x, baseline + min(1.5, style.height - baseline), length, 0, pen.colour))
            x += length
        elif pen.tone == "marks":
            marks += _tick_boxes(pen, text, x, baseline)
            x += pen.width(text)
        else:
            if pen.tone == "aside" and style.leader and slack > pen.size and x > indent:
                marks.append(
                    Shape(
                        x + 3, baseline, slack / stretchy + pen.size - 6, 0, style.leader, "", 0.6, dash=DOTS
                    )
                )
            start = x = x + (slack / stretchy + pen.size if pen.tone == "aside" else 0)
            for font, shown, ems in pen.face.runs(text):
                length = ems * pen.size + pen.tracking * len(shown)
                marks.append(Text(x, baseline, length, shown, font, pen.size, pen.colour, pen.tracking))
                x += length
            if pen.tone == "ringed":
                tall = pen.size * 1.28
                wide, top = max(tall, x - start + pen.size * 0.45), baseline - pen.size * 0.34 - tall / 2
                marks.append(Shape((start + x - wide) / 2, top, wide, tall, pen.detail, "", 0.7, tall / 2))
    if style.underline:
        marks.append(Shape(0, style.height, width, 0, style.underline))
    return Group(indent + used, style.height, marks, baseline)


def _tick_boxes(pen: Pen, text: str, x: float, baseline: float) -> Iterator[Shape]:
    side = pen.size * MARK
    for mark in text:
        if mark != " ":
            radius = side / 2 if mark == "○" else side / 8 if side > 10 else 0
            left, top = x + pen.size * MARK_GAP / 2, baseline + pen.size * 0.09 - side
            yield Shape(left, top, side, side, pen.colour, "", 0.5 if side < 10 else 0.7, radius)
        x += pen.width(mark)
