"""The marks in words that have no label. A sentence gives none, since it may be about anybody."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from cardgen.files.importing.more_scores import key_of_score
from cardgen.files.importing.text.marks import FRAMING, NO_WORDS, NPC, UNREAD, Mark, Words, mark
from cardgen.files.importing.text.skills import skills_among
from cardgen.files.importing.word_kinds import is_like_a_name, is_prose, sentences_in
from cardgen.files.own.characters.markers import sign_in
from cardgen.files.own.characters.markup import TRACE_OF_A_COMMENT
from cardgen.model.keys.declaring import Markers
from cardgen.model.keys.scores import AFTER_A_SCORE, SCORE_NAME
from cardgen.model.upp import SIX_KEYS
from cardgen.words.language_files import labels_in_other_languages, pattern_for_any
from cardgen.words.typed_text import BRACKETED

PROSE = "prose"  # the key of words that are not searched again, not even for a name
LEAST_NAMED_SCORES = 3

ALONE = r"(?<![\w#$/.:=-])"
ENDED = r"(?![\w/%+]|[.,:–-]\d)"
MORE_SCORES = r"(?i:psi(?:onics?)?(?: strength)?|psr|cha(?:risma)?|res(?:olve)?|ter|wlt|lck|luck|mrl|sty|san)"
SIX_DIGITS = r"(?=\w{0,5}\d)[0-9A-H]{6}"
ONE_DIGIT = r"(?:1[0-5]|[0-9A-F])"
SPACED_DIGITS = rf"{ONE_DIGIT}(?P<between>[-/ ]){ONE_DIGIT}(?:(?P=between){ONE_DIGIT}){{4}}"
UPP = rf"(?:{SIX_DIGITS}(?:-[0-9A-F])?|{SPACED_DIGITS})"
ANY_UPP = rf"{UPP}|(?=\w{{0,6}}\d)(?:\w{{3}}[- ]\w{{3}}\b|\w{{5,12}}(?:-\w\b)?)|[A-F]{{6}}\b"
SCORE = rf"(?P<label>{SCORE_NAME}|{MORE_SCORES})(?: ?\((?:{SCORE_NAME})\))?(?:[ \t:=.|]{{0,24}}|[-–] ?)"
DIGITS = r"\d+(?:[,. ]\d{3})*(?:\.\d{1,2})?"
ITS_OWN_DIGITS = r"\.? ?\d[\d,]*+(?![\w-]| (?:terms?|years?|yrs?)\b)"  # in "Age 30 Cr 5000"
SUM = (
    rf"(?i:(?:[MK]?Cr\.?|credits?|[$£€₡]) ?-?{DIGITS}(?: ?(?:k|m|million)\b)?"
    rf"|{DIGITS} ?(?:[mk] ?)?{pattern_for_any('credits')}\b(?!{ITS_OWN_DIGITS}))"
)
A_YEAR = rf"(?:(?: |(?=/)){pattern_for_any('a_year')}\b| annual(?:ly)?\b)"
PENSION = r"(?:pension|retirement(?: pay)?)"
AMOUNT = rf"(?P<value>{SUM}|{DIGITS})"
NOT_THEIR_OWN = r"(?:debts?|owes|owing|paid|costs?|worth|bounty|price|reward|salary)"
AT_HAND = r"(?i: (?:savings|cash|in (?:the )?bank|on hand))"
YEARS_OLD = rf"(?i:(?:years?|yrs?\.?)[ -]old|yrs?|y/?o|(?!year){pattern_for_any('years_old')})"
AGE = f"(?i:aged?|{'|'.join(labels_in_other_languages('age'))})"
GENDERS = r"(?i:male|female|non-?binary)"

# By name, the key that each gives, and a pattern whose group `value` is to be marked. The first comes first.
SIGNS = {
    "named score": (
        "upp",
        rf"\b{SCORE}(?P<value>\d{{1,2}}|(?<!\w)[A-H])(?![\w'’+]|,\d{{3}})(?:{AFTER_A_SCORE})*",
    ),
    "labelled UPP": ("upp", rf"\b(?i:upp)[ :=]*[\[(]?(?P<value>{ANY_UPP})(?!\w)[\])]?"),
    "pension between two sums": (PROSE, rf"(?i:(?P<value>{SUM} {PENSION} {SUM}))"),
    "pension before its sum": ("pension", rf"(?i:\b{PENSION}(?: of)?[ :]*{AMOUNT}{A_YEAR}?)"),
    "pension after its sum": ("pension", rf"(?i:{ALONE}{AMOUNT}(?:{A_YEAR}(?: {PENSION})?| {PENSION}))"),
    "debt or price": (
        PROSE,
        rf"(?i:(?P<value>\b{NOT_THEIR_OWN}\b[^\d,;]{{0,30}}{SUM}|{SUM} {NOT_THEIR_OWN}))",
    ),
    "sum of money": ("cash", rf"{ALONE}(?P<value>{SUM})(?![\w/]|:\d){AT_HAND}?"),
    "age after its label": ("age", rf"\b{AGE}[ :=.]*(?P<value>\d{{1,3}}){ENDED}"),
    "age before its unit": ("age", rf"{ALONE}(?P<value>\d{{1,3}})[ -]?{YEARS_OLD}\b"),
    "count of terms": (
        "terms",
        rf"{ALONE}(?<!\d )(?P<value>\d{{1,2}})[ -](?i:{pattern_for_any('terms_served')})\b",
    ),
    "age before a gender": ("age", rf"(?<=[^\W\d] )(?P<value>[1-9]\d)(?= (?:[MF]|{GENDERS}) {SIX_DIGITS}\b)"),
    "bare UPP": ("upp", rf"{ALONE}(?P<value>{UPP})(?![\w/%]|[.,:-]\w)"),
    "UPP of letters": ("upp", r"(?:(?<=\s\s)|(?<=\t))(?P<value>[A-F]{6})(?=$|\s\s|\t)"),
    "gender in brackets": ("gender", rf"[(\[](?P<value>[MF]|{GENDERS})[)\]]"),
    "gender by itself": ("gender", rf"(?<![^\s(])(?P<value>{GENDERS}\b|(?<=\s)[MF](?=\s+$))"),
    "mark of a PC": (FRAMING, r"(?P<value>[(\[]PC[)\]])"),
    "mark of an NPC": (
        NPC,
        rf"(?i)(?P<value>[(\[]{pattern_for_any('npc_words')}[)\]]"
        r"|#(?:\w+/)?(?:npc|villain|antagonist)\b|^(?-i:NPCs)(?= [A-Z]))",
    ),
}
SIGNS_OF_MONEY = tuple(name for name, (key, _) in SIGNS.items() if key in ("pension", "cash", PROSE))
# It must be refused by name. If it were passed over, the lines below would go to somebody else.
ONE_SLIP = r"[0-9A-F]*[G-Z]?[0-9A-F]*"
MISTYPED_UPP = rf"{ALONE}(?P<value>(?=(?:[A-Z]{{0,3}}\d){{3}})(?=\d*[A-Z])(?=\w{{5,7}}\b){ONE_SLIP})(?![\w-])"
BETWEEN_CLAUSES = re.compile(r"[,;|·•—()\[\]\t]|  | [-–]+ ")
ASIDE = re.compile(rf"{BRACKETED}|{TRACE_OF_A_COMMENT}")
ENTRY = re.compile(rf"(?:{BRACKETED}|(?<=\d),(?=\d)|(?<! ) (?! )|[^,;|\t ]| +(?=[(\[{TRACE_OF_A_COMMENT}]))+")
KEYS_THAT_SAY_WHO_IT_IS = (NPC, "age", "terms", "gender")
FULL_NAME = r"\b(?:[A-Z][^\s\d,]*[a-z] ){1,3}[A-Z][^\s\d,]*[a-z]"
STAT_LINE_AFTER_A_NAME = re.compile(rf"(?P<name>{FULL_NAME}) \((?P<facts>UPP {SIX_DIGITS}[^()]*-\d)\)")


def facts_in(words: Words) -> list[Mark]:
    """From left to right, with the words between them as `UNREAD` or `PROSE`."""
    return [one for sentence in sentences_of(words) for one in _facts_in_sentence(sentence)]


def sentences_of(words: Words) -> Iterator[Words]:
    start = 0
    for sentence in sentences_in(words.text):
        yield words[start : start + len(sentence)]
        start += len(sentence)


def signs_in(words: Words, names: Iterable[str] = SIGNS, are_skills: bool = False) -> list[Mark]:
    """Each sign in turn takes what it can of the words that are left. Skills are looked for last."""
    marks = [mark(UNREAD, words)]
    for name in names:
        marks = [part for one in marks for part in _cut_by(*SIGNS[name], one)]
    return [part for one in marks for part in _cut_at_skills(one, are_skills) if part.text]


def has_scores(marks: Iterable[Mark]) -> bool:
    """Whether there is a UPP among them, or several named scores."""
    labels = [one.label for one in marks if one.key == "upp"]
    return "" in labels or len(set(labels)) >= LEAST_NAMED_SCORES


def _cut_by(key: str, pattern: str, unread: Mark) -> Iterator[Mark]:
    words, end = unread.words, 0
    for match in re.finditer(pattern, words.text) if unread.key == UNREAD else ():
        yield mark(UNREAD, words[end : match.start()])
        label = words.matched_by(match, "label") if "label" in match.groupdict() else NO_WORDS
        yield Mark(
            key, words.matched_by(match, "value"), words.matched_by(match), label.text, label_words=label
        )
        end = match.end()
    yield mark(UNREAD, words[end:]) if end else unread


def _cut_at_skills(unread: Mark, are_skills: bool) -> Iterator[Mark]:
    words, end = unread.words, 0
    for skill in skills_among(words.text, are_skills) if unread.key == UNREAD else ():
        yield mark(UNREAD, words[end : skill.start])
        found = words[skill.start : skill.end]
        yield Mark("skills", found, found, skill.name, skill.level)
        end = skill.end
    yield mark(UNREAD, words[end:]) if end else unread


def _facts_in_sentence(sentence: Words) -> list[Mark]:
    marks = signs_in(sentence)
    is_a_heading = any(one.key == "age" for one in marks) or is_like_a_name(
        re.split(r" (?=\d)", sentence.text)[0]
    )
    if is_a_heading and not has_scores(marks):
        marks = [part for one in marks for part in _cut_by("upp", MISTYPED_UPP, one) if part.text]
    if sign_in(sentence.text, Markers.ANY):
        marks = _without_doubtful(marks, sentence)
    if not _is_prose(marks):
        return marks
    stat_line = STAT_LINE_AFTER_A_NAME.search(sentence.text)
    if stat_line:
        return [
            mark(UNREAD, sentence.matched_by(stat_line, "name")),
            *signs_in(sentence.matched_by(stat_line, "facts")),
        ]
    return _outside_prose(marks)


def _outside_prose(marks: list[Mark]) -> list[Mark]:
    """A clause with a verb or a preposition gives nothing. Nor do those after it, but in a stat line."""
    clauses: list[list[Mark]] = [[]]
    for one in marks:
        first, *later = _cut_at_clauses(one) if one.key == UNREAD else [one]
        clauses[-1].append(first)
        clauses += [[part] for part in later]
    plain = [one for clause in clauses if not _is_prose(clause) for one in clause]
    opens_with_a_fact = not _is_prose(clauses[0]) or bool(_stat_line_at_the_head_of(clauses[0]))
    is_a_stat_line = has_scores(plain) and (opens_with_a_fact or any(one.key == "skills" for one in plain))
    sure: list[Mark] = []
    has_had_prose = False
    for clause in clauses:
        if _is_prose(clause):
            kept, has_had_prose = _stat_line_at_the_head_of(clause), True
        else:
            kept = clause if is_a_stat_line or not has_had_prose else []
        sure += kept + [mark(PROSE, one.frame) for one in clause[len(kept) :]]
    return sure


def _is_prose(marks: list[Mark]) -> bool:
    return any(one.key == UNREAD and is_prose(one.text) for one in marks)


def _cut_at_clauses(unread: Mark) -> list[Mark]:
    """Each part ends with the mark of punctuation that closes it."""
    ends = [gap.end() for gap in BETWEEN_CLAUSES.finditer(unread.text)]
    return [
        mark(UNREAD, unread.words[start:end]) for start, end in zip([0, *ends], [*ends, None], strict=True)
    ]


def _stat_line_at_the_head_of(clause: list[Mark]) -> list[Mark]:
    """As in "Ann Lee 777A77 Age 30 Will betray the party"."""
    head = list(takewhile(lambda one: not _is_prose([one]), clause))
    return head if has_scores(head) else []


def _without_doubtful(marks: list[Mark], sentence: Words) -> list[Mark]:
    """A marker in brackets, or a comment, puts its one entry in doubt, and any other the whole sentence.

    What says who this is still counts, but for what follows a bare marker. Without it, the lines below would
    go to somebody else.
    """
    if marker := sign_in(ASIDE.sub("", sentence.text), Markers.ANY):
        doubtful, private = [sentence], [sentence[max(0, sentence.text.find(marker)) :]]
    else:
        entries, asides = (
            [sentence.matched_by(one) for one in each.finditer(sentence.text)] for each in (ENTRY, ASIDE)
        )
        doubtful = [entry for entry in entries if sign_in(entry.text.strip(), Markers.ANY)]
        private = [aside for aside in asides if sign_in(aside.text, Markers.ANY)]
    private_places, doubtful_places = (
        {at for words in each for at in words.offsets} for each in (private, doubtful)
    )
    sure = []
    for one in marks:
        if one.key == UNREAD:
            sure += [
                mark(PROSE if is_private else UNREAD, run)
                for is_private, run in one.words.runs(private_places)
            ]
        else:
            places = private_places if _says_who_it_is(one) else doubtful_places
            sure.append(one if places.isdisjoint(one.frame.offsets) else mark(PROSE, one.frame))
    return sure


def _says_who_it_is(one: Mark) -> bool:
    is_one_of_the_six = one.key == "upp" and (not one.label or key_of_score(one.label) in SIX_KEYS)
    return is_one_of_the_six or one.key in KEYS_THAT_SAY_WHO_IT_IS
