"""What one line of a stat block says."""

import re
from dataclasses import dataclass, field

from cardgen.formats.characters import SIX, SYNONYMS
from cardgen.model import skills
from cardgen.problems import Mistake, quoted
from cardgen.typed_text import normal_key, split_list

SHORT = "name short_name player pronouns gender profession service rank upp age terms cash pension npc"
LONG = "skills gear notes traits details secret history abilities armour tough trained hits grip portrait"
LABELS = {key: key for key in f"{SHORT} {LONG}".split()}
LABELS |= {word: key for word, key in SYNONYMS.items() if key not in SIX}
LABELS |= {"weapon": "gear", "weapons": "gear"}


def _any_of(words: list[str]) -> str:
    return "|".join(word.replace("_", "[ _]") for word in sorted(words, key=len, reverse=True))


LABEL = re.compile(rf"(?:^|(?<=[ \t,;|]))({_any_of([*LABELS])}) ?:", re.IGNORECASE)
CHARACTERISTIC = _any_of([*SIX, *(word for word, key in SYNONYMS.items() if key in SIX)])
NAMED_VALUE = re.compile(
    rf"\b((?i:{CHARACTERISTIC}))\b[ \t:=.]{{1,12}}(\d{{1,2}}|[A-F])\b(?: ?[(\[][-+−]?\w[)\]])?"
)
DIGITS = r"(?:\d{1,3}(?: \d{3}\b(?![-\w])){1,3}|\d(?:[\d,.]{0,20}\d)?)(?: million| thousand)?"
MONEY = (
    rf"(?:-?\b[km]?cr\.? ?-?{DIGITS}(?:[km]\b)?|(?<![\w,.])-?{DIGITS}k? ?(?:[km]?cr|credits?)\b(?!\.? ?\d))"
)
YEARLY = r" ?(?:/ ?|per |a )(?:year|yr|annum)\b"
PENSION = r"(?:annual )?(?:pension|retirement pay|retirement)"
SUM = rf"(?:{MONEY}|(?<![\w,.]){DIGITS})"
# In order: each takes its words out of the line before the next looks.
FACTS = [
    (key, re.compile(pattern, re.IGNORECASE))
    for key, pattern in [
        ("pension", rf"\b{PENSION}(?: of|:)? ({SUM})(?:{YEARLY})?"),
        ("pension", rf"({SUM})(?:{YEARLY})? \(?{PENSION}\b\)?"),
        ("pension", rf"({MONEY}){YEARLY}"),
        ("age", r"\bage[d:]? ?(\d{1,3})\b"),
        ("age", r"\b(\d{1,3}) ?(?:(?:years?|yrs?)\.?[ -]old\b|yrs\b\.?|yo\b)"),
        ("terms", r"(?<![\w./-])(\d{1,2}) ?terms?\b"),
        ("terms", r"\bterms:? (\d{1,2})\b"),
        ("cash", rf"(?:\bcash:? )?({MONEY})"),
        ("gender", r"\((m|f|male|female)\)"),
    ]
]
UPP = re.compile(
    r"(?:\b(?i:UPP):? ?)?(?<![\w#-])((?:[0-9A-HJ-NP-Z]{6}|[0-9a-f]{6}|[0-9A-F]{3}[- ][0-9A-F]{3})"
    r"(?:[-–][0-9A-Z])?)(?![\w-])"
)
MISTYPED_UPP = re.compile(r"(?<![\w#-])(?=[A-Z]?[A-Z]?\d)[0-9A-FOI]{4,8}(?![\w-])")
SENTENCE_WORDS = (
    "is was are were has have had he she they his her their to with who will that at in for on it"
)
SENTENCE = re.compile(rf"\b(?:{SENTENCE_WORDS.replace(' ', '|')})\b(?!/)(?<!/her)|(?<=[a-z]{{4}})[.!?] [A-Z]")
NO_SKILL = re.compile(
    r"(?i)^(?:term|rank|age|level|hits|armou?r|page|chapter|room|scene|table|part|act|npc)$"
    r"|^\(|\btl$|:"
)
NPC = re.compile(r"(?i)(?:npc|patron|villain|foe|enemy) ?\d*: (?!(?:yes|no|true|false)$)")
# What no label makes a fact: a generator's first throw, or a life story.
ASIDE = re.compile(r"(?i)(?:rolled|initial|starting|original) \w+:|background ?:(?:.*[.!?]|(?: \S+){6}.*|)$")
GAP = "\t"


@dataclass
class Line:
    number: int
    text: str
    facts: list[tuple[str, str]] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # the phrases that gave no fact
    doubts: list[str] = field(default_factory=list)
    labelled: bool = False

    def has(self, *keys: str) -> bool:
        return any(key in keys for key, _ in self.facts)


def read_line(number: int, text: str) -> Line:
    line = Line(number, text)
    rest = re.sub(r"^(?:#+|[-*•>]|\d{1,3}[.)])\s+|\*\*|__", "", text.replace("\xa0", " ").strip())
    if ASIDE.match(rest):
        line.words = [rest]
    elif (npc := NPC.match(rest)) and UPP.search(rest):
        _unlabelled(line, rest[npc.end() :])
        line.facts += [("npc", "yes")] if line.facts else []
    elif label := LABEL.match(rest):
        line.labelled = True
        _labelled(line, rest, label)
    else:
        _unlabelled(line, rest)
    return line


def _labelled(line: Line, rest: str, label: re.Match[str] | None) -> None:
    while label:
        key = LABELS[normal_key(label[1])]
        following = LABEL.search(rest, label.end()) if key in SHORT.split() else None
        value = rest[label.end() : following.start() if following else None].strip()
        value = value.rstrip(",;| \t") if following else value
        if key == "upp" and NAMED_VALUE.match(value):
            _unlabelled(line, value)
        elif label[1].lower() == "benefits":
            line.facts.append(("gear", _take_money(line, value)))
        elif key in {"profession", "service"} and (terms := re.search(r",? ?\(?(\d+) terms?\)?$", value)):
            line.facts += [(key, value[: terms.start()]), ("terms", terms[1])]
        else:
            line.facts.append((key, value))
        label = following


def _take_money(line: Line, benefits: str) -> str:
    """Generators list cash and pension among the benefits."""
    gear = []
    for item in split_list(benefits):
        sums = [(key, match[1]) for key, pattern in FACTS if (match := pattern.fullmatch(item))]
        line.facts += sums[:1]
        gear += [] if sums else [item]
    return ", ".join(gear)


def _unlabelled(line: Line, rest: str) -> None:
    if (label := LABEL.search(rest)) and UPP.search(rest, 0, label.start()):
        _labelled(line, rest, label)  # Ann Lee 777777 Skills: Pilot-1
        rest = rest[: label.start()]
    rest = re.sub(r" {2,}|\|", GAP, rest)
    if both := re.search(rf"(?i){MONEY} {PENSION} ({MONEY})", rest):
        line.doubts.append(f"either sum may be the pension; took {quoted(both[1])}. Part them with a comma")
    named = NAMED_VALUE.findall(rest)
    if len(named) >= 3 or not NAMED_VALUE.sub("", rest).strip(f" ,;{GAP}"):
        line.facts += [(SYNONYMS.get(normal_key(name), name.lower()), value) for name, value in named]
        rest = NAMED_VALUE.sub(GAP, rest)
    for key, pattern in FACTS:
        line.facts += [(key, match[1]) for match in pattern.finditer(rest)]
        rest = pattern.sub(GAP, rest)
    if not line.has(*SIX):
        rest = _take_upp(line, rest)
    rest = re.sub(rf"[(\[]([ ,;]*{GAP}[ ,;{GAP}]*)[)\]]", GAP, rest)
    for part in rest.split(GAP):
        for words in split_list(part):
            if not re.search(r"\w", words := words.strip(" :-–—")):
                continue
            if are_skills(words):
                line.facts.append(("skills", words))
            else:
                line.words.append(words)
    if is_sentence(line):
        line.facts, line.words, line.doubts = [], [line.text.strip()], []


def _take_upp(line: Line, rest: str) -> str:
    """Digits beat letters, which may be a name such as FACADE; brackets or a label beat both."""

    def likelihood(match: re.Match[str]) -> int:
        digits = sum(map(str.isdigit, match[1][:7]))
        marked = match[0] != match[1] or rest[match.start() - 1 : match.start()] in ("[", "(")
        if not digits:
            return (2 if marked else 1) if re.fullmatch(r"[A-F]{3}-?[A-F]{3}(-\w)?", match[1]) else 0
        return 0 if digits < 3 and max(match[1].upper()) > "H" else 3 if marked else 2

    candidates = [match for match in UPP.finditer(rest) if likelihood(match)]
    if candidates:
        best = max(map(likelihood, candidates))
        *rivals, taken = (match for match in candidates if likelihood(match) == best)
        line.facts.append(("upp", taken[1]))
        if rivals:
            first, last = quoted(rivals[0][1]), quoted(taken[1])
            line.doubts.append(
                f"either {first} or {last} may be the UPP; took {last}. Put it in [brackets] to be sure"
            )
    elif mistyped := _mistyped_upp(line, rest):
        taken = mistyped
        line.facts.append(("upp", taken[0]))
    else:
        return rest
    return rest[: taken.start()] + GAP + rest[taken.end() :]


def _mistyped_upp(line: Line, rest: str) -> re.Match[str] | None:
    """A near miss counts only where a UPP is due: after a bare name, or beside an age or terms."""
    match = MISTYPED_UPP.search(rest)
    named = match and len(match[0]) > 4 and re.fullmatch(r"(?:[A-Z]\S+\s+){2,4}\w+\s*", rest)
    return match if named or line.has("age", "terms") else None


def are_skills(words: str) -> bool:
    try:
        found = skills.read(words)
    except Mistake:
        return False
    return all(
        skill.level is not None
        and skill.level <= 9
        and len(skill.name.split()) <= 5
        and not SENTENCE.search(skill.name)
        and not NO_SKILL.search(skill.name)
        for skill in found
    )


def is_sentence(line: Line) -> bool:
    """Prose may hold a sum or six digits, and neither is a fact about the character."""
    sure = line.has("upp", *SIX) and line.has("age", "terms", "skills")
    return not sure and bool(line.words and SENTENCE.search(line.words[0]))
