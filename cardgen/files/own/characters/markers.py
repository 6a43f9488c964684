"""Finding the signs, such as "GM only" or a comment, that a text is not for the players."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate

from cardgen.files.own.characters.labels import key_for_label
from cardgen.files.own.characters.markup import hidden_spans_in, sign_of_hiding_in, without_markup
from cardgen.files.own.characters.other_languages import with_markers_in_english
from cardgen.files.own.characters.referee_words import KEPT_FROM_THE_PLAYERS, REFEREE, names_a_secret
from cardgen.model.audience import PLAYER
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys import kinds
from cardgen.model.keys.declaring import Key, Markers
from cardgen.model.keys.kinds import Cover
from cardgen.words.typed_text import INVISIBLE, SOFT_HYPHEN, is_in_backticks

SPACE_THAT_DOES_NOT_BREAK = re.compile("[\xa0\u202f]")  # as French has before a colon
LATER_OPENING = r"(?:(?<=[\n(\[{*_|])|(?<=[.!?;,—–-] ))"  # of a line, a bracket or a clause
OPENING = rf"(?:^|{LATER_OPENING})"
WORD_GAP = r"(?:[ _-]|\n(?=(?-i:[a-z])))"  # a line may be wrapped in the middle of a marker
# In Traveller a DM is more often a dice modifier: "Rifle (DM: +1)", or "DM - 1 to run".
DICE_MODIFIER = r"dm ?(?:: ?[-+−–] ?\d|[-:–] ?\d(?: (?:to|on|for|vs|when|at)\b|[.,;)\]]|$))"
THE_REFEREES = rf"\b(?:for (?:the )?)?{REFEREE}(?:['’]?s)?{WORD_GAP}(?:eyes[ -])?"
OPENS_WITH_THE_REFEREE = rf"{OPENING}(?!{DICE_MODIFIER})(?:(?:for|to) (?:the )?)?{REFEREE}"
THEY_DO_NOT_KNOW = r"\b(?:(?:s?he|they) (?:do(?:es)? ?n[o'’]?t know|(?:is|are) unaware|ha(?:s|ve) no idea))"
AS_A_LABEL_OR_A_TAG = r"(?:\W{0,2}:| [-–—] |(?=[)\]]))"
PATTERNS = {
    Markers.WARNING: (
        rf"{THE_REFEREES}(?:only\b|(?:notes?|secrets?|info)(?=:))|{KEPT_FROM_THE_PLAYERS}"
        rf"|\b(?:notes?|reminder|aside) (?:to|for) (?:the )?{REFEREE}\b|\bonly for (?:the )?{REFEREE}\b"
        rf"|(?<!\w)#(?:{REFEREE}|secret|spoiler|private|hidden)\b"
        rf"|{THEY_DO_NOT_KNOW}(?=[^()\[\]]{{0,80}}[)\]])"  # as an aside
        rf"|(?<=[(\[])(?:(?:do not|don['’]?t) (?:tell (?:her|him)|reveal)|{REFEREE} (?:knowledge|use))\b"
    ),
    Markers.LABEL: (
        rf"{THE_REFEREES}(?:notes?|secrets?|info)\b"
        rf"|{OPENS_WITH_THE_REFEREE}(?: ?:| [-–—] )"
        rf"|(?<=: )(?!{DICE_MODIFIER}){REFEREE} ?:"  # straight after another label
        rf"|(?<= )(?-i:GM|Referee) ?:|(?m:^){REFEREE}\n"
    ),
    Markers.TAG: rf"{OPENS_WITH_THE_REFEREE}(?=[)\]])",
    Markers.SECRET: (
        rf"^(?:secrets?|spoilers?){AS_A_LABEL_OR_A_TAG}"
        r"|(?m:^)(?-i:Secret|SECRET|Spoiler|SPOILER)s?\n"
        r"|\b(?-i:(?:Secret|SECRET|SPOILER)[sS]?(?: ?:| [-–—] ))"
        r"|^secrets?$|^(?:secret \d|spoiler alert):|\bunknown to (?:her|him|them),"
        rf"|{THEY_DO_NOT_KNOW}(?=(?: it| this| yet)*(?:[.!]|$))"
    ),
    Markers.LATER_SECRET: (
        rf"{LATER_OPENING}(?:secrets?|spoilers?){AS_A_LABEL_OR_A_TAG}"
        r"|(?<=[(\[])(?:secretly\b|(?:hidden|private|confidential)(?= ?:))"
        r"|(?<=[(\[])(?:secret!+|(?-i:private))(?=[)\]])"
    ),
}
# Every marker has one of these, which spares most texts the long patterns.
PART_OF_A_MARKER = re.compile(
    r"g\.?m|dm|ref|master|keeper|secret|spoiler|private|player|pcs|print|reveal|know|aware|idea|tell"
    r"|#|[^\W\d]\W{0,3}:|not on|eyes|self|read (?:this|it|aloud|out)"
)
LABEL_IN_A_TEXT = re.compile(rf"{OPENING}(?:[\w'’]+ ){{0,3}}[\w'’]+(?= ?:)")
SAYS_NOTHING = re.compile(r"(?i)\W*(?:(?:this|that|these|it|yet|all|above|below|is|are)\W*)*")


@lru_cache(maxsize=4096)
def sign_in(text: str, markers: Markers) -> str:
    """The first words that show a text to be private, or nothing. Double backticks overrule them."""
    if is_in_backticks(text):
        return ""
    as_it_shows = INVISIBLE.sub("", text).replace(SOFT_HYPHEN, "")
    as_it_shows = SPACE_THAT_DOES_NOT_BREAK.sub(" ", as_it_shows)
    return sign_of_hiding_in(as_it_shows) or _marker_in(as_it_shows, markers)


def is_only_a_marker(text: str) -> bool:
    """With no words of its own to hide, it must speak of other text."""
    aside = f"({text.strip('()[] ')})"
    sign = sign_in(aside, Markers.ANY)
    return bool(sign) and bool(SAYS_NOTHING.fullmatch(without_markup(aside).replace(sign, "")))


def _marker_in(text: str, markers: Markers) -> str:
    if not PART_OF_A_MARKER.search(with_markers_in_english(text).text.casefold()):
        return ""
    for reading in (without_markup(text), text):  # in "**GM**:", the stars part the word from its colon
        in_english = with_markers_in_english(reading)
        if marker := _pattern_for(markers).search(in_english.text):
            return in_english.as_typed(marker[0].strip())
        labels = LABEL_IN_A_TEXT.findall(reading) if Markers.SECRET in markers else ()
        if label := next(filter(names_a_secret, labels), ""):
            return f"{label}:"
    return ""


@cache
def _pattern_for(markers: Markers) -> re.Pattern[str]:
    return re.compile("|".join(PATTERNS[one] for one in markers), re.IGNORECASE)


def signs_for(texts: Sequence[str], key: Key) -> list[str]:
    """For each of the entries or lines of one value, the sign for which it is withheld, or nothing."""
    if key.kind.cover is Cover.NOTHING or not PLAYER.may_read(key.audience):
        return [""] * len(texts)
    doubtful = ["" if is_in_backticks(text) else text for text in texts]
    if key.kind.cover is not Cover.WHOLE:
        return _signs_for_entries(doubtful, key)
    whole = "\n".join(doubtful)
    if key.kind.is_brief and with_markers_in_english(whole).text.casefold() == "secret":
        return [""] * len(texts)  # the word alone gives nothing away
    return [sign_in(whole, key.markers)] * len(texts)


def _signs_for_entries(entries: list[str], key: Key) -> list[str]:
    """A marker that stands alone speaks of other entries: as a heading, of those below, and else of all."""
    signs = [sign_in(entry, key.markers) or _private_label_of(entry, key) for entry in entries]
    for index, sign in [(index, sign) for index, sign in enumerate(signs) if sign]:
        as_read = without_markup(entries[index]).strip()
        is_a_heading = as_read.endswith(":")
        is_a_comment = bool(sign_of_hiding_in(entries[index]))
        if not (is_a_heading or is_a_comment) and SAYS_NOTHING.fullmatch(as_read.replace(sign, "")):
            return [sign] * len(entries)
        if is_a_heading or key.kind.cover is Cover.REST_OF_LIST:
            signs[index:] = [sign] * (len(entries) - index)
    if any(signs):
        _extend_to_whole_comments(signs, entries)
    return signs


def _private_label_of(entry: str, key: Key) -> str:
    """Such as a goal that was indented too far, and fell among a character's details."""
    if key.kind is not kinds.DETAILS or Markers.SECRET not in key.markers:
        return ""
    label = entry.partition(":")[0]
    meant = CHARACTER_KEYS.get(key_for_label(label))
    is_private = meant and (meant.audience is PLAYER or meant is CHARACTER_KEYS["secret"])
    return f"{label}:" if is_private and not label.endswith("DM") else ""


def _extend_to_whole_comments(signs: list[str], entries: list[str]) -> None:
    """Commas or line ends may have cut one into several entries."""
    ends = list(accumulate(len(entry) + 1 for entry in entries))
    for span in hidden_spans_in(" ".join(entries)):
        for index, end in enumerate(ends):
            if end - len(entries[index]) <= span.end and span.start < end:
                signs[index] = signs[index] or span.opening
