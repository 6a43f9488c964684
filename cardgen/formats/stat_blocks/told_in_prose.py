"""The facts that a sentence about a character states beyond doubt: "He has Rifle-2, and owns a tent"."""

import re
from collections.abc import Iterator

from cardgen.formats.stat_blocks import patterns
from cardgen.formats.stat_blocks.unlabelled import Fact
from cardgen.formats.vocabulary import has_word_from
from cardgen.formats.word_kinds import is_career, is_known_skill, is_surely_gear, sentences_in

DENIAL_OR_ANOTHER = re.compile(
    r"(?i)\b(?:not|no|never|if|will|would|once|used|lost|claims?|pretends?|whose|brother|sister)\b|n't"
)
SKILL = re.compile(
    r"(?P<name>(?:[A-Z][\w/'’]*(?:-[A-Za-z]+)* ){0,2}[A-Z][\w/'’]*"
    r"(?:-[A-Za-z]+)*(?: \([\w ]+\))?)[-–](?P<level>\d)\b"
)
CASH = re.compile(
    r"(?i)\b(?:has|have|get|got|with|and|carries|plus) (?:only |just |about "
    rf"|some )?({patterns.MONEY})(?! (?:of |in )?(?:\w+ )?debt| owed| price| bounty)"
)
AGE = re.compile(
    r"(?i)\b(?:aged?|s?he'?s|s?he is|and is|now) (1[89]"
    r"|[2-9]\d)\b(?![ -]?[a-z%]{3,}(?<!and)(?<!now))|\b(1[89]|[2-9]\d)[- ]years?[- ]old"
)
TERMS = re.compile(rf"(?i)(?<![\w/.])([1-9]|{'|'.join(patterns.NUMBER_WORDS)})[- ]terms?\b")
PAST_CAREER = re.compile(
    r"(?i)\b((?:ex-|retired |former )\w+(?: \w+)?)|\bterms? (?:in|with|as|of) (?:the "
    r"|an? )?(\w+(?: \w+)?)|\b(?:out of|served in|left) the (\w+)|\bterm (\w+(?: \w+)?)"
)
OWNING = re.compile(
    r"(?i)\b(?:owns|carries|carrying|wears|wearing|has|armed with"
    r"|mustered out with|packs|get|got|bought|buying|plus) "
)
BETWEEN_THINGS = re.compile(r",? (?:and|plus) |[,;] ")
LONGEST_SENTENCE = 400  # letters
ARTICLE = re.compile(r"(?i)^(?:(?:nothing but|only|just|also) )?(?:an?|his|her|their|some) ")


def facts_told_in(prose: str) -> Iterator[Fact]:
    """A sentence that denies, supposes or gives away anything yields nothing."""
    if has_word_from(prose, "spoilers"):
        return
    for sentence in (
        clause for whole in sentences_in(prose) for clause in re.split(r"(?<!nothing) but ", whole)
    ):
        if len(sentence) > LONGEST_SENTENCE or DENIAL_OR_ANOTHER.search(sentence):
            continue
        yield from _skills_in(sentence)
        yield from _gear_in(sentence)
        yield from _past_in(sentence)
        cash = CASH.search(sentence)
        if cash:
            yield Fact("cash", cash[1])


def _skills_in(sentence: str) -> Iterator[Fact]:
    """They count if any is a skill that these games have."""
    skills = list(SKILL.finditer(sentence))
    names = [_without_words_before(skill["name"]) for skill in skills]
    if any(map(is_known_skill, names)):
        yield Fact(
            "skills", ", ".join(f"{name}-{skill['level']}" for name, skill in zip(names, skills, strict=True))
        )


def _without_words_before(name: str) -> str:
    """A capital that only starts the sentence is no part of the skill."""
    rest = name.partition(" ")[2]
    return rest if rest and not is_known_skill(name) and is_known_skill(rest) else name


def _gear_in(sentence: str) -> Iterator[Fact]:
    owning = OWNING.search(sentence)
    if owning:
        things = [
            ARTICLE.sub("", OWNING.split(thing)[-1])
            for thing in BETWEEN_THINGS.split(sentence[owning.end() :].rstrip("."))
        ]
        gear = [thing for thing in things if is_surely_gear(thing) and not SKILL.search(thing)]
        if gear:
            yield Fact("gear", ", ".join(gear))


def _past_in(sentence: str) -> Iterator[Fact]:
    age = AGE.search(sentence)
    if age:
        yield Fact("age", age[1] or age[2])
    terms = TERMS.findall(sentence)
    if len(terms) == 1:
        count = terms[0].lower()
        yield Fact("terms", count if count.isdigit() else str(patterns.NUMBER_WORDS.index(count) + 1))
    for match in PAST_CAREER.finditer(sentence):
        words = match[match.lastindex or 0]
        careers = [career for career in (words, words.rpartition(" ")[0]) if is_career(career)]
        if careers:
            yield Fact("profession", careers[0])
            return
