"""Reading a character's skills, from text, a mapping, or a list of either or of pairs."""

import re
from collections.abc import Iterator

from cardgen.model.skill_notation import TypedSkill, read_skills
from cardgen.reading import fields, limits
from cardgen.reading.node import Node
from cardgen.words.language_files import value_in_english
from cardgen.words.problems import Mistake
from cardgen.words.speaking import spoken
from cardgen.words.typed_text import normal_key, tidy_line
from cardgen.words.voice import Complaint

WORDS_FOR_NO_SKILLS = {"none", "-", "–", "—"}
LEVEL_IF_NOT_GIVEN = 1

FoundSkills = Iterator[tuple[Node, TypedSkill]]  # each with the node that it came from

_read_level = fields.whole_number(0, 99)


def read_skill_levels(node: Node, levels_expected: bool) -> dict[str, int]:
    """Each skill in its first spelling, with its level."""
    if isinstance(node.value, str) and value_in_english(node.value.strip()) in WORDS_FOR_NO_SKILLS:
        return {}
    levels: dict[str, int] = {}
    first_spellings: dict[str, str] = {}
    for origin, (name, level, doubt) in _skills_in(node):
        if level is None:
            level = LEVEL_IF_NOT_GIVEN
            if levels_expected:
                doubt = Complaint("skill_without_a_level", typed=name, skill=name.rstrip("- "))
        if doubt:
            origin.warn(doubt.code, **doubt.arguments)
        if not 0 < len(name) <= limits.LINE:
            raise Mistake("skill_name_too_long", limit=limits.LINE)
        spelling = first_spellings.setdefault(spoken().own_id_of(name), name)
        if levels.setdefault(spelling, level) != level:
            origin.error("skill_at_two_levels", typed=name)
        if len(levels) > limits.ITEMS:
            raise Mistake("too_many_entries", limit=limits.ITEMS)
    return levels


def _skills_in(node: Node) -> FoundSkills:
    """They count if any is a skill that these games have."""
    if isinstance(node.value, dict):
        yield from _skills_in_mapping(node, node.value)
    elif isinstance(node.value, list):
        yield from _skills_in_list(node, node.value)
    else:
        for skill in fields.try_reading(node, _read_skills_in_text) or ():
            yield node, skill


def _read_skills_in_text(node: Node) -> list[TypedSkill]:
    return read_skills(fields.read_untidied(node, limits.PROSE))


def _skills_in_mapping(node: Node, pairs: dict[str, Node]) -> FoundSkills:
    by_key = {normal_key(key): item for key, item in pairs.items()}
    if by_key.keys() in ({"name", "level"}, {"skill", "level"}):
        name = fields.read_text(by_key.get("name") or by_key["skill"])
        yield node, TypedSkill(name, fields.try_reading(by_key["level"], _read_level) or 0)
        return
    for key, item in pairs.items():
        if item.value is None:  # {Pilot-2, Rifle-1}
            yield from _skills_in(item.with_value(key))
        else:
            yield item, TypedSkill(tidy_line(key), fields.try_reading(item, _read_level) or 0)


def _skills_in_list(node: Node, items: list[Node]) -> FoundSkills:
    if len(items) == 2:
        name, level = (item.value for item in items)
        if isinstance(name, str) and isinstance(level, str) and re.fullmatch(r"\+?\d{1,2}", level):
            yield node, TypedSkill(tidy_line(name), int(level))  # [Pilot, 2]
            return
    for item in fields.items_of(node):
        yield from _skills_in(item)
