"""The marks in a line, going by its labels. `values.py` has those under a label that names a key."""

import re
from bisect import bisect_left

from cardgen.files.importing import word_kinds
from cardgen.files.importing.groups import Side, group_under, is_marked_as_an_npc, names_an_npc
from cardgen.files.importing.more_scores import key_of_score
from cardgen.files.importing.skill_columns import name_of_skill_in
from cardgen.files.importing.text.facts import PROSE, facts_in, has_scores
from cardgen.files.importing.text.labels import Labelled, labelled_parts_of
from cardgen.files.importing.text.marks import FRAMING, NPC, UNREAD, Mark, Standing, Words, mark
from cardgen.files.importing.text.values import LIST_KEYS, marks_for_key, marks_of_a_score, skills_at_level
from cardgen.files.importing.word_kinds import VOCABULARY
from cardgen.files.own.characters.gathering import Labels
from cardgen.files.own.characters.labels import is_partly_understood
from cardgen.files.own.characters.other_languages import with_markers_in_english
from cardgen.files.own.characters.referee_words import is_for_the_referee
from cardgen.files.own.vocabulary import LABELS, plain_words
from cardgen.model.character import CHARACTER_KEYS
from cardgen.reading.fields import NO, YES
from cardgen.reading.records import is_users_own
from cardgen.words.typed_text import BACKTICKS, BRACKETED

OPENS_WITH_A_LEVEL = re.compile(r"\+?(\d)\b(?![.,]\d)")
SKILLS_OF_ONE_LEVEL = re.compile(r"(?i)(?:skills? )?(?:at )?(?:level|lvl)[ -](\d)(?: skills?)?")
LABELS_OF_SOMETHING_ELSE = ("other_things", "acquaintance_groups", "tasks")


def marks_in(words: Words, section: str, labels: Labels) -> list[Mark]:
    """`section` is the list, if any, that a heading above says these words are of."""
    marks = []
    for part in labelled_parts_of(words):
        if part.label:
            marks += _with_label(part, marks_under(part.label, part.value, labels, section))
        elif section in LIST_KEYS:
            marks += marks_for_key(section, part.value, labels)
        else:
            marks += facts_in(part.value)
    return marks


def _with_label(part: Labelled, marks: list[Mark]) -> list[Mark]:
    """It joins the frame of its value. Before scores, an unknown one may be a name."""
    label = part.whole[: len(part.whole.text) - len(part.value.text)]
    marks = [one for one in marks if one.words or one.key in (UNREAD, PROSE)]
    first = next((one for one in marks if one.words), None)
    if first is None:
        is_only_a_label = word_kinds.is_a_label(part.label) and not re.search(r"\w", part.value.text)
        return [mark(FRAMING if is_only_a_label else PROSE, part.whole)]
    if first.key not in (UNREAD, PROSE) and (
        first.standing or part.label == first.key or (first.label and first.label in part.label)
    ):
        if re.search(r"\w", part.value[: bisect_left(part.value.offsets, first.frame.start)].text):
            return [mark(FRAMING, label), *marks]  # or its frame would hide the unread words between them
        first.frame = label.followed_by("", first.frame)
        first.label_words = (
            label.strip(" :=.-–—") if first.label and first.label in part.label else first.label_words
        )
        return marks
    return [mark(UNREAD if has_scores(marks) or first.key == "skills" else PROSE, label), *marks]


def marks_under(label: str, value: Words, labels: Labels, section: str = "") -> list[Mark]:
    """They stand as high as their label does."""
    key = labels.meaning_of(label).key
    marks = _marks_of_a_side(label, key, value.strip()) or _marks_under(
        label, key, value.strip(), labels, section
    )
    is_known = bool(key or key_of_score(label)) and not VOCABULARY.has_word_from(label, "label_changers")
    is_present = VOCABULARY.has_word_from(label, "present_words")
    for one in marks:
        one.standing = Standing.PRESENT if is_present else Standing(is_known)
    return marks


def _marks_of_a_side(label: str, key: str, value: Words) -> list[Mark]:
    """Such as "NPC: yes", "Type: villain", "Villain: Baron Kross", or "Referee only: Vex 999999"."""
    is_a_flag = value.text.lower() in YES | NO or not value[1:]
    if key in ("npc", "pc") and is_a_flag:
        return [mark(NPC if is_marked_as_an_npc(key, value.text) else FRAMING, value)]
    if key == "secret" or (key == "npc" and is_for_the_referee(label)):
        facts = facts_in(value)
        is_somebody = has_scores(facts) and word_kinds.is_like_a_name(facts[0].text.strip())
        return [mark(NPC, value[:1], label), *facts] if is_somebody else [mark("secret", value)]
    if key == "kind" or LABELS.is_one_of(label, "role_labels"):
        tags = re.split(r"[\[\], ]+", value.text) if key == "kind" else []
        if BACKTICKS not in value.text and any(map(names_an_npc, [value.text, *tags])):
            return [mark(NPC, value)]
        if LABELS.is_one_of(value.text, "player_groups") or plain_words(label) in ("tag", "tags"):
            return [mark(FRAMING, value)]
    return (
        [mark(NPC, value[:1], label), *facts_in(value)]
        if value and group_under(with_markers_in_english(label).text) is Side.ONE_NPC
        else []
    )


def _marks_under(label: str, key: str, value: Words, labels: Labels, section: str) -> list[Mark]:
    if is_users_own(label):
        return [mark(label, value)]
    if key in labels.ability_names and re.fullmatch(r"[-+−]\d|[0-4]", value.text):
        return [mark("abilities", value, label)]
    if key in labels.question_labels:
        return [mark("details", value, label)]
    if key_of_score(label) or key_of_score(key):
        return marks_of_a_score(label if key_of_score(label) else key, value)
    if key in ("first_name", "last_name"):
        return marks_for_key("name", value, labels, label)
    if key in (*CHARACTER_KEYS, "weapons"):
        return marks_for_key(key, value, labels, label)
    if of_one_level := SKILLS_OF_ONE_LEVEL.fullmatch(label):
        return skills_at_level(value, of_one_level[1])
    if plain_words(label) == "background" and word_kinds.is_career(value.text):
        return [mark("profession", value)]
    return _skill_as_a_label(label, value, labels, section) or _marks_under_another_label(label, value)


def _skill_as_a_label(label: str, value: Words, labels: Labels, section: str) -> list[Mark]:
    """As in "Pilot: 2"."""
    level = OPENS_WITH_A_LEVEL.match(value.text)
    is_among_skills = section == "skills" and word_kinds.is_title(label)
    name = name_of_skill_in(label, labels.party) or (label if is_among_skills else "")
    if not level or not name or VOCABULARY.is_one_of(name, "unprinted_labels"):
        return []
    words = value.matched_by(level)
    return [Mark("skills", words, words, name, level[1]), *facts_in(value[level.end() :])]


def _marks_under_another_label(label: str, value: Words) -> list[Mark]:
    """Only scores and known skills are sure, and only if it is about this character as they are now."""
    is_of_something_else = VOCABULARY.has_word_from(re.sub(BRACKETED, "", label), *LABELS_OF_SOMETHING_ELSE)
    is_of_another_time = VOCABULARY.has_word_from(label, "label_changers")
    if is_of_something_else or is_of_another_time or word_kinds.needs_no_guessing(value.text):
        return [mark(PROSE, value)]
    facts = facts_in(value)
    if has_scores(facts):
        return facts
    has_a_known_skill = any(one.key == "skills" and word_kinds.is_known_skill(one.label) for one in facts)
    sure_keys = ("skills", "upp") if has_a_known_skill and not is_partly_understood(label) else ("upp",)
    return [one if one.key in sure_keys else mark(PROSE, one.frame) for one in facts]
