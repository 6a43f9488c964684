"""The roster: the player characters at a glance, for the referee."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from cardgen.audience import PLAYER, REFEREE
from cardgen.content.game_content import GameContent
from cardgen.content.words import callings_of, join_with_dots, short_name_of
from cardgen.model.armour import gear_but_for_a_bare_kind
from cardgen.model.attacks import attacks_of
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.keys import kinds
from cardgen.model.keys.declaring import is_given
from cardgen.model.skills import known_as
from cardgen.printable.phrases import Phrase, Span, as_phrase, join_phrases, with_lead
from cardgen.printable.tables import Badge, Column, Row, Table

ROOM_TO_WRITE = Span("_" * 14, "blank")
LEAST_LEVEL_IN_BOLD = 2
MOST_WHO_SHARE_A_BEST = 2


def write_roster_heading(content: GameContent[Any]) -> Phrase:
    key = content.roster_columns().key
    if len(content.party.characters) > 1:
        key = f"Rings and bold type mark the best. {key}"
    return Span("The party"), Span(key, "aside")


def write_roster(
    seated: Sequence[Character], badges: Sequence[Badge], content: GameContent[Any], name_separator: str
) -> Table:
    """A row for each seat. `name_separator` stands between a name and its profession."""
    best_scores = _best_scores([content.scores_of(character) for character in seated])
    best_levels = _best_skill_levels(seated)
    has_armour_column = any(map(content.armour_label, seated))
    rows = []
    for character, badge in zip_longest(seated, badges):
        scores = content.scores_of(character)
        ringed = [name for name, score in scores.items() if score == best_scores.get(name)]
        cells = content.roster_cells(character, ringed)
        if short_name_of(character) or scores:
            who = name_and_calling(character, name_separator)
            skills = _skills_cell(character, best_levels, content)
        else:
            who = (Span(" "), Span(name_separator), ROOM_TO_WRITE)
            skills = (Span("\n"), ROOM_TO_WRITE)
        armour = [content.armour_label(character)] if has_armour_column else []
        in_order: list[Phrase | str] = [who, *cells.before_skills, skills, *armour, *cells.after_skills]
        rows.append(Row(in_order, note=_note_on(character), badge=badge))
    return Table(_columns_of(content, has_armour_column), rows)


def _note_on(character: Character) -> Phrase:
    gear = gear_but_for_a_bare_kind(character)
    known = [
        with_lead("Has:", f"{', '.join(gear)}.") if gear else (),
        with_lead("Hook:", " ".join(character.notes.split())) if character.notes else (),
    ]
    return join_phrases([join_phrases(known, "  "), join_phrases(private_matters_of(character), "  ")], "\n")


def private_matters_of(character: Character, but_for: Sequence[str] = ()) -> list[Phrase]:
    matters: list[Phrase] = []
    for audience in (REFEREE, PLAYER):
        for name, key in CHARACTER_KEYS.items():
            value = getattr(character, name)
            if key.audience is audience and is_given(value) and name not in but_for:
                words = " ".join(value) if key.kind is kinds.SENTENCES else key.kind.as_text(value)
                label = name.replace("_", " ").capitalize()
                matters.append((Span(f"{label}: ", "accent"), Span(words, "italic")))
    return matters


def _columns_of(content: GameContent[Any], has_armour_column: bool) -> list[Column]:
    skills_title = content.party.setting.labels["skills"]
    if content.roster_lists_weapons:
        skills_title += " and weapons"
    own = content.roster_columns()
    armour = [Column("Armour", "prose")] if has_armour_column else []
    who, skills = Column("Character", "prose"), Column(skills_title, "prose")
    return [who, *own.before_skills, skills, *armour, *own.after_skills]


def _best_scores(everyones_scores: list[dict[str, int]]) -> dict[str, int]:
    values_by_name: dict[str, list[int]] = {}
    for scores in everyones_scores:
        for name, score in scores.items():
            values_by_name.setdefault(name, []).append(score)
    return {
        name: max(values)
        for name, values in values_by_name.items()
        if values.count(max(values)) <= min(MOST_WHO_SHARE_A_BEST, len(values) - 1)
    }


def _best_skill_levels(seated: Sequence[Character]) -> dict[str, int]:
    best: dict[str, int] = {}
    for character in seated:
        for skill, level in character.skills.items():
            best[known_as(skill)] = max(level, best.get(known_as(skill), 0))
    return best


def name_and_calling(character: Character, separator: str) -> Phrase:
    name = as_phrase(short_name_of(character), "strong")
    calling = as_phrase(join_with_dots(*callings_of(character)[:1], character.player), "quiet")
    return join_phrases([name, calling], separator)


def _skills_cell(character: Character, best_levels: dict[str, int], content: GameContent[Any]) -> Phrase:
    entries = []
    for skill, level in character.skills.items():
        is_best = level >= LEAST_LEVEL_IN_BOLD and level == best_levels[known_as(skill)]
        entries.append(content.skill_phrase(skill, level, "strong" if is_best else "plain"))
    if content.roster_lists_weapons:
        attacks = attacks_of(character, content.party.armoury).by_name()
        entries += [content.weapon_line(name, attack, character) for name, attack in attacks.items()]
    return join_phrases(entries, ", ")
