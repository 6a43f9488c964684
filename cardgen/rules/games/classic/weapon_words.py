"""What is said of one attack, wherever its table stands."""

from collections.abc import Sequence
from itertools import groupby

from cardgen.model.armour import NO_ARMOUR
from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.dice import HIGHEST_THROW, LOWEST_THROW
from cardgen.model.weapons import Weapon
from cardgen.paper.pieces.phrases import (
    BOXES_IN_A_GROUP,
    CIRCLE,
    Phrase,
    as_phrase,
    sentence,
    sentence_by_count,
    sentences,
    tick_boxes,
)
from cardgen.rules.content.words import as_bonus
from cardgen.rules.games.classic import arithmetic
from cardgen.rules.games.classic.arithmetic import FIGURES
from cardgen.rules.games.classic.options import ClassicOptions
from cardgen.rules.games.upp_content import LINE, UppContent
from cardgen.words.speaking import Message, say, spoken

Content = UppContent[ClassicOptions]


def throw_cell(needed: int) -> Phrase:
    """One that the dice alone cannot reach is in italics."""
    return as_phrase(f"{max(LOWEST_THROW, needed)}+", "strong" if needed <= HIGHEST_THROW else "italic")


def throws_against(kind: str, attack: Attack, attacker: Character) -> list[Phrase]:
    """From close range, as far as the weapon reaches."""
    ranges = range(len(attack.weapon.range_dms))
    return [
        throw_cell(arithmetic.throw_needed(attack, attacker.characteristics, kind, one)) for one in ranges
    ]


def throws_by_armour(
    kinds: Sequence[str], attack: Attack, attacker: Character, content: Content
) -> dict[str, list[Phrase]]:
    """Neighbours with the same throws share a row, under both their names."""
    rows = {}
    for throws, alike in groupby(kinds, lambda kind: throws_against(kind, attack, attacker)):
        first, *others = (armour_name(kind, content) for kind in alike)
        rows[", ".join([first, *map(spoken().in_a_sentence, others)])] = throws
    return rows


def armour_name(kind: str, content: Content) -> str:
    return say("No armour") if kind == NO_ARMOUR else content.name_of_armour(kind)


def throw_without_a_table(attack: Attack, attacker: Character) -> Phrase:
    """For a user's own weapon that is like no other. Empty for any that has a table."""
    if attack.weapon.armour_dms:
        return ()
    throw = max(
        LOWEST_THROW, arithmetic.THROW_TO_HIT - arithmetic.attack_dm(attack, attacker.characteristics)
    )
    return sentence("It hits on **{throw}+.** The referee judges range and armour.", throw=throw)


def shots_of(weapon: Weapon) -> Phrase:
    """A box for each, if it fires any."""
    if not weapon.shots:
        return ()
    group = FIGURES.burst_shots if weapon.spread == "burst" else BOXES_IN_A_GROUP
    return sentence("**Shots** {boxes}", boxes=tick_boxes(weapon.shots, in_groups_of=group))


def blows_of(fighter: Character) -> Phrase:
    """A circle for each point of Endurance."""
    return sentence("**Blows** {circles}", circles=tick_boxes(fighter.characteristics["END"], CIRCLE))


def blows_with_their_rule(fighter: Character, content: Content) -> Phrase:
    if fighter.upp:
        return sentences(blows_of(fighter), sentence("Fill one for each."))
    template = Message("**Blows** {line} You have as many as your {endurance}.")
    return sentence(template, line=LINE, endurance=content.label_of("END"))


def rules_of(attack: Attack, attacker: Character) -> Phrase:
    """What this weapon does that others do not. A beast never tires."""
    weapon = attack.weapon
    rules = []
    if weapon.shots:
        rules.append(
            sentence_by_count(
                "Reloading takes a round.", "Reloading takes {count} rounds.", weapon.reload_rounds
            )
        )
    if weapon.spread == "burst":
        burst = Message(
            "A burst takes {shots} shots: throw twice at the target, and once, {harder} harder, "
            "at each of two beside them."
        )
        rules.append(sentence(burst, shots=FIGURES.burst_shots, harder=-FIGURES.burst_neighbour_dm))
    if weapon.spread == "pellets":
        pellets = Message(
            "Also throw at up to three beside the target. Against a flier it is {easier} easier."
        )
        rules.append(sentence(pellets, easier=FIGURES.flier_dm))
    if weapon.weakened_dm and not attacker.beast_hits:
        rules.append(sentence("With no blows left, it is {harder} harder.", harder=-weapon.weakened_dm))
    if parry := arithmetic.parry_level(attack, attacker):
        rules.append(sentence("It parries: a blow back is {harder} harder.", harder=parry))
    if attack.is_unskilled:
        bonus = as_bonus(FIGURES.unskilled_target_dm)
        rules.append(sentence("With no skill in it, attacks on its holder get {bonus}.", bonus=bonus))
    return sentences(*rules)


def how_to_throw(attack: Attack, owner: Character, content: Content) -> Phrase:
    """With no scores to count, the owner adds them."""
    if owner.upp:
        return sentence("Throw this number or more on two dice. Your skill is already counted.")
    weapon = attack.weapon
    rule = (
        Message("Throw two dice, and reach this number.")
        if attack.level
        else Message("Throw two dice, add your skill, and reach this number.")
    )
    score = content.label_of(weapon.stat)
    low = sentence(
        "{score} under {value}: {dm}.", score=score, value=weapon.below.value, dm=as_bonus(weapon.below.dm)
    )
    high = sentence(
        "{score} {value} or more: {dm}.",
        score=score,
        value=weapon.at_least.value,
        dm=as_bonus(weapon.at_least.dm),
    )
    return sentences(sentence(rule), low if weapon.below.dm else (), high if weapon.at_least.dm else ())
