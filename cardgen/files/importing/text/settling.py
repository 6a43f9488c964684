"""Of all the marks on a passage's lines, those that are to print, and what is left in doubt."""

import re
from collections.abc import Iterator, Sequence

from cardgen.files.importing.sayings import Saying
from cardgen.files.importing.text.as_said import index_of_line_at, with_marks_as_said
from cardgen.files.importing.text.characters import values_marked_in
from cardgen.files.importing.text.competing import without_losers, without_other_times
from cardgen.files.importing.text.facts import signs_in
from cardgen.files.importing.text.lines import Line
from cardgen.files.importing.text.marks import FRAMING, NPC, Mark, mark
from cardgen.files.importing.text.passages import Passage
from cardgen.files.importing.text.unlabelled import careers_in, gear_in
from cardgen.files.importing.word_kinds import is_known_skill
from cardgen.reading.node import Source
from cardgen.words.terms import id_of
from cardgen.words.voice import Complaint

Doubts = Iterator[tuple[Line, Complaint]]
A_THROW = re.compile(r"\d\+|\(\w+ ?\+\d|\b(?:[7-9]|\d\d)$")  # Survival (END 7+): 8


def settle(passage: Passage, lines: list[Line], sayings: Sequence[Saying], source: Source) -> None:
    """Give it its `marks` and its `doubts`."""
    own_lines = passage.open_lines(lines)
    span = range(lines[passage.first].start, lines[passage.end - 1].words.end)
    name = passage.name if passage.name and passage.name.words.start in span else _first_name_in(own_lines)
    found = [one for one in values_marked_in(own_lines) if one.key != "name"]
    found += [*_marks_of_the_name(name, own_lines), *careers_in(own_lines, name), *gear_in(own_lines)]
    found = _with_terms_given_once(without_other_times(found, own_lines), own_lines)
    said = [one for one in sayings if one.start in span]
    passage.marks, ties = without_losers(with_marks_as_said(found, said, lines))
    passage.is_npc = passage.is_npc or any(one.key == NPC for one in found)
    doubts = [*_doubt_of_the_side(passage, own_lines[0]), *_doubts_of(ties, lines)]
    doubts += _doubt_of_skills_left_unread(passage, own_lines)
    passage.doubts = [(source.place_at(line.number), complaint) for line, complaint in doubts]


def _first_name_in(lines: list[Line]) -> Mark | None:
    """For a passage that the referee began, or whose facts are in its front matter."""
    for line in lines:
        if line.name and (line is lines[0] or line.name.standing or line.heading_level == 1):
            return line.name
    return None


def _marks_of_the_name(name: Mark | None, lines: list[Line]) -> Iterator[Mark]:
    """In a table it may be in two cells. A line that only repeats it is not kept."""
    for line in lines:
        if name and line.name is name:
            in_cells = [one for one in line.marks if one.key == "name"] if line.is_a_whole_character else []
            yield from in_cells or [name]
        elif name and line.name and line.name.text.casefold() in name.text.casefold():
            yield Mark(FRAMING, line.name.words, line.name.frame)
        elif line.opens_a_note:
            yield mark(FRAMING, line.visible)


def _with_terms_given_once(marks: list[Mark], lines: list[Line]) -> list[Mark]:
    """Those on one line add up. On several, they may be told twice."""
    terms = [one for one in marks if one.key == "terms"]
    totals = [one for one in terms if one.frame.text.lower().startswith("term")]
    are_on_one_line = len({index_of_line_at(one.words.start, lines) for one in terms}) == 1
    sure = totals[:1] or (terms if are_on_one_line else [])
    return [one for one in marks if one.key != "terms" or one in sure]


def _doubt_of_the_side(passage: Passage, top: Line) -> Doubts:
    if passage.is_npc and top.banner and not top.is_hidden:
        yield top, Complaint("npc_by_heading", heading=top.banner)


def _doubts_of(ties: list[tuple[Mark, Mark]], lines: list[Line]) -> Doubts:
    for first, second in ties:
        complaint = Complaint(
            "two_values", subject=first.key, first=first.frame.text, second=second.frame.text
        )
        yield lines[index_of_line_at(second.words.start, lines)], complaint


def _doubt_of_skills_left_unread(passage: Passage, lines: list[Line]) -> Doubts:
    """A card that has some skills does not look short of the rest."""
    taken = {id_of(one.label) for one in passage.marks if one.key == "skills"}
    for line in lines:
        if any(
            line.start <= one.words.start < line.words.end for one in passage.marks if one.key == "skills"
        ):
            continue
        for one in signs_in(line.visible, ()):
            is_a_skill = one.key == "skills" and is_known_skill(one.label) and not A_THROW.search(one.text)
            if is_a_skill and id_of(one.label) not in taken:
                yield line, Complaint("skills_left_unread", typed=one.text)
                return
