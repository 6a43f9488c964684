"""Which weapons a character can attack with, and how well."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.model.character import Character
from cardgen.model.setting import Setting
from cardgen.model.weapons import Armoury, Weapon, find_weapon, key_and_stat_of, weapon_for_skill
from cardgen.words.terms import id_of

STAT_OF_BROAD_SKILL = {"guncombat": "DEX", "bladecombat": "STR"}


class Attack(NamedTuple):
    """A weapon, and a character's level of skill in it."""

    weapon: Weapon
    level: int
    is_unskilled: bool = False  # only ever a foe, since player characters have level 0 in every weapon


class Attacks(NamedTuple):
    """All of a character's attacks, under the words that the character has for them."""

    by_skill: dict[str, Attack]
    by_item: dict[str, Attack]  # the weapons in their gear that no skill already gives
    bare_hands: Attack  # everyone has one, with or without a skill

    def by_name(self) -> dict[str, Attack]:
        """Each once, under the name of its item, or else of its weapon."""
        carried = [attack.weapon.name for attack in self.by_item.values()]  # with dice of their own, perhaps
        skilled = [attack for attack in self.by_skill.values() if attack.weapon.name not in carried]
        return {attack.weapon.name: attack for attack in skilled} | self.by_item


def attacks_of(character: Character, armoury: Armoury, is_foe: bool = False) -> Attacks:
    """An attack for each weapon skill, and for each other weapon that is carried."""
    levels: dict[str, int] = {}
    weapon_of_skill: dict[str, Weapon] = {}
    for skill, level in character.skills.items():
        served = weapons_under_broad_skill(skill, character, armoury)
        weapon = served[0] if len(served) == 1 else find_weapon(skill, armoury)
        key = id_of(weapon.name if weapon else skill)
        levels[key] = max(level, levels.get(key, 0))
        wielded = weapon or weapon_for_skill(skill, armoury)
        if wielded:
            weapon_of_skill[skill] = wielded

    def attack_with(weapon: Weapon) -> Attack:
        keys = (id_of(weapon.name), id_of(weapon.skill))
        held = [levels[key] for key in keys if key in levels]
        needs_skill = is_foe and not is_part_of_the_body(weapon)
        return Attack(weapon, max(held, default=0), is_unskilled=needs_skill and not held)

    by_item = {}
    for item in character.gear:
        weapon = find_weapon(item, armoury)
        if weapon and weapon not in weapon_of_skill.values():
            by_item[item] = attack_with(weapon)
    by_skill = {skill: attack_with(weapon) for skill, weapon in weapon_of_skill.items()}
    hands = armoury["hands"]
    bare_hands = attack_with(hands) if hands in weapon_of_skill.values() else Attack(hands, 0)
    return Attacks(by_skill, by_item, bare_hands)


def attacks_carried_by(character: Character, armoury: Armoury) -> dict[str, Attack]:
    """One attack for each kind of weapon in a player character's gear, under its first item."""
    by_skill, by_item, _ = attacks_of(character, armoury)
    attacks = {attack.weapon: attack for attack in (*by_skill.values(), *by_item.values())}
    carried = {}
    for item in character.gear:
        weapon = find_weapon(item, armoury)
        if weapon in attacks:
            carried[item] = attacks.pop(weapon)
    return carried


def is_part_of_the_body(weapon: Weapon) -> bool:
    """Whether it is bare hands or a beast's own weapon."""
    return weapon.is_natural or id_of(weapon.name) == "hands"


def made_weapons_among(names: Iterable[str], armoury: Armoury) -> list[Weapon]:
    """Those that these skills or items name, but for hands and claws."""
    weapons = filter(None, (find_weapon(name, armoury) for name in names))
    return [weapon for weapon in weapons if not is_part_of_the_body(weapon)]


def weapons_of_the_trades(setting: Setting, armoury: Armoury) -> list[Weapon]:
    """Those of its professions, or else of its foes. Each is listed as often as it is named."""
    for trades in (setting.professions, setting.foes):
        names = [name for trade in trades.values() for name in (*trade.skills, *trade.gear)]
        if weapons := made_weapons_among(names, armoury):
            return weapons
    return []


def weapons_under_broad_skill(skill: str, character: Character, armoury: Armoury) -> list[Weapon]:
    """For a bare Gun Combat or Blade Combat, the weapons carried that it could mean."""
    stat = STAT_OF_BROAD_SKILL.get(id_of(skill))
    if stat is None or find_weapon(skill, armoury):
        return []
    carried = dict.fromkeys(find_weapon(item, armoury) for item in character.gear)
    hand_held = (weapon for weapon in carried if weapon and not weapon.is_natural)
    return [weapon for weapon in hand_held if weapon.stat == stat and id_of(weapon.skill) != "brawling"]


def weapons_without_numbers(character: Character, armoury: Armoury) -> list[str]:
    """The items and skills that are plainly weapons, and that the armoury lacks."""
    unknown: dict[str, str] = {}
    with_numbers = set()
    for name in (*character.gear, *character.skills):
        key, stat = key_and_stat_of(name)
        if not (stat or name in character.typed_as_weapons):
            continue
        if find_weapon(name, armoury):
            with_numbers.add(key)
        elif key not in with_numbers:
            unknown.setdefault(key, name)
    if not unknown:
        return []
    skills_for_weapons = {id_of(weapon.skill) for weapon in armoury.values()}  # such as Slug Pistol
    return [name for key, name in unknown.items() if key not in skills_for_weapons]
