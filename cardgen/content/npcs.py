"""The referee's tables of foes and of patrons."""

from typing import Any

from cardgen.content.game_content import GameContent
from cardgen.content.roster import private_matters_of
from cardgen.content.words import cash_of, particulars_of, pension_of, traits_and_details_of
from cardgen.model.armour import armour_worn_by, gear_but_for_a_bare_kind
from cardgen.model.attacks import Attack, attacks_of, weapons_without_numbers
from cardgen.model.character import BEHAVIOUR_KEYS, Character
from cardgen.model.party import Party
from cardgen.model.skills import known_as
from cardgen.printable.phrases import Phrase, Span, as_phrase, join_phrases, with_lead
from cardgen.printable.tables import Column, Row, Table

GAP_BETWEEN_TRACKS = "   "
ON_MEETING = (
    "On meeting, throw two dice for each of its numbers in turn, once for a pack; that number or more "
    "decides. Otherwise it watches, until you judge that it is provoked."
)
ONE_ATTACK = "A beast attacks once a round, with whichever weapon you choose."


def is_a_foe(npc: Character, party: Party) -> bool:
    patrons = {known_as(role) for role in party.setting.patrons}
    if known_as(npc.profession) in patrons or "patron" in f"{npc.name} {npc.profession}".casefold():
        return False
    is_armed = attacks_of(npc, party.armoury).by_name() or weapons_without_numbers(npc, party.armoury)
    return bool(is_armed or npc.hits or (npc.count or 1) > 1 or npc.profession in party.setting.foes)


def foes_in(party: Party) -> list[Character]:
    return [npc for npc in party.npcs if is_a_foe(npc, party)]


def write_npc_table(npcs: list[Character], content: GameContent[Any], has_all_throws: bool = False) -> Table:
    """A few rows for each. With `has_all_throws`, the game may give each attack by armour and range."""
    columns = (content.foe_attack_columns() if has_all_throws else []) or [Column("", "prose")]
    no_cells = [""] * len(columns)
    rows = []
    for npc in npcs:
        attack_rows = content.foe_attack_rows(npc) if has_all_throws else []
        attacks = () if attack_rows else _attacks_in_a_line(npc, content)
        lines = [_behaviour_of(npc), attacks, *_tracks_of(npc, content), _notes_on(npc, content)]
        later_rows = [*attack_rows, *(Row(no_cells, note=line) for line in lines if line)]
        rows.append(Row(no_cells, note=_heading_for(npc, content)))
        rows += [row._replace(joins_row_above=True) for row in later_rows]
    return Table(columns, rows)


def rules_for_beasts(npcs: list[Character], content: GameContent[Any]) -> Phrase:
    if not any(npc.beast_hits or _behaviour_of(npc) for npc in npcs):
        return ()
    has_numbers = any(npc.attack.isdigit() or npc.flee.isdigit() for npc in npcs)
    return with_lead("Beasts.", ON_MEETING if has_numbers else "", ONE_ATTACK, content.beast_rule())


def foe_attacks_of(npc: Character, party: Party) -> dict[str, Attack]:
    attacks = attacks_of(npc, party.armoury, is_foe=True).by_name()
    return attacks or {"Hands": Attack(party.armoury["hands"], 0)}


def unknown_weapons_of(npc: Character, party: Party) -> list[Phrase]:
    names = weapons_without_numbers(npc, party.armoury)
    return [(Span(f"{name} ", "strong"), Span("has no numbers", "gloss")) for name in names]


def _attacks_in_a_line(npc: Character, content: GameContent[Any]) -> Phrase:
    attacks = foe_attacks_of(npc, content.party)
    known = [content.weapon_line(name, attack, npc) for name, attack in attacks.items()]
    return join_phrases([*unknown_weapons_of(npc, content.party), *known], ". ")


def _heading_for(npc: Character, content: GameContent[Any]) -> Phrase:
    count = f"×{npc.count}" if npc.count and npc.count > 1 else ""
    armour = content.armour_label(npc) or ("none" if content.has_weapon_tables else "")
    skills = [content.skill_phrase(skill, level, "plain") for skill, level in npc.skills.items()]
    facts = [
        as_phrase(f"{npc.name} {count}".strip(), "strong"),
        as_phrase(particulars_of(npc)),
        content.scores_in_brief(npc),
        (Span("Armour: "), Span(armour, "strong")) if armour else (),
        join_phrases(skills, ", "),
    ]
    return join_phrases(facts, " · ")


def _behaviour_of(beast: Character) -> Phrase:
    """The easier of two throws comes first."""
    habits = [("attacks", beast.attack), ("flees", beast.flee)]
    if beast.attack.isdigit() and beast.flee.isdigit() and int(beast.flee) < int(beast.attack):
        habits.reverse()
    words = "; otherwise ".join(_habit_in_words(verb, when) for verb, when in habits if when)
    sentences = [f"It {words.rstrip('.')}." if words else ""]
    if beast.speed is not None:
        speeds = {0: "It cannot move.", 1: "It is as fast as a person."}
        sentences.append(speeds.get(beast.speed, f"It is {beast.speed} times as fast as a person."))
    return as_phrase(" ".join(sentences).strip())


def _habit_in_words(verb: str, when: str) -> str:
    if when.isdigit():
        return f"{verb} on {when}+" if int(when) > 2 else f"always {verb}"
    if when.casefold() in ("never", "always"):
        return f"{when.casefold()} {verb}"
    return f"{verb} {when}" if when[0].islower() else f"{verb}: {when}"


def _tracks_of(npc: Character, content: GameContent[Any]) -> list[Phrase]:
    """One for each of them, numbered if there are several. Short ones share a line."""
    tracks = [*content.wound_tracks(npc), *content.other_tracks(npc)]
    track = join_phrases(tracks, GAP_BETWEEN_TRACKS)
    if not npc.count or npc.count == 1:
        return tracks if npc.beast_hits else [track]
    numbers = [str(number).rjust(len(str(npc.count)), "\xa0") for number in range(1, npc.count + 1)]
    numbered = [(Span(f"{number}.\xa0", "code"), *track) for number in numbers]
    return numbered if len(tracks) > 1 else [join_phrases(numbered, GAP_BETWEEN_TRACKS)]


def _notes_on(npc: Character, content: GameContent[Any]) -> Phrase:
    party = content.party
    told_above = [*weapons_without_numbers(npc, party.armoury), *foe_attacks_of(npc, party)]
    worn = armour_worn_by(npc, party.setting.wardrobe)
    told_above.append(worn.item if worn and npc.beast_hits else content.armour_label(npc))
    gear = [item for item in gear_but_for_a_bare_kind(npc) if known_as(item) not in map(known_as, told_above)]
    notes = [
        with_lead("Has:", ", ".join(gear)) if gear else (),
        as_phrase(cash_of(npc, party.setting.currency)),
        pension_of(npc, party.setting.currency),
        *traits_and_details_of(npc),
        as_phrase(npc.notes, "italic"),
        *map(as_phrase, npc.history),
        *private_matters_of(npc, but_for=BEHAVIOUR_KEYS),
    ]
    return join_phrases(notes, "  ")
