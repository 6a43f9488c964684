"""The referee's table of foes and patrons, ready for a fight."""

from typing import Any

from cardgen.content.character_words import particulars_of, traits_and_details_of, wealth_of
from cardgen.content.game_content import GameContent
from cardgen.content.roster import private_matters_of
from cardgen.model.attacks import Attack, attacks_of, weapons_without_numbers
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.printable.phrases import Phrase, Span, as_phrase, join_phrases
from cardgen.printable.tables import Column, Row, Table

NO_NUMBERS = Span("has no numbers", "gloss")


def write_npc_table(content: GameContent[Any]) -> Table:
    """A row for each of the party's NPCs."""
    party = content.party
    titles = ("Who", "Wounds", "Weapons", f"{party.setting.labels['skills']} and gear")
    rows = []
    for npc in party.npcs:
        cells = [
            _who_cell(npc, content),
            join_phrases(content.wound_tracks(npc), "\n"),
            join_phrases(attack_lines_of(npc, content), "\n"),
            _skills_and_gear_cell(npc, content),
        ]
        rows.append(Row(cells, note=_note_on(npc)))
    return Table([Column(title, "prose") for title in titles], rows)


def name_and_count(npc: Character) -> Phrase:
    """Such as "Dock thug ×8"."""
    count = f"×{npc.count}" if npc.count and npc.count > 1 else ""
    return as_phrase(f"{npc.name} {count}".strip(), "strong")


def foe_attacks_of(npc: Character, party: Party) -> dict[str, Attack]:
    """Each weapon's attack, or else that of bare hands."""
    attacks = attacks_of(npc, party.armoury, is_foe=True).by_name()
    return attacks or {"Hands": Attack(party.armoury["hands"], 0)}


def attack_lines_of(npc: Character, content: GameContent[Any]) -> list[Phrase]:
    """A line for each weapon, with its numbers or the lack of them."""
    party = content.party
    unknown = [
        (Span(f"{name} ", "strong"), NO_NUMBERS) for name in weapons_without_numbers(npc, party.armoury)
    ]
    known = [content.weapon_line(name, attack, npc) for name, attack in foe_attacks_of(npc, party).items()]
    return [*unknown, *known]


def _who_cell(npc: Character, content: GameContent[Any]) -> Phrase:
    lines = [name_and_count(npc), as_phrase(particulars_of(npc), "quiet"), content.scores_in_brief(npc)]
    if content.armour_label(npc):
        lines.append(as_phrase(f"Armour: {content.armour_label(npc)}"))
    return join_phrases(lines, "\n")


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
    return join_phrases([*traits_and_details_of(npc), notes, *history, *private_matters_of(npc)], "  ")
