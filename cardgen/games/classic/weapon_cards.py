"""The throws for a weapon in one pair of hands: on a card of its own, or with the rest on a full page."""

from cardgen.content.cards import label_of
from cardgen.content.words import LONGEST_UNBROKEN, as_bonus, count_of_dice
from cardgen.games.classic import arithmetic
from cardgen.games.classic.arithmetic import FIGURES, RANGES, parry_level, throw_needed
from cardgen.games.classic.options import ClassicOptions
from cardgen.games.classic.wording import ABOUT_BRACKETS, armour_name, throw_cell, throw_in_words
from cardgen.games.upp_content import UppContent
from cardgen.model.armour import ARMOUR_KINDS
from cardgen.model.attacks import Attack, attacks_of
from cardgen.model.character import Character
from cardgen.model.weapons import Weapon
from cardgen.printable import phrases
from cardgen.printable.phrases import Phrase, Span, as_phrase
from cardgen.printable.pieces import Card
from cardgen.printable.tables import Badge, Column, Row, Table
from cardgen.quick_start import plain_values
from cardgen.typed_text import join_with_and
from cardgen.wording.quoting import counted

SHORT_LINE = Span("____", "blank")


@plain_values
class WeaponCard(Card):
    weapon: str
    owner: Phrase
    damage: str
    throws: Table
    narrow_throws: Table
    only_throw: Phrase  # for a weapon that has no table
    tally: Phrase
    rules: str
    how_to_throw: Phrase
    about_brackets: str


def write_weapon_card(
    item: str,
    attack: Attack,
    hands: Attack | None,
    owner: Character,
    badge: Badge,
    content: UppContent[ClassicOptions],
) -> WeaponCard:
    """The owner may be nobody, for a blank card. `hands` get a column. `badge` has the weapon's emblem."""
    weapon = attack.weapon
    has_owner = owner != Character()
    rules = _special_rules(attack, owner)
    if weapon.weakened_dm and owner.upp:
        rules.append("With no blows left on your own card, you are tired.")
    if hands:
        rules.append(_rule_for_bare_hands(hands))
    return WeaponCard(
        layout="classic/weapon",
        label=f"{label_of(owner)}: {item}" if has_owner else item,
        place=owner.place,
        accent=badge.accent,
        is_one_sided=True,
        emblem=badge.emblem,
        weapon=item,
        owner=as_phrase(label_of(owner))
        if has_owner
        else (Span("Owner ", "particulars"), phrases.LINE_TO_WRITE_ON),
        damage=f"{count_of_dice(weapon.damage)} for wounds",
        throws=_table_of(attack, hands, owner, is_narrow=False),
        narrow_throws=_table_of(attack, hands, owner, is_narrow=True),
        only_throw=() if weapon.armour_dms else _throw_without_a_table(attack, owner),
        tally=_tally_for(weapon, owner, content.label_of("END")),
        rules=" ".join(rules),
        how_to_throw=_how_to_throw(attack, owner, content.label_of(weapon.stat)),
        about_brackets=ABOUT_BRACKETS if weapon.armour_dms else "",
    )


def write_table_of_all_weapons(owner: Character, content: UppContent[ClassicOptions]) -> Table:
    armoury = content.party.armoury
    attacks = attacks_of(owner, armoury).by_name()
    attacks.pop("Hands", None)
    no_throws = [""] * len(ARMOUR_KINDS)
    rows = []
    for name, attack in (attacks | {"Bare hands": attacks_of(owner, armoury).bare_hands}).items():
        weapon = attack.weapon
        titles = [as_phrase(name, "strong"), as_phrase(f"{count_of_dice(weapon.damage)} for wounds")]
        own_rows = []
        for index, one in enumerate(RANGES[: len(weapon.range_dms)]):
            needs = [throw_needed(attack, owner.characteristics, kind, index) for kind in ARMOUR_KINDS]
            throws = map(throw_cell, needs)
            own_rows.append(Row([titles.pop(0) if titles else "", f"{one.name}, {one.metres}", *throws]))
        rules = _special_rules(attack, owner)
        if weapon.weakened_dm:
            rules.append(f"When tired, you need {-weapon.weakened_dm} more.")
        without_table = () if weapon.armour_dms else _throw_without_a_table(attack, owner)
        remarks = [*titles, without_table, shots_of(weapon, "Shots"), as_phrase(" ".join(rules), "gloss")]
        own_rows.append(Row(["", "", *no_throws], note=phrases.join_phrases(remarks, "  ")))
        rows += [row._replace(joins_row_above=index > 0) for index, row in enumerate(own_rows)]
    has_long_name = any(len(name) > LONGEST_UNBROKEN for name in attacks)
    columns = [Column("", "prose" if has_long_name else "label"), Column("Range", "label")]
    columns += [Column(armour_name(kind)) for kind in ARMOUR_KINDS]
    return Table(columns, rows)


def shots_of(weapon: Weapon, label: str) -> Phrase:
    group = FIGURES.burst_shots if weapon.spread == "burst" else phrases.BOXES_IN_A_GROUP
    boxes = phrases.tick_boxes(weapon.shots, in_groups_of=group)
    return (Span(f"{label} ", "strong"), *boxes) if boxes else ()


def _table_of(attack: Attack, hands: Attack | None, owner: Character, is_narrow: bool) -> Table:
    weapon = attack.weapon
    ranges = list(enumerate(RANGES[: len(weapon.range_dms)]))
    cases = [(attack, index, 0, one.name, one.metres) for index, one in ranges]
    if is_narrow:
        cases = [(attack, index, 0, *_in_two_short_words(one.short_name)) for index, one in ranges]
    if weapon.weakened_dm:
        tired = "tired" if is_narrow else "when tired"
        cases += [(attack, index, weapon.weakened_dm, one.name, tired) for index, one in ranges]
    if hands:
        cases.append((hands, 0, 0, *(("Bare", "hands") if is_narrow else ("Bare hands", "touching"))))
    columns = [Column("Target\nwears", "label"), *(_two_line_column(*case[-2:]) for case in cases)]
    rows = []
    for kind in ARMOUR_KINDS if weapon.armour_dms else ():
        needs = [throw_needed(one, owner.characteristics, kind, index, dm) for one, index, dm, _, _ in cases]
        name = kind.capitalize() if is_narrow else armour_name(kind)
        rows.append(Row([name, *(throw_cell(needed, has_brackets=not is_narrow) for needed in needs)]))
    return Table(columns, rows)


def _in_two_short_words(name: str) -> tuple[str, str]:
    return ("Very", "long") if " " in name else (name, "")


def _rule_for_bare_hands(attack: Attack) -> str:
    hands = attack.weapon
    further = hands.range_dms[0] - hands.range_dms[1]
    parry = f" With your hands empty, a blow at you needs {attack.level} more." if attack.level else ""
    return (
        f"Bare hands deal {count_of_dice(hands.damage)}; they need {further} more at short range, "
        f"and {-hands.weakened_dm} more when tired.{parry}"
    )


def _two_line_column(title: str, explanation: str) -> Column:
    return Column((Span(f"{title}\n", "strong"), Span(explanation, "gloss")))


def _throw_without_a_table(attack: Attack, owner: Character) -> Phrase:
    needed = arithmetic.THROW_TO_HIT - arithmetic.attack_dm(attack, owner.characteristics)
    advice = ". This weapon has no table, so the referee judges range and armour."
    return Span("You "), *throw_in_words(needed), Span(advice)


def _tally_for(weapon: Weapon, owner: Character, endurance: str) -> Phrase:
    """An owner with scores has the circles for blows on their own card."""
    if weapon.weakened_dm and not owner.upp:
        how_many = Span(f"(as many as your {endurance}) ")
        return Span("Blows till your aim tires ", "strong"), how_many, phrases.LINE_TO_WRITE_ON
    return shots_of(weapon, "Shots")


def _special_rules(attack: Attack, owner: Character) -> list[str]:
    weapon = attack.weapon
    rules = []
    if weapon.spread == "burst":
        rules.append(
            f"A burst takes {FIGURES.burst_shots} shots: throw twice at your target, and once, needing "
            f"{-FIGURES.burst_neighbour_dm} more, at each of two people beside them who are not evading."
        )
    if weapon.single_shot_as:
        rules.append(f"Single shots count as a {weapon.single_shot_as.lower()}’s.")
    if weapon.spread == "pellets":
        rules.append(
            "Also throw at up to three people bunched with your target. "
            f"Against anything that flies, you need {FIGURES.flier_dm} less."
        )
    if weapon.shots:
        rules.append(f"Reloading takes {counted(weapon.reload_rounds, 'round')}.")
    if parry_level(attack, owner):
        rules.append(f"While you fight with this, a blow at you needs {parry_level(attack, owner)} more.")
    return rules


def _how_to_throw(attack: Attack, owner: Character, score: str) -> Phrase:
    """With no scores to count, the owner works out a bonus and writes it in."""
    rule = "Throw the number or more on two dice."
    if not owner.upp:
        return Span(f"{rule} Add your bonus of "), SHORT_LINE, Span(_bonus_recipe(attack, score))
    return as_phrase(f"{rule} Your skill and scores are already counted.")


def _bonus_recipe(attack: Attack, score: str) -> str:
    weapon = attack.weapon
    parts = [] if attack.level else ["your skill"]  # a skill that is known is already in the table
    if weapon.below.dm:
        parts.append(f"{as_bonus(weapon.below.dm)} if {score} is under {weapon.below.value}")
    if weapon.at_least.dm:
        parts.append(f"{as_bonus(weapon.at_least.dm)} if it is {weapon.at_least.value} or more")
    return f": {join_with_and(parts) or 'nothing'}."
