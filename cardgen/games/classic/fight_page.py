"""The tables on the classic game's fight page."""

from collections.abc import Sequence
from itertools import zip_longest

from cardgen.content.game_content import GameContent
from cardgen.content.npcs import foe_attacks_of, unknown_weapons_of
from cardgen.content.roster import name_and_calling
from cardgen.content.weapons_in_play import weapons_in_play
from cardgen.content.words import as_bonus, count_of_dice
from cardgen.games.classic import arithmetic, wording
from cardgen.games.classic.arithmetic import (
    FIGURES,
    RANGES,
    TERRAIN_DMS,
    Range,
    parry_level,
    throw_needed,
)
from cardgen.games.classic.options import ClassicOptions
from cardgen.games.upp_content import UppContent
from cardgen.model.armour import ARMOUR_KINDS, NO_ARMOUR, armour_worn_by
from cardgen.model.attacks import Attack, attacks_carried_by, attacks_of
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.skills import known_as
from cardgen.model.weapons import Weapon
from cardgen.printable.phrases import Phrase, Span, as_phrase, join_phrases
from cardgen.printable.tables import Badge, Column, Row, Table
from cardgen.quick_start import regex
from cardgen.wording.quoting import counted

UNSKILLED = (
    f"unskilled: {as_bonus(arithmetic.UNSKILLED_DM)} is counted here, "
    f"and attacks on them get {as_bonus(FIGURES.unskilled_target_dm)} only while they use this weapon"
)
JUDGE_THE_REST = ". It has no table, so you judge range and armour."
MILITARY = regex(r"(?i)\b(?:army|nav(?:y|al)|marines?|soldier)\b")
SKILLS_THAT_COUNT = ("leader", "tactics", "medical")
FOE_COLUMNS = [Column("Attacks with", "prose"), Column("Target wears", "label")]
FOE_COLUMNS += [Column(one.name) for one in RANGES]


class ClassicFight:
    def __init__(self, content: UppContent[ClassicOptions], badges: Sequence[Badge]) -> None:
        self.figures = FIGURES
        self.to_hit = arithmetic.THROW_TO_HIT
        self.ranges = _range_table()
        self.terrain = "; ".join(f"{ground}\xa0{as_bonus(dm)}" for dm, ground in TERRAIN_DMS.items())
        self.modifiers = _modifier_table()
        self.endurance = content.label_of("END")
        self.wounds = wording.wound_rules_of(content)
        self.about_brackets = wording.ABOUT_BRACKETS
        self.blows_rule = wording.BLOWS_RULE
        self.bands = _labels_of_bands()
        self.party = _party_table(content, badges)
        self.weapons = _weapon_table(content)


def _labels_of_bands() -> list[Phrase]:
    names = ["short or close", *(one.name.lower() for one in RANGES[2:] for _ in _bands_at(one)), "away"]
    return [(Span(f"{band} ", "strong"), Span(name, "gloss")) for band, name in enumerate(names)]


def _bands_at(one: Range) -> range:
    nearest, farthest = map(int, one.bands.split("–"))
    return range(nearest, farthest + 1)


def _range_table() -> Table:
    rows = [
        Row(["Distance", *(one.metres for one in RANGES)]),
        Row(["Bands apart", *(one.bands for one in RANGES)]),
        Row(["If the total is any of", *(one.throws for one in RANGES)]),
        Row(["To escape", *(f"{FIGURES.escape_throw - one.escape_dm}+" for one in RANGES)]),
        Row(["Target evades", *(as_bonus(one.evasion_dm) for one in RANGES)]),
    ]
    return Table([Column("", "label"), *(Column(one.name) for one in RANGES)], rows)


def _modifier_table() -> Table:
    modifiers = {
        "Target is behind cover": FIGURES.cover_dm,
        "Target is half hidden": FIGURES.concealment_dm,
        "Attacker draws the weapon this round": FIGURES.drawing_dm,
        "A shot in poor light, or nearby in the dark": FIGURES.poor_light_dm,
        "A shot in the pitch dark, past short range": FIGURES.darkness_dm,
        "Target has in hand a weapon that is marked as unskilled": FIGURES.unskilled_target_dm,
    }
    rows = [Row([as_phrase(as_bonus(dm), "strong"), when]) for when, dm in modifiers.items()]
    return Table([Column(""), Column("", "prose")], rows)


def foe_attack_rows(foe: Character, party: Party) -> list[Row]:
    rows = []
    for name, attack in foe_attacks_of(foe, party).items():
        weapon = attack.weapon
        title: Phrase = (Span(name, "strong"), Span(f", {count_of_dice(weapon.damage)} for wounds"))
        if weapon.armour_dms:
            for kind in _kinds_worn_in(party):
                throws = [
                    wording.throw_cell(throw_needed(attack, foe.characteristics, kind, index))
                    for index in range(len(weapon.range_dms))
                ]
                rows.append(Row([title, wording.armour_name(kind), *_for_every_range(throws)]))
                title = ()
        else:
            needed = arithmetic.THROW_TO_HIT - arithmetic.attack_dm(attack, foe.characteristics)
            throw = wording.throw_in_words(needed)
            rows.append(_row_of_words((*title, Span("; "), *throw, Span(JUDGE_THE_REST))))
        remarks = _remarks_on(attack, foe)
        if remarks:
            rows.append(_row_of_words(as_phrase(remarks, "italic")))
    return rows + [_row_of_words(words) for words in unknown_weapons_of(foe, party)]


def _row_of_words(words: Phrase) -> Row:
    return Row([""] * len(FOE_COLUMNS), note=words)


def _for_every_range(cells: list[Phrase]) -> list[Phrase]:
    return [cell or as_phrase("–", "quiet") for cell, _ in zip_longest(cells, RANGES)]


def _kinds_worn_in(party: Party) -> list[str]:
    """With nobody seated yet, any may be."""
    worn = [armour_worn_by(character, party.setting.wardrobe) for character in party.characters]
    kinds = {one.kind if one else NO_ARMOUR for one in worn}
    if not kinds or "" in kinds:
        return list(ARMOUR_KINDS)
    return [kind for kind in ARMOUR_KINDS if kind in kinds]


def _remarks_on(attack: Attack, foe: Character) -> str:
    weapon = attack.weapon
    remarks = []
    if attack.is_unskilled:
        remarks.append(f"{UNSKILLED.capitalize()}.")
    if parry_level(attack, foe):
        remarks.append(f"Parries: blows at them get {as_bonus(-parry_level(attack, foe))}.")
    if weapon.weakened_dm:
        remarks.append(f"Once tired, their own blows get {as_bonus(weapon.weakened_dm)}.")
    if weapon.shots:
        remarks.append(f"Reloading takes {counted(weapon.reload_rounds, 'round')}.")
    if weapon.spread:
        remarks.append(f"Fires {'bursts' if weapon.spread == 'burst' else 'pellets'}.")
    return " ".join(remarks)


def _party_table(content: GameContent[ClassicOptions], badges: Sequence[Badge]) -> Table:
    party = content.party
    rows = []
    for character, badge in zip(party.characters, badges, strict=True):
        attacks = attacks_carried_by(character, party.armoury)
        hands = attacks_of(character, party.armoury).bare_hands
        if hands.level or not attacks:
            attacks["Hands"] = hands
        weapons = [_weapon_with_parry(name, attack, character) for name, attack in attacks.items()]
        skills = [
            content.skill_phrase(skill, level, "plain")
            for skill, level in character.skills.items()
            if known_as(skill) in SKILLS_THAT_COUNT
        ]
        if MILITARY.search(f"{character.service} {character.profession}"):
            skills.append(as_phrase("military past"))
        cells = [
            name_and_calling(character, separator="  "),
            as_phrase(character.upp, "code"),
            as_phrase(content.armour_label(character) or "none"),
            as_phrase(", ".join(weapons)),
            join_phrases(skills, ", "),
        ]
        rows.append(Row(cells, badge=badge))
    titles = ("Armour", "Weapons", "What counts")
    upp = Column(party.setting.labels["upp"], "label")
    return Table([Column("Character", "prose"), upp, *(Column(title, "prose") for title in titles)], rows)


def _weapon_with_parry(name: str, attack: Attack, character: Character) -> str:
    level = parry_level(attack, character)
    if not level:
        return name
    return f"{name} (parries\xa0{as_bonus(-level)})"


def _weapon_table(content: UppContent[ClassicOptions]) -> Table:
    rows = []
    for weapon in (one for one in weapons_in_play(content.party) if one.armour_dms):
        range_dms = [as_phrase(as_bonus(dm)) for dm in weapon.range_dms]
        cells: list[Phrase | str] = [
            as_phrase(weapon.name, "strong"),
            str(weapon.damage),
            _score_dms(weapon, content.short_label_of(weapon.stat)),
            *(as_bonus(dm) for dm in weapon.armour_dms),
            *_for_every_range(range_dms),
            as_bonus(weapon.weakened_dm) if weapon.weakened_dm else "",
        ]
        rows.append(Row(cells))
    columns = [
        Column("Weapon", "prose"),
        Column("Dice"),
        Column("Score", "prose"),
        *(Column(kind.capitalize()) for kind in ARMOUR_KINDS),
        *(Column(one.short_name) for one in RANGES),
        Column("Tired"),
    ]
    return Table(columns, rows)


def _score_dms(weapon: Weapon, score: str) -> str:
    dms = []
    if weapon.below.dm:
        dms.append(f"<{weapon.below.value}:\xa0{as_bonus(weapon.below.dm)}")
    if weapon.at_least.dm:
        dms.append(f"{weapon.at_least.value}+:\xa0{as_bonus(weapon.at_least.dm)}")
    if weapon.bonus:
        dms.append(f"always\xa0{as_bonus(weapon.bonus)}")
    return f"{score} {', '.join(dms)}" if dms else ""
