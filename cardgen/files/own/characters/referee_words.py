"""The words with which people keep something from the players."""

import re

from cardgen.files.own.characters.other_languages import with_markers_in_english
from cardgen.files.own.vocabulary import LABELS, plain_words

REFEREE = r"(?:gm|g\.m\.|dm|ref|referee|games? ?master|keeper(?= only))"
PLAYERS = r"(?:the |any |other )?(?:players?|pcs)"
DO_NOT = r"(?:do not|don['’]?t|never|not to be|not to)"
MAY_NOT = r"(?:(?:do|does|must|should|may|can|will) ?not|(?:do|does|must|should|ca|wo)n['’]?t|never)"
KEPT_FROM_THE_PLAYERS = (
    rf"\b(?:not for {PLAYERS}"
    rf"|{DO_NOT} (?:tell|show|reveal|read|give|share|let)(?: this| that| it| out| aloud)*"
    rf"(?: to| with)? {PLAYERS}"
    rf"|{PLAYERS} {MAY_NOT} (?:know|see|read|learn|find out|be told)"
    rf"|(?:hidden|hide|secret|kept|keep|withheld|withhold|concealed)(?: this| that| it)? from {PLAYERS}"
    rf"|(?:unknown|unbeknown(?:st)?|not known|not shown|not visible|invisible) to {PLAYERS}"
    rf"|{DO_NOT} print(?:ed)?|not for print(?:ing)?|not on (?:the |her |his )?card"
    rf"|{DO_NOT} read (?:this |it )?(?:aloud|out)|for my eyes only|note to self"
    r"|reveal(?:ed)?(?: this| it)? (?:in|at|during|after) (?:act|scene|session))\b"
)
NAMES_THE_REFEREE = re.compile(
    rf"\b(?!dm \d)(?:{REFEREE}(?:'?s)?(?!'?s? copy)|spoilers?|behind the screen|players (?:keep out|stop))\b"
    rf"|{KEPT_FROM_THE_PLAYERS}"
)
MODIFIER_LABEL = re.compile(r"(?:str|dex|end|int|edu|soc|dice)\w* (?:dm|mod|modifier)s?|dms?")


def is_for_the_referee(label: str) -> bool:
    """Whether a label or a heading marks what follows as not for the players."""
    words = plain_words(with_markers_in_english(label).text)
    if NAMES_THE_REFEREE.search(words):
        return not MODIFIER_LABEL.fullmatch(words)
    return names_a_secret(label)


def names_a_secret(label: str) -> bool:
    """As "Hidden agenda" does, and "Secret service" does not."""
    words = set(plain_words(label).split())
    of_secrecy = words & LABELS.words_for("words_of_secrecy")
    return bool(of_secrecy) and words - of_secrecy <= LABELS.words_for("things_kept_secret")
