"""A text file as paragraphs of lines, with those rejoined that belong together."""

import re
from itertools import pairwise

from cardgen import limits
from cardgen.formats.characters.scores import SIX_KEYS
from cardgen.formats.size_checks import check_stat_block_count
from cardgen.formats.stat_blocks import patterns
from cardgen.formats.stat_blocks.lines import Line, read_line
from cardgen.formats.stat_blocks.word_kinds import are_skills
from cardgen.problems import error_at
from cardgen.reading.files import split_lines
from cardgen.reading.node import Source
from cardgen.typed_text import BRACKETED, split_list

SIX_SCORE_NAMES = re.compile(rf"(?i)[\s|]*(?:(?:{patterns.CHARACTERISTIC})\b[\s|]*){{6}}")
BARE_SCORE = re.compile(r"\b(?:\d{1,2}|[A-F])\b")
ENDS_WITH_LEVEL_OR_COMMA = re.compile(r"\d\.?\s*$|,\s*$")
HYPHEN_AT_OLD_LINE_END = re.compile(r"(?<=[a-z]{2})- (?=[a-z]{2})")


def read_paragraphs(text: str, source: Source) -> list[list[Line]]:
    """Blank lines and rules part the paragraphs."""
    rows = split_lines(text)
    for number, row in enumerate(rows, 1):
        if len(row) > limits.PROSE:
            raise error_at(source.place_at(number), f"is longer than the limit of {limits.PROSE:,} letters")
    check_stat_block_count(text, source.place_at())

    paragraphs: list[list[Line]] = [[]]
    letters_since_character = 0
    for number, row in enumerate(rows, 1):
        letters_since_character += len(row) + 1
        if letters_since_character > limits.STAT_BLOCK:
            problem = f"has run past the limit of {limits.STAT_BLOCK:,} letters without a new character"
            raise error_at(source.place_at(number), f"{problem}; paste the stat blocks alone")
        if not re.search(r"[^\W_]", row):
            paragraphs.append([])
            continue
        line = _add_row(paragraphs[-1], number, row)
        if line.has_scores or line.has_any("name"):
            letters_since_character = 0
    for paragraph in paragraphs:
        _keep_names_that_look_like_upps(paragraph)
    return [paragraph for paragraph in paragraphs if paragraph]


def _add_row(paragraph: list[Line], number: int, row: str) -> Line:
    """Read a row as a new line, or together with the line above."""
    if paragraph:
        above = paragraph[-1]
        joined = _scores_under_their_names(above, row) or _skills_broken_in_two(above, row)
        if joined:
            paragraph[-1] = read_line(above.number, joined)
            return paragraph[-1]
    paragraph.append(read_line(number, row))
    return paragraph[-1]


def _scores_under_their_names(above: Line, row: str) -> str:
    """A table of six as one line, "STR 7 DEX 8 ...", or else nothing."""
    scores = BARE_SCORE.findall(re.sub(BRACKETED, "", row))
    if len(scores) != len(SIX_KEYS) or not SIX_SCORE_NAMES.fullmatch(above.text):
        return ""
    names = re.findall(patterns.CHARACTERISTIC, above.text, re.IGNORECASE)
    return " ".join(f"{name} {score}" for name, score in zip(names, scores, strict=False))


def _skills_broken_in_two(above: Line, row: str) -> str:
    """The whole list, where a line ended within a skill as in "Vacc" and "Suit-1"; or else nothing."""
    if not above.has_any("skills") or "," not in above.text or ENDS_WITH_LEVEL_OR_COMMA.search(above.text):
        return ""
    if ":" in row or len(above.text) + len(row) > limits.PROSE:
        return ""
    first_half = split_list(above.text)[-1]
    second_half = split_list(row)[0]
    if re.search(r"\d", first_half) or not are_skills(f"{first_half} {second_half}"):
        return ""
    return HYPHEN_AT_OLD_LINE_END.sub("", f"{above.text.rstrip()} {row.strip()}")


def _keep_names_that_look_like_upps(paragraph: list[Line]) -> None:
    """FACADE is a name, not a UPP, when the next line has a UPP and no name."""
    for line, below in pairwise(paragraph):
        is_all_letters = any(fact.key == "upp" and fact.text.isalpha() for fact in line.facts)
        if is_all_letters and not line.is_labelled and below.has_scores and not below.words:
            line.facts = []
            line.words = [line.text.strip()]
