"""The one place where a record's labels and values become a character's keys."""

import re
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

from cardgen.files.own.characters.labels import firm_synonyms, is_partly_understood, key_for_label
from cardgen.files.own.characters.npc_marks import is_npc_comment, marks_an_npc
from cardgen.files.own.characters.other_languages import with_markers_in_english
from cardgen.files.own.characters.remarks import part_number_from_remark
from cardgen.files.own.characters.withholding import (
    Withheld,
    comments_on,
    part_typed_values,
    with_marking_comment,
)
from cardgen.files.own.documents import FileStyle, Record, labelled, texts_in, with_its_label
from cardgen.files.own.first_release import FIRST_CHARACTER_KEYS
from cardgen.files.own.vocabulary import LABELS
from cardgen.model.armour import find_armour
from cardgen.model.audience import REFEREE
from cardgen.model.character import BEHAVIOUR_KEYS, CHARACTER_KEYS
from cardgen.model.keys import kinds
from cardgen.model.keys.readers import Customs, read_detail, read_gear
from cardgen.model.keys.scores import read_bonus, read_characteristic
from cardgen.model.money import SUMS, read_money
from cardgen.model.party import Party
from cardgen.model.upp import SIX_KEYS
from cardgen.reading import fields, limits
from cardgen.reading.node import Node
from cardgen.reading.records import Leniency, Readers, is_users_own
from cardgen.rules.games import game_of
from cardgen.words.language_files import ENGLISH, words_of_any_language
from cardgen.words.terms import id_of, id_of_score, scores_by_spelling
from cardgen.words.typed_text import normal_key

Values = dict[str, Any]  # by key, each read and checked

KEYS_OF_IDENTITY = ("name", "upp", *SIX_KEYS)  # a character cannot be read without them
JOINERS = {name: "\n" for name, key in CHARACTER_KEYS.items() if key.kind is kinds.PROSE}
JOINERS["profession"] = ", "
A_PUBLIC_LINE = CHARACTER_KEYS["profession"]  # as an ability is, or the answer to a setting's question
MOST_WORDS_IN_A_UNIT = 2
IN_CREDITS = re.compile(r"(?i)(?<![a-z])[km]?cr(?:edits?|eds?|s)?(?![a-z])")
UNTRAINED = re.compile(r"-\d|false")  # as the level of a skill
LATER_KEYS = CHARACTER_KEYS.keys() - FIRST_CHARACTER_KEYS


class Meaning(NamedTuple):
    """What a label stands for."""

    key: str = ""
    is_firm: bool = False  # see firm_labels in the vocabulary


@dataclass(eq=False, repr=False)
class Gathered:
    """What one record has given so far."""

    is_npc: bool
    values: Values = field(default_factory=dict)
    nodes: dict[str, Node] = field(default_factory=dict)  # where each key first came from
    is_firm: dict[str, bool] = field(default_factory=dict)  # whether that label was
    unknown: list[Node] = field(default_factory=list)
    misread: list[Node] = field(default_factory=list)  # under a key whose mistakes are only warnings
    # For the referee:
    unread: list[Node] = field(default_factory=list)
    unreadable: list[Node] = field(default_factory=list)  # which has had its own warning
    withheld: list[Withheld] = field(default_factory=list)


def character_readers(party: Party, is_from_a_spreadsheet: bool = False) -> Readers:
    """A reader for each declared key, and for the six characteristics that make a UPP."""
    game = game_of(party)
    customs = Customs(
        skills_need_levels=game.skills_need_levels,
        armour_is_a_grade=game.armour_is_a_grade,
        is_known_armour=partial(find_armour, wardrobe=party.setting.wardrobe),
        is_from_a_spreadsheet=is_from_a_spreadsheet,
    )
    declared = {name: key.reader_under(customs) for name, key in CHARACTER_KEYS.items()}
    return declared | dict.fromkeys(SIX_KEYS, read_characteristic)


def is_plain_value(key: str, node: Node) -> bool:
    """Whether a key's reader takes a value as it is, where another program's may have to be laid flat."""
    if not node.is_collection or key in ("details", "bonds", "secret"):
        return True
    has_untrained = key == "skills" and any(UNTRAINED.fullmatch(one.text) for one in node.inside)
    if has_untrained or any(one.is_collection for one in node.inside):
        return False
    if isinstance(node.value, dict):
        return key == "skills" or (key == "abilities" and len(node.inside) < len(SIX_KEYS))
    takes_a_list = key in CHARACTER_KEYS and not CHARACTER_KEYS[key].kind.is_brief
    return takes_a_list or key in ("weapons", "armour", "upp")


class Labels:
    """What labels mean in one party. Its game and its setting add some of their own."""

    def __init__(self, party: Party, style: FileStyle) -> None:
        self.party = party
        game = game_of(party)
        setting = party.setting
        own_readers = character_readers(party, is_from_a_spreadsheet=style is FileStyle.SPREADSHEET)
        self.ability_names = {normal_key(name): name for name in game.ability_names(party.rules.options)}
        labels = {normal_key(question.label): question.label for question in setting.questions.values()}
        if party.language != ENGLISH:  # it may have been typed in English, and be printed in another
            labels |= {normal_key(label): label.capitalize() for label in words_of_any_language("questions")}
        taken = (own_readers.keys() - set(BEHAVIOUR_KEYS)) | self.ability_names.keys()
        self.question_labels = {key: label for key, label in labels.items() if key not in taken}
        of_this_party = {
            **dict.fromkeys(self.question_labels, read_detail),
            **dict.fromkeys(self.ability_names, read_bonus),
        }
        # A game may have had an ability called Speed before a beast had one.
        kept = {key: read for key, read in own_readers.items() if key not in BEHAVIOUR_KEYS}
        self.readers: Readers = {**own_readers, **of_this_party, "weapons": read_gear, **kept}
        self.firm_keys = {
            **{normal_key(label): key for key, label in setting.labels.items()},
            normal_key(setting.currency): "cash",
            **self._abilities_in_any_language(),
            **firm_synonyms(),
            **game.character_synonyms,
            **{key: key for key in self.readers},
        }
        self.leniency = Leniency({word for word, key in self.firm_keys.items() if key not in LATER_KEYS})
        self.meaning_of = cache(self._find_meaning)

    def _abilities_in_any_language(self) -> dict[str, str]:
        """Such as "Wille" for WIL. The six scores have labels of their own."""
        own = {id_of_score(name): key for key, name in self.ability_names.items() if key not in SIX_KEYS}
        return {normal_key(name): own[score] for name, score in scores_by_spelling().items() if score in own}

    def _find_meaning(self, label: str) -> Meaning:
        firm_key = self.firm_keys.get(normal_key(label))
        if firm_key:
            return Meaning(firm_key, is_firm=firm_key not in LATER_KEYS)
        return Meaning(key_for_label(label))

    def are_plain_in(self, record: Record) -> bool:
        """Whether each field is one of our keys, given once, with a value that its reader takes."""
        own_fields = [one for one in record.fields if not is_users_own(one.key) and not _is_npc_flag(one)]
        keys = [self.meaning_of(one.key).key for one in own_fields]
        return keys.count("name") < 2 and all(
            key in self.readers and not LABELS.is_one_of(one.key, "role_labels") and is_plain_value(key, one)
            for key, one in zip(keys, own_fields, strict=True)
        )


def _is_npc_flag(one: Node) -> bool:
    return (
        with_markers_in_english(one.key).text.strip().casefold() == "npc"
        and str(one.value).lower() in fields.YES | fields.NO
    )


class Gatherer:
    def __init__(self, labels: Labels, style: FileStyle) -> None:
        self._labels = labels
        self._style = style

    def gather_record(self, record: Record) -> Gathered:
        """Every value of a record, read under its key. Problems go in the report."""
        gathered = Gathered(record.is_npc, unread=list(record.unread))
        is_side_given = record.is_npc or record.is_surely_a_player
        by_key: dict[str, list[Node]] = {}
        for one in record.fields:
            key = self._labels.meaning_of(one.key).key
            if is_users_own(one.key):
                continue
            if _is_npc_flag(one):
                gathered.is_npc, is_side_given = str(one.value).lower() in fields.YES, True
            elif key in self._labels.readers:
                by_key.setdefault("upp" if key in SIX_KEYS else key, []).extend([one] if one.value else [])
            elif one.value and is_partly_understood(one.key):
                gathered.unread.append(with_its_label(one))
            else:
                gathered.unknown.append(one)
        if not is_side_given:
            _look_for_marks_of_an_npc(by_key, gathered)
        for key, nodes in by_key.items():
            for one in self._readable_among(key, nodes, gathered):
                meaning = self._labels.meaning_of(one.key)
                with one.source.report.about_key(meaning.key):
                    self._take_value(one, meaning, gathered)
        return gathered

    def _readable_among(self, key: str, nodes: list[Node], gathered: Gathered) -> list[Node]:
        """The scores are one value, however many labels they have. An NPC has no card to keep things from."""
        declared = CHARACTER_KEYS.get("gear" if key in ("weapons", "armour") else key, A_PUBLIC_LINE)
        if gathered.is_npc:
            declared = declared._replace(audience=REFEREE)
        readable, withheld = part_typed_values(key, declared, nodes)
        if withheld and declared.kind.is_brief:  # it would mean little without its label
            typed = [str(with_its_label(with_marking_comment(one, declared)).value) for one in nodes]
            withheld = [withheld[0]._replace(text=", ".join(typed))]
        gathered.withheld += withheld
        return [one for one in readable if one.value]

    def _take_value(self, one: Node, meaning: Meaning, gathered: Gathered) -> None:
        """Only in a file of our own shape does a wrong value stop the run, unless it says who this is."""
        report = one.source.report
        errors_before = len(report.errors)
        plain = _without_remark(one, meaning.key, gathered)
        value = fields.try_reading(plain, self._labels.readers[meaning.key]) if plain.value else None
        if value is not None:
            self._merge(value, one, meaning, gathered)
            if meaning.key in SUMS and gathered.nodes[meaning.key] is one:
                self._keep_unit_of(plain, meaning.key, gathered)
        is_fatal = meaning.is_firm and (self._style is FileStyle.OURS or meaning.key in KEYS_OF_IDENTITY)
        if len(report.errors) > errors_before and not is_fatal:
            report.make_warnings_of_errors(errors_before, "value_left_out")
            gathered.misread.append(one)
            if self._style is FileStyle.PROSE:
                gathered.unreadable.append(with_its_label(one))

    def _keep_unit_of(self, sum_of_money: Node, key: str, gathered: Gathered) -> None:
        """Credits, or a bare number, print in the setting's currency. Any other money prints as typed."""
        unit = read_money(fields.read_text(sum_of_money)).unit
        if not unit or unit.casefold() == self._labels.party.setting.currency.casefold():
            return
        if len(unit.split()) > MOST_WORDS_IN_A_UNIT or IN_CREDITS.search(sum_of_money.text):  # "Cr500 stolen"
            gathered.unread.append(with_its_label(sum_of_money))
        else:
            gathered.values["money_units"] = gathered.values.get("money_units", {}) | {key: unit}

    def _merge(self, value: Any, one: Node, meaning: Meaning, gathered: Gathered) -> None:
        """Lists, mappings and prose add up. Of two other values, the one under the firmer label stands."""
        key = meaning.key
        values = gathered.values
        earlier: Any = values.get(key)
        if key not in values or _is_better(value, meaning, earlier, not gathered.is_firm[key]):
            values[key] = value
            gathered.nodes[key] = one
            gathered.is_firm[key] = meaning.is_firm
        elif isinstance(value, tuple) and isinstance(earlier, tuple):
            values[key] = earlier + value
        elif key == "skills":
            values[key] = higher_of_each(earlier, value)
        elif isinstance(value, dict):
            values[key] = earlier | value
        elif key in JOINERS and not (key == "profession" and value in earlier):
            values[key] = f"{earlier}{JOINERS[key]}{value}"
        elif value != earlier and key not in JOINERS and not (key == "rank" and value.isdigit()):
            one.error("same_key_differs", other=gathered.nodes[key].key, typed=value)


def _look_for_marks_of_an_npc(by_key: dict[str, list[Node]], gathered: Gathered) -> None:
    marked = [
        (key, one)
        for key, nodes in by_key.items()
        for one in nodes
        if marks_an_npc(key, one.text) or any(is_npc_comment(key, comment) for comment in comments_on(one))
    ]
    for key, one in marked[:1]:
        gathered.is_npc = True
        with one.source.report.about_key(key):
            one.source.report.give_notice(one.place, "marked_as_an_npc", subject=key, typed=one.text)


def _is_better(value: Any, meaning: Meaning, earlier: Any, earlier_is_loose: bool) -> bool:
    if meaning.key == "rank":
        return bool(earlier.isdigit() and not value.isdigit())
    has_one_value = meaning.key in ("name", "cash", "player", "short_name", "age")
    return has_one_value and meaning.is_firm and earlier_is_loose


def higher_of_each(own_skills: dict[str, int], more_skills: dict[str, int]) -> dict[str, int]:
    """Two sets of skills as one, in the first set's spellings."""
    skills = dict(own_skills)
    own_spellings = {id_of(name): name for name in own_skills}
    for name, level in more_skills.items():
        spelling = own_spellings.get(id_of(name), name)
        skills[spelling] = max(level, skills.get(spelling, 0))
    return skills


def _without_remark(one: Node, key: str, gathered: Gathered) -> Node:
    """A remark after a number goes to the referee."""
    if key == "secret" and not isinstance(one.value, str):
        return one.with_value("\n".join(texts_in(one)))
    if not isinstance(one.value, str) or len(one.value) > limits.PROSE:
        return one
    typed = one.value.strip()
    value, remark = part_number_from_remark(key, typed)
    if remark:
        gathered.unread.append(with_its_label(one))
    return one if value == typed else labelled(one.key, one, value)
