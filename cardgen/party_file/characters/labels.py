"""Which key of a character a label means, in any format."""

import re
from functools import cache, lru_cache

from cardgen import limits
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.upp import SIX_KEYS
from cardgen.party_file.vocabulary import LABELS, plain_words
from cardgen.quick_start import regex
from cardgen.typed_text import BRACKETED, normal_key

REFEREE = r"(?:gm|dm|ref|referee|game ?master)"
NAMES_THE_REFEREE = regex(
    rf"\b(?:{REFEREE}(?:'?s)?|spoilers?|not for (?:the )?players"
    r"|behind the screen|players (?:keep out|stop))\b"
)
MODIFIER_LABEL = regex(r"(?:str|dex|end|int|edu|soc|dice)\w* (?:dm|mod|modifier)s?|dms?")
JOINED_LABELS = regex(r" and |[/&,+]")
WORDS_FOR_GEAR = "gear|stuff|kit|equipment|carrying|weapons|possessions"
WORD_IN_A_QUESTION = rf"(skills|{WORDS_FOR_GEAR}|cash|credits|money|career|age|upp)"
QUESTION = regex(  # as on a form: "What are you carrying?", "Gear you bought"
    rf"(?:what|which|how|list|any)\b.*?\b{WORD_IN_A_QUESTION}\b.*"
    rf"|{WORD_IN_A_QUESTION} (?:you|etc|carried|owned|known)\b.*"
)
NUMBER_OF_LABEL = regex(r" ?\d{1,2}$")  # Skill 1, Skill 2
MOST_WORDS_IN_A_LABEL = 8
MOST_LETTERS_IN_A_LABEL = 60


@cache
def firm_synonyms() -> dict[str, str]:
    return {normal_key(label): key for label, key in LABELS.keys_by_label("firm_labels").items()}


@cache
def _keys_by_plain_label() -> dict[str, str]:
    own = {plain_words(key): key for key in (*CHARACTER_KEYS, *SIX_KEYS, "weapons", "npc")}
    return LABELS.keys_by_label("loose_labels") | LABELS.keys_by_label("firm_labels") | own


@lru_cache(maxsize=4096)
def key_for_label(label: str) -> str:
    label = label[: limits.LINE]
    words = plain_words(label)
    if words in _keys_by_plain_label():
        return _keys_by_plain_label()[words]
    if len(words) > MOST_LETTERS_IN_A_LABEL:
        return ""
    if is_for_the_referee(label):
        return "secret"
    if len(words.split()) > MOST_WORDS_IN_A_LABEL or MODIFIER_LABEL.fullmatch(words):
        return ""
    without_brackets = re.sub(BRACKETED, "", label)  # Strength (STR), Cash (Cr)
    if re.search(r"\d[,.]?\d\d", without_brackets):  # Cr8,400
        return ""
    first_of_two = JOINED_LABELS.split(without_brackets.casefold())[0]  # Skills and training
    question = QUESTION.fullmatch(words)
    candidates = (without_brackets, first_of_two, question[question.lastindex or 0] if question else "")
    return next((key for key in map(_key_for_words, map(plain_words, candidates)) if key), "")


def _key_for_words(words: str) -> str:
    """Its number, its plural and any qualifiers before it change nothing."""
    known = _keys_by_plain_label()
    remaining = NUMBER_OF_LABEL.sub("", words).split()
    while remaining:
        phrase = " ".join(remaining)
        key = known.get(phrase) or known.get(phrase.removesuffix("s"))
        if LABELS.is_one_of(phrase, "player_groups") and phrase not in known:
            return ""
        if key:
            is_qualified = phrase != NUMBER_OF_LABEL.sub("", words)
            return "" if is_qualified and key in ("notes", "history") else key  # which may be the referee's
        qualifier = remaining.pop(0)
        is_about_the_ship = qualifier == "ship" and remaining != ["skills"]
        if qualifier not in LABELS.words_for("label_qualifiers") or is_about_the_ship:
            break
    return ""


def is_for_the_referee(label: str) -> bool:
    words = plain_words(label)
    if NAMES_THE_REFEREE.search(words):
        return not MODIFIER_LABEL.fullmatch(words)
    of_secrecy = LABELS.words_for("words_of_secrecy").intersection(words.split())
    return bool(of_secrecy) and set(words.split()) - of_secrecy <= LABELS.words_for("things_kept_secret")
