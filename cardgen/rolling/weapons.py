"""A rolled character's weapons: what each is called, and what they weigh."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardgen.model.weapons import Armoury, find_weapon
from cardgen.our_own_yaml import read_our_own_yaml

# The rules' own names stay, since the tables use them.
EXPLAINED = {"Body Pistol": "Body pistol (tiny and hidden)"}


def item_for_weapon(weapon_name: str) -> str:
    return EXPLAINED.get(weapon_name, weapon_name.capitalize())


def weight_of_weapons(items: Iterable[str], armoury: Armoury) -> float:
    """In kilograms. A weapon that is like another weighs as much."""
    weapons = filter(None, (find_weapon(item, armoury) for item in items))
    return sum(_weights().get(weapon.based_on, 0) for weapon in weapons)


@cache
def _weights() -> dict[str, float]:
    return dict(read_our_own_yaml(Path(__file__).with_name("weights.yaml")))
