"""Which lines of a text belong to whom."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from cardgen.formats.characters.labels import key_for_label
from cardgen.formats.characters.shapes import flat_fields, labelled
from cardgen.formats.documents import Document, Record, Shape
from cardgen.formats.groups import Group
from cardgen.formats.size_checks import check_prose_size
from cardgen.formats.stat_blocks.block import StatBlock
from cardgen.formats.stat_blocks.joining import with_cut_lines_joined, with_scores_joined
from cardgen.formats.stat_blocks.lines import Line
from cardgen.formats.stat_blocks.rows import Row, part_hidden_text, rows_of_text, with_marks_back
from cardgen.formats.stat_blocks.sections import Scope, covers_later_characters, group_heading_in, marker_in
from cardgen.formats.stat_blocks.starts import find_starts, name_in
from cardgen.formats.stat_blocks.text_tables import lines_of_rows
from cardgen.formats.vocabulary import has_word_from, is_one_of, plain_words
from cardgen.formats.word_kinds import is_career, is_like_a_name
from cardgen.model.character import SIX_KEYS
from cardgen.problems import error_at, quoted
from cardgen.reading.node import Node, Source

EXAMPLE = "Ann Lee  777A77  Age 30  Pilot-1"
SECOND_NAME_IN_A_LINE = re.compile(
    r"(?<=[\w.)] )(?<!Ship )(?<!Player )(?<!Short )(?<!Full )(?<!Character )(?=Name: )"
)


def read_stat_blocks(text: str, source: Source) -> Document:
    """A character for each block of plain text."""
    check_prose_size(text, source.place_at())
    text, hidden_rows = part_hidden_text(text)
    return document_of_rows(rows_of_text(text), hidden_rows, source)


def document_of_rows(
    rows: list[Row], hidden_rows: list[Row], source: Source, front_matter: Record | None = None
) -> Document:
    """The characters in some rows. Front matter that has a character's keys belongs to the first."""
    rows = sorted([*rows, *hidden_rows], key=lambda row: row.number)
    rows = with_scores_joined([part for row in rows for part in _one_row_for_each_name(row)])
    lines = with_cut_lines_joined(list(lines_of_rows(rows, source)))
    _keep_names_that_look_like_upps(lines)
    gatherer = _BlockGatherer(lines, source)
    if front_matter and _describes_a_character(front_matter):
        gatherer.start_with(front_matter)
    records = gatherer.gather_records()
    if not records:
        raise error_at(
            source.place_at(), f'has no characters; a stat block needs a UPP or "Name:", as in {EXAMPLE}'
        )
    for node in (node for record in records for node in (*record.fields, *record.unread)):
        if isinstance(node.value, str):
            node.value = with_marks_back(node.value)
    return Document(source, Shape.PROSE, records, ignored=gatherer.ignored)


def _one_row_for_each_name(row: Row) -> list[Row]:
    """Several blocks may have been run into one line."""
    if not row.text.startswith("Name: "):
        return [row]
    first, *others = SECOND_NAME_IN_A_LINE.split(row.text)
    return [
        replace(row, text=first.strip()),
        *(replace(row, text=text.strip(), opens_paragraph=True) for text in others),
    ]


def _keep_names_that_look_like_upps(lines: Sequence[Line]) -> None:
    """FACADE is a name, not a UPP, when the next line has a UPP and no name."""
    for line, below in zip(lines, lines[1:], strict=False):
        is_all_letters = any(fact.key == "upp" and fact.text.isalpha() for fact in line.facts)
        if is_all_letters and not line.is_labelled and below.has_scores and not below.words:
            line.facts = []
            line.words = [line.row.text]


def _describes_a_character(front_matter: Record) -> bool:
    keys = {key_for_label(one.key) for one in flat_fields(front_matter.fields)}
    return bool(keys & {"upp", "skills", "profession", "service", "age", *SIX_KEYS})


def _name_of(record: Record) -> str:
    return next(
        (str(one.value) for one in record.fields if key_for_label(one.key) == "name" and one.value), ""
    )


class _BlockGatherer:
    """Goes down the lines once."""

    def __init__(self, lines: list[Line], source: Source) -> None:
        self._lines = lines
        self._source = source
        self._starts = sorted(find_starts(lines))
        self._blocks: list[StatBlock] = []
        self._block: StatBlock | None = None  # the one that lines now belong to
        self._from_tables: dict[str, StatBlock] = {}  # by name, in case the text says more of them
        self._awaits_its_text: StatBlock | None = None  # from front matter or data, which a name may follow
        self._loose_lines: list[Line] = []  # that belong to nobody
        self._scope: Scope | None = None
        self._secret_from: Line | None = None  # the heading whose lines are the referee's
        self._is_a_past = False  # that heading is of a history, which may give the service and the rank
        self.ignored: list[Node] = []

    def start_with(self, front_matter: Record) -> None:
        """Its title is the name, unless the text gives one."""
        self._block = self._awaits_its_text = self._add_data(front_matter)

    def gather_records(self) -> list[Record]:
        """Each character's record, in order."""
        starts = set(self._starts)
        for index, line in enumerate(self._lines):
            self._close_sections_at(line, is_a_start=index in starts)
            if line.record:
                self._take_record(line.record, line)
            elif index in starts and not self._is_only_a_secret(line):
                self._start_block(line)
            else:
                self._take_other_line(index, line)
        self._place_loose_lines()
        for block in self._blocks[:1]:
            self._name_after_title_or_file(block)
        return [block.finish_record() for block in self._blocks]

    def _close_sections_at(self, line: Line, is_a_start: bool) -> None:
        row = line.row
        if self._scope and self._scope.ends_at(row.heading_level):
            self._scope = None
        elif self._scope:
            self._scope.is_empty = False
        opening = self._secret_from
        if opening and not is_a_start:
            is_past_its_heading = row.heading_level and row.heading_level <= (opening.row.heading_level or 6)
            lasts_one_paragraph = not opening.row.heading_level and not marker_in(opening)
            if is_past_its_heading or (lasts_one_paragraph and row.opens_paragraph):
                self._secret_from = None

    def _is_only_a_secret(self, line: Line) -> bool:
        """Scores with no name, among the referee's notes on a character."""
        return (
            bool(self._block and (self._secret_from or line.row.is_hidden))
            and line.has_scores
            and not name_in(line)
        )

    def _add_block(self, line: Line, record: Record) -> StatBlock:
        scope = self._scope
        record.is_npc = record.is_npc or line.row.is_hidden or scope is not None
        if scope and scope.is_from_a_marker:
            advice = 'a heading "PCs" would end that'
            record.doubts.append(
                (record.place, f"gets no card, since this stands after {quoted(scope.heading)}; {advice}")
            )
        if scope and scope.is_for_one:
            self._scope = None
        self._secret_from = None
        self._blocks.append(StatBlock(self._source, record, line.row.heading_level))
        return self._blocks[-1]

    def _add_data(self, record: Record) -> StatBlock:
        fields = list(flat_fields(record.fields))
        titles = [one for one in fields if plain_words(one.key) == "title"]
        record.fields = [one for one in fields if key_for_label(one.key) and one not in titles]
        self.ignored += [one for one in fields if not key_for_label(one.key) and one.value]
        block = self._add_block(Line(row=Row(record.place.line or 1, "")), record)
        block.given = {key_for_label(one.key): one for one in reversed(record.fields) if one.value}
        block.title = titles[0] if titles else None
        return block

    def _take_record(self, record: Record, line: Line) -> None:
        if line.row.data is None:
            block = self._from_tables[plain_words(_name_of(record))] = self._add_block(line, record)
            block.given = {key_for_label(one.key): one for one in record.fields if one.value}
            self._block = None
        elif _describes_a_character(record):
            headings = [
                one
                for one in self._loose_lines[-3:]
                if one.row.heading_level and is_like_a_name(name_in(one))
            ]
            self._block = self._add_data(record)
            for heading in headings[-1:]:
                self._loose_lines.remove(heading)
                self._block.heading_level = heading.row.heading_level
                self._block.take_heading(heading)
        else:
            self.ignored += record.fields

    def _start_block(self, line: Line) -> None:
        name = plain_words(name_in(line))
        waiting = self._awaits_its_text
        is_same = waiting and (
            not name
            or not _name_of(waiting.record)
            or name in plain_words(_name_of(waiting.record))
            or plain_words(_name_of(waiting.record)) in name
        )
        known = (
            waiting
            if is_same and not self._scope and not line.is_npc
            else self._from_tables.pop(name, None)
            if name
            else None
        )
        self._awaits_its_text = None
        self._block = known or self._add_block(line, Record(self._source.place_at(line.row.number)))
        self._block.heading_level = self._block.heading_level or line.row.heading_level
        self._block.take_heading(line)

    def _take_other_line(self, index: int, line: Line) -> None:
        block = self._block
        level = line.row.heading_level
        group = group_heading_in(line)
        if group and not (
            block and block.heading_level and level > block.heading_level and group is not Group.NPCS
        ):
            self._scope = (
                None
                if group is Group.PLAYERS
                else Scope(line.row.text, level, is_for_one=group is Group.ONE_NPC)
            )
            if block and level > block.heading_level > 0:  # a character's own list of enemies
                self._scope = Scope(line.row.text, level, is_for_one=False, is_from_a_marker=True)
                self._secret_from, self._is_a_past = line, False
            elif level:
                self._block = None
            return
        if marker_in(line) and not self._scope:
            self._open_scope_at_marker(index, line)
        if marker_in(line) and (not self._secret_from or self._is_a_past):
            self._take_marker(line)
        elif self._awaits_its_text and level and is_like_a_name(name_in(line)):
            self._start_block(line)
        elif level and plain_words(name_in(line)) in self._from_tables:
            self._start_block(line)
        elif block is None or self._ends_the_character(line, block):
            self._block = None
            self._loose_lines.append(line)
        elif self._secret_from and self._is_a_past and block.has_only_new_labels(line):
            block.take_line(line)
        elif self._secret_from or line.row.is_hidden:
            block.keep_unread(line.row.text, line)
        elif self._opens_a_past(line, block):
            self._secret_from, self._is_a_past = line, True
            block.keep_unread(line.row.text, line)
        elif level and not line.facts and not line.bare_label and not any(map(is_career, line.words)):
            block.open_label = ""  # a heading such as "Vitals" says nothing itself
        else:
            block.take_line(line)

    def _open_scope_at_marker(self, index: int, line: Line) -> None:
        block = self._block
        later_starts = self._starts[:1] + self._starts[bisect_right(self._starts, index) :][:2]
        if covers_later_characters(self._lines, index, later_starts, block.heading_level if block else 0):
            self._scope = Scope(marker_in(line), line.row.heading_level, is_from_a_marker=True)

    def _take_marker(self, line: Line) -> None:
        block = self._block
        has_own_text = line.has_any("secret", "npc")
        self._is_a_past = False
        if block is None:
            self._loose_lines += [line] if has_own_text else []
        elif has_own_text:
            block.take_line(line)
        else:
            block.keep_unread(line.row.text, line)
        is_our_own_label = plain_words(marker_in(line)) in ("secret", "secrets") and has_own_text
        if not is_our_own_label and (not has_own_text or not line.row.is_item):
            self._secret_from = line if not has_own_text else replace(line, row=replace(line.row, text=""))

    def _ends_the_character(self, line: Line, block: StatBlock) -> bool:
        """A heading on a level with theirs, unless it is plainly one of their own, such as "Skills"."""
        level = line.row.heading_level
        if not level or not block.heading_level or level > block.heading_level:
            return False
        is_their_own = (
            key_for_label(line.bare_label) not in ("", "notes", "history")
            or line.has_scores
            or not block.has_scores
        )
        return not (
            is_their_own
            and level == block.heading_level
            and key_for_label(line.bare_label) not in block.given
        )

    def _opens_a_past(self, line: Line, block: StatBlock) -> bool:
        """A generator's story of each term is full of ages and skills that no longer hold."""
        text = line.row.text
        is_a_heading = (
            line.row.heading_level
            or (text.endswith(":") and not key_for_label(text))
            or (line.row.opens_paragraph and not line.facts and len(text.split()) < 4)
        )
        if not is_a_heading or not block.has_scores or key_for_label(text) == "history":
            return False
        return (
            has_word_from(text, "past_headings")
            or (text.endswith(":") and not line.row.heading_level and "skills" in block.given)
            or is_one_of(text, "acquaintance_groups")
        )

    def _place_loose_lines(self) -> None:
        """Headings above nothing are passed over. Other text may be a spoiler, so the referee keeps it."""
        for line in self._loose_lines:
            if self._blocks and not line.row.heading_level:
                nearest = bisect_right(
                    self._blocks, line.row.number, key=lambda block: block.record.place.line or 0
                )
                self._blocks[max(0, nearest - 1)].keep_unread(line.row.text, line)

    def _name_after_title_or_file(self, block: StatBlock) -> None:
        """A note about one character may have their name only as its own."""
        if "name" in block.given or "first_name" in block.given:
            return
        stem = PurePath(self._source.name or "").stem
        if block.title:
            block.record.fields.append(labelled("name", block.title))
        elif len(self._blocks) == 1 and " " in stem and is_like_a_name(stem):
            block.record.fields.append(Node(stem, self._source, block.record.place.line, "name"))
