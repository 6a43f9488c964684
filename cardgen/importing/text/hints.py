"""The values that a card may lack, going by the words that were not understood."""

import re
from collections.abc import Collection, Mapping

from cardgen.importing.text.names import phrases_in
from cardgen.importing.text.pieces import WORDS, has_scores, pieces_in
from cardgen.importing.word_kinds import VOCABULARY, is_profession, is_surely_gear
from cardgen.model.skills import known_as

PART_OF_A_UPP = re.compile(r"\b(?=\w*\d)(?=\w*[A-F])[0-9A-F]{5,7}\b")
BARE_SUM = re.compile(r"(?:\w+: )?[\d,]{5,}\W*")


def keys_hinted_at(
    text: str, given: Mapping[str, str], skills: Collection[str], is_by_the_name: bool
) -> set[str]:
    """But for those that are given. Scores, skills and gear may be given, and still be short."""
    pieces = pieces_in(text)
    kinds = {piece.kind for piece in pieces}
    phrases = phrases_in(pieces)
    words = " ".join(piece.text for piece in pieces if piece.kind == WORDS)
    names_a_career = VOCABULARY.has_word_from(words, "services", "careers") or (
        is_by_the_name and any(is_profession(phrase.text) and " " in phrase.text for phrase in phrases)
    )
    has_other_scores = has_scores(pieces) and not any(piece.value == given.get("upp") for piece in pieces)
    hints = {
        "age": "age" in kinds,
        "cash": "cash" in kinds or BARE_SUM.fullmatch(text),
        "scores": has_other_scores or ("upp" not in given and PART_OF_A_UPP.search(text)),
        "skills": any(piece.kind == "skills" and known_as(piece.label) not in skills for piece in pieces),
        "profession": names_a_career and "service" not in given,
        "gear": any(is_surely_gear(phrase.text) and not phrase.is_aside for phrase in phrases),
    }
    settled = {key for key, value in given.items() if not VOCABULARY.is_one_of(value, "ranks")}  # no career
    return {key for key, is_hinted_at in hints.items() if is_hinted_at and key not in settled}
