"""The marks in words that are known to be a key's value. Each ends where a remark or another fact begins."""

import re
from collections.abc import Iterator

from cardgen.files.importing import word_kinds
from cardgen.files.importing.more_scores import GAIN_IN_A_SCORE, key_of_score
from cardgen.files.importing.text.facts import (
    ANY_UPP,
    PROSE,
    SIGNS_OF_MONEY,
    SUM,
    facts_in,
    sentences_of,
    signs_in,
)
from cardgen.files.importing.text.labels import GAP, GEAR_KEYS, PROSE_KEYS
from cardgen.files.importing.text.marks import FRAMING, UNREAD, Mark, Words, mark
from cardgen.files.importing.text.skills import skills_among
from cardgen.files.importing.word_kinds import NO_VALUE, needs_no_guessing
from cardgen.files.own.characters.gathering import Labels
from cardgen.files.own.characters.remarks import part_number_from_remark
from cardgen.files.own.vocabulary import plain_words
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys import kinds
from cardgen.rules.games import game_of
from cardgen.words.language_files import pattern_for_any
from cardgen.words.typed_text import BACKTICKS, BRACKETED, LIST_ITEM

LIST_KEYS = ("skills", *GEAR_KEYS)
OPENS_WITH_A_UPP = re.compile(rf"""["'\[(]?(?P<value>{ANY_UPP})(?!\w)["'\])]?""")
OPENS_WITH_A_SCORE = re.compile(r"(?:\d\d?|[A-H])\b(?![.,]\d)")
OPENS_A_REMARK = re.compile(r" (?:—|–|--?) +[^\W\d]")
AFTER_A_NAME = re.compile(rf"{OPENS_A_REMARK.pattern}| [(\[][^()\[\]]*\d|[ ,(\[–—-]+$")
DASH_BEFORE_THE_NEXT_LABEL = re.compile(r"(?<=\S) [-–—]{1,2} ?$")
PRINTED_BY_A_PROGRAM = re.compile(r"[\[{].*[\]}],?")
QUOTES_AND_BRACES = re.compile(r"""^[\[{]|[\]}],?$|"|'(?!s\b)""")
CAREER = re.compile(r"[^\W_](?:(?![.;] | [-–—] )[^,;()\[\]])*(?:[(\[][A-Z][A-Za-z ]{1,24}[)\]])?")
AFTER_THE_NAME_OF_A_THING = re.compile(rf" {pattern_for_any('opens_a_description')} .*")
MORE_ABOUT_THE_LAST_ITEM = re.compile(
    r"(?:with|in|on|for|from|[Ss]ee|below|above|[Tt]ype \w|\d+ years?)\b(?!-)"
)
LABELS_OF_A_PART_IN_THE_STORY = ("role", "role affiliation", "title", "position", "concept")
MOST_WORDS_IN_A_ROLE = MOST_WORDS_IN_A_SKILL = MOST_WORDS_IN_A_SUM = 3
MOST_WORDS_IN_AN_ITEM = 10


def marks_for_key(key: str, value: Words, labels: Labels, label: str = "") -> list[Mark]:
    """A doubtful value is marked as it stands, to be withheld as in any file."""
    value = value.split(DASH_BEFORE_THE_NEXT_LABEL)[0]
    if key in PROSE_KEYS:
        return [mark(key, value)]
    if needs_no_guessing(value.text, key):
        entries = _entries_in(value) if key in LIST_KEYS else [value.strip(" ,;")]
        return [mark(key, entry) for entry in entries]
    if NO_VALUE.fullmatch(value.text) and (key, value.text.lower()) != ("armour", "none"):
        return [mark(FRAMING, value)]
    if PRINTED_BY_A_PROGRAM.fullmatch(value.text):
        value = value.without(QUOTES_AND_BRACES)
    if key == "skills":
        return _skills(value, game_of(labels.party).skills_need_levels)
    if key in GEAR_KEYS:
        return list(_gear(key, value))
    if key == "upp":
        return _upp(value)
    first = value.split(GAP)[0]
    return [*_brief_value(key, first.strip(" \t,;/|\"'{}"), label), *facts_in(value[len(first.text) :])]


def marks_of_a_score(label: str, value: Words) -> list[Mark]:
    score = OPENS_WITH_A_SCORE.match(value.text)
    if not score:
        return facts_in(value) if key_of_score(label) == "psionic_scores" else [mark(PROSE, value)]
    if needs_no_guessing(value.text):
        return [mark("upp", value, label)]
    _, remark = part_number_from_remark("str", value.text)
    frame = value.matched_by(score) if remark else value
    return [Mark("upp", value.matched_by(score), frame, label), *facts_in(value[len(frame.text) :])]


def skills_at_level(words: Words, level: str) -> list[Mark]:
    """Those of a list that has only their names."""
    names = [item.strip(" .") for item in items_in(words) if not re.search(r"\d", item.text)]
    short = [
        one for one in names if word_kinds.is_title(one.text) and one.text.count(" ") < MOST_WORDS_IN_A_SKILL
    ]
    return [Mark("skills", name, name, name.text, level) for name in short]


def items_in(words: Words) -> list[Words]:
    """Those of a list, which gaps part too."""
    return [item for part in words.split(GAP) for item in _between_commas(part) if item]


def is_a_thing(item: str) -> bool:
    """Whether an item in a list of gear is neither a remark, nor a gain in a score, nor only a number."""
    is_a_number = not re.match(r'"|[^(\[]*[^\W\d]', item) or re.match(SUM, item)
    is_short = len(item.split()) <= MOST_WORDS_IN_AN_ITEM
    is_a_remark = word_kinds.has_a_verb(AFTER_THE_NAME_OF_A_THING.sub("", item) if is_short else item)
    is_something_else = MORE_ABOUT_THE_LAST_ITEM.match(item) or _holds_a_skill(item)
    return not (is_a_number or is_a_remark or is_something_else or GAIN_IN_A_SCORE.fullmatch(item))


def _holds_a_skill(item: str) -> bool:
    skills = skills_among(re.sub(BRACKETED, "", item), are_skills=False)
    return any(one.mark == "dash" and word_kinds.is_known_skill(one.name) for one in skills)


def _between_commas(words: Words) -> list[Words]:
    return [words.matched_by(item).strip() for item in LIST_ITEM.finditer(words.text) if item[0].strip()]


def _entries_in(doubtful: Words) -> list[Words]:
    """Nothing shows where "GM only: a bug, a tracker" ends, so from a colon on, all is one."""
    items = _between_commas(doubtful)
    for index, item in enumerate(items):
        if ":" in re.sub(BRACKETED, "", item.text) and BACKTICKS not in item.text:
            return [*items[:index], doubtful[doubtful.offsets.index(item.start) :]]
    return items


def _upp(value: Words) -> list[Mark]:
    upp = OPENS_WITH_A_UPP.match(value.text)
    if not upp:
        return facts_in(value)  # such as "STR 7 DEX 8"
    return [Mark("upp", value.matched_by(upp, "value"), value.matched_by(upp)), *facts_in(value[upp.end() :])]


def _brief_value(key: str, value: Words, label: str) -> list[Mark]:
    if key == "name":
        return _name(value, label)
    if key in ("profession", "service", "rank"):
        return _career(key, value, label) or [mark(PROSE, value)]
    if CHARACTER_KEYS[key].kind is kinds.NUMBER:
        return _number(key, value)
    first = value[: len(value.text.partition(", ")[0])]
    return [mark(key, first), *facts_in(value[len(first.text) :])]


def _name(value: Words, label: str) -> list[Mark]:
    """Under a label such as "Traveller", the words must be like one."""
    before_any_fact = next((one.words for one in signs_in(value)[:1] if one.key == UNREAD), value)
    name = before_any_fact.split(AFTER_A_NAME)[0]
    is_a_name = plain_words(label).endswith("name") or word_kinds.is_like_a_name(name.text)
    if name and is_a_name and word_kinds.is_no_remark(name.text):
        return [mark("name", name), *facts_in(value[len(name.text) :])]
    return facts_in(value)


def _number(key: str, value: Words) -> list[Mark]:
    """Other facts may follow it, but no second value for the same key, as in "46 (apparent age 38)"."""
    number, remark = part_number_from_remark(key, value.text)
    if not re.search(r"\d", number) or len(number.split()) > MOST_WORDS_IN_A_SUM:
        return [mark(PROSE, value)]
    frame = value[: len(number)] if remark else value
    later = [mark(PROSE, one.frame) if one.key == key else one for one in facts_in(value[len(frame.text) :])]
    return [Mark(key, value[: len(number)], frame), *later]


def _career(key: str, value: Words, label: str) -> list[Mark]:
    """Its first clause, and any later one that is known. A role may be what someone does in the story."""
    is_of_the_story = plain_words(label) in LABELS_OF_A_PART_IN_THE_STORY
    may_be_unknown = word_kinds.is_no_remark(value.text)
    marks = []
    for one in signs_in(value, ["count of terms", "age after its label"]):
        if one.key in ("terms", "age"):
            marks.append(one)
        for clause in CAREER.finditer(one.text) if one.key == UNREAD else ():
            words = one.words.matched_by(clause).strip(" /.-–—")
            is_first = words.start == value.start and may_be_unknown
            is_a_trade = (
                word_kinds.is_profession(words.text) and len(words.text.split()) <= MOST_WORDS_IN_A_ROLE
            )
            is_sure = is_first and (is_a_trade or not is_of_the_story)
            if is_sure or (word_kinds.is_career(words.text) and (marks or words.start == value.start)):
                marks.append(mark(key, words))
    careers = [one for one in marks if one.key == "service"]
    for one in careers if len(careers) > 1 else ():
        one.key = "profession"  # which alone can hold several
    return marks


def _skills(value: Words, need_levels: bool) -> list[Mark]:
    """One with no level counts only in a game whose skills have none."""
    listed, *later = sentences_of(value)
    if re.search(r'"-\d', listed.text):
        return [mark("skills", value)]  # whose names are in quotes
    if "·" not in listed.text:
        listed = listed.split(OPENS_A_REMARK)[0]
    marks: list[Mark] = []
    for one in signs_in(listed, SIGNS_OF_MONEY, are_skills=True):
        if one.key != UNREAD:
            marks.append(one)
        elif not need_levels:
            marks += skills_at_level(one.words, "1")
    return marks + [one for sentence in later for one in facts_in(sentence)]


def _gear(key: str, value: Words) -> Iterator[Mark]:
    """The items of its first sentence, and any sum among them."""
    listed, *later = sentences_of(value)
    dash = OPENS_A_REMARK.search(listed.text)
    if dash and (dash[0][-1].islower() or word_kinds.is_prose(listed.text[dash.start() :])):
        listed = listed[: dash.start()]
    for item in items_in(listed.strip(". ")):
        opening = next(one for one in signs_in(item, SIGNS_OF_MONEY) if one.words)
        if opening.key in ("cash", "pension"):
            yield opening
        elif is_a_thing(item.text):
            yield Mark(key, item[len("and ") :] if item.text.startswith("and ") else item, item)
    for sentence in later:
        yield from (one for one in facts_in(sentence) if one.key != UNREAD)
