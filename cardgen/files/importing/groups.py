"""Headings and keys that say whose side the characters under them are on."""

import re
from enum import Enum, auto

from cardgen.files.importing.word_kinds import VOCABULARY
from cardgen.files.own.characters.other_languages import with_markers_in_english
from cardgen.files.own.characters.referee_words import is_for_the_referee
from cardgen.files.own.vocabulary import LABELS, plain_words
from cardgen.reading.fields import NO
from cardgen.words.language_files import pattern_for_any
from cardgen.words.typed_text import BRACKETED

MOST_WORDS_IN_A_HEADING = 6
JOINING_WORDS = re.compile(rf"[&/,:—–]| - | {pattern_for_any('words_for_and')} ")
ONE_NPC_AND_A_REMARK = re.compile(r"(?:NPC|Villain|VILLAIN)(?::| [-–—]) [a-z][^\d]*$")
SAYS_NPCS = re.compile(r"(?i)\b(?:npcs|non-?player|villains|antagonists|adversaries)\b")
SAYS_PCS = re.compile(r"(?i)\b(?:pcs|pregens)\b")
NO_MARK = re.compile(r"[-–—☐✗✘❌]*|\[ ?\]")
EMPTY_WORDS = re.compile(
    rf"^(?:(?:{pattern_for_any('before_a_group')}|part \w+) )+| {pattern_for_any('after_a_group')}$"
)


class Side(Enum):
    """Whom the characters under a heading belong to."""

    PLAYERS = auto()
    NPCS = auto()
    ONE_NPC = auto()  # "The villain"
    ABSENT = auto()  # the dead and the retired


def group_under(heading: str, may_be_long: bool = False) -> Side | None:
    """The group that a heading or a key names, if it does so in any of its parts."""
    if ONE_NPC_AND_A_REMARK.match(with_markers_in_english(heading).text):
        return Side.ONE_NPC
    if may_be_long and SAYS_NPCS.search(heading) and not SAYS_PCS.search(heading):
        return Side.NPCS
    if len(heading.split()) > MOST_WORDS_IN_A_HEADING:
        return None
    typed_parts = JOINING_WORDS.split(re.sub(BRACKETED, "", heading.casefold()))
    parts = [EMPTY_WORDS.sub("", plain_words(part)) for part in typed_parts if part.strip()]
    if any(VOCABULARY.is_one_of(part, "npc_groups") or part.endswith(" npcs") for part in parts):
        return Side.NPCS
    npc_words = [part for part in parts if _is_a_word_for_an_npc(part)]
    if parts and npc_words == parts and not any(map(is_for_the_referee, parts)):
        return Side.ONE_NPC
    if any(LABELS.is_one_of(part, "player_groups") for part in parts):
        return Side.NPCS if is_for_the_referee(heading) else Side.PLAYERS
    if len(parts) == 1 and VOCABULARY.is_one_of(parts[0], "absent_groups"):
        return Side.ABSENT
    return None


def names_an_npc(typed: str) -> bool:
    """Whether a type, a role, a tag or a player says so."""
    typed = with_markers_in_english(typed).text
    last_part = typed.rpartition("/")[2]  # of a tag such as traveller/npc
    is_a_group = VOCABULARY.is_one_of(last_part, "npc_groups")
    return is_a_group or _is_a_word_for_an_npc(last_part) or "npc" in plain_words(typed).split()


def is_marked_as_an_npc(key: str, flag: str) -> bool:
    """Under `npc`, any mark but a known "no" says so. Under `pc`, that "no" does."""
    is_no = flag.lower() in NO or LABELS.is_one_of(flag, "words_for_no")
    if NO_MARK.fullmatch(flag):
        return False
    if key == "pc":
        return names_an_npc(flag) or (is_no and not LABELS.is_one_of(flag, "player_groups"))
    return not is_no


def _is_a_word_for_an_npc(words: str) -> bool:
    return LABELS.is_one_of(words, "npc_words") or VOCABULARY.is_one_of(words, "referees_side")
