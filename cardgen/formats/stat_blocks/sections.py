"""Following the headings of a text, to know what is for the referee."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.formats.characters.labels import REFEREE, is_for_the_referee, key_for_label
from cardgen.formats.groups import Group, group_under
from cardgen.formats.stat_blocks.lines import Line
from cardgen.formats.vocabulary import has_word_from, is_one_of, plain_words
from cardgen.formats.word_kinds import is_sentence

MOST_WORDS_IN_A_MARKER = 9
HASH_TAGS = re.compile(r"#[\w/-]+(?: +#[\w/-]+)*")
NOTICE_TO_PLAYERS = re.compile(
    rf"(?i)(?<=is for the ){REFEREE}(?:['’]s eyes)? only|players,? (?:should )?(?:stop"
    r"|read no further|keep out)|stop reading"
)
WORDS_THAT_CLOSE_THE_REST = {
    "only",
    "eyes",
    "section",
    "spoiler",
    "spoilers",
    "below",
    "stop",
    "beyond",
    "players",
}


@dataclass
class Scope:
    """A stretch of the text whose characters are NPCs."""

    heading: str
    heading_level: int = 0
    is_for_one: bool = False
    is_from_a_marker: bool = False  # such as "Referee only", rather than "NPCs"
    is_empty: bool = True

    def ends_at(self, heading_level: int) -> bool:
        """Whether a heading closes it.

        If it has held nothing yet, the document's headings are all one level.
        """
        if not heading_level or not self.heading_level:
            return False
        if heading_level == self.heading_level and self.is_empty:
            self.heading_level = 0
            return False
        return heading_level < self.heading_level + (self.is_from_a_marker or self.is_for_one)


def group_heading_in(line: Line) -> Group | None:
    """The group that a line heads, such as "NPCs"."""
    row = line.row
    if HASH_TAGS.fullmatch(row.text):
        return None
    is_a_title = bool(row.heading_level) or row.text.isupper()
    stands_alone = is_a_title or row.opens_paragraph or row.text.endswith(":") or " " not in row.text
    says_more = any(fact.key not in ("", "npc") or not (is_a_title or fact.key) for fact in line.facts)
    if says_more or row.is_item or not stands_alone:
        return None
    group = group_under(row.text)
    return None if group is Group.ABSENT else group


def has_npc_tag(line: Line) -> bool:
    """Whether a line is only tags, and one is such as #npc."""
    text = line.row.text
    return bool(HASH_TAGS.fullmatch(text)) and any(is_one_of(tag, "npc_words") for tag in text.split())


def marker_in(line: Line) -> str:
    """The words with which a line marks what follows as the referee's, if it does."""
    row = line.row
    if line.is_npc or line.has_scores:
        return ""
    notice = NOTICE_TO_PLAYERS.search(row.text)
    if notice and not any(fact.key for fact in line.facts):
        return notice[0]
    lead, colon, _ = row.text.partition(":")
    if len(lead.split()) > MOST_WORDS_IN_A_MARKER or not is_for_the_referee(lead) or is_sentence(lead):
        return ""
    is_a_heading = bool(row.heading_level or colon) or row.text.isupper()
    is_a_label = key_for_label(lead) in ("secret", "npc") and not row.is_item and not re.search(r"\d", lead)
    return lead if is_a_heading or is_a_label else ""


def covers_later_characters(
    lines: Sequence[Line], index: int, starts: Sequence[int], block_level: int
) -> bool:
    """Whether the stat blocks after a marker are NPCs, or it is only one character's private note."""
    line = lines[index]
    row = line.row
    following = next((start for start in starts if start > index), None)
    if following is None or row.is_hidden:
        return False
    words = set(plain_words(marker_in(line)).split())
    note = row.text.partition(":")[2].strip()
    if not note and following == index + 1:
        return True
    if row.heading_level:
        return (
            not block_level
            or row.heading_level <= block_level
            or lines[following].row.heading_level != block_level
        )
    in_one_paragraph = not any(one.row.opens_paragraph for one in lines[index + 1 : following + 1])
    if lines[following].row.is_item and note:
        return False
    if in_one_paragraph and words != {"secret"}:
        return True
    if lines[following].row.heading_level and lines[following].row.heading_level <= block_level:
        return False
    if not words & WORDS_THAT_CLOSE_THE_REST or _recurs_for_each(lines, index, following, starts):
        return False
    return (
        not note
        or row.opens_paragraph
        or note.endswith(":")
        or has_word_from(note, "npc_groups")
        or "villain" in note
    )


def _recurs_for_each(lines: Sequence[Line], index: int, following: int, starts: Sequence[int]) -> bool:
    """The next character has the same marker, so each has a private note of their own."""
    end = next((start for start in starts if start > following), len(lines))
    marker = plain_words(marker_in(lines[index]))
    is_inside_a_character = bool(starts) and starts[0] < index
    return is_inside_a_character and any(
        plain_words(marker_in(one)) == marker for one in lines[following : end - (end < len(lines))]
    )
