"""The facts in unlabelled text. A sentence is kept for the referee, and gives what it states plainly."""

import re
from collections.abc import Iterator
from itertools import takewhile

from cardgen.importing.text.pieces import LABEL, RULES, SUM, UNREAD, WORDS, Piece, has_scores, pieces_in
from cardgen.importing.word_kinds import (
    is_career,
    is_like_a_name,
    is_sentence,
    is_surely_gear,
    is_title,
    sentences_in,
)
from cardgen.model.skills import known_as
from cardgen.typed_text import split_list

CARRIES = re.compile(r"(?i)\b(?:carr(?:ies|ying)|owns|armed with|(?P<has>has)) (nothing but )?(?P<items>.+)")
BEFORE_A_SUM_OF_THEIR_OWN = re.compile(r"(?i)\b(?:has|with|and|plus)\s*$|^\s*$")
FORMER_CAREER = re.compile(r"\b(?i:ex-|former |retired )[A-Z]\w+")
ENDS_WITH_A_NAME = re.compile(r"[A-Z]\S+ [A-Z][a-z]\S+ [(\[]?$")


def unlabelled_facts(text: str) -> list[Piece]:
    return [piece for sentence in sentences_in(text) if sentence for piece in _facts_in_sentence(sentence)]


def _facts_in_sentence(text: str) -> list[Piece]:
    pieces = pieces_in(text)
    opens_with_a_name = is_like_a_name(re.split(r" (?=\d)", text)[0])
    is_a_heading = opens_with_a_name or any(piece.kind == "age" for piece in pieces)
    if is_a_heading and not has_scores(pieces):
        pieces = pieces_in(text, RULES)
    if not is_sentence(_without_closing_remark(text, pieces)) and not CARRIES.match(text):
        return pieces
    gear = list(_gear_carried(text))
    things_found = len(gear) + len(re.findall(SUM, text))
    is_only_a_list = CARRIES.match(text) and things_found > len(re.findall(r",| and | \+ ", text))
    return [Piece(LABEL if is_only_a_list else UNREAD, text), *_plainly_stated(pieces), *gear]


def _without_closing_remark(text: str, pieces: list[Piece]) -> str:
    """A line of facts may end in a sentence, and is still no sentence itself."""
    head = takewhile(lambda piece: piece.kind != "skills", pieces)
    facts = [index for index, piece in enumerate(head) if piece.kind in ("upp", "score", "age", "gender")]
    if not facts:
        return text
    return ", ".join(piece.text for piece in pieces[: facts[-1]] if piece.kind == WORDS)


def _plainly_stated(pieces: list[Piece]) -> Iterator[Piece]:
    """One skill may be a task's, and a sum or an age may be anybody's."""
    skill_count = len({known_as(piece.label) for piece in pieces if piece.kind == "skills"})
    is_of_a_person = skill_count or any(piece.kind == "age" for piece in pieces)
    for before, piece in zip([Piece(WORDS, ""), *pieces], pieces, strict=False):
        is_plain = {
            "upp": piece.text.startswith("UPP") or ENDS_WITH_A_NAME.search(before.text) or is_of_a_person,
            "score": has_scores(pieces),
            "age": has_scores(pieces),
            "skills": skill_count > 1,
            "cash": BEFORE_A_SUM_OF_THEIR_OWN.search(before.text),
        }
        if is_plain.get(piece.kind):
            yield piece
        if FORMER_CAREER.match(piece.text) or (piece.kind == WORDS and has_scores(pieces)):
            careers = filter(is_career, FORMER_CAREER.findall(piece.text))
            yield from (Piece("profession", career, career) for career in careers)


def _gear_carried(text: str) -> Iterator[Piece]:
    """Someone may "have" or "carry" anything, so within a sentence only sure gear counts."""
    carries = CARRIES.search(text)
    if not carries:
        return
    opens_a_list = carries.start() <= len("They ") and not carries["has"]
    for words in split_list(re.sub(r" and | \+ ", ", ", re.sub(SUM, "", carries["items"]))):
        item = re.sub(r"^an? ", "", words.strip(" ."))
        if re.search(r"\D$", item) and is_title(item) and (opens_a_list or is_surely_gear(item)):
            yield Piece("gear", item, item, "gear")
