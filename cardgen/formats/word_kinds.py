"""Telling what kind of thing some words are: a sentence, a name, a career, a skill or a piece of gear."""

import re
from functools import cache, lru_cache

from cardgen.formats.vocabulary import has_word_from, is_one_of, plain_words, words_for
from cardgen.games import ALL_GAMES
from cardgen.model.armour import ARMOUR_KINDS
from cardgen.model.attacks import AFTER_THE_NAME, WEAPON_WORD
from cardgen.model.skill_notation import TypedSkill, read_skills
from cardgen.model.skills import known_as
from cardgen.model.weapons import find_weapon
from cardgen.problems import Mistake
from cardgen.typed_text import BRACKETED, bare_name_of

VERB_OR_PRONOUN = re.compile(
    r"\b(?:is|was|are|were|has|have|had|he|she|they|his|her|him|their|them|who|will|would|that|it|you|your|but|not"
    r"|been|does|did|can|when|because|if|owes|wants"
    r"|knows)\b(?!/)(?<!/her)(?<!/him)(?<!/them)"  # but for she/her
    r"|^(?:He|She|They|His|Her|Their|It|I|We|You|This|There) [a-z]"
)
PREPOSITION = re.compile(r"\b(?:to|with|at|in|for|on|from|by|under|after|as)\b")
END_OF_SENTENCE = re.compile(r"(?<=[.!?]) +(?=[A-Z])")
ABBREVIATION = re.compile(
    r"(?i)(?:\b[a-z]|\b(?:lt|lieut|cmdr|cdr|capt|cpt|col|maj|gen|sgt|cpl|pvt|ens|adm|dr|mr|mrs|ms|st|prof|ret|retd|jr|sr"
    r"|cr|no|mk|fwd|obs|cbt|mid|med|psg|hon|rev|yrs|lang|sci|engr|veh|hvy|adv|soc|str|dex|end|int|edu))\.$"
)
NEVER_IN_A_TITLE = re.compile(r"[a-z]{4}[.!?]$|:|(?i:secret)")
NEVER_IN_A_PROFESSION = re.compile(r"\d(?!st|nd|rd|th)|\b(?:the|an?|terms?|years?)\b")
NEVER_A_SKILL = re.compile(
    r"(?i)^(?:term|rank|age|level|hits|armou?r|npc|pc|character|player|pregen)$|^\(|\btl$|:|\b\d+d\d*$"
)
NAME_PARTICLES = {
    "de",
    "del",
    "della",
    "di",
    "da",
    "du",
    "la",
    "le",
    "van",
    "von",
    "der",
    "den",
    "ter",
    "al",
    "el",
    "bin",
    "ibn",
    "y",
    "haut",
    "hault",
}
MOST_WORDS_IN_A_TITLE = 6
MOST_WORDS_IN_A_LOWER_CASE_TITLE = 2
MOST_WORDS_IN_A_PROFESSION = 3  # and one more if each has a capital
MOST_WORDS_IN_A_SKILL = 5
HIGHEST_LIKELY_LEVEL = 9


def sentences_in(text: str) -> list[str]:
    """A line cut at its full stops, but for those of abbreviations and those in brackets."""
    sentences: list[str] = []
    for piece in END_OF_SENTENCE.split(text):
        last = sentences[-1] if sentences else ""
        if ABBREVIATION.search(last[-8:]) or last.count("(") > last.count(")"):
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return sentences


def is_sentence(words: str) -> bool:
    """Whether the words, outside any brackets, surely read as a sentence."""
    words = re.sub(BRACKETED, "", words)
    if VERB_OR_PRONOUN.search(words):
        return True
    is_long = len(words.split()) > MOST_WORDS_IN_A_TITLE
    return bool(PREPOSITION.search(words)) and (is_long or words.endswith((".", "!", "?")))


def is_prose(words: str) -> bool:
    """Whether the words are a sentence, or a piece of one."""
    return is_sentence(words) or bool(PREPOSITION.search(re.sub(BRACKETED, "", words)))


def is_title(words: str) -> bool:
    """Whether the words are short and no prose: a name, a profession or a thing."""
    most_words = MOST_WORDS_IN_A_LOWER_CASE_TITLE if words[:1].islower() else MOST_WORDS_IN_A_TITLE
    words = re.sub(BRACKETED, "", words)
    return len(words.split()) <= most_words and not is_prose(words) and not NEVER_IN_A_TITLE.search(words)


def is_like_a_name(words: str) -> bool:
    """Whether the words are all in capitals as a name's are, and none is a heading's."""
    bare = re.sub(rf'{BRACKETED}|"[^"]*"|“[^”]*”', "", words)
    name_words = [
        word for word in bare.split() if word not in NAME_PARTICLES and not re.fullmatch(r"[A-Z]\.", word)
    ]
    if not name_words or not is_title(bare) or is_career(bare) or is_surely_gear(bare):
        return False
    has_capitals = all(word != word.lower() or not word.isascii() for word in name_words)
    return has_capitals and not has_word_from(" ".join(name_words), "heading_words")


def is_profession(words: str) -> bool:
    """Whether the words could be a profession."""
    most_words = MOST_WORDS_IN_A_PROFESSION
    if words.istitle():
        most_words += 1
    is_short = 0 < len(re.sub(BRACKETED, "", words).split()) <= most_words
    is_innocent = not NEVER_IN_A_PROFESSION.search(words) and not has_word_from(words, "spoilers")
    return is_short and is_title(words) and is_innocent


def is_career(words: str) -> bool:
    """Whether the words are a career or a rank and nothing more, so hold no name."""
    plain = plain_words(re.sub(BRACKETED, "", words)).split()
    if not plain or (not _is_career_word(plain[-1]) and plain[-1] not in ("ret", "retd", "retired")):
        return False
    return any(map(_is_career_word, plain)) and all(
        _is_career_word(word) or is_one_of(word, "career_qualifiers", "species") for word in plain
    )


def ends_like_a_career(words: str) -> bool:
    """Whether the last word is a career's, as in "Ferry Pilot", but also in "Ann Hunter"."""
    plain = plain_words(re.sub(BRACKETED, "", words)).split()
    return bool(plain) and _is_career_word(plain[-1])


def _is_career_word(word: str) -> bool:
    return is_one_of(word, "services", "ranks", "careers")


def part_career_from_name(words: str) -> tuple[str, str]:
    """A career that stands before a name, and the name. A rank or a title alone stays with the name."""
    typed = words.split()
    for count in range(len(typed) - 1, 0, -1):
        career, name = " ".join(typed[:count]), " ".join(typed[count:])
        is_only_a_rank = not has_word_from(career, "services", "careers") or plain_words(career) in (
            "doctor",
            "professor",
        )
        may_be_a_given_name = count == 1 and len(typed) == 2 and "-" not in career
        has_strange_qualifier = count == 2 < len(typed) - 1 and is_one_of(
            typed[1], "careers"
        )  # Salvage Agent
        if (
            (is_career(career) or has_strange_qualifier)
            and not is_only_a_rank
            and not may_be_a_given_name
            and not name[0].islower()
        ):
            return career, name
    return "", words


def is_surely_gear(item: str) -> bool:
    """Whether an item is a weapon or an armour, or one of the things that stat blocks often list."""
    if is_sentence(item):
        return False
    name = AFTER_THE_NAME.sub("", bare_name_of(item.rstrip(".")))
    last_word = plain_words(name).rpartition(" ")[2]
    if _is_gear_word(last_word) or name.lower() in ARMOUR_KINDS[1:]:
        return not is_career(name)
    if re.search(r"(?i)\b[x×] ?\d+\b", item) or WEAPON_WORD.search(name):
        return True
    return any(find_weapon(name, game.weapons) for game in ALL_GAMES)


def _is_gear_word(word: str) -> bool:
    """A long one may end a compound, as in "greatcoat"."""
    for spelling in (word, word.removesuffix("s")):
        if spelling in words_for("gear") or spelling.endswith(("coat", "scanner", "suit", "kit", "pack")):
            return True
    return False


@lru_cache(maxsize=4096)
def is_known_skill(name: str) -> bool:
    """Whether a label names a skill that these games have, or one of their weapons."""
    bare = re.sub(BRACKETED, "", name)
    return known_as(bare) in _known_skills() or any(find_weapon(bare, game.weapons) for game in ALL_GAMES)


@cache
def _known_skills() -> set[str]:
    return {known_as(skill) for skill in words_for("skills")}


def is_skill_name(item: str) -> bool:
    """Whether an item in a list of skills could be one, with or without its level."""
    if re.search(r"[\d)\]]$", item):
        return not is_sentence(item)
    return is_known_skill(item) or (
        is_title(item) and len(item.split()) < MOST_WORDS_IN_A_SKILL and not has_word_from(item, "spoilers")
    )


def are_skills(words: str) -> bool:
    """Whether the words are all skills with levels."""
    try:
        return all(_is_likely_skill(skill) for skill in read_skills(words))
    except Mistake:
        return False


def _is_likely_skill(skill: TypedSkill) -> bool:
    if skill.level is None or skill.level > HIGHEST_LIKELY_LEVEL:
        return False
    if NEVER_A_SKILL.search(skill.name) or is_one_of(skill.name, "unprinted_labels", "program_labels"):
        return is_known_skill(skill.name) or plain_words(skill.name) in ("languages", "psionics")
    return len(skill.name.split()) <= MOST_WORDS_IN_A_SKILL and not is_prose(skill.name)


def are_one_name(name: str, other_name: str) -> bool:
    """Whether one is the other, or a part of it: "Lee" and "Ann Lee"."""
    first, second = f" {plain_words(name)} ", f" {plain_words(other_name)} "
    return first in second or second in first
