"""The referee's table of foes and patrons, ready for a fight."""

from typing import Any

from cardgen.content.character_words import particulars_of, traits_and_details_of, wealth_of
from cardgen.content.game_content import GameContent
from cardgen.content.roster import secret_of, weapon_lines_of
from cardgen.model.character import Character
from cardgen.model.weapons import Attack
from cardgen.printable.phrases import Phrase, Span, as_phrase, join_phrases
from cardgen.printable.tables import Column, Row, Table


def write_npc_table(content: GameContent[Any]) -> Table:
    """A row for each of the party's NPCs."""
    party = content.party
    titles = ("Who", "Wounds", "Weapons", f"{party.setting.labels['skills']} and gear")
    rows = []
    for npc in party.npcs:
        cells = [
            _who_cell(npc, content),
            content.wound_tracks(npc),
            _weapons_cell(npc, content),
            _skills_and_gear_cell(npc, content),
        ]
        rows.append(Row(cells, note=_note_on(npc)))
    return Table([Column(title, "prose") for title in titles], rows)


def _who_cell(npc: Character, content: GameContent[Any]) -> Phrase:
    lines = [as_phrase(npc.name, "strong"), as_phrase(particulars_of(npc), "quiet")]
    if content.has_upp:
        lines.append(as_phrase(npc.upp, "code"))
    if content.armour_label(npc):
        lines.append(as_phrase(f"Armour: {content.armour_label(npc)}"))
    return join_phrases(lines, "\n")


def _weapons_cell(npc: Character, content: GameContent[Any]) -> Phrase:
    weapons = weapon_lines_of(npc, content)
    if weapons:
        return join_phrases(weapons, "\n")
    return Span("Hands ", "strong"), *content.attack_phrase(Attack(content.party.armoury["hands"], 0), npc)


def _skills_and_gear_cell(npc: Character, content: GameContent[Any]) -> Phrase:
    skills = [content.skill_phrase(skill, level, "plain") for skill, level in npc.skills.items()]
    lines = [
        join_phrases(skills, ", "),
        as_phrase(", ".join(npc.gear), "quiet"),
        wealth_of(npc, content.party.setting.currency),
    ]
    return join_phrases(lines, "\n")


def _note_on(npc: Character) -> Phrase:
    history = [as_phrase(line) for line in npc.history]
    notes = as_phrase(npc.notes, "italic")
    return join_phrases([*traits_and_details_of(npc), notes, *history, secret_of(npc)], "  ")
