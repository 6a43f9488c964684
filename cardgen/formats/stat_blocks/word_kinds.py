"""Telling what kind of thing some words are: a sentence, a name, a rank, a skill or a piece of gear."""

import re

from cardgen.games import ALL_GAMES
from cardgen.model.skill_notation import TypedSkill, read_skills
from cardgen.model.weapons import find_weapon
from cardgen.problems import Mistake

SERVICE = r"navy|marines?|army|scouts?|merchants?|other"
RANK = (
    r"(?:lt\.? |lieutenant |force |\d(?:st|nd|rd|th) |first |second |third |fourth )?"
    r"(?:ensign|lieutenant|cmdr|commander|captain|admiral|major|colonel|brigadier|general|officer|sergeant)"
)
RANK_THEN_NAME = re.compile(rf"(?i)(?P<rank>(?:retired |ex-)?(?:{SERVICE}) {RANK}) (?P<name>.+)")
SERVICE_OR_RANK = re.compile(rf"(?i)(?:retired |ex-)?(?:(?:{SERVICE}) ?)?(?:{RANK})?")
SENTENCE_WORD = "is|was|are|were|has|have|had|he|she|they|his|her|their|to|with|who|will|that|at|in|for|on|it"
NOT_IN_PRONOUNS = r"(?!/)(?<!/her)"  # as in she/her
FULL_STOP_THEN_CAPITAL = r"(?<=[a-z]{4})[.!?] [A-Z]"
SIGN_OF_A_SENTENCE = re.compile(rf"\b(?:{SENTENCE_WORD})\b{NOT_IN_PRONOUNS}|{FULL_STOP_THEN_CAPITAL}")
NEVER_IN_A_TITLE = re.compile(r"[a-z]{4}[.!?]$|:|(?i:secret)")
NEVER_IN_A_PROFESSION = re.compile(r"\d|\b(?:the|an?|terms?|years?)\b")
NEVER_A_SKILL = re.compile(
    r"(?i)^(?:term|rank|age|level|hits|armou?r|page|chapter|room|scene|table|part|act|npc)$|^\(|\btl$|:"
)
SIGN_OF_GEAR = re.compile(
    r"(?i)\b(?:passage|psg|TAS|travellers'? aid|armou?r|vacc suit|kit|ship|trader|x ?\d+)\b"
)
MOST_WORDS_IN_A_TITLE = 6
MOST_WORDS_IN_A_LOWER_CASE_TITLE = 2
MOST_WORDS_IN_A_PROFESSION = 3  # and one more if each has a capital
MOST_WORDS_IN_A_SKILL = 5
HIGHEST_LIKELY_LEVEL = 9


def is_sentence(words: str) -> bool:
    """Whether the words read as prose."""
    return SIGN_OF_A_SENTENCE.search(words) is not None


def is_title(words: str) -> bool:
    """Whether the words are short and no sentence: a name, a profession or a thing."""
    most_words = MOST_WORDS_IN_A_TITLE if words[:1].isupper() else MOST_WORDS_IN_A_LOWER_CASE_TITLE
    return len(words.split()) <= most_words and not is_sentence(words) and not NEVER_IN_A_TITLE.search(words)


def is_profession(words: str) -> bool:
    """Whether the words could be a profession."""
    most_words = MOST_WORDS_IN_A_PROFESSION
    if words.istitle():
        most_words += 1
    return len(words.split()) <= most_words and is_title(words) and not NEVER_IN_A_PROFESSION.search(words)


def is_service_or_rank(words: str) -> bool:
    """Whether the words are a service or a rank and nothing more, so hold no name."""
    return SERVICE_OR_RANK.fullmatch(words) is not None


def is_surely_gear(item: str) -> bool:
    """Whether an item is a weapon in any game, or one of the things that stat blocks often list."""
    if is_sentence(item):
        return False
    return bool(SIGN_OF_GEAR.search(item)) or any(find_weapon(item, game.weapons) for game in ALL_GAMES)


def are_skills(words: str) -> bool:
    """Whether the words are all skills with levels."""
    try:
        return all(_is_likely_skill(skill) for skill in read_skills(words))
    except Mistake:
        return False


def _is_likely_skill(skill: TypedSkill) -> bool:
    if skill.level is None or skill.level > HIGHEST_LIKELY_LEVEL:
        return False
    is_short = len(skill.name.split()) <= MOST_WORDS_IN_A_SKILL
    return is_short and not is_sentence(skill.name) and not NEVER_A_SKILL.search(skill.name)
