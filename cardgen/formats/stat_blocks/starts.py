"""Finding the line at which each character begins."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.formats.characters.labels import is_for_the_referee
from cardgen.formats.stat_blocks.lines import Line
from cardgen.formats.stat_blocks.sections import group_heading_in
from cardgen.formats.vocabulary import has_word_from, is_one_of, plain_words
from cardgen.formats.word_kinds import (
    ends_like_a_career,
    is_career,
    is_like_a_name,
    is_surely_gear,
    is_title,
    part_career_from_name,
)
from cardgen.model.character import SIX_KEYS

MOST_LINES_FROM_TITLE_TO_SCORES = 3  # for a title that is neither a heading nor plainly a name
MOST_LINES_SEARCHED = 200


@dataclass
class _Current:
    """What is known of the character who is being read."""

    name: str = ""
    scores: dict[str, str] = field(default_factory=dict)
    heading_level: int = 0


def find_starts(lines: Sequence[Line]) -> set[int]:
    """The index of each character's first line. It gives a name or scores, or is a title above one that does."""
    starts = set()
    current: _Current | None = None
    floor = 0  # no title above this is still free
    for index, line in enumerate(lines):
        if line.record:
            current, floor = None, index + 1
        elif _is_anchor(line):
            start = _start_for(lines, floor, index, current)
            if start is not None:
                starts.add(start)
                current = _Current(name_in(lines[start]), heading_level=lines[start].row.heading_level)
            if current and (start is not None or line.has_scores or line.has_any("name")):
                current.name = current.name or name_in(line)
                current.scores |= {
                    fact.key: fact.text for fact in line.facts if fact.key in ("upp", *SIX_KEYS)
                }
                floor = index + 1
    return starts


def name_in(line: Line) -> str:
    """The name that a line gives, under a label or as its first words that are no career."""
    labelled = [fact.text for fact in line.facts if fact.key == "name"]
    if labelled or line.is_labelled:
        return "".join(labelled[:1])
    return part_career_from_name(words_of_name_in(line))[1]


def words_of_name_in(line: Line) -> str:
    """Of a line's loose words, the first that may be a name. One in lower case gives way to one in capitals."""
    candidates = [words for words in line.words if not is_no_name(words)]
    if len(candidates) > 1 and candidates[0].islower() and is_like_a_name(candidates[1]):
        return candidates[1]
    return candidates[0] if candidates else ""


def is_no_name(words: str) -> bool:
    """Whether words on a stat line are a career, a species, a gender or a thing."""
    if is_career(words) or not re.search(r"[^\W\d]", words):
        return True
    return all(
        is_one_of(word, "species") or word in ("m", "f", "male", "female")
        for word in plain_words(words).split()
    )


def _is_anchor(line: Line) -> bool:
    if line.has_scores or line.has_any("name", "skills", "abilities") or _is_a_bare_name_label(line):
        return True
    return (
        line.row.opens_paragraph
        and line.has_any("age")
        and not line.is_labelled
        and is_like_a_name(name_in(line))
    )


def _is_a_bare_name_label(line: Line) -> bool:
    return plain_words(line.bare_label) == "name" and not line.facts


def _start_for(lines: Sequence[Line], floor: int, index: int, current: _Current | None) -> int | None:
    """Where the character begins to whom an anchor belongs, or `None` if they are the current one."""
    line = lines[index]
    own_name = name_in(line)
    if _is_a_bare_name_label(line):
        return index
    if not line.has_scores and not line.has_any("name") and not line.has_any("age"):
        return _heading_above_skills(lines, floor, index, current)
    title = _best_title(lines, floor, index)
    if (
        not line.has_any("name")
        and line.has_scores
        and _is_no_own_name(own_name, lines, title, index, current)
    ):
        own_name = ""
    if not own_name:
        return _start_for_bare_scores(lines, index, title, current)

    if title is not None and _share_a_word(name_in(lines[title]), own_name):
        return title
    if current and _is_more_of(current, line, own_name):
        return None
    return _top_of_labels(lines, floor, index) if line.is_labelled else index


def _is_more_of(current: _Current, line: Line, own_name: str) -> bool:
    """Whether a name that turns up is the current character's, given late or given again."""
    if not current.name:
        return line.has_any("name") and not line.has_scores and not line.row.opens_paragraph
    is_same_name = plain_words(own_name) in plain_words(current.name) or plain_words(
        current.name
    ) in plain_words(own_name)
    if line.has_scores:
        return is_same_name and not current.scores
    return is_same_name and bool(current.heading_level)


def _is_no_own_name(
    words: str, lines: Sequence[Line], title: int | None, index: int, current: _Current | None
) -> bool:
    """Words such as "Ferry Pilot" are a career where a name stands just above them."""
    if not words:
        return True
    line = lines[index]
    awaits_scores = (
        current is not None and bool(current.name) and not current.scores and not line.row.opens_paragraph
    )
    has_name_above = (
        title is not None
        and index - title <= MOST_LINES_FROM_TITLE_TO_SCORES
        and is_like_a_name(name_in(lines[title]))
    )
    if title is not None and _share_a_word(name_in(lines[title]), words):
        return False
    seems_no_name = (
        ends_like_a_career(words)
        or not is_title(words)
        or words[0].islower()
        or has_word_from(words, "species")
    )
    comes_after_scores = (
        line.row.text.find(words) > 0
        and line.facts[0].key in ("upp", *SIX_KEYS)
        and line.row.text.find(line.facts[0].text) < line.row.text.find(words)
    )
    return (awaits_scores or has_name_above) and (seems_no_name or comes_after_scores)


def _start_for_bare_scores(
    lines: Sequence[Line], index: int, title: int | None, current: _Current | None
) -> int | None:
    line = lines[index]
    if current is None:
        return index if title is None else title
    given = {fact.key: fact.text for fact in line.facts if fact.key in ("upp", *SIX_KEYS)}
    are_repeated = bool(given.keys() & current.scores.keys())
    if title is not None and not _share_a_word(name_in(lines[title]), current.name):
        title_row = lines[title].row
        is_a_peer = bool(title_row.heading_level) and title_row.heading_level <= (
            current.heading_level or title_row.heading_level
        )
        stands_out = is_like_a_name(name_in(lines[title])) and (
            is_a_peer or (title_row.opens_paragraph and not current.heading_level and bool(current.scores))
        )
        if are_repeated or stands_out:
            return title
    is_said_again = all(current.scores.get(key, text) == text for key, text in given.items()) and bool(
        current.name
    )
    return index if are_repeated and not is_said_again else None


def _heading_above_skills(
    lines: Sequence[Line], floor: int, index: int, current: _Current | None
) -> int | None:
    """Skills alone make a character only under a name that is a heading, on a level with the last one's."""
    if current and not current.heading_level:
        return None
    title = _best_title(lines, floor, index)
    if title is None or not is_like_a_name(name_in(lines[title])):
        return None
    level = lines[title].row.heading_level
    return title if level and (current is None or level <= current.heading_level) else None


def _best_title(lines: Sequence[Line], floor: int, index: int) -> int | None:
    """Of the lines above that could name someone, the likeliest; and of equals, the nearest."""
    best = None
    best_merit = 0
    for above in range(index - 1, max(floor, index - MOST_LINES_SEARCHED) - 1, -1):
        if group_heading_in(lines[above]):
            break
        merit = _merit_as_title(lines[above], index - above)
        if merit > best_merit:
            best, best_merit = above, merit
        if lines[above].row.heading_level and merit > 4:
            break
    return best


def _merit_as_title(line: Line, distance: int) -> int:
    row = line.row
    name = name_in(line)
    if (
        not name
        or line.is_labelled
        or line.has_any("skills")
        or not is_title(name)
        or (is_for_the_referee(row.text) and not line.is_npc)
    ):
        return 0
    if line.prose and not row.heading_level and not line.words[0] == row.text[: len(line.words[0])]:
        return 0
    is_name = is_like_a_name(name) and (" " in name or row.opens_paragraph or distance == 1)
    is_marked = bool(row.heading_level or row.is_numbered or line.is_npc)
    is_near = distance == 1 or (row.opens_paragraph and distance <= MOST_LINES_FROM_TITLE_TO_SCORES)
    if is_surely_gear(name) and not is_marked:
        return 0
    if is_name and (is_marked or row.opens_paragraph or distance <= MOST_LINES_FROM_TITLE_TO_SCORES):
        return 4 + 2 * is_marked + row.opens_paragraph
    if has_word_from(name, "heading_words") and not re.search(r"\w (?:the|of) [A-Z]", name):
        return int(is_near and not is_marked and distance == 1 and name.startswith("The "))
    return is_marked + is_near


def _top_of_labels(lines: Sequence[Line], floor: int, index: int) -> int:
    """Labelled lines may stand above the name, at the head of its paragraph."""
    top = index
    while not lines[top].row.opens_paragraph:
        if top == floor or not lines[top - 1].is_labelled:
            return index
        top -= 1
    return top if not any(line.has_any("secret") or line.bare_label for line in lines[top:index]) else index


def _share_a_word(name: str, other_name: str) -> bool:
    words = {word for word in plain_words(name).split() if len(word) > 2 and not is_career(word)}
    return bool(words & set(plain_words(other_name).split()) - {"the", "sir", "dame"})
