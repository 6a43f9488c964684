"""The marks by which a character's own keys say that they are an NPC."""

import re

from cardgen.files.own.characters.other_languages import with_markers_in_english
from cardgen.files.own.characters.referee_words import REFEREE
from cardgen.files.own.vocabulary import LABELS, plain_words
from cardgen.words.typed_text import is_in_backticks

KEYS_THAT_MAY_MARK_AN_NPC = ("name", "profession", "player")
THE_REFEREE_ALONE = re.compile(rf"(?:the )?{REFEREE}(?: only| controlled| run)?")
SAYS_NPC = re.compile(r"(?i)(?P<denial>former |not an )?\b(?:npcs?|gmpc|non-?player)\b")
FOR_THE_REFEREE_ONLY = re.compile(rf"{REFEREE} only")
AROUND_A_MARK = re.compile(r"[()\[\],:;#]| [-–—] ")


def marks_an_npc(key: str, typed: str) -> bool:
    """As "Orlo (NPC)" and "Villain: Baron Kross" do, and "GM" as the player. A Patron may be played."""
    if key not in KEYS_THAT_MAY_MARK_AN_NPC or is_in_backticks(typed):
        return False
    typed = with_markers_in_english(typed).text
    if mention := SAYS_NPC.search(typed):
        return not mention["denial"]
    if key == "player":
        return bool(THE_REFEREE_ALONE.fullmatch(plain_words(typed))) or LABELS.is_one_of(typed, "npc_words")
    parts = AROUND_A_MARK.split(typed)
    if key == "name" and any(FOR_THE_REFEREE_ONLY.fullmatch(plain_words(part)) for part in parts[1:]):
        return True
    last_words = [word for part in parts for word in (part, part.rpartition(" ")[2])]  # "main villain"
    return len(parts) > 1 and any(LABELS.is_one_of(word, "npc_words") for word in last_words)


def is_npc_comment(key: str, comment: str) -> bool:
    """Beside a name, a comment that says only "NPC" or "GM only"."""
    words = plain_words(with_markers_in_english(comment).text)
    return key == "name" and bool(SAYS_NPC.fullmatch(words) or FOR_THE_REFEREE_ONLY.fullmatch(words))
