"""The roster: the player characters at a glance, for the referee."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from cardgen.model.armour import Worn, armour_worn_by, without_figures
from cardgen.model.attacks import attacks_carried_by
from cardgen.model.audience import PLAYER, REFEREE
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.keys import kinds
from cardgen.model.keys.declaring import is_given
from cardgen.paper.pieces.phrases import Phrase, Span, as_phrase, join_phrases
from cardgen.paper.pieces.tables import Badge, Column, Row, Table
from cardgen.rules.content.game_content import GameContent
from cardgen.rules.content.words import (
    as_a_list,
    callings_of,
    details_of,
    join_with_dots,
    short_name_of,
    with_a_colon,
)
from cardgen.words.speaking import Message, say
from cardgen.words.typed_text import with_a_capital

ROOM_TO_WRITE = Span("_" * 14, "blank")
MOST_WHO_SHARE_A_BEST = 2


def write_roster(seated: Sequence[Character], badges: Sequence[Badge], content: GameContent[Any]) -> Table:
    """A row for each seat. One who has no name and no scores is a blank, to be written in."""
    best_scores = _best_scores([content.scores_of(character) for character in seated])
    skills = [skills_in_a_line(character, content) for character in seated]
    gear = [_arms_and_other_gear(character, content) for character in seated]
    lists = {
        content.party.setting.labels["skills"]: skills,
        say(Message("Arms", "weapons and armour")): [as_phrase(arms) for arms, _ in gear],
    }
    lists = {title: cells for title, cells in lists.items() if any(cells)}
    rows = []
    for seat, (character, badge) in enumerate(zip_longest(seated, badges)):
        scores = content.scores_of(character)
        best = [name for name, score in scores.items() if score == best_scores.get(name)]
        who = name_and_calling(character) if short_name_of(character) or scores else (ROOM_TO_WRITE,)
        cells = [who, *content.roster_cells(character, best), *(cells[seat] for cells in lists.values())]
        rows.append(Row(cells, note=_note_on(character, gear[seat][1]), badge=badge))
    columns = [Column("", "prose"), *content.roster_columns(), *(Column(title, "prose") for title in lists)]
    return Table(columns, rows, "roster")


def _arms_and_other_gear(character: Character, content: GameContent[Any]) -> tuple[str, str]:
    weapons = list(attacks_carried_by(character, content.party.armoury))
    worn = armour_worn_by(character, content.party.setting.wardrobe)
    armour = content.armour_label(character)
    told_by_its_label = [worn.item] if worn and is_told_by(armour, worn) else []
    others = [item for item in character.gear if item not in (*weapons, *told_by_its_label)]
    arms = [name for name in (*weapons, armour) if name]
    return with_a_capital(as_a_list(arms)), with_a_capital(as_a_list(others))


def is_told_by(label: str, worn: Worn) -> bool:
    """Whether the referee's word for an armour leaves no need to list the item as well."""
    return label.lower() in worn.item.lower() or label.startswith(without_figures(worn.item))


def _note_on(character: Character, gear: str) -> Phrase:
    hook = as_phrase(" ".join(character.notes.split()), "italic")
    return join_phrases([hook, join_phrases([as_phrase(gear), *details_of(character)], " · ")], "\n")


def write_private_matters(seated: Sequence[Character], badges: Sequence[Badge]) -> Table:
    """A row for each character who has any."""
    rows = []
    for character, badge in zip(seated, badges, strict=True):
        if matters := join_phrases(private_matters_of(character), "  "):
            rows.append(
                Row([as_phrase(short_name_of(character) or character.upp, "strong"), matters], badge=badge)
            )
    return Table([Column("", "name"), Column("", "prose")], rows, "roster")


def private_matters_of(character: Character, but_for: Sequence[str] = ()) -> list[Phrase]:
    """Each key that is not for everyone, with its label: the referee's own, and then the player's."""
    matters: list[Phrase] = []
    for audience in (REFEREE, PLAYER):
        for name, key in CHARACTER_KEYS.items():
            value = getattr(character, name)
            if key.audience is audience and is_given(value) and name not in but_for:
                words = " ".join(value) if key.kind is kinds.SENTENCES else key.kind.as_text(value)
                matters.append((Span(with_a_colon(say(label_of_key(name))), "accent"), Span(words, "italic")))
    return matters


def label_of_key(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _best_scores(everyones_scores: list[dict[str, int]]) -> dict[str, int]:
    """The highest of each score, unless many share it, or all."""
    values_by_name: dict[str, list[int]] = {}
    for scores in everyones_scores:
        for name, score in scores.items():
            values_by_name.setdefault(name, []).append(score)
    return {
        name: max(values)
        for name, values in values_by_name.items()
        if values.count(max(values)) <= min(MOST_WHO_SHARE_A_BEST, len(values) - 1)
    }


def name_and_calling(character: Character) -> Phrase:
    calling = join_with_dots(*callings_of(character)[:1], character.player)
    return join_phrases([as_phrase(short_name_of(character), "strong"), as_phrase(calling)], " ")


def skills_in_a_line(character: Character, content: GameContent[Any]) -> Phrase:
    return join_phrases([content.skill_phrase(*skill, "plain") for skill in character.skills.items()], ", ")
