"""One character's lines: what each adds, and what was not understood."""

import re
from dataclasses import dataclass, field

from cardgen.formats.characters.labels import key_for_label
from cardgen.formats.characters.remarks import NO_VALUE
from cardgen.formats.characters.scores import is_only_scores
from cardgen.formats.documents import Record
from cardgen.formats.stat_blocks.labelled import LIST_KEYS, PROSE_KEYS
from cardgen.formats.stat_blocks.lines import Line, read_line
from cardgen.formats.stat_blocks.rows import Row, with_marks_back
from cardgen.formats.stat_blocks.starts import is_no_name, words_of_name_in
from cardgen.formats.stat_blocks.told_in_prose import facts_told_in
from cardgen.formats.stat_blocks.unlabelled import Fact
from cardgen.formats.vocabulary import has_word_from, is_one_of, plain_words
from cardgen.formats.word_kinds import (
    ends_like_a_career,
    is_career,
    is_like_a_name,
    is_profession,
    is_prose,
    is_sentence,
    is_surely_gear,
    is_title,
    part_career_from_name,
)
from cardgen.model.character import SIX_KEYS
from cardgen.problems import quoted
from cardgen.reading.node import Node, Source

LAST_BRACKET = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$")
NAME_SUFFIX = re.compile(r"Jr\.?|Sr\.?|I+|IV")
BARE_AGE = re.compile(r"1[89]|[2-9]\d")
GENDER = re.compile(r"(?i)[mf]|(?:fe)?male|non-?binary")
LEAST_WORDS_IN_A_REMARK = 3  # fewer, in brackets after a name, are a nickname
KEYS_OF_A_PAST = {"profession", "service", "rank", "terms", "pension", "cash", "gear"}
KEYS_THAT_ADD_UP = LIST_KEYS | PROSE_KEYS


@dataclass
class StatBlock:
    """A character being gathered, line by line."""

    source: Source
    record: Record
    heading_level: int = 0
    given: dict[str, Node] = field(default_factory=dict)  # the first of each key
    open_label: str = ""  # a bare label above, whose value these lines are
    open_list_has_items: bool = False
    last_key: str = ""  # the one that the line above filled
    has_terms_line: bool = False  # as in the Universal Character Format, where bare gear follows the skills
    guessed_profession: Node | None = None
    open_prose: list[tuple[str, Line]] = field(default_factory=list)  # which nothing marks as a secret
    title: Node | None = None  # from front matter
    cash_among_gear: list[Node] = field(default_factory=list)

    @property
    def has_scores(self) -> bool:
        return any(key in self.given for key in ("upp", *SIX_KEYS))

    def take_heading(self, line: Line, gives_name: bool = True) -> None:
        """A line that names the character, or that has their scores and may give a career."""
        self.record.is_npc = self.record.is_npc or line.is_npc
        words = list(line.words)
        name = words_of_name_in(line)
        if gives_name and name and not line.has_any("name"):
            words.remove(name)
            self._take_name(name, line)
        self._take_facts(line)
        self._take_words_after_name(words, line)
        self.has_terms_line = self.has_terms_line or line.has_any("terms")
        self.last_key = self.last_key or "name"

    def take_line(self, line: Line) -> None:
        """A line below the heading."""
        row = line.row
        follows_understood_line = bool(self.last_key) and not row.opens_paragraph
        if row.heading_level or (row.opens_paragraph and self.open_list_has_items and not row.is_item):
            self.open_label = ""
        if self.open_label and self._continues_open_label(line):
            self._take_value_of_open_label(line)
            return
        self.open_label = ""
        if (
            line.is_labelled
            or line.has_scores
            or (line.has_any("terms", "age") and self._is_about_who_they_are(line))
        ):
            self.take_heading(line, gives_name=False) if line.words else self._take_facts(line)
        elif line.has_any("skills") and (follows_understood_line or "skills" not in self.given):
            self._take_facts(line)
            self._take_possible_gear(line.words, line, is_whole_line=False)
        elif line.facts and not line.words and (follows_understood_line or self._is_all_new(line)):
            self._take_facts(line)
        elif line.words and self._is_career_line(line, follows_understood_line):
            self.take_heading(line, gives_name=False)
        elif line.words and not row.heading_level and self._is_list_of_things(line, follows_understood_line):
            self._take_facts(line)
            self._take_possible_gear(line.words, line, is_whole_line=True)
        else:
            self.keep_unread(row.text, line)
            self.open_prose.append((row.text, line))
            self.last_key = ""

    def has_only_new_labels(self, line: Line) -> bool:
        """Whether a line of labels gives a service, a rank or the like that is not known yet."""
        keys = {fact.key for fact in line.facts} - {""}
        return line.is_labelled and bool(keys) and keys <= KEYS_OF_A_PAST and self._is_all_new(line)

    def keep_unread(self, text: str, line: Line) -> None:
        """Text for the referee."""
        self.record.unread.append(self._node("", text, line))

    def finish_record(self) -> Record:
        """A sum among the gear is the cash, if nothing else is. Prose gives only what nothing else has."""
        given = set(self.given) | ({"profession"} if "service" in self.given else set())
        for prose, line in self.open_prose:
            for fact in facts_told_in(prose):
                is_a_list = fact.key in LIST_KEYS
                if fact.key not in given and (is_a_list or fact.key not in self.given):
                    self._set_key(fact.label, fact.text, line)
        for one in self.cash_among_gear:
            is_only_sum = "cash" not in self.given and len(self.cash_among_gear) == 1
            if is_only_sum or one.value != self.given.get("cash", one).value or "cash" not in self.given:
                self.record.fields.append(
                    Node(one.value, self.source, one.line, "cash" if is_only_sum else "gear")
                )
        return self.record

    def _take_name(self, words: str, line: Line) -> None:
        bracket = LAST_BRACKET.search(words)
        inside = bracket[1] if bracket else ""
        if (
            bracket
            and (ends_like_a_career(inside.partition(",")[0]) or is_no_name(inside))
            and not has_word_from(inside, "spoilers")
        ):
            words = words[: bracket.start()]
            self._take_words_after_name(re.split(r", ?", inside), line)
        elif bracket and len(inside.split()) >= LEAST_WORDS_IN_A_REMARK:
            words = words[: bracket.start()]
            self.keep_unread(bracket[0].strip(), line)
        elif bracket and " " in words[: bracket.start()] and _may_be_the_player(inside, line):
            words = words[: bracket.start()]
            self._set_key("player", inside, line)
            self._doubt(f"read {quoted(inside)} as the player", line)
        career, name = part_career_from_name(words)
        if "name" not in self.given:
            self._set_key("name", name, line)
        if career:
            self._set_key("profession", career, line)

    def _take_words_after_name(self, phrases: list[str], line: Line) -> None:
        for words in phrases:
            words = self._without_gender_or_species(words, line)
            name = self.given.get("name")
            if BARE_AGE.fullmatch(words) and "age" not in self.given:
                self._set_key("age", words, line)
                continue
            if not words or is_only_scores(words):
                continue
            if name and NAME_SUFFIX.fullmatch(words):
                name.value = f"{name.value}, {words}"
            elif is_one_of(words, "npc_words"):
                self.record.is_npc = True
            elif self._is_the_service(words, line):
                self._set_key("service", words, line)
            elif is_career(words) or (ends_like_a_career(words) and is_profession(words)):
                self._take_career(words, line)
            elif is_surely_gear(words) and line.has_any("skills"):
                self._set_key("gear", words, line)
            elif name and plain_words(part_career_from_name(words)[1]) in plain_words(
                str(name.value)
            ) + " " + plain_words(words) * (plain_words(str(name.value)) in plain_words(words)):
                self._take_name(words, line)  # the heading's name again, perhaps with a career before it
            elif "profession" not in self.given and is_profession(words) and not line.is_labelled:
                self._guess_profession(words, line)
            else:
                self.keep_unread(words, line)
                self.open_prose.append((words, line))

    def _without_gender_or_species(self, words: str, line: Line) -> str:
        """As in "Female Human", or "Vargr corsair". Human goes without saying."""
        remaining = words.split(" ")
        while remaining and (GENDER.fullmatch(remaining[0]) or is_one_of(remaining[0], "species")):
            if len(remaining) > 1 and not is_no_name(" ".join(remaining[1:])):
                break
            word = remaining.pop(0)
            if GENDER.fullmatch(word):
                self._set_key("gender", word, line)
            elif word.lower() != "human" and remaining and is_career(" ".join(remaining)):
                return " ".join([word, *remaining])
            elif word.lower() != "human":
                self.keep_unread(word, line)
        return " ".join(remaining)

    def _is_the_service(self, words: str, line: Line) -> bool:
        """A bare service beside the name is the service, unless it leads a line as the career does."""
        is_beside_the_name = "name" in self.given and self.given["name"].line == line.row.number
        return (
            is_one_of(words, "services")
            and is_beside_the_name
            and "service" not in self.given
            and "profession" not in self.given
        )

    def _take_career(self, words: str, line: Line) -> None:
        guess = self.guessed_profession
        if guess:
            self.record.fields.remove(guess)
            self.record.unread.append(guess)
            self.guessed_profession = None
        self._set_key("profession", re.sub(r"^(?:an?|the) ", "", words), line)

    def _guess_profession(self, words: str, line: Line) -> None:
        self._set_key("profession", words, line)
        self.guessed_profession = self.given["profession"]
        name = str(self.given["name"].value) if "name" in self.given else ""
        if name and " " not in name and f"{name}, {words}" in line.row.text:
            self._doubt(f"read {quoted(words)} as a profession, not a name", line)

    def _take_facts(self, line: Line) -> None:
        self.record.is_npc = self.record.is_npc or line.is_npc
        terms = [
            int(fact.text)
            for fact in line.facts
            if fact.key == "terms" and re.fullmatch("[0-9]{1,2}", fact.text)
        ]
        for fact in line.facts:
            if fact.key == "terms" and len(terms) > 1:
                fact = Fact("terms", str(sum(terms)))
            self._set_key(fact.label, fact.text, line)
            self.last_key = fact.key or self.last_key
        for doubt in line.doubts:
            self._doubt(doubt, line)
        for prose in line.prose:
            self.keep_unread(prose, line)
            self.open_prose.append((prose, line))
        if line.bare_label:
            self.open_label, self.open_list_has_items = line.bare_label, False
            self.last_key = self.last_key or "name"

    def _continues_open_label(self, line: Line) -> bool:
        key = key_for_label(self.open_label)
        if key in PROSE_KEYS:
            return not line.bare_label and not (
                line.is_labelled and line.facts and line.facts[0].key and not line.row.is_item
            )
        if line.bare_label or (line.is_labelled and line.facts and line.facts[0].key):
            return False
        if key == "skills":
            return line.has_any("skills") or (
                bool(line.words) and (line.row.is_item or not self.open_list_has_items)
            )
        if key in LIST_KEYS:
            return not line.has_scores and (line.row.is_item or not is_sentence(line.row.text))
        return (
            bool(key)
            and key != "upp"
            and not self.open_list_has_items
            and not line.is_labelled
            and not line.prose
        )

    def _take_value_of_open_label(self, line: Line) -> None:
        label = self.open_label
        key = key_for_label(label)
        if key == "skills" and not line.row.is_item:
            self._take_facts(line)
            self._take_possible_gear(line.words, line, is_whole_line=False)
        elif key in PROSE_KEYS:
            self._set_key(key, line.row.text, line)
        elif key == "profession" and (line.has_any("terms") or line.row.is_item):
            self.take_heading(line, gives_name=False) if line.words else self.keep_unread(line.row.text, line)
        else:
            self._take_facts(read_line(Row(line.row.number, f"{label}: {line.row.text}")))
        self.open_label, self.open_list_has_items = label, True
        self.last_key = key

    def _is_about_who_they_are(self, line: Line) -> bool:
        """An age or terms beside other words count only near the top, and not in a story of the past."""
        is_new = self._is_all_new(line) or (
            line.has_any("terms") and not line.has_any("age") and self.last_key in ("terms", "profession")
        )
        return is_new or any(map(is_career, line.words)) and "skills" not in self.given and not line.prose

    def _is_career_line(self, line: Line, follows_understood_line: bool) -> bool:
        if "skills" in self.given or is_surely_gear(line.words[0]):
            return False
        if all(is_no_name(words) for words in line.words) or (
            ends_like_a_career(line.words[0])
            and is_profession(line.words[0])
            and "profession" not in self.given
        ):
            return True
        is_under_the_name = follows_understood_line and self.last_key == "name" and not self.has_scores
        return is_under_the_name and not line.facts and is_title(line.row.text)

    def _is_list_of_things(self, line: Line, follows_understood_line: bool) -> bool:
        """Bare gear follows the skills, but so may a spoiler."""
        if any(map(is_surely_gear, line.words)):
            return not line.prose or len(line.words) > 1
        follows_skills = follows_understood_line and self.last_key == "skills" and not line.prose
        return follows_skills and (
            _are_traits(line.words) or (self.has_terms_line and not line.row.text.endswith((".", "!", "?")))
        )

    def _take_possible_gear(self, items: list[str], line: Line, is_whole_line: bool) -> None:
        if is_whole_line and _are_traits(items):
            self._set_key("traits", ", ".join(items), line)
            return
        is_a_list_of_gear = any(map(is_surely_gear, items))
        for item in items:
            item = item.removeprefix("and ")
            is_innocent = not is_prose(item) and not has_word_from(item, "spoilers")
            if is_surely_gear(item) or (is_whole_line and is_innocent and len(item.split()) < 6):
                self._set_key("gear", item, line)
                self.last_key = "gear"
            else:
                self.keep_unread(item, line)
        if is_whole_line and not is_a_list_of_gear and self.last_key == "gear":
            self._doubt(f'read {quoted(line.row.text)} as gear; if not, label it "Secret:"', line)

    def _is_all_new(self, line: Line) -> bool:
        return not any(fact.key in self.given for fact in line.facts if fact.key)

    def _set_key(self, label: str, text: str, line: Line) -> None:
        if not text or (label == "armour" and NO_VALUE.fullmatch(text) and text.lower() != "none"):
            return
        node = self._node(label, text, line)
        if label == "cash among gear":
            self.cash_among_gear.append(node)
            return
        key = key_for_label(label)
        earlier = self.given.get(key)
        if earlier and key and key not in KEYS_THAT_ADD_UP | {"profession", "kind"}:
            self._weigh_second_value(earlier, node, key, line)
        elif not earlier or key != "profession" or not self._says_profession_again(node):
            self.given.setdefault(key, node)
            self.record.fields.append(node)

    def _says_profession_again(self, node: Node) -> bool:
        """A label outranks a guess, and the fuller of two wordings stands."""
        earlier = self.given["profession"]
        if earlier is self.guessed_profession:
            self.record.unread.append(earlier.with_value(str(earlier.value)))
            self.guessed_profession = None
        elif plain_words(str(earlier.value)) not in plain_words(str(node.value)):
            return plain_words(str(node.value)) in plain_words(str(earlier.value))
        earlier.value = node.value
        return True

    def _weigh_second_value(self, earlier: Node, node: Node, key: str, line: Line) -> None:
        first, second = str(earlier.value), str(node.value)
        if key == "name" and line.has_any("name"):
            earlier.value = second  # a label outranks a heading
        elif plain_words(first) != plain_words(second):
            self._doubt(f"{key} may be {quoted(first)} or {quoted(second)}; took the first", line)
            self.keep_unread(f"{key}: {second}", line)

    def _doubt(self, message: str, line: Line) -> None:
        self.record.doubts.append((self.source.place_at(line.row.number), with_marks_back(message)))

    def _node(self, label: str, text: str, line: Line) -> Node:
        return Node(text, self.source, line.row.number, label)


def _may_be_the_player(in_brackets: str, line: Line) -> bool:
    """After a whole name: a name in a heading, or one word in lower case."""
    if line.row.heading_level and is_like_a_name(in_brackets):
        return True
    return (
        in_brackets.isalpha()
        and in_brackets.islower()
        and not has_word_from(in_brackets, "spoilers", "absent_groups")
    )


def _are_traits(items: list[str]) -> bool:
    """A line of an alien's traits, as the Universal Character Format has."""
    return 2 * sum(is_one_of(item, "species_traits") for item in items) >= len(items) > 0
