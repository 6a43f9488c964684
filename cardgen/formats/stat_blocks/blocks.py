"""Stat blocks in plain text: which lines belong to whom, and what was not understood."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from cardgen import limits
from cardgen.formats import size_checks as bulk
from cardgen.formats.characters import SIX, group_of, group_under
from cardgen.formats.stat_blocks.lines import CHARACTERISTIC, SENTENCE, Line, are_skills, read_line
from cardgen.problems import CardgenError, counted, error_at, quoted
from cardgen.reading.files import split_lines
from cardgen.reading.node import Node, Source
from cardgen.rules import weapons
from cardgen.typed_text import BRACKETED, split_list

SERVICE = r"navy|marines?|army|scouts?|merchants?|other"
RANK = (
    r"(?:lt\.? |lieutenant |force |\d(?:st|nd|rd|th) |first |second |third |fourth )?"
    r"(?:ensign|lieutenant|cmdr|commander|captain|admiral|major|colonel|brigadier|general|officer|sergeant)"
)
RANKED = re.compile(rf"((?:retired |ex-)?(?:{SERVICE}) {RANK}) (.+)", re.IGNORECASE)
KIT = re.compile(r"(?i)\b(?:passage|psg|TAS|travellers'? aid|armou?r|vacc suit|kit|ship|trader|x ?\d+)\b")
SCORES_HEADER = re.compile(rf"(?i)[\s|]*(?:(?:{CHARACTERISTIC})\b[\s|]*){{6}}")
RUNS_ON = {"skills", "gear", "traits", "notes", "secret", "history", "details"}
REFEREE_ONLY = re.compile(r"(?i)\b(?:referee|gm|ref|spoilers?|secrets?)\b")


@dataclass
class Block:
    source: Source
    line: int
    group: str
    values: dict[str, Node] = field(default_factory=dict)
    unread: list[Line] = field(default_factory=list)
    doubts: list[tuple[int, str]] = field(default_factory=list)
    last: str = ""  # the key that the line above filled
    listing: bool = False  # the line above was a bare label, or ended in a comma
    cepheus: bool = False
    sealed: str = ""  # under a heading that is not understood: to the end of the "paragraph" or "block"

    def has_scores(self) -> bool:
        return "upp" in self.values or any(name in self.values for name in SIX)

    def put(self, key: str, value: str, line: Line) -> None:
        if key not in self.values:
            self.values[key] = Node(value, self.source, line.number, key)
        elif key in RUNS_ON:
            if len(earlier := str(self.values[key].value)) <= limits.PROSE:  # past it, the field is refused
                self.values[key].value = f"{earlier}\n{value}"
        elif value != self.values[key].value:
            first = quoted(str(self.values[key].value))
            self.doubts.append((line.number, f"{key} may be {first} or {quoted(value)}; took the first"))
            self.unread.append(Line(line.number, f"{key}: {value}"))

    def take_facts(self, line: Line) -> None:
        for key, value in line.facts:
            self.put(key, value, line)
            self.last = key
        self.doubts += [(line.number, doubt) for doubt in line.doubts]
        bare = line.labelled and line.facts[-1][1] == ""
        self.listing = self.last in RUNS_ON and (bare or line.text.rstrip().endswith(","))

    def take_heading(self, line: Line) -> None:
        """A line that names the character, and may give a profession."""
        self.take_facts(line)
        for words in line.words:
            name = self.values.get("name")
            if not name:
                if aside := re.search(r" \([^()]* [^()]* [^()]*\)$", words):  # a remark, not a nickname
                    self.unread.append(Line(line.number, aside[0]))
                    words = words[: aside.start()]
                ranked = RANKED.fullmatch(words)
                self.put("name", ranked[2] if ranked else words, line)
                if ranked:
                    self.put("profession", ranked[1], line)
            elif re.fullmatch(r"Jr\.?|Sr\.?|I+|IV", words):
                name.value = f"{name.value}, {words}"
            elif re.fullmatch(r"(?i)[mf]|(?:fe)?male", words):
                self.put("gender", words, line)
            elif words.islower() and re.fullmatch(SERVICE, words):
                self.put("service", words, line)
            elif "profession" not in self.values and _is_profession(words):
                self.put("profession", words, line)
                if " " not in str(name.value) and f"{name.value}, {words}" in line.text:
                    self.doubts.append((line.number, f"read {quoted(words)} as a profession, not a name"))
            else:
                self.unread.append(Line(line.number, words))

    def take(self, line: Line, opens_paragraph: bool) -> None:
        """A line below the heading."""
        adjacent = bool(self.last) and not opens_paragraph  # to a line that was understood
        listing, self.listing = self.listing and adjacent, False
        if opens_paragraph and self.sealed == "paragraph":
            self.sealed = ""
        if self.sealed:
            self.unread.append(line)
        elif line.labelled:
            self.take_facts(line)
        elif listing and (self.last != "skills" or not SENTENCE.search(line.text)):
            self.put(self.last, re.sub(r"^\s*[-*•] ", "", line.text), line)
            self.listing = self.last != "skills" or not line.words or line.text.rstrip().endswith(",")
        elif line.facts and not line.words and (adjacent or self._lacks(line)):
            self.take_facts(line)
        elif adjacent and line.has("terms", "age", "upp", *SIX) and self._lacks(line):
            self.cepheus = line.has("terms")
            self.take_heading(line)
        elif adjacent and line.has("skills") and are_skills(re.split(r"[,;\t]|  ", line.text.strip())[0]):
            self.take_facts(line)
            for words in line.words:  # among the skills, but with no level
                if _is_kit(words):
                    self.put("gear", words, line)
                else:
                    self.unread.append(Line(line.number, words))
        elif adjacent and self.last == "skills" and self._is_gear(line):
            self.put("gear", line.text, line)
            self.last = "gear"
        else:
            self.unread.append(line)
            self.last = ""
            self.sealed = _seals(line, opens_paragraph)

    def _lacks(self, line: Line) -> bool:
        return not any(key in self.values for key, _ in line.facts)

    def _is_gear(self, line: Line) -> bool:
        """Bare gear follows the skills, but so may a spoiler: it must look like a list of things."""
        items = split_list(line.text)
        if line.facts or SENTENCE.search(line.text) or any(len(item.split()) > 6 for item in items):
            return False
        known = [*map(_is_kit, items)]
        if any(known) and all(sure or _is_title(item) for sure, item in zip(known, items, strict=True)):
            return True
        if self.cepheus and not line.text.rstrip().endswith((".", "!", "?")):
            self.doubts.append((line.number, f'read {quoted(line.text)} as gear; if not, label it "Secret:"'))
            return True
        return False

    def finish(self) -> Node:
        report = self.source.report
        with report.about_character(str(self.values["name"].value) if "name" in self.values else ""):
            for number, doubt in self.doubts:
                report.warn(self.source.place_at(number), doubt)
            if self.unread:
                first, more = self.unread[0], len(self.unread) - 1
                extent = quoted(first.text) + (f" and {counted(more, 'more line')}" if more else "")
                report.warn(
                    self.source.place_at(first.number),
                    f"did not understand {extent}; kept as the secret. "
                    'To print it, label it "Notes:", "Gear:" or "History:"',
                )
        for line in self.unread:
            self.put("secret", line.text.strip(), line)
        return Node(self.values, self.source, self.line)


def _is_title(words: str) -> bool:
    """Short, and no sentence: a name, a profession or a thing."""
    short = len(words.split()) <= (6 if words[:1].isupper() else 2)
    return short and not SENTENCE.search(words) and not re.search(r"[a-z]{4}[.!?]$|:|(?i:secret)", words)


def _seals(line: Line, opens_paragraph: bool) -> str:
    """How much of what follows a line that was not understood goes with it into the secret."""
    heading = line.text.strip(" *#_")
    if len(heading.split()) > 4:
        return ""
    if REFEREE_ONLY.search(heading):
        return "block"
    return "paragraph" if heading.endswith(":") or (opens_paragraph and _is_title(heading)) else ""


def _is_profession(words: str) -> bool:
    plain = not re.search(r"\d|\b(?:the|an?|terms?|years?)\b", words)
    return plain and len(words.split()) <= 3 + words.istitle() and _is_title(words)


def _is_kit(item: str) -> bool:
    return bool(KIT.search(item) or weapons.find(item, weapons.table("saves"))) and not SENTENCE.search(item)


def _paragraphs(text: str, source: Source) -> list[list[Line]]:
    rows = split_lines(text)
    for number, row in enumerate(rows, 1):
        if len(row) > limits.PROSE:
            raise error_at(source.place_at(number), f"is longer than the limit of {limits.PROSE:,} letters")
    bulk.check_stat_blocks(text, source.name)
    paragraphs: list[list[Line]] = [[]]
    letters = 0  # since the last name or scores
    for number, row in enumerate(rows, 1):
        if (letters := letters + len(row) + 1) > limits.STAT_BLOCK:
            raise error_at(
                source.place_at(number),
                f"has run past the limit of {limits.STAT_BLOCK:,} letters "
                "without a new character; paste the stat blocks alone",
            )
        if not re.search(r"\w", row.replace("_", "")):  # blank, or a rule
            paragraphs.append([])
            continue
        if above := paragraphs[-1][-1] if paragraphs[-1] else None:
            values = re.findall(r"\b(?:\d{1,2}|[A-F])\b", re.sub(BRACKETED, "", row))
            if len(values) == 6 and SCORES_HEADER.fullmatch(above.text):  # a table of six
                names = re.findall(f"(?i){CHARACTERISTIC}", above.text)
                number, row = paragraphs[-1].pop().number, " ".join(map("{} {}".format, names, values))
            elif _wraps(above, row):
                whole = re.sub(r"(?<=[a-z]{2})- (?=[a-z]{2})", "", f"{above.text.rstrip()} {row.strip()}")
                number, row = paragraphs[-1].pop().number, whole
        paragraphs[-1].append(line := read_line(number, row))
        if line.has("name", "upp", *SIX):
            letters = 0
    return [paragraph for paragraph in paragraphs if paragraph]


def _wraps(above: Line, row: str) -> bool:
    """Whether a list of skills was broken in the middle of one, as in "Vacc" and "Suit-1"."""
    if (
        not above.has("skills")
        or len(above.text) + len(row) > limits.PROSE
        or re.search(r"\d\.?\s*$|,\s*$", above.text)
    ):
        return False
    last, first = split_list(above.text)[-1], next(iter(split_list(row)), "")
    hanging = "," in above.text and not re.search(r"\d", last) and ":" not in row
    return hanging and are_skills(f"{last} {first}")


def _starts(paragraph: list[Line], at: int, block: Block | None) -> bool:
    """Whether a character begins at this line."""
    line, below = paragraph[at], paragraph[at + 1 : at + 4]
    if line.has("name"):
        return not block or "name" in block.values or at == 0
    if line.has("upp", *SIX):
        if (
            block
            and not line.words
            and not (block.has_scores() and line.has("upp", *block.values.keys() & SIX))
        ):
            return False  # the scores of the name above
        return bool(line.words) or not line.labelled or not block or block.has_scores()
    if line.labelled or not line.words or not _is_title(line.words[0]):
        return False
    if at == 0 and line.has("age"):
        return True
    # A name on a line of its own, over scores that have none.
    for following in below if at == 0 else below[:1]:
        if following.has("name"):
            return False
        if following.has("upp", *SIX):
            return not following.words or (at == 0 and following is below[0] and _is_calling(following))
    return False


def _is_calling(line: Line) -> bool:
    """Whether the words beside a UPP are a service or rank alone, which leaves the name to the line above."""
    return bool(re.fullmatch(rf"(?i)(?:retired |ex-)?(?:(?:{SERVICE}) ?)?(?:{RANK})?", line.words[0]))


def _demote_names(paragraph: list[Line]) -> None:
    """FACADE is a name, not a UPP, when the next line has a UPP and no name."""
    for line, below in pairwise(paragraph):
        lettered = any(key == "upp" and value.isalpha() for key, value in line.facts)
        if lettered and not line.labelled and below.has("upp", *SIX) and not below.words:
            line.facts, line.words = [], [line.text.strip()]


def read_stat_blocks(text: str, source: Source) -> Node:
    blocks: list[Block] = []
    preamble: list[Line] = []
    group = "characters"
    paragraphs = _paragraphs(text, source)
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], []], strict=False):
        _demote_names(paragraph)
        # A heading may stand a blank line above its scores.
        ahead = paragraph + following if len(paragraph) == 1 else paragraph
        for at, line in enumerate(paragraph):
            block = blocks[-1] if blocks else None
            awaited = block and not block.has_scores() and at and line.words and _is_calling(line)
            if heading := group_under(line.text):
                group = heading
            elif not awaited and _starts(ahead, at, block):
                blocks.append(Block(source, line.number, group))
                blocks[-1].take_heading(line)
                blocks[-1].last = blocks[-1].last or "name"
            elif not block:
                preamble.append(line)
            elif (
                block.last == "name"
                and at
                and not line.facts
                and not block.has_scores()
                and _is_title(line.text)
            ):
                block.take_heading(line)  # a profession under the name
            else:
                block.take(line, opens_paragraph=at == 0)
    if not blocks:
        example = "Ann Lee  777A77  Age 30  Pilot-1"
        raise CardgenError(
            f'{source.name}: has no characters; a stat block needs a UPP or "Name:", as in {example}'
        )
    blocks[0].unread[:0] = preamble
    party: dict[str, list[Node]] = {"characters": [], "npcs": []}
    for block in blocks:
        party[group_of(block.values, block.group)].append(block.finish())
    return Node({group: Node(nodes, source, key=group) for group, nodes in party.items()}, source)
