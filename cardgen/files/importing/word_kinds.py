"""Telling what kind of thing some words are: a sentence, a name, a career, a skill or a piece of gear."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen.files.own.characters.labels import key_for_label
from cardgen.files.own.characters.markers import sign_in
from cardgen.files.own.vocabulary import Vocabulary, plain_words
from cardgen.model.armour import ARMOUR_KINDS
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys.declaring import Markers
from cardgen.model.weapons import Armoury, find_weapon, key_and_stat_of, name_without_remarks
from cardgen.reading.node import Source, node_of
from cardgen.rules.games import GAMES, folder_of_game
from cardgen.rules.games.game import read_weapons_in
from cardgen.rules.settings.reader import SETTINGS, read_setting
from cardgen.words.language import IN_ENGLISH
from cardgen.words.language_files import pattern_for_any
from cardgen.words.terms import id_of
from cardgen.words.typed_text import BACKTICKS, BRACKETED, bare_name_of

VOCABULARY = Vocabulary(Path(__file__).with_name("vocabulary.yaml"))
VERB_OR_PRONOUN = re.compile(
    r"\b(?:is|was|are|were|has|have|had|he|she|they|his|her|him|their|them|who|will|would|that|it|you|your"
    r"|but|not|been|does|did|can|when|because|if|owes|wants|knows"
    rf"|{pattern_for_any('words_of_a_sentence')})\b"
    r"(?!/)(?<!/her)(?<!/him)(?<!/them)"  # but for she/her
    r"|^(?:He|She|They|His|Her|Their|It|I|We|You|This|There)(?: |['’])[a-z]"
    r"|^(?:Has|Is|Was|Wants|Owes|Knows) [a-z]"
)
PREPOSITION = re.compile(r"\b(?:to|with|at|in|for|on|from|by|under|after|as)\b")
END_OF_SENTENCE = re.compile(r"(?<=[.!?] )(?= *[A-Z])")
ABBREVIATION = re.compile(
    r"(?i)(?:\b[a-z]|\b(?:lt|lieut|cmdr|cdr|capt|cpt|col|maj|gen|sgt|cpl|pvt|ens|adm|dr|mr|mrs|ms|st|prof"
    r"|ret|retd|jr|sr|cr|no|mk|fwd|obs|cbt|mid|med|psg|hon|rev|yrs"
    r"|lang|sci|engr|veh|hvy|adv|soc|str|dex|end|int|edu)|^\d+)\.$"
)
NEVER_IN_A_TITLE = re.compile(r"[a-z]{4}[.!?]$|:|(?i:secret)")
NEVER_IN_A_NAME = re.compile(r"[=+@#$%<>{}\\_/*]|^\W*\d|\b\d+(?:st|nd|rd|th)\b|\w\.[a-z]{2}")
NEVER_IN_A_PROFESSION = re.compile(r"\d(?!st|nd|rd|th)|\b(?:the|an?|terms?|years?)\b")
NICKNAME = re.compile(rf'{BRACKETED}|"[^"]*"|“[^”]*”')
NO_VALUE = re.compile(r"(?i)[-–—?]+|n/a|none|nil|null|nothing|unknown|tbd|tba|\(none\)|\[\]|\{\}")
RETIRED = ("ret", "retd", "retired")
MOST_WORDS_IN_A_TITLE = 6
MOST_WORDS_IN_A_LOWER_CASE_TITLE = 3
MOST_WORDS_IN_A_PROFESSION = 4


def sentences_in(text: str) -> list[str]:
    """A line cut at its full stops, but for those of abbreviations or in brackets. No letter is lost."""
    sentences: list[str] = []
    for fragment in END_OF_SENTENCE.split(text):
        last = sentences[-1] if sentences else ""
        if ABBREVIATION.search(last.rstrip()[-8:]) or last.count("(") > last.count(")"):
            sentences[-1] += fragment
        else:
            sentences.append(fragment)
    return sentences


def is_sentence(words: str) -> bool:
    """Whether the words, outside any brackets, surely read as a sentence."""
    words = re.sub(BRACKETED, "", words).strip()
    if VERB_OR_PRONOUN.search(words):
        return True
    longest_clause = max(len(clause.split()) for clause in re.split(r"[,;·|]|\s\s", words))
    is_long_or_closed = longest_clause > MOST_WORDS_IN_A_TITLE or words.endswith((".", "!", "?"))
    return is_long_or_closed and bool(PREPOSITION.search(words))


def has_a_verb(words: str) -> bool:
    """Or a pronoun, outside any brackets."""
    return bool(VERB_OR_PRONOUN.search(re.sub(BRACKETED, "", words).strip()))


def is_no_remark(words: str) -> bool:
    """Whether words under a label are only its value, with no verb and no aside that may spoil the plot."""
    asides = " ".join(re.findall(BRACKETED, words))
    return not has_a_verb(words) and not VOCABULARY.has_word_from(asides, "spoilers")


def needs_no_guessing(value: str, key: str = "") -> bool:
    """It goes to its key as it stands, there to be withheld, or for its backticks to be printed."""
    markers = CHARACTER_KEYS[key].markers if key in CHARACTER_KEYS else Markers.ANY
    return BACKTICKS in value or bool(sign_in(value.strip(), markers))


def is_a_label(words: str) -> bool:
    """Whether they are one that we know, or the heading of a part of a sheet."""
    key = key_for_label(words)
    is_a_score = VOCABULARY.is_one_of(words, "psionic_scores", "social_scores", "other_scores")
    return key not in ("", "level") or is_a_score or VOCABULARY.is_one_of(words, "containers")


def is_prose(words: str) -> bool:
    """Whether the words are a sentence, or a piece of one."""
    return is_sentence(words) or bool(PREPOSITION.search(re.sub(BRACKETED, "", words)))


def is_title(words: str) -> bool:
    """Whether the words are short and no prose: a name, a profession or a thing."""
    most_words = MOST_WORDS_IN_A_LOWER_CASE_TITLE if words[:1].islower() else MOST_WORDS_IN_A_TITLE
    words = re.sub(BRACKETED, "", words)
    return len(words.split()) <= most_words and not is_prose(words) and not NEVER_IN_A_TITLE.search(words)


def is_like_a_name(words: str) -> bool:
    """Whether the words have capitals as a name's do, and none is a heading's."""
    bare = NICKNAME.sub("", words).strip() or words.strip('"“”')
    # As in "Eihei the Clever", and not "The Crew".
    own_words = [word for word in bare.split()[1:] if not VOCABULARY.is_one_of(word, "name_particles")]
    own_words = [word for word in (*bare.split()[:1], *own_words) if not re.fullmatch(r"[A-Z]\.?", word)]
    is_another_thing = is_career(bare) or VOCABULARY.is_one_of(bare, "species")
    if is_another_thing or not is_title(bare) or NEVER_IN_A_NAME.search(bare):
        return False
    has_capitals = not any(word.islower() for word in own_words)
    is_a_heading = VOCABULARY.has_word_from(" ".join(own_words), "heading_words", "institutions")
    return has_capitals and not is_a_heading and any(map(str.isalpha, bare))


def is_profession(words: str) -> bool:
    bare = re.sub(BRACKETED, "", words)
    is_short = 0 < len(bare.split()) <= MOST_WORDS_IN_A_PROFESSION
    is_innocent = not NEVER_IN_A_PROFESSION.search(bare) and not VOCABULARY.has_word_from(words, "spoilers")
    return is_short and is_title(words) and is_innocent


@lru_cache(maxsize=4096)
def is_career(words: str) -> bool:
    """Whether the words are a career or a rank and nothing more, so hold no name."""
    plain = [word for word in plain_words(re.sub(BRACKETED, "", words)).split() if word not in RETIRED]
    if " ".join(plain) in _lists_of_the_settings().professions:
        return True
    qualifiers = [word for word in plain if not _is_career_word(word)]
    if not plain or plain[-1] in qualifiers:
        return False
    return all(VOCABULARY.is_one_of(word, "career_qualifiers", "species") for word in qualifiers)


def ends_like_a_career(words: str) -> bool:
    """Whether the last word is a career's, as in "Ferry Pilot", but also in "Ann Hunter"."""
    plain = plain_words(re.sub(BRACKETED, "", words)).split()
    return bool(plain) and _is_career_word(plain[-1])


def _is_career_word(word: str) -> bool:
    return VOCABULARY.is_one_of(word, "services", "ranks", "careers")


def part_career_from_name(words: str) -> tuple[str, str]:
    """A career that stands before a name, and the name. A rank or a title alone stays with the name."""
    typed = words.split()
    for count in range(min(len(typed) - 1, MOST_WORDS_IN_A_TITLE), 0, -1):
        career, name = " ".join(typed[:count]), " ".join(typed[count:])
        is_more_than_a_rank = VOCABULARY.has_word_from(career, "services", "careers")
        is_a_title = plain_words(career) in ("doctor", "professor")
        may_be_a_given_name = len(typed) == 2 and "-" not in career
        is_part_of_the_name = is_a_title or may_be_a_given_name or name[0].islower()
        if is_career(career) and is_more_than_a_rank and not is_part_of_the_name:
            return career, name
    return "", words


@lru_cache(maxsize=4096)
def is_surely_gear(item: str) -> bool:
    """Whether an item is a weapon or an armour, or a thing that a setting or many stat blocks list."""
    if is_sentence(item):
        return False
    name = name_without_remarks(item.rstrip("."))
    last_word = plain_words(name).rpartition(" ")[2]
    ends_like_gear = VOCABULARY.has_word_from(f"{last_word} {last_word.removesuffix('s')}", "gear")
    if (
        ends_like_gear
        or name.lower() in ARMOUR_KINDS[1:]
        or id_of(name) in _lists_of_the_settings().things
        or plain_words(name) in _lists_of_the_settings().gear
    ):
        return not is_career(name)
    return is_a_weapon(item)


def is_a_weapon(item: str) -> bool:
    name = name_without_remarks(item.rstrip("."))
    return bool(key_and_stat_of(name)[1] or find_weapon(name, _every_weapon()))


@lru_cache(maxsize=4096)
def is_known_skill(name: str) -> bool:
    """Whether a label names a skill that these games have, or one of their weapons."""
    bare = re.sub(BRACKETED, "", name).strip()
    return id_of(bare) in _known_skills() or bool(find_weapon(bare, _every_weapon()))


@cache
def _known_skills() -> set[str]:
    return {id_of(skill) for skill in (*VOCABULARY.words_for("skills"), *_lists_of_the_settings().skills)}


class _Lists(NamedTuple):
    professions: set[str]
    skills: set[str]
    gear: set[str]
    things: set[str]  # the ids of what is worn or owned


@cache
def _lists_of_the_settings() -> _Lists:
    """In plain words. A file is read alike whichever setting it is printed in."""
    lists = _Lists(set(), set(), set(), set())
    for setting in (read_setting(node_of(name, Source()), IN_ENGLISH) for name in SETTINGS.names()):
        gear = [item for profession in setting.professions.values() for item in profession.gear]
        lists.professions.update(map(plain_words, setting.professions))
        lists.skills.update(map(plain_words, setting.skill_names))
        lists.gear.update(plain_words(bare_name_of(item)) for item in (*gear, *setting.armour, *setting.owns))
        lists.things.update(map(id_of, (*setting.armour, *setting.owns)))
    return lists


@cache
def _every_weapon() -> Armoury:
    tables = [read_weapons_in(folder_of_game(game)) for game in GAMES]
    return Armoury({key: weapon for table in tables for key, weapon in table.items()}, damage_is_dice=False)


def are_one_name(name: str, other_name: str) -> bool:
    """Whether one is the other, or a part of it: "Lee" and "Ann Lee"."""
    first, second = f" {plain_words(name)} ", f" {plain_words(other_name)} "
    return bool(first.strip() and second.strip()) and (first in second or second in first)
