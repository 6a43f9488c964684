"""The `weapons` key, with which a setting or a party adds weapons to its game or alters them."""

from collections.abc import Iterable, Sequence

from cardgen.model.damage import MOST_DICE, Damage, damage_in
from cardgen.model.keys.readers import read_emblem
from cardgen.model.weapons import Armoury, Weapon, WeaponChange, find_weapon
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import Readers, read_record
from cardgen.words.language import Language
from cardgen.words.problems import Report
from cardgen.words.typed_text import normal_key, tidy_line

MOST_SHOTS = 100


def _read_damage(node: Node) -> Damage:
    """Dice such as 3D-3, or a bare number."""
    return damage_in(fields.read_text(node)) or Damage(fields.whole_number(0, MOST_DICE, "dice|hits?")(node))


WEAPON_KEYS: Readers = {
    "damage": _read_damage,
    "stat": fields.one_of(("STR", "DEX"), {"strength": "STR", "dexterity": "DEX"}),
    "bonus": fields.whole_number(-9, 9),
    "shots": fields.whole_number(0, MOST_SHOTS),
    "like": fields.list_of(fields.read_text),
    "emblem": read_emblem,
}


def read_weapon_changes(node: Node) -> tuple[WeaponChange, ...]:
    """The entries under a `weapons` key, in their order."""
    return tuple(fields.mapping_of(_read_weapon_change)(node).values())


def _read_weapon_change(entry: Node) -> WeaponChange:
    values = read_record(entry, WEAPON_KEYS)
    if "damage" in values:
        values["damage"], values["damage_bonus"] = values["damage"]
    return WeaponChange(
        name=tidy_line(entry.key),
        like=values.pop("like", ()),
        values=values,
        keys_typed=frozenset(normal_key(key) for key in fields.pairs_of(entry)),
        place=entry.place,
    )


def apply_weapon_changes(
    armoury: Armoury,
    changes: Iterable[WeaponChange],
    game: str,
    keys_needed: Sequence[str],
    language: Language,
    report: Report,
) -> Armoury:
    """A game's weapons with the changes made. A new weapon must have `keys_needed`, or be `like` another."""
    weapons = Armoury(armoury, armoury.damage_is_dice)
    for change in changes:
        key = language.own_id_of(change.name)  # so an English party's own Sabre is no French Cutlass
        models = [find_weapon(name, weapons) for name in change.like] or [weapons.get(key)]
        original = next(filter(None, models), None)
        if change.like and not original:
            report.error(change.place, "like_no_weapon", weapon=change.name, like=change.like[0], game=game)
        elif not original and not change.keys_typed.issuperset(keys_needed):
            report.error(change.place, "new_weapon_lacks_keys", weapon=change.name, keys=keys_needed)
        elif change.values.get("damage_bonus") and not armoury.damage_is_dice:
            report.error(change.place, "damage_is_not_dice", weapon=change.name, game=game)
        else:
            weapon = original or Weapon(change.name)
            weapons[key] = weapon._replace(name=change.name, **change.values)
    return weapons


def named_in(language: Language, armoury: Armoury) -> Armoury:
    """The same weapons, under the same ids, as the language calls them and their skills."""
    named = {
        key: weapon._replace(name=language.name_for(weapon.name), skill=language.name_for(weapon.skill))
        for key, weapon in armoury.items()
    }
    return Armoury(named, armoury.damage_is_dice)
