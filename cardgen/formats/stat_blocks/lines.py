"""What one line of a stat block says."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from cardgen.formats.characters.scores import CHARACTERISTIC_SYNONYMS, SIX_KEYS
from cardgen.formats.stat_blocks import patterns
from cardgen.formats.stat_blocks.word_kinds import are_skills, is_sentence
from cardgen.problems import quoted
from cardgen.typed_text import normal_key, split_list

BULLETS_AND_BOLD = re.compile(r"^(?:#+|[-*•>]|\d{1,3}[.)])\s+|\*\*|__")
NPC_PREFIX = re.compile(r"(?i)(?:npc|patron|villain|foe|enemy) ?\d*: (?!(?:yes|no|true|false)$)")
# What no label makes a fact: a generator's first throw, or a life story.
ASIDE = re.compile(r"(?i)(?:rolled|initial|starting|original) \w+:|background ?:(?:.*[.!?]|(?: \S+){6}.*|)$")
TERMS_AT_END = re.compile(r",? ?\(?(\d+) terms?\)?$")
NAME_THEN_ONE_WORD = re.compile(r"(?:[A-Z]\S+\s+){2,4}\w+\s*")
GAP = "\t"  # stands where a fact was taken out
EMPTIED_BRACKETS = re.compile(rf"[(\[]([ ,;]*{GAP}[ ,;{GAP}]*)[)\]]")
LEAST_SCORES_AMONG_WORDS = 3


class Fact(NamedTuple):
    """A character's key, and the text for it."""

    key: str
    text: str


@dataclass
class Line:
    """One line, and what was made of it."""

    number: int
    text: str
    facts: list[Fact] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # the phrases that gave no fact
    doubts: list[str] = field(default_factory=list)
    is_labelled: bool = False

    def has_any(self, *keys: str) -> bool:
        """Whether it gives one of these keys."""
        return any(fact.key in keys for fact in self.facts)

    @property
    def has_scores(self) -> bool:
        return self.has_any("upp", *SIX_KEYS)


class UppLikelihood(IntEnum):
    """How surely six letters or digits are a UPP."""

    NONE = 0
    ALL_LETTERS = 1  # which may be a name, such as FACADE
    LIKELY = 2
    MARKED = 3  # by brackets or a label


def read_line(number: int, text: str) -> Line:
    """The facts in a line, and the words that are left."""
    line = Line(number, text)
    rest = BULLETS_AND_BOLD.sub("", text.replace("\xa0", " ").strip())
    npc_prefix = NPC_PREFIX.match(rest)
    if ASIDE.match(rest):
        line.words = [rest]
    elif npc_prefix and patterns.UPP.search(rest):
        _read_unlabelled(line, rest[npc_prefix.end() :])
        if line.facts:
            line.facts.append(Fact("npc", "yes"))
    elif patterns.LABEL.match(rest):
        line.is_labelled = True
        _read_labelled(line, rest)
    else:
        _read_unlabelled(line, rest)
    return line


def _read_labelled(line: Line, text: str) -> None:
    label = patterns.LABEL.search(text)
    while label:
        key = patterns.KEY_FOR_LABEL[normal_key(label[1])]
        next_label = None
        if key not in patterns.KEYS_THAT_TAKE_THE_LINE:
            next_label = patterns.LABEL.search(text, label.end())
        if next_label:
            value = text[label.end() : next_label.start()].strip().rstrip(",;| \t")
        else:
            value = text[label.end() :].strip()
        terms = TERMS_AT_END.search(value) if key in ("profession", "service") else None
        if key == "upp" and patterns.NAMED_SCORE.match(value):
            _read_unlabelled(line, value)
        elif label[1].lower() == "benefits":
            _read_benefits(line, value)
        elif terms:
            line.facts += [Fact(key, value[: terms.start()]), Fact("terms", terms[1])]
        else:
            line.facts.append(Fact(key, value))
        label = next_label


def _read_benefits(line: Line, benefits: str) -> None:
    """Generators list cash and pension among the gear."""
    gear = []
    for item in split_list(benefits):
        for key, pattern in patterns.UNLABELLED_FACTS:
            fact = pattern.fullmatch(item)
            if fact:
                line.facts.append(Fact(key, fact[1]))
                break
        else:
            gear.append(item)
    line.facts.append(Fact("gear", ", ".join(gear)))


def _read_unlabelled(line: Line, rest: str) -> None:
    label = patterns.LABEL.search(rest)
    if label and patterns.UPP.search(rest, 0, label.start()):  # Ann Lee 777777 Skills: Pilot-1
        _read_labelled(line, rest)
        rest = rest[: label.start()]
    rest = re.sub(r" {2,}|\|", GAP, rest)
    rest = _take_named_scores(line, rest)
    rest = _take_sums_ages_and_terms(line, rest)
    if not line.has_any(*SIX_KEYS):
        rest = _take_upp(line, rest)
    for part in EMPTIED_BRACKETS.sub(GAP, rest).split(GAP):
        for item in split_list(part):
            _take_skills_or_words(line, item.strip(" :-–—"))
    if _is_prose(line):
        line.facts = []
        line.doubts = []
        line.words = [line.text.strip()]


def _take_named_scores(line: Line, rest: str) -> str:
    """Such as "STR 7 DEX 9". One or two among other words are more likely prose."""
    scores = patterns.NAMED_SCORE.findall(rest)
    has_other_words = bool(patterns.NAMED_SCORE.sub("", rest).strip(f" ,;{GAP}"))
    if has_other_words and len(scores) < LEAST_SCORES_AMONG_WORDS:
        return rest
    line.facts += [
        Fact(CHARACTERISTIC_SYNONYMS.get(normal_key(name), name.lower()), value) for name, value in scores
    ]
    return patterns.NAMED_SCORE.sub(GAP, rest)


def _take_sums_ages_and_terms(line: Line, rest: str) -> str:
    ambiguous = patterns.PENSION_BETWEEN_SUMS.search(rest)
    if ambiguous:
        line.doubts.append(
            f"either sum may be the pension; took {quoted(ambiguous[1])}. Part them with a comma"
        )
    for key, pattern in patterns.UNLABELLED_FACTS:
        line.facts += [Fact(key, match[1]) for match in pattern.finditer(rest)]
        rest = pattern.sub(GAP, rest)
    return rest


def _take_skills_or_words(line: Line, words: str) -> None:
    if not re.search(r"\w", words):
        return
    if are_skills(words):
        line.facts.append(Fact("skills", words))
    else:
        line.words.append(words)


def _take_upp(line: Line, rest: str) -> str:
    upp = _likeliest_upp(line, rest) or _mistyped_upp(line, rest)
    if not upp:
        return rest
    line.facts.append(Fact("upp", upp["digits"]))
    return rest[: upp.start()] + GAP + rest[upp.end() :]


def _likeliest_upp(line: Line, rest: str) -> re.Match[str] | None:
    """Of equals it is the last, since the name comes first."""
    likelihoods = {match: _likelihood_of_upp(match) for match in patterns.UPP.finditer(rest)}
    best = max(likelihoods.values(), default=UppLikelihood.NONE)
    if best == UppLikelihood.NONE:
        return None
    *rivals, taken = [match for match, likelihood in likelihoods.items() if likelihood == best]
    if rivals:
        first, last = quoted(rivals[0]["digits"]), quoted(taken["digits"])
        line.doubts.append(
            f"either {first} or {last} may be the UPP; took {last}. Put it in [brackets] to be sure"
        )
    return taken


def _likelihood_of_upp(match: re.Match[str]) -> UppLikelihood:
    typed = match["digits"]
    is_marked = match[0] != typed or match.string[: match.start()].endswith(("[", "("))
    digit_count = sum(letter.isdigit() for letter in typed[:7])
    if digit_count == 0:
        if not re.fullmatch(r"[A-F]{3}-?[A-F]{3}(-\w)?", typed):
            return UppLikelihood.NONE
        return UppLikelihood.LIKELY if is_marked else UppLikelihood.ALL_LETTERS
    if digit_count < 3 and max(typed.upper()) > "H":  # a code name, such as XR2BOT
        return UppLikelihood.NONE
    return UppLikelihood.MARKED if is_marked else UppLikelihood.LIKELY


def _mistyped_upp(line: Line, rest: str) -> re.Match[str] | None:
    """A near miss counts only where a UPP is due: beside an age or terms, or after a bare name."""
    match = patterns.MISTYPED_UPP.search(rest)
    if match is None or line.has_any("age", "terms"):
        return match
    could_be_a_year = len(match[0]) == 4
    if not could_be_a_year and NAME_THEN_ONE_WORD.fullmatch(rest):
        return match
    return None


def _is_prose(line: Line) -> bool:
    """Prose may hold a sum or six digits, and neither is a fact about the character."""
    if line.has_scores and line.has_any("age", "terms", "skills"):
        return False
    return bool(line.words) and is_sentence(line.words[0])
