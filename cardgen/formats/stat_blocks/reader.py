"""Which lines of a text belong to whom."""

from dataclasses import dataclass, field

from cardgen.formats.characters.groups import Groups, group_for_heading
from cardgen.formats.characters.scores import SIX_KEYS
from cardgen.formats.stat_blocks.block import StatBlock
from cardgen.formats.stat_blocks.lines import Line
from cardgen.formats.stat_blocks.paragraphs import read_paragraphs
from cardgen.formats.stat_blocks.word_kinds import is_service_or_rank, is_title
from cardgen.problems import error_at
from cardgen.reading.node import Node, Source

EXAMPLE = "Ann Lee  777A77  Age 30  Pilot-1"
MOST_LINES_FROM_NAME_TO_SCORES = 3  # for a name that opens a paragraph


def read_stat_blocks(text: str, source: Source) -> Node:
    """A character for each block. Text above the first goes into its secret."""
    gatherer = _BlockGatherer(source)
    paragraphs = read_paragraphs(text, source)
    for paragraph, next_paragraph in zip(paragraphs, [*paragraphs[1:], []], strict=False):
        for index, line in enumerate(paragraph):
            # A line alone may be a heading, a blank line above its scores.
            below = next_paragraph if len(paragraph) == 1 else paragraph[index + 1 :]
            gatherer.take_line(line, below[:MOST_LINES_FROM_NAME_TO_SCORES], opens_paragraph=index == 0)
    if not gatherer.blocks:
        advice = f'a stat block needs a UPP or "Name:", as in {EXAMPLE}'
        raise error_at(source.place_at(), f"has no characters; {advice}")
    first = gatherer.blocks[0]
    first.unread = gatherer.lines_above_first + first.unread
    groups = Groups(source)
    for block in gatherer.blocks:
        groups.add_character(block.finish_keys(), block.first_line, block.group)
    return groups.as_document()


@dataclass
class _BlockGatherer:
    source: Source
    blocks: list[StatBlock] = field(default_factory=list)
    lines_above_first: list[Line] = field(default_factory=list)
    group: str = "characters"

    def take_line(self, line: Line, below: list[Line], opens_paragraph: bool) -> None:
        block = self.blocks[-1] if self.blocks else None
        if group_for_heading(line.text):
            self.group = group_for_heading(line.text)
        elif _starts_character(line, below, opens_paragraph, block):
            self._start_block(line)
        elif block is None:
            self.lines_above_first.append(line)
        elif not opens_paragraph and _is_profession_under_name(line, block):
            block.take_heading(line)
        else:
            block.take_line(line, opens_paragraph)

    def _start_block(self, line: Line) -> None:
        block = StatBlock(self.source, line.number, self.group)
        block.take_heading(line)
        block.last_key = block.last_key or "name"
        self.blocks.append(block)


def _starts_character(line: Line, below: list[Line], opens_paragraph: bool, block: StatBlock | None) -> bool:
    awaits_scores = block is not None and not block.has_scores and not opens_paragraph
    if awaits_scores and _has_rank_for_a_name(line):
        return False
    if line.has_any("name"):
        return block is None or opens_paragraph or "name" in block.keys
    if line.has_scores:
        return block is None or _are_scores_of_another(line, block)
    if line.is_labelled or not line.words or not is_title(line.words[0]):
        return False
    if opens_paragraph and line.has_any("age"):
        return True
    return _is_name_above_scores(below, opens_paragraph)


def _are_scores_of_another(line: Line, block: StatBlock) -> bool:
    """Scores belong to the name above, unless they bring a name or it already has them."""
    if line.words:
        return True
    six_already_given = [key for key in SIX_KEYS if key in block.keys]
    return block.has_scores and line.has_any("upp", *six_already_given)


def _is_name_above_scores(below: list[Line], opens_paragraph: bool) -> bool:
    if not opens_paragraph:
        below = below[:1]
    for line in below:
        if line.has_any("name"):
            return False
        if line.has_scores:
            is_just_below = opens_paragraph and line is below[0]
            return not line.words or (is_just_below and _has_rank_for_a_name(line))
    return False


def _has_rank_for_a_name(line: Line) -> bool:
    """As in "Scout 777A77", which leaves the name to the line above."""
    return bool(line.words) and is_service_or_rank(line.words[0])


def _is_profession_under_name(line: Line, block: StatBlock) -> bool:
    return block.last_key == "name" and not block.has_scores and not line.facts and is_title(line.text)
