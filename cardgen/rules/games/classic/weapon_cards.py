"""A card for each weapon, with its throws in one pair of hands."""

from dataclasses import dataclass

from cardgen.model.attacks import Attack, attacks_carried_by, attacks_of
from cardgen.model.character import Character
from cardgen.paper.pieces.colours import Accent
from cardgen.paper.pieces.emblems import emblem_names
from cardgen.paper.pieces.kinds import Card
from cardgen.paper.pieces.phrases import LINE_TO_WRITE_ON, Phrase, Span, as_phrase, sentence, sentences
from cardgen.paper.pieces.tables import Column, Row, Table
from cardgen.rules.content.cards import label_of
from cardgen.rules.content.weapons_in_play import weapons_of_setting
from cardgen.rules.content.words import dice_of_wounds, name_of_weapon, with_a_colon
from cardgen.rules.games.classic import weapon_words
from cardgen.rules.games.classic.arithmetic import RANGES
from cardgen.rules.games.classic.weapon_words import Content
from cardgen.words.speaking import Message, say

NOBODY = Character()
BARE_HANDS = Message("Bare hands")


@dataclass(frozen=True, kw_only=True, eq=False)
class WeaponCard(Card):
    """One weapon's card. Without an owner, it has a line for their name."""

    weapon: str
    owner: Phrase
    damage: str
    throws: Table
    narrow_throws: Table
    notes: list[Phrase]
    how_to_throw: Phrase


def write_weapon_cards(
    owner: Character, accent: Accent, with_emblems: bool, copies: int, content: Content
) -> list[Card]:
    """For nobody, there is a blank card for each of the setting's weapons."""
    attacks = _attacks_with_cards(owner, content)
    first_to_tire = next((item for item, attack in attacks.items() if attack.weapon.weakened_dm), "")
    cards: list[Card] = []
    for item, attack in attacks.items():
        weapon = attack.weapon
        has_blows = weapon.weakened_dm and (owner == NOBODY or item == first_to_tire)
        tally = (
            weapon_words.blows_with_their_rule(owner, content) if has_blows else weapon_words.shots_of(weapon)
        )
        rules = weapon_words.rules_of(attack, owner)
        cards.append(
            WeaponCard(
                layout="weapon",
                label=item if owner == NOBODY else with_a_colon(label_of(owner)) + item,
                place=owner.place,
                accent=accent,
                copies=copies,
                is_one_sided=True,
                emblem=weapon.emblem if with_emblems and weapon.emblem in emblem_names() else "",
                weapon=name_of_weapon(item, content.party.armoury),
                owner=_name_of(owner),
                damage=dice_of_wounds(weapon),
                throws=_table_of(attack, owner, content, is_narrow=False),
                narrow_throws=_table_of(attack, owner, content, is_narrow=True),
                notes=[weapon_words.throw_without_a_table(attack, owner), sentences(tally, rules)],
                how_to_throw=_how_to_throw(attack, owner, content),
            )
        )
    return cards


def _attacks_with_cards(owner: Character, content: Content) -> dict[str, Attack]:
    """Bare hands have one for whoever has nothing else, or is skilled with them."""
    armoury = content.party.armoury
    hands = attacks_of(owner, armoury).bare_hands
    if owner == NOBODY:
        return {weapon.name: Attack(weapon, 0) for weapon in weapons_of_setting(content.party)} | {
            say(BARE_HANDS): hands
        }
    carried = attacks_carried_by(owner, armoury)
    return carried | {say(BARE_HANDS): hands} if hands.level or not carried else carried


def _name_of(owner: Character) -> Phrase:
    if owner == NOBODY:
        return sentence("Owner {line}", "particulars", line=(LINE_TO_WRITE_ON,))
    return as_phrase(label_of(owner))


def _table_of(attack: Attack, owner: Character, content: Content, is_narrow: bool) -> Table:
    kinds = content.kit.armour_kinds if attack.weapon.armour_dms else ()
    columns = [Column("" if is_narrow else say("Target wears"), "name")]
    for one in RANGES[: len(attack.weapon.range_dms)]:
        name = say(one.name)
        with_distance = Span(f"{name}\n", "strong_gloss"), Span(say(one.metres), "gloss")
        columns.append(Column(name.replace(" ", "\n") if is_narrow else with_distance))
    throws = weapon_words.throws_by_armour(kinds, attack, owner, content)
    return Table(columns, [Row([armour, *cells]) for armour, cells in throws.items()])


def _how_to_throw(attack: Attack, owner: Character, content: Content) -> Phrase:
    may_contradict_a_front = owner.upp and content.kit.was_dealt_earlier
    replaces = sentence("It replaces any number to hit on your own card.") if may_contradict_a_front else ()
    return sentences(weapon_words.how_to_throw(attack, owner, content), replaces)
