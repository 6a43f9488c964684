"""Making plain a record that someone else laid out: each field becomes one of our keys, or is set aside."""

import re
from collections.abc import Callable
from dataclasses import replace

from cardgen.files.importing.groups import NO_MARK, is_marked_as_an_npc, names_an_npc
from cardgen.files.importing.more_scores import (
    GAIN_IN_A_SCORE,
    is_a_score,
    is_value_of_a_score,
    settle_scores,
)
from cardgen.files.importing.nested import flat_fields
from cardgen.files.importing.second_readings import read_again_as_typed
from cardgen.files.importing.skill_columns import with_skill_columns_joined
from cardgen.files.importing.text.facts import SIGNS_OF_MONEY, signs_in
from cardgen.files.importing.text.marks import Words
from cardgen.files.importing.text.values import QUOTES_AND_BRACES
from cardgen.files.importing.values import entries_of, leaves_not_in
from cardgen.files.importing.word_kinds import NO_VALUE, VOCABULARY, is_career, is_title, needs_no_guessing
from cardgen.files.own.characters.gathering import Labels
from cardgen.files.own.characters.labels import key_for_label
from cardgen.files.own.characters.referee_words import is_for_the_referee
from cardgen.files.own.documents import FileStyle, Record, labelled, texts_in, with_its_label
from cardgen.files.own.vocabulary import LABELS, plain_words
from cardgen.model.upp import SIX_KEYS
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import is_users_own
from cardgen.words.typed_text import is_in_backticks, split_list
from cardgen.words.voice import Complaint

TICK = re.compile(r"\W+|wahr|ja|vrai|oui|verdadero|s[ií]")
LAST_BRACKET = re.compile(r" ?(\([^()]*\)|\[[^\[\]]*\])$")


def tidied(record: Record, style: FileStyle, labels: Labels) -> Record:
    if record.may_be_typed:
        return read_again_as_typed(record)
    own = [one for one in record.fields if is_users_own(one.key)]
    others = [one for one in record.fields if not is_users_own(one.key)]
    flat = _with_one_name(with_skill_columns_joined(flat_fields(others), labels.party, labels.firm_keys))
    tidy = replace(record, fields=[], unread=[*record.unread], ignored=[], left_out=[*record.left_out])
    is_ours = style is FileStyle.OURS
    rules = RULES_FOR_ANY_SHAPE if is_ours else RULES_FOR_ANY_SHAPE + RULES_FOR_OTHER_SHAPES
    for one in flat:
        field = Field(one, labels.meaning_of(one.key).key, tidy, style, labels)
        if not any(rule(field) for rule in rules):
            tidy.fields.append(one)
    if not is_ours or any(is_a_score(one.key) and not labels.meaning_of(one.key).key for one in tidy.fields):
        settle_scores(tidy, labels.ability_names, is_ours)
    if style is FileStyle.DATA:
        tidy.left_out += leaves_not_in(others, [*flat, *tidy.fields])
    if not is_ours and not any(key_for_label(one.key) == "name" and one.value for one in tidy.fields):
        tidy.notices.append((record.place, Complaint("no_name_found")))
    tidy.fields += own
    return tidy


class Field:
    """One value, for the rules below. Each says whether it has dealt with it."""

    def __init__(self, node: Node, key: str, record: Record, style: FileStyle, labels: Labels) -> None:
        self.node, self.key, self.record, self.style, self.labels = node, key, record, style, labels
        self.label = plain_words(node.key)
        self.text = node.text.strip()

    def put_under(self, label: str, value: str | list[Node] | None = None) -> bool:
        """Give the record this value, or another, under a label."""
        self.record.fields.append(labelled(label, self.node, value))
        return True

    def set_aside(self) -> bool:
        """It is no value of its key, so it is treated as one under an unknown label."""
        self.record.ignored.append(self.node)
        return True


def _flag_of_a_side(field: Field) -> bool:
    """Any mark but a known "no" is a yes. Words are the referee's, as in "GM only: she is the mole"."""
    if field.key not in ("npc", "pc"):
        return False
    flag = field.text.lower()
    if not is_marked_as_an_npc(field.key, flag):
        if field.label == "npc" and not NO_MARK.fullmatch(flag):  # "hidden: false" says nothing of the side
            field.record.is_npc, field.record.is_surely_a_player = False, True
        return True
    is_a_mark = field.key == "pc" or names_an_npc(flag) or flag in fields.YES or bool(TICK.fullmatch(flag))
    field.record.is_npc = field.record.is_npc or is_a_mark or not is_for_the_referee(field.label)
    return is_a_mark or field.put_under("secret")


def _word_for_a_side(field: Field) -> bool:
    """Such as "villain", where a type or a role belongs."""
    may_name_a_side = field.key == "kind" or LABELS.is_one_of(field.label, "role_labels")
    if not may_name_a_side or is_in_backticks(field.text):
        return False
    if any(map(names_an_npc, texts_in(field.node))):
        field.record.is_npc = True
        return True
    return LABELS.is_one_of(field.text, "player_groups")


def _background_as_a_career(field: Field) -> bool:
    """It may as well be a life story, so the career must be a known one."""
    may_be_a_career = is_career(field.text.partition(",")[0])
    return field.label == "background" and not field.key and may_be_a_career and field.put_under("profession")


def _no_value(field: Field) -> bool:
    text = " ".join(texts_in(field.node))
    if field.key == "armour":
        return text.lower() != "none" and bool(NO_VALUE.fullmatch(text))
    if field.style is FileStyle.DATA and field.key in ("pension", "age", "rank") and text == "0":
        return True  # a program's blank
    return VOCABULARY.is_one_of(field.key, "keys_that_may_say_none") and bool(NO_VALUE.fullmatch(text))


def _value_of_another_style(field: Field) -> bool:
    """Prose is no score, a number is no gear, and an account's number is no name."""
    if not field.node.value or needs_no_guessing(field.text, field.key):
        return False
    if field.key in SIX_KEYS:
        is_wrong = not is_value_of_a_score(field.node) and (len(field.text) > 3 or not field.text)
    elif field.key in ("gear", "weapons", "armour"):
        is_wrong = not re.search(r'[^\W\d]|"', " ".join(texts_in(field.node)))
    elif field.key in ("player", "short_name") or (field.key == "name" and field.label != "name"):
        is_wrong = bool(re.search(r"\d{5}", field.text)) or not field.text
    elif field.key in ("history", "notes", "traits"):
        is_wrong = any(len(one.pairs) > 1 for one in entries_of(field.node))
    elif field.key == "hits":
        is_wrong = "/" not in field.text and not field.labels.ability_names
    else:
        is_wrong = field.key == "upp" and (isinstance(field.node.value, dict) or len(field.text) > 100)
    return is_wrong and field.set_aside()


def _spoiler_in_brackets(field: Field) -> bool:
    bracket = LAST_BRACKET.search(field.text)
    if field.key not in ("name", "profession", "service", "rank") or not bracket:
        return False
    if needs_no_guessing(field.text, field.key) or not VOCABULARY.has_word_from(bracket[1], "spoilers"):
        return False
    field.record.unread.append(with_its_label(field.node))
    return True


def _rank_as_a_number(field: Field) -> bool:
    has_a_title = any(key_for_label(one.key) == "rank" for one in field.record.fields)
    if field.key != "rank":
        return False
    if not field.text.isdigit():
        field.record.fields = [one for one in field.record.fields if one.key != "rank number"]
        return False
    return has_a_title or field.put_under("rank number", f"Rank {field.text}")


def _remarks_among_skills(field: Field) -> bool:
    if field.key != "skills" or not field.text or '"' in field.text:
        return False
    if needs_no_guessing(field.text, "skills"):
        return False
    text = field.text.replace("\n", ", ")
    text = QUOTES_AND_BRACES.sub("", text) if text.startswith("{") else text
    marks = signs_in(Words(text, range(len(text))), SIGNS_OF_MONEY, are_skills=True)
    levels = {one.label: one.level for one in marks if one.key == "skills"}
    others = [item.strip(" .-'{}|") for one in marks if one.key != "skills" for item in split_list(one.text)]
    remarks = [words for words in others if any(map(str.isalpha, words))]
    if not levels and all(map(is_title, remarks)):
        return False
    if not remarks and not re.search(r"[|{]", field.text):
        return False
    field.record.unread += map(field.node.with_value, remarks)
    skills = {name: replace(field.node, value=level) for name, level in levels.items()}
    field.record.fields.append(labelled("skills", field.node, skills))
    return True


def _notes_in_html(field: Field) -> bool:
    is_a_programs_prose = field.style is FileStyle.DATA and field.key in ("notes", "history", "secret")
    if not is_a_programs_prose or not re.search(r"</\w+>", field.text):
        return False
    from cardgen.files.converting.web_pages import as_plain_text  # its parser is slow to import

    return field.put_under(field.node.key, as_plain_text(field.text))


def _second_value(field: Field) -> bool:
    """In nested data, of two that differ under like labels, neither stands."""
    if field.style is not FileStyle.DATA or field.key not in (
        "name",
        "upp",
        "age",
        "terms",
        "cash",
        *SIX_KEYS,
    ):
        return False
    earlier = [one for one in field.record.fields if one.value and key_for_label(one.key) == field.key]
    if not earlier or (field.labels.meaning_of(field.node.key).is_firm and earlier[0].key != field.node.key):
        return False
    if earlier[0].value == field.node.value:
        return True
    if earlier[0].key == field.node.key and field.key != "name":
        first, second = (str(with_its_label(one).value) for one in (earlier[0], field.node))
        field.record.doubts.append(
            (field.node.place, Complaint("two_values", subject=field.key, first=first, second=second))
        )
        field.record.fields.remove(earlier[0])
    return field.set_aside()


def _gains_among_gear(field: Field) -> bool:
    """A list of benefits may hold "+1 INT"."""
    items = entries_of(field.node) if field.key == "gear" else []
    gains = [item for item in items if GAIN_IN_A_SCORE.fullmatch(str(item.value))]
    field.record.left_out += [labelled(field.node.key, item) for item in gains]
    return bool(gains) and field.put_under(field.node.key, [item for item in items if item not in gains])


TidyingRule = Callable[[Field], bool]
RULES_FOR_ANY_SHAPE: tuple[TidyingRule, ...] = (_flag_of_a_side, _word_for_a_side, _background_as_a_career)
RULES_FOR_OTHER_SHAPES: tuple[TidyingRule, ...] = (
    _no_value,
    _value_of_another_style,
    _second_value,
    _gains_among_gear,
    _spoiler_in_brackets,
    _rank_as_a_number,
    _remarks_among_skills,
    _notes_in_html,
)


def _with_one_name(flat: list[Node]) -> list[Node]:
    """A first and a last name make one."""
    labels = {plain_words(one.key): one for one in flat if one.text}
    keys = [key_for_label(one.key) for one in labels.values()]
    if "name" in labels and "full name" in labels:
        return [one for one in flat if one is not labels["name"]]
    parts = [one for one in labels.values() if key_for_label(one.key) in ("first_name", "last_name")]
    parts.sort(key=lambda one: key_for_label(one.key) == "last_name")
    if not parts:
        return flat
    others = [one for one in flat if one not in parts]
    if "name" in keys:
        return others if len(parts) == 2 else flat
    return [labelled("name", parts[0], " ".join(str(part.value) for part in parts)), *others]
