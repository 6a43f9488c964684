"""Tables of several attacks: on a player's full page, and behind the fight page."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from cardgen.model.armour import ARMOUR_KINDS, NO_ARMOUR, armour_worn_by
from cardgen.model.attacks import Attack, attacks_carried_by, attacks_of
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.weapons import Weapon
from cardgen.paper.pieces.phrases import Phrase, as_phrase, sentence, sentences
from cardgen.paper.pieces.tables import Badge, Column, Row, Table, Topic
from cardgen.rules.content.npcs import foe_attacks_of, unknown_weapons_of
from cardgen.rules.content.roster import name_and_calling
from cardgen.rules.content.weapons_in_play import weapons_in_play
from cardgen.rules.content.words import (
    as_bonus,
    dice_of_wounds,
    name_of_weapon,
    unbroken,
    with_a_colon,
    with_bonus,
)
from cardgen.rules.games.classic import arithmetic, weapon_words
from cardgen.rules.games.classic.arithmetic import RANGES
from cardgen.rules.games.classic.weapon_cards import BARE_HANDS
from cardgen.rules.games.classic.weapon_words import Content
from cardgen.words.speaking import say

NO_CELLS = [""] * (2 + len(RANGES))


def columns_of_attacks() -> list[Column]:
    return [
        Column("", "prose"),
        Column(say("Target wears"), "label"),
        *(Column(say(one.name)) for one in RANGES),
    ]


def table_for_a_full_page(owner: Character, content: Content) -> Table:
    """With the kinds of armour across the top, since the page is wide and a weapon has few ranges."""
    kinds = content.kit.armour_kinds
    rows = []
    for item, attack in _attacks_of_a_player(owner, content.party).items() if owner.upp else ():
        by_armour = [
            weapon_words.throws_against(kind, attack, owner) for kind in kinds if attack.weapon.armour_dms
        ]
        titles = [
            as_phrase(name_of_weapon(item, content.party.armoury), "strong"),
            as_phrase(dice_of_wounds(attack.weapon)),
        ]
        own_rows = [
            Row([titles.pop(0) if titles else "", f"{say(one.name)}, {say(one.metres)}", *throws])
            for one, throws in zip(RANGES, zip(*by_armour, strict=True), strict=False)
        ]
        shots = weapon_words.shots_of(attack.weapon)
        remarks = sentences(*titles, shots, _remarks_on(attack, owner))
        rows += _as_one([*own_rows, Row([""] * (2 + len(kinds)), note=remarks)])
    armour = [Column(weapon_words.armour_name(kind, content)) for kind in kinds]
    return Table([Column("", "name"), Column("", "label"), *armour], rows)


def notes_for_a_full_page(owner: Character, content: Content) -> list[Phrase]:
    if not owner.upp:
        return []
    hands = attacks_of(owner, content.party.armoury).bare_hands
    return [
        weapon_words.blows_with_their_rule(owner, content),
        weapon_words.how_to_throw(hands, owner, content),
    ]


def _attacks_of_a_player(owner: Character, party: Party) -> dict[str, Attack]:
    return attacks_carried_by(owner, party.armoury) | {
        say(BARE_HANDS): attacks_of(owner, party.armoury).bare_hands
    }


def rows_for_a_foe(foe: Character, content: Content) -> list[Row]:
    party = content.party
    rows = _rows_of_attacks(
        foe_attacks_of(foe, party), foe, _kinds_worn_by(party.characters, content), content
    )
    return rows + [Row(NO_CELLS, note=words) for words in unknown_weapons_of(foe, party)]


def tracks_of_a_foe(foe: Character, party: Party) -> list[Phrase]:
    weapons = [attack.weapon for attack in foe_attacks_of(foe, party).values()]
    may_tire = foe.upp and any(weapon.weakened_dm for weapon in weapons)
    shots = [weapon_words.shots_of(weapon) for weapon in weapons if weapon.shots]
    return [weapon_words.blows_of(foe), *shots] if may_tire else shots


def attacks_of_the_party(badges: Sequence[Badge], content: Content) -> Topic:
    """Only where the players have no tables of their own."""
    party = content.party
    kinds = _kinds_worn_by(party.npcs, content)
    rows = []
    for character, badge in zip(party.characters, badges, strict=True):
        if character.upp and not content.kit.players_have_tables:
            attacks = attacks_carried_by(character, party.armoury) or _attacks_of_a_player(character, party)
            shots = [weapon_words.shots_of(attack.weapon) for attack in attacks.values()]
            may_tire = any(attack.weapon.weakened_dm for attack in attacks.values())
            heading = sentences(
                name_and_calling(character), weapon_words.blows_of(character) if may_tire else ()
            )
            own_rows = _rows_of_attacks(attacks, character, kinds, content)
            tracks = [Row(NO_CELLS, note=track) for track in shots if track]
            rows += _as_one([Row(NO_CELLS, note=heading, badge=badge), *own_rows, *tracks])
    return Topic(say("The party’s attacks"), [Table(columns_of_attacks(), rows, "npcs")])


def _rows_of_attacks(
    attacks: Mapping[str, Attack], attacker: Character, kinds: Sequence[str], content: Content
) -> list[Row]:
    rows = []
    for name, attack in attacks.items():
        wounds = dice_of_wounds(attack.weapon)
        title = sentence(
            "**{weapon}** {wounds}", weapon=name_of_weapon(name, content.party.armoury), wounds=wounds
        )
        with_tables = kinds if attack.weapon.armour_dms else ()
        for armour, throws in weapon_words.throws_by_armour(with_tables, attack, attacker, content).items():
            rows.append(Row([title, armour, *_for_every_range(throws)]))
            title = ()
        if remarks := sentences(title, _remarks_on(attack, attacker)):
            rows.append(Row(NO_CELLS, note=remarks))
    return rows


def _remarks_on(attack: Attack, attacker: Character) -> Phrase:
    return sentences(
        weapon_words.throw_without_a_table(attack, attacker), weapon_words.rules_of(attack, attacker)
    )


def _as_one(rows: list[Row]) -> list[Row]:
    return [row._replace(joins_row_above=index > 0) for index, row in enumerate(rows)]


def _for_every_range(cells: list[Phrase]) -> list[Phrase]:
    """A dash stands where a weapon cannot reach."""
    return [cell or as_phrase("–") for cell, _ in zip_longest(cells, RANGES)]


def _kinds_worn_by(targets: Sequence[Character], content: Content) -> list[str]:
    """With nobody there yet, or with armour of no known kind, it may be any in the kit."""
    worn = [armour_worn_by(target, content.party.setting.wardrobe) for target in targets]
    kinds = {one.kind if one else NO_ARMOUR for one in worn}
    return [kind for kind in content.kit.armour_kinds if kind in kinds or not kinds or "" in kinds]


def any_weapon(content: Content) -> Topic:
    kinds = content.kit.armour_kinds
    rows = []
    for weapon in (one for one in weapons_in_play(content.party) if one.armour_dms):
        cells: list[Phrase | str] = [
            as_phrase(weapon.name, "strong"),
            with_bonus(str(weapon.damage), weapon.damage_bonus),
            _dms_for_a_score(weapon, content.short_label_of(weapon.stat)),
            *(as_bonus(weapon.armour_dms[ARMOUR_KINDS.index(kind)]) for kind in kinds),
            *_for_every_range([as_phrase(as_bonus(dm)) for dm in weapon.range_dms]),
        ]
        rows.append(Row(cells))
    titles = [
        *(weapon_words.armour_name(kind, content) for kind in kinds),
        *(say(one.name) for one in RANGES),
    ]
    columns = [Column("", "name"), Column(say("Dice")), Column("", "prose")]
    columns += [Column(title.replace(" ", "\n")) for title in titles]
    rule = sentence("Add skill and these to two dice, and reach {throw}.", throw=arithmetic.THROW_TO_HIT)
    return Topic(say("A weapon in other hands"), [rule, Table(columns, rows, "roster")])


def _dm_when(condition: str, dm: int) -> str:
    return unbroken(with_a_colon(condition) + as_bonus(dm))


def _dms_for_a_score(weapon: Weapon, score: str) -> str:
    dms = []
    if weapon.below.dm:
        dms.append(_dm_when(f"<{weapon.below.value}", weapon.below.dm))
    if weapon.at_least.dm:
        dms.append(_dm_when(f"{weapon.at_least.value}+", weapon.at_least.dm))
    if weapon.bonus:
        dms.append(say("always\xa0{bonus}", bonus=as_bonus(weapon.bonus)))
    return f"{score} {', '.join(dms)}" if dms else ""
