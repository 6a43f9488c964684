"""Breaking runs of text into lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import NamedTuple

from cardgen.paper.typeset.pens import Run
from cardgen.paper.typeset.run_caches import kept_for_one_run
from cardgen.paper.typeset.shaping import needs_shaping
from cardgen.words.speaking import spoken
from cardgen.words.typed_text import SOFT_HYPHEN

ROUNDING_SLACK = 0.01
NO_BREAK_SPACE = "\xa0"

# Chinese and Japanese break between any two letters, but not before a stop or after an opening bracket.
WIDE_LETTERS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
OPENING = "「『（【〈《("
CLOSING = "、。，．・：；？！ー」』）】〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ々),."
WIDE_WORD = f"[{OPENING}]*[{WIDE_LETTERS}][{CLOSING}]*"
SPACED_WORD = f"[^ \n{WIDE_LETTERS}]+"
# These never start a line, even where a space stands before them, as it does in French.
TRAILING_MARKS = "(?: [·–](?= )| [:;?!»][.,]?(?![^ \n]))*"
UNBREAKABLE = f"\n|(?:« )?(?:{WIDE_WORD}|{SPACED_WORD}){TRAILING_MARKS} *| +"
UNBREAKABLE_IF_NONE_IS_WIDE = f"\n|(?:« )?[^ \n]+{TRAILING_MARKS} *| +"  # far quicker to compile
BREAKS_WELL_AFTER = f"-/{NO_BREAK_SPACE}{SOFT_HYPHEN}"
LEAST_LETTERS_CARRIED_OVER = 3
LONGEST_WORD = 100  # letters, in any dictionary


class Word(NamedTuple):
    """What may not be broken. It can change tone within itself, as Pilot-2 does."""

    runs: list[Run]
    width: float
    width_with_space: float


LINE_END = Word([], 0, 0)


def break_into_lines(runs: list[Run], width: float, hanging_indent: float) -> Iterator[list[Run]]:
    """As many words on each line as fit."""
    line: list[Run] = []
    used = 0.0
    for word in _words_no_wider_than(width - hanging_indent, runs):
        is_full = bool(line) and used + word.width > width + ROUNDING_SLACK
        if word is LINE_END or is_full:
            yield _finish_line(line)
            line = []
            used = hanging_indent
        line += word.runs
        used += word.width_with_space
    yield _finish_line(line)


def _words_no_wider_than(width: float, runs: list[Run]) -> Iterator[Word]:
    for word in _words_in(runs):
        if word is LINE_END or word.width <= width + ROUNDING_SLACK:
            yield word
        else:
            yield from _cut_long_word(word, width)


def _words_in(runs: list[Run]) -> Iterator[Word]:
    unfinished: list[Run] = []
    for run in runs:
        if unfinished and run.pen.tone == "blank" and not unfinished[-1].text.endswith(NO_BREAK_SPACE):
            yield _word_of(unfinished)
            unfinished = []
        pieces = _unbreakable_pieces(run.text)
        for number, piece in enumerate(pieces, 1):
            if piece != "\n":
                unfinished.append(Run(run.pen, piece))
            may_go_on_in_next_run = number == len(pieces) and not piece.endswith((" ", "\n"))
            if unfinished and not may_go_on_in_next_run:
                yield _word_of(unfinished)
                unfinished = []
            if piece == "\n":
                yield LINE_END
    if unfinished:
        yield _word_of(unfinished)


@kept_for_one_run
def _unbreakable_pieces(text: str) -> list[str]:
    pattern = UNBREAKABLE if max(text) >= WIDE_LETTERS[0] else UNBREAKABLE_IF_NONE_IS_WIDE
    return re.findall(pattern, text)


def _word_of(runs: list[Run]) -> Word:
    width = 0.0
    for pen, text in runs:
        width += pen.width_of(text)
    last_pen, last_text = runs[-1]
    if last_text.endswith(" "):
        return Word(runs, width - last_pen.width_of(" "), width)
    return Word(runs, width, width)


def _cut_long_word(word: Word, width: float) -> Iterator[Word]:
    """Into lines of its own, each but the last with a hyphen where it parts two letters."""
    letters = [Run(pen, letter) for pen, text in word.runs for letter in text]
    while (count := _count_before_a_cut(letters, width)) < len(letters):
        (pen, before), (_, after) = letters[count - 1 : count + 1]
        parts_letters = (before + after).isalpha() and before < WIDE_LETTERS[0] and not needs_shaping(before)
        hyphen = [Run(pen, "-")] if parts_letters or before == SOFT_HYPHEN else []
        yield _word_of(letters[:count] + hyphen)._replace(width_with_space=width)
        letters = letters[count:]
    yield _word_of(letters)


def _count_before_a_cut(letters: list[Run], width: float) -> int:
    """How many stay on this line. No line starts with a stop or a comma, nor with only a letter or two."""
    widths = accumulate(pen.width_of(letter.strip(" ")) for pen, letter in letters)
    ends = list(takewhile(lambda end: end <= width + ROUNDING_SLACK, widths))
    if len(ends) == len(letters):
        return len(letters)
    most = max(1, bisect_right(ends, width - letters[0].pen.width_of("-")))
    for count in range(most, 0, -1):
        if letters[count - 1].text in BREAKS_WELL_AFTER:
            return count
    if between_syllables := [count for count in _places_to_hyphenate(letters) if count <= most]:
        return max(between_syllables)
    for count in range(most, 0, -1):
        carried_over = letters[count : count + LEAST_LETTERS_CARRIED_OVER]
        if len(carried_over) == LEAST_LETTERS_CARRIED_OVER and all(
            one.text.isalnum() for one in carried_over
        ):
            return count
    return most


def _places_to_hyphenate(letters: list[Run]) -> list[int]:
    """Each is a count of letters. A dictionary is slow to load, so none is until a word is too long."""
    if not spoken().hyphenation:
        return []
    from pyphen import Pyphen

    dictionary = Pyphen(lang=spoken().hyphenation, right=LEAST_LETTERS_CARRIED_OVER)
    words = re.finditer(r"[^\W\d]+", "".join(letter for _, letter in letters[:LONGEST_WORD]))
    return [word.start() + place for word in words for place in dictionary.positions(word[0])]


def _finish_line(line: list[Run]) -> list[Run]:
    """Join neighbours that share a pen, and drop the space at the end."""
    runs: list[Run] = []
    for run in line:
        if runs and runs[-1].pen is run.pen:
            runs[-1] = Run(run.pen, runs[-1].text + run.text)
        else:
            runs.append(run)
    if runs:
        runs[-1] = Run(runs[-1].pen, runs[-1].text.rstrip(" "))
    return [run for run in runs if run.text]
