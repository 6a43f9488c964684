"""One character's lines: what each adds, and what was not understood."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from cardgen import limits
from cardgen.formats.characters.scores import SIX_KEYS
from cardgen.formats.stat_blocks import word_kinds
from cardgen.formats.stat_blocks.lines import Line
from cardgen.formats.stat_blocks.word_kinds import (
    are_skills,
    is_profession,
    is_sentence,
    is_surely_gear,
    is_title,
)
from cardgen.problems import counted, quoted
from cardgen.reading.node import Node, Source
from cardgen.typed_text import split_list

KEYS_THAT_RUN_ON = {"skills", "gear", "traits", "notes", "goal", "bonds", "secret", "history", "details"}
REFEREE_HEADING = re.compile(r"(?i)\b(?:referee|gm|ref|spoilers?|secrets?)\b")
REMARK_AFTER_NAME = re.compile(r" \([^()]* [^()]* [^()]*\)$")  # three words or more; fewer are a nickname
NAME_SUFFIX = re.compile(r"Jr\.?|Sr\.?|I+|IV")
GENDER = re.compile(r"(?i)[mf]|(?:fe)?male")
BULLET = re.compile(r"^\s*[-*•] ")
FIRST_ITEM_ENDS = re.compile(r"[,;\t]|  ")
MOST_WORDS_IN_A_HEADING = 4
MOST_WORDS_IN_AN_ITEM = 6


class Secrecy(Enum):
    """How much of what follows a heading that was not understood goes with it into the secret."""

    NOTHING = auto()
    REST_OF_PARAGRAPH = auto()
    REST_OF_BLOCK = auto()


@dataclass
class StatBlock:
    """A character being gathered, line by line."""

    source: Source
    first_line: int
    group: str
    keys: dict[str, Node] = field(default_factory=dict)
    unread: list[Line] = field(default_factory=list)
    doubts: list[tuple[int, str]] = field(default_factory=list)  # each with its line's number
    last_key: str = ""  # the one that the line above filled
    list_is_open: bool = False  # the line above was a bare label, or ended in a comma
    has_terms_line: bool = False  # as in the Universal Character Format, where bare gear follows the skills
    secrecy: Secrecy = Secrecy.NOTHING

    @property
    def has_scores(self) -> bool:
        return any(key in self.keys for key in ("upp", *SIX_KEYS))

    def take_heading(self, line: Line) -> None:
        """A line that names the character, and may give a profession."""
        self._take_facts(line)
        for words in line.words:
            if "name" in self.keys:
                self._take_words_after_name(words, line)
            else:
                self._take_name(words, line)

    def take_line(self, line: Line, opens_paragraph: bool) -> None:
        """A line below the heading."""
        follows_understood_line = bool(self.last_key) and not opens_paragraph
        continues_list = self.list_is_open and follows_understood_line
        self.list_is_open = False
        if opens_paragraph and self.secrecy is Secrecy.REST_OF_PARAGRAPH:
            self.secrecy = Secrecy.NOTHING

        is_only_facts = bool(line.facts) and not line.words
        if self.secrecy is not Secrecy.NOTHING:
            self.unread.append(line)
        elif line.is_labelled:
            self._take_facts(line)
        elif continues_list and not (self.last_key == "skills" and is_sentence(line.text)):
            self._continue_list(line)
        elif is_only_facts and (follows_understood_line or self._is_all_new(line)):
            self._take_facts(line)
        elif follows_understood_line:
            self._take_line_with_loose_words(line)
        else:
            self._keep_as_secret(line, opens_paragraph)

    def finish_keys(self) -> dict[str, Node]:
        """Report the doubts, make what was not understood the secret, and give the character's keys."""
        report = self.source.report
        name = str(self.keys["name"].value) if "name" in self.keys else None
        with report.about_character(name):
            for line_number, doubt in self.doubts:
                report.warn(self.source.place_at(line_number), doubt)
            if self.unread:
                report.warn(self.source.place_at(self.unread[0].number), _not_understood(self.unread))
        for line in self.unread:
            self._set_key("secret", line.text.strip(), line)
        return self.keys

    def _take_name(self, words: str, line: Line) -> None:
        remark = REMARK_AFTER_NAME.search(words)
        if remark:
            self.unread.append(Line(line.number, remark[0]))
            words = words[: remark.start()]
        ranked = word_kinds.RANK_THEN_NAME.fullmatch(words)
        if ranked:
            self._set_key("name", ranked["name"], line)
            self._set_key("profession", ranked["rank"], line)
        else:
            self._set_key("name", words, line)

    def _take_words_after_name(self, words: str, line: Line) -> None:
        name = self.keys["name"]
        if NAME_SUFFIX.fullmatch(words):
            name.value = f"{name.value}, {words}"
        elif GENDER.fullmatch(words):
            self._set_key("gender", words, line)
        elif re.fullmatch(word_kinds.SERVICE, words):
            self._set_key("service", words, line)
        elif "profession" not in self.keys and is_profession(words):
            self._set_key("profession", words, line)
            may_be_surname_first = " " not in str(name.value) and f"{name.value}, {words}" in line.text
            if may_be_surname_first:
                self.doubts.append((line.number, f"read {quoted(words)} as a profession, not a name"))
        else:
            self.unread.append(Line(line.number, words))

    def _take_facts(self, line: Line) -> None:
        for key, text in line.facts:
            self._set_key(key, text, line)
            self.last_key = key
        self.doubts += [(line.number, doubt) for doubt in line.doubts]
        is_bare_label = line.is_labelled and line.facts[-1].text == ""
        self.list_is_open = self.last_key in KEYS_THAT_RUN_ON and (is_bare_label or _ends_in_comma(line))

    def _continue_list(self, line: Line) -> None:
        self._set_key(self.last_key, BULLET.sub("", line.text), line)
        ends_the_skills = self.last_key == "skills" and bool(line.words) and not _ends_in_comma(line)
        self.list_is_open = not ends_the_skills

    def _take_line_with_loose_words(self, line: Line) -> None:
        """A line just under one that was understood: more of the heading, skills with gear, or gear."""
        if (line.has_scores or line.has_any("terms", "age")) and self._is_all_new(line):
            self.has_terms_line = line.has_any("terms")
            self.take_heading(line)
        elif line.has_any("skills") and are_skills(FIRST_ITEM_ENDS.split(line.text.strip())[0]):
            self._take_skills_and_gear(line)
        elif self.last_key == "skills" and _could_be_gear(line):
            self._take_possible_gear(line)
        else:
            self._keep_as_secret(line, opens_paragraph=False)

    def _take_skills_and_gear(self, line: Line) -> None:
        self._take_facts(line)
        for words in line.words:
            if is_surely_gear(words):
                self._set_key("gear", words, line)
            else:
                self.unread.append(Line(line.number, words))

    def _take_possible_gear(self, line: Line) -> None:
        """Bare gear follows the skills, but so may a spoiler."""
        if not _is_list_of_gear(line.text):
            if not self.has_terms_line or line.text.rstrip().endswith((".", "!", "?")):
                self._keep_as_secret(line, opens_paragraph=False)
                return
            self.doubts.append((line.number, f'read {quoted(line.text)} as gear; if not, label it "Secret:"'))
        self._set_key("gear", line.text, line)
        self.last_key = "gear"

    def _keep_as_secret(self, line: Line, opens_paragraph: bool) -> None:
        self.unread.append(line)
        self.last_key = ""
        self.secrecy = _secrecy_under(line, opens_paragraph)

    def _is_all_new(self, line: Line) -> bool:
        return not any(fact.key in self.keys for fact in line.facts)

    def _set_key(self, key: str, text: str, line: Line) -> None:
        if key not in self.keys:
            self.keys[key] = Node(text, self.source, line.number, key)
            return
        earlier = str(self.keys[key].value)
        if key in KEYS_THAT_RUN_ON:
            if len(earlier) <= limits.PROSE:  # past it, the key's reader will refuse it anyway
                self.keys[key].value = f"{earlier}\n{text}"
        elif text != earlier:
            self.doubts.append(
                (line.number, f"{key} may be {quoted(earlier)} or {quoted(text)}; took the first")
            )
            self.unread.append(Line(line.number, f"{key}: {text}"))


def _ends_in_comma(line: Line) -> bool:
    return line.text.rstrip().endswith(",")


def _could_be_gear(line: Line) -> bool:
    if line.facts or is_sentence(line.text):
        return False
    return all(len(item.split()) <= MOST_WORDS_IN_AN_ITEM for item in split_list(line.text))


def _is_list_of_gear(text: str) -> bool:
    items = split_list(text)
    doubtful = [item for item in items if not is_surely_gear(item)]
    return len(doubtful) < len(items) and all(map(is_title, doubtful))


def _secrecy_under(line: Line, opens_paragraph: bool) -> Secrecy:
    heading = line.text.strip(" *#_")
    if len(heading.split()) > MOST_WORDS_IN_A_HEADING:
        return Secrecy.NOTHING
    if REFEREE_HEADING.search(heading):
        return Secrecy.REST_OF_BLOCK
    if heading.endswith(":") or (opens_paragraph and is_title(heading)):
        return Secrecy.REST_OF_PARAGRAPH
    return Secrecy.NOTHING


def _not_understood(lines: list[Line]) -> str:
    extent = quoted(lines[0].text)
    if len(lines) > 1:
        extent += f" and {counted(len(lines) - 1, 'more line')}"
    advice = 'To print it, label it "Notes:", "Gear:" or "History:"'
    return f"did not understand {extent}; kept as the secret. {advice}"
