"""The referee's tables of foes and of patrons."""

from typing import Any, NamedTuple

from cardgen.model.armour import armour_worn_by, gear_but_for_a_bare_kind
from cardgen.model.attacks import Attack, attacks_of, weapons_without_numbers
from cardgen.model.character import BEHAVIOUR_KEYS, Character
from cardgen.model.dice import LOWEST_THROW
from cardgen.model.party import Party
from cardgen.paper.pieces.phrases import Phrase, Span, as_phrase, join_phrases, sentence, sentences
from cardgen.paper.pieces.tables import Column, Row, Table, Topic
from cardgen.rules.content.game_content import GameContent
from cardgen.rules.content.roster import is_told_by, private_matters_of, skills_in_a_line
from cardgen.rules.content.words import (
    as_a_list,
    cash_of,
    name_of_weapon,
    particulars_of,
    pension_of,
    traits_and_details_of,
)
from cardgen.words.language_files import value_in_english, words_of_any_language
from cardgen.words.speaking import Message, say
from cardgen.words.terms import id_of
from cardgen.words.typed_text import with_a_capital

GAP_BETWEEN_TRACKS = "   "
ON_MEETING = Message(
    "**When a beast is met,** throw two dice for each of its numbers in turn, once for a pack."
)
SPEEDS = {
    None: "",
    0: Message("It cannot move."),
    1: Message("It is as fast as a person."),
    2: Message("It is twice as fast as a person."),
}


class Habit(NamedTuple):
    """The ways to say when a beast does one thing."""

    on_a_throw: str
    always: str
    never: str
    in_words: str  # of the referee's own, such as "if it has surprise"


WHEN_IT_ATTACKS = Habit(
    Message("It attacks on {when}+."),
    Message("It always attacks."),
    Message("It never attacks."),
    Message("It attacks {when}."),
)
WHEN_IT_FLEES = Habit(
    Message("It flees on {when}+."),
    Message("It always flees."),
    Message("It never flees."),
    Message("It flees {when}."),
)


def is_a_foe(npc: Character, party: Party) -> bool:
    """Whether they are armed, or a beast or a group, and not called a patron."""
    is_a_known_foe = party.setting.is_a_foes_role(npc.profession)
    called = f"{npc.name} {'' if is_a_known_foe else npc.profession}".casefold()
    is_called_a_patron = any(word in called for word in words_of_any_language("patron_words"))
    if is_called_a_patron or party.setting.is_a_patrons_role(npc.profession):
        return False
    is_armed = attacks_of(npc, party.armoury).by_name() or weapons_without_numbers(npc, party.armoury)
    return bool(is_armed or npc.hits or (npc.count or 1) > 1 or is_a_known_foe)


def write_npc_topics(content: GameContent[Any], has_all_throws: bool = False) -> list[Topic]:
    """With `has_all_throws`, the game may give each foe's attacks by armour and range."""
    party = content.party
    foes = [npc for npc in party.npcs if is_a_foe(npc, party)]
    others = [npc for npc in party.npcs if not is_a_foe(npc, party)]
    has_a_throw_to_meet = any(foe.attack.isdigit() or foe.flee.isdigit() for foe in foes)
    return [
        Topic(
            say("Foes"),
            [_table_of(foes, content, has_all_throws), sentence(ON_MEETING if has_a_throw_to_meet else "")],
        ),
        Topic(say("Patrons and others"), [_table_of(others, content, has_all_throws=False)]),
    ]


def _table_of(npcs: list[Character], content: GameContent[Any], has_all_throws: bool) -> Table:
    """A few rows for each. One who is no foe and has no weapon needs no attack and no boxes."""
    columns = (content.attack_columns() if has_all_throws else []) or [Column("", "prose")]
    no_cells = [""] * len(columns)
    rows = []
    for npc in npcs:
        attack_rows = content.foe_attack_rows(npc) if has_all_throws else []
        may_fight = is_a_foe(npc, content.party) or attacks_of(npc, content.party.armoury).by_name()
        attacks = _attacks_in_a_line(npc, content) if may_fight and not attack_rows else ()
        tracks = _tracks_of(npc, content, has_all_throws) if may_fight else []
        lines = [_behaviour_of(npc), attacks, *tracks, _notes_on(npc, content)]
        later_rows = [*attack_rows, *(Row(no_cells, note=line) for line in lines if line)]
        rows.append(Row(no_cells, note=_heading_for(npc, content)))
        rows += [row._replace(joins_row_above=True) for row in later_rows]
    return Table(columns, rows, "npcs")


def foe_attacks_of(npc: Character, party: Party) -> dict[str, Attack]:
    """Each weapon's attack, or else that of bare hands."""
    attacks = attacks_of(npc, party.armoury, is_foe=True).by_name()
    hands = party.armoury["hands"]
    return attacks or {hands.name: Attack(hands, 0)}


def unknown_weapons_of(npc: Character, party: Party) -> list[Phrase]:
    """Each that is in no table."""
    names = weapons_without_numbers(npc, party.armoury)
    return [sentence("**{weapon}** has no numbers", weapon=with_a_capital(name)) for name in names]


def _attacks_in_a_line(npc: Character, content: GameContent[Any]) -> Phrase:
    attacks = foe_attacks_of(npc, content.party)
    known = [
        content.foe_weapon_line(name_of_weapon(name, content.party.armoury), attack, npc)
        for name, attack in attacks.items()
    ]
    return join_phrases([*unknown_weapons_of(npc, content.party), *known], " · ")


def _heading_for(npc: Character, content: GameContent[Any]) -> Phrase:
    count = f"×{npc.count}" if npc.count and npc.count > 1 else ""
    armour = content.armour_label(npc)
    facts = [
        as_phrase(f"{npc.name} {count}".strip(), "strong"),
        as_phrase(particulars_of(npc)),
        content.scores_in_brief(npc),
        sentence("Armour: **{armour}**", armour=armour) if armour else (),
        skills_in_a_line(npc, content),
    ]
    return join_phrases(facts, " · ")


def _behaviour_of(beast: Character) -> Phrase:
    """The easier of two throws comes first."""
    habits = [_habit(beast.attack, WHEN_IT_ATTACKS), _habit(beast.flee, WHEN_IT_FLEES)]
    if beast.attack.isdigit() and beast.flee.isdigit() and int(beast.flee) < int(beast.attack):
        habits.reverse()
    speed = SPEEDS.get(beast.speed, Message("It is {speed} times as fast as a person."))
    return sentences(*habits, sentence(speed, speed=beast.speed))


def _habit(typed: str, wordings: Habit) -> Phrase:
    when = typed.rstrip(".")
    if value_in_english(when) == "always" or (when.isdigit() and int(when) <= LOWEST_THROW):
        return sentence(wordings.always)
    if value_in_english(when) == "never":
        return sentence(wordings.never)
    return sentence(wordings.on_a_throw if when.isdigit() else wordings.in_words, when=when) if when else ()


def _tracks_of(npc: Character, content: GameContent[Any], has_fight_tracks: bool) -> list[Phrase]:
    """One for each of them, numbered if there are several. Short ones share a line."""
    tracks = [*content.wound_tracks(npc), *(content.fight_tracks(npc) if has_fight_tracks else [])]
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
    if worn and (npc.beast_hits or is_told_by(content.armour_label(npc), worn)):
        told_above.append(worn.item)
    gear = [item for item in gear_but_for_a_bare_kind(npc) if id_of(item) not in map(id_of, told_above)]
    notes = [
        as_phrase(with_a_capital(as_a_list(gear))),
        as_phrase(cash_of(npc, party.setting.currency)),
        pension_of(npc, party.setting.currency),
        *traits_and_details_of(npc),
        as_phrase(npc.notes, "italic"),
        *map(as_phrase, npc.history),
        *private_matters_of(npc, but_for=BEHAVIOUR_KEYS),
    ]
    return join_phrases(notes, " · ")
