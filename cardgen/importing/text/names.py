"""The name, if any, that a line offers, and how much that is worth."""

import re
from typing import NamedTuple

from cardgen.importing import word_kinds
from cardgen.importing.more_scores import is_a_score
from cardgen.importing.text.facts import ASIDE
from cardgen.importing.text.pieces import UNREAD, WORDS, Piece, has_scores
from cardgen.importing.text.rows import Row
from cardgen.importing.word_kinds import is_like_a_name
from cardgen.party_file.characters.labels import key_for_label

# What a name is worth, by where it stands.
UNDER_A_LABEL = 12
BESIDE_SCORES = 8
BESIDE_OTHER_FACTS = 7
AS_A_HEADING = 6
IN_BOLD = 5
OPENING_A_PARAGRAPH = 3
ALONE = 1
LESS_IF_IT_MAY_BE_ANOTHER_THING = 4

BETWEEN_PHRASES = re.compile(
    r"(?P<nickname>(?<=\w )\([A-Z][a-z]+\)(?= (?!Rank)[A-Z][a-z]| +$))|(?P<opens>[(\[])|(?P<closes>[)\]])"
    r"|\t| {2,}|[|·•;:—]|,(?! ?(?:Jr|Sr|I{1,3}|IV|V|PhD)\b)| [-–]+ |$"
)
LOOSE_MARKS = re.compile(r"^[^\w\"“']+|(?:(?<![JS]r)(?<!\b[A-Z])\.|[^\w\"”'.)])+$")
QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
NAME_IN_A_SENTENCE = re.compile(r"\b(?:[A-Z][^\s\d,]*[a-z] ){1,3}[A-Z][^\s\d,]*[a-z]")
PERSONAL_FACTS = {"age", "gender", "skills", "npc"}


class Phrase(NamedTuple):
    text: str
    is_aside: bool  # it is in brackets, or after a list
    piece: int  # the index of the piece that it is in


class Naming(NamedTuple):
    name: str
    worth: int
    phrases: tuple[Phrase, ...] = ()  # that make it

    @property
    def is_sure(self) -> bool:
        """Whether somebody begins here, whatever stands above."""
        return self.worth >= BESIDE_OTHER_FACTS


def phrases_in(pieces: list[Piece]) -> list[Phrase]:
    phrases = []
    depth = 0
    for index, piece in enumerate(pieces):
        start = 0
        for end in BETWEEN_PHRASES.finditer(piece.text) if piece.kind in (WORDS, ASIDE) else ():
            if end["nickname"] and is_like_a_name(end[0][1:-1]):
                continue
            words = LOOSE_MARKS.sub("", piece.text[start : end.start()].strip())
            if any(map(str.isalnum, words)):
                phrases.append(Phrase(words, depth > 0 or piece.kind == ASIDE, index))
            if end["nickname"]:
                phrases.append(Phrase(end[0][1:-1], True, index))
            depth = max(0, depth + bool(end["opens"]) - bool(end["closes"]))
            start = end.end()
    return phrases


def naming_in(row: Row, pieces: list[Piece]) -> Naming | None:
    for piece in pieces:
        if piece.kind == "name" and piece.value:
            return Naming(piece.value, UNDER_A_LABEL)
    facts = [index for index, piece in enumerate(pieces) if piece.kind not in (WORDS, "upp", "npc")]
    opening = pieces[: min(facts, default=len(pieces))]
    if row.is_bold and not opening:  # a name in bold may open a sentence
        opening = [piece.of_kind(WORDS) for piece in pieces[:1] if piece.kind == UNREAD]
    own = _phrases_of_the_name([one for one in phrases_in(opening) if not one.is_aside], has_scores(pieces))
    if row.heading_level and word_kinds.is_career(row.text):  # as "Thug" may head an NPC
        return Naming(row.text, ALONE, tuple(phrases_in(pieces)))
    name = ", ".join(map(_name_in, own))
    is_a_label = key_for_label(name) or is_a_score(name)
    if not own or row.text.endswith(",") or (is_a_label and not has_scores(pieces)):
        return _naming_in_a_sentence(pieces)
    worth = _worth_of_place(row, pieces)
    if (
        word_kinds.ends_like_a_career(name)
        or word_kinds.is_surely_gear(name)
        or word_kinds.is_known_skill(name)
    ):
        worth = max(ALONE, worth - LESS_IF_IT_MAY_BE_ANOTHER_THING)
    return Naming(name[1:-1] if QUOTED.fullmatch(name) else name, worth, own)


def _phrases_of_the_name(phrases: list[Phrase], is_beside_scores: bool) -> tuple[Phrase, ...]:
    """A full name in quotes comes first. Two single words are a family name and a given one."""
    phrases = [one for one in phrases if not word_kinds.is_career(one.text) and not one.text.isdigit()]
    if phrases[1:] and QUOTED.fullmatch(phrases[1].text) and " " in phrases[1].text:
        del phrases[0]
    phrases = phrases[:2]
    names = [one for one in phrases if is_like_a_name(word_kinds.part_career_from_name(_name_in(one))[1])]
    if is_beside_scores and not names:
        names = [one for one in phrases[:1] if is_like_a_name(re.sub(r"[\W_]", " ", one.text).title())]
    if names[:1] != phrases[:1] and not phrases[0].text.islower():  # as a player's handle may be
        return ()
    are_single_words = not any(" " in one.text for one in names)
    return tuple(names if are_single_words and len({one.piece for one in names}) == 1 else names[:1])


def _name_in(phrase: Phrase) -> str:
    return re.sub(r"^\d{1,2}\.? +", "", phrase.text)


def _naming_in_a_sentence(pieces: list[Piece]) -> Naming | None:
    """Only beside scores."""
    if not has_scores(pieces):
        return None
    text = " ".join(piece.text for piece in pieces if piece.kind == UNREAD)
    names = filter(is_like_a_name, NAME_IN_A_SENTENCE.findall(text))
    return next((Naming(name, BESIDE_SCORES) for name in names), None)


def _worth_of_place(row: Row, pieces: list[Piece]) -> int:
    if has_scores(pieces):
        return BESIDE_SCORES
    if any(piece.kind in PERSONAL_FACTS for piece in pieces):
        return BESIDE_OTHER_FACTS
    if row.heading_level or row.is_bold:
        return AS_A_HEADING if row.heading_level else IN_BOLD
    return OPENING_A_PARAGRAPH if row.opens_paragraph else ALONE
