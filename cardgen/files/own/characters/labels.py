"""Which key of a character a label means, in any format."""

import re
from functools import cache, lru_cache

from cardgen.files.own.characters.referee_words import MODIFIER_LABEL, is_for_the_referee
from cardgen.files.own.vocabulary import LABELS, plain_words
from cardgen.model.audience import EVERYONE, PLAYER
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys import kinds
from cardgen.model.upp import SIX_KEYS
from cardgen.reading import limits
from cardgen.words.terms import scores_by_spelling
from cardgen.words.typed_text import BRACKETED, normal_key

JOINED_LABELS = re.compile(r" and |[/&,+]")
WORDS_FOR_GEAR = "gear|stuff|kit|equipment|carrying|weapons|possessions"
WORD_IN_A_QUESTION = rf"(skills|{WORDS_FOR_GEAR}|cash|credits|money|career|age|upp)"
QUESTION = re.compile(  # as on a form: "What are you carrying?", "Gear you bought"
    rf"(?:what|which|how|list|any)\b.*?\b{WORD_IN_A_QUESTION}\b.*"
    rf"|{WORD_IN_A_QUESTION} (?:you|etc|carried|owned|known)\b.*"
)
NUMBER_OF_LABEL = re.compile(r" ?\d{1,2}$")  # Skill 1, Skill 2
KEYS_THAT_MAY_BE_QUALIFIED = ("skills", "gear", "weapons", "armour", "cash")  # as in "Armour in use"
MOST_WORDS_IN_A_LABEL = 8
MOST_LETTERS_IN_A_LABEL = 120
PARTS_OF_A_LABEL = re.compile(r"[/&,+()\[\]]")
AUDIENCES = dict.fromkeys(("weapons", *SIX_KEYS), EVERYONE) | {
    name: key.audience for name, key in CHARACTER_KEYS.items()
}
KEYS_FOR_EVERYONE = {name for name, audience in AUDIENCES.items() if audience is EVERYONE}
KEYS_FOR_PLAYERS = {name for name, audience in AUDIENCES.items() if PLAYER.may_read(audience)}
# A number, a score or a skill with its level is the same thing under any label. Free text may be anything.
KEYS_OF_FREE_TEXT = {"weapons", "armour", "first_name", "last_name"} | {
    name
    for name, key in CHARACTER_KEYS.items()
    if name in KEYS_FOR_PLAYERS and key.kind not in (kinds.NUMBER, kinds.CODE, kinds.SKILLS, kinds.ABILITIES)
}


@cache
def firm_synonyms() -> dict[str, str]:
    """The other spellings of keys that a file of our own shape may rely on."""
    return {normal_key(label): key for label, key in LABELS.keys_by_label("firm_labels").items()}


@cache
def _keys_by_plain_label() -> dict[str, str]:
    own = {plain_words(key): key for key in (*CHARACTER_KEYS, *SIX_KEYS, "weapons", "npc")}
    scores = {plain_words(name): score.lower() for name, score in scores_by_spelling().items()}
    scores = {name: key for name, key in scores.items() if key in SIX_KEYS}
    return scores | LABELS.keys_by_label("loose_labels") | LABELS.keys_by_label("firm_labels") | own


@lru_cache(maxsize=4096)
def key_for_label(label: str) -> str:
    """Or nothing, for one that is unknown, or that heads free text and is not wholly understood."""
    label = label[: limits.LINE]
    words = plain_words(label)
    if words in _keys_by_plain_label():
        return _keys_by_plain_label()[words]
    if len(words) > MOST_LETTERS_IN_A_LABEL:
        return ""
    if is_for_the_referee(label) or _is_private_beside_a_known_label(label):
        return "secret"
    key = _likely_key_for(label)
    return key if key not in KEYS_OF_FREE_TEXT or _is_wholly_understood(label, key) else ""


def is_partly_understood(label: str) -> bool:
    """As "Notes (act 3)" is. What stands under it is a character's, but may not be for their card."""
    return not key_for_label(label) and _likely_key_for(label[: limits.LINE]) in KEYS_OF_FREE_TEXT


def _likely_key_for(label: str) -> str:
    words = plain_words(label)
    if len(words.split()) > MOST_WORDS_IN_A_LABEL or MODIFIER_LABEL.fullmatch(words):
        return ""
    without_brackets = re.sub(BRACKETED, "", label)  # Strength (STR), Cash (Cr)
    if re.search(r"\d[,.]?\d\d", without_brackets):  # Cr8,400
        return ""
    first_of_two = JOINED_LABELS.split(without_brackets.casefold())[0]  # Skills and training
    question = QUESTION.fullmatch(words)
    asked_for = question[question.lastindex or 0] if question else ""
    own_words = " ".join(
        word for word in words.split() if not LABELS.is_one_of(word, "label_qualifiers", "label_fillers")
    )
    is_only_qualified = (
        "ship" not in words.split() and _key_for_words(own_words) in KEYS_THAT_MAY_BE_QUALIFIED
    )
    candidates = (without_brackets, first_of_two, asked_for, own_words if is_only_qualified else "")
    return next((key for key in map(_key_for_words, map(plain_words, candidates)) if key), "")


def _is_private_beside_a_known_label(label: str) -> bool:
    """Such as "Skills (covert)", or "Hidden weapons"."""
    words = plain_words(label).split()
    others = [word for word in words if not LABELS.is_one_of(word, "words_of_secrecy", "words_of_hiding")]
    if others == words:
        return False
    meanings = (_likely_key_for(label), _key_for_words(" ".join(others)), _key_for_words(words[0]))
    return any(key in KEYS_FOR_PLAYERS for key in meanings)


def _is_wholly_understood(label: str, key: str) -> bool:
    """Each part names this key, or another that everyone may read, or says only how to fill it in."""
    parts = [plain_words(part) for part in PARTS_OF_A_LABEL.split(label.casefold())]
    doubtful_words = [word for part in parts if not _is_harmless(part, key) for word in part.split()]
    return all(_is_harmless(word, key) for word in doubtful_words)


def _is_harmless(words: str, key: str) -> bool:
    is_filler = words.isdigit() or LABELS.is_one_of(words, "label_qualifiers", "label_fillers")
    return is_filler or _key_for_words(words) in (key, *KEYS_FOR_EVERYONE)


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
