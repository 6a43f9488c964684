import pytest

import cardgen
from cardgen.games import GAMES
from cardgen.games.classic.arithmetic import attack_dm
from cardgen.model.attacks import Attack
from cardgen.model.weapons import find_weapon

# Name, characteristic, dice; the value required, and the DM below it; the value for an edge, and its DM.
BOOK_1 = [
    ("Hands", "STR", 1, 6, -2, 9, 1),
    ("Club", "STR", 2, 5, -4, 8, 2),
    ("Dagger", "STR", 2, 4, -2, 8, 2),
    ("Blade", "STR", 2, 5, -2, 9, 1),
    ("Foil", "STR", 1, 5, -1, 10, 1),
    ("Sword", "STR", 2, 6, -2, 10, 1),
    ("Cutlass", "STR", 3, 7, -2, 11, 2),
    ("Broadsword", "STR", 4, 8, -4, 12, 2),
    ("Bayonet", "STR", 3, 5, -2, 9, 2),
    ("Spear", "STR", 2, 5, -1, 9, 2),
    ("Halberd", "STR", 3, 6, -2, 10, 2),
    ("Pike", "STR", 3, 7, -3, 10, 2),
    ("Cudgel", "STR", 2, 5, -1, 8, 2),
    ("Body Pistol", "DEX", 2, 8, -3, 11, 1),
    ("Automatic Pistol", "DEX", 3, 7, -2, 10, 1),
    ("Revolver", "DEX", 3, 7, -2, 9, 1),
    ("Carbine", "DEX", 3, 5, -1, 9, 1),
    ("Rifle", "DEX", 3, 6, -2, 8, 1),
    ("Automatic Rifle", "DEX", 3, 7, -2, 10, 2),
    ("Shotgun", "DEX", 4, 4, -1, 9, 1),
    ("Submachine Gun", "DEX", 3, 6, -2, 9, 2),
    ("Laser Carbine", "DEX", 4, 6, -3, 10, 2),
    ("Laser Rifle", "DEX", 5, 7, -3, 11, 2),
]


def test_there_are_no_other_weapons():
    assert [weapon.name for weapon in GAMES["classic"].weapons.values()] == [row[0] for row in BOOK_1]


@pytest.mark.parametrize(("name", "stat", "dice", "required", "penalty", "edge", "gain"), BOOK_1)
def test_each_weapon_has_its_book_1_numbers(name, stat, dice, required, penalty, edge, gain):
    weapon = find_weapon(name, GAMES["classic"].weapons)
    dms = [attack_dm(Attack(weapon, 0), {stat: value}) for value in (required - 1, required, edge - 1, edge)]
    assert (weapon.damage, dms) == (dice, [penalty, 0, 0, gain])


def test_skill_and_a_partys_bonus_add_to_the_dm():
    party = cardgen.loads("characters: [A]\nweapons: {Heirloom: {like: Cutlass, bonus: 3}}")
    assert attack_dm(Attack(party.armoury["heirloom"], 1), {"STR": 11}) == 1 + 3 + 2
