import re

import pytest

import cardgen
from cardgen.model.attacks import attacks_of
from cardgen.model.weapons import find_weapon


@pytest.fixture(scope="module")
def veterans():
    return cardgen.roll(1000, seed=1, method="career")


def test_veterans_carry_the_weapons_that_they_are_skilled_in(veterans):
    carries = []
    for one in veterans.characters:
        attacks = attacks_of(one, veterans.armoury).by_skill.values()
        skilled_in = {attack.weapon.name for attack in attacks} - {"Hands"}
        carried = {weapon.name for item in one.gear if (weapon := find_weapon(item, veterans.armoury))}
        if skilled_in:
            carries.append(skilled_in <= carried)
    assert len(carries) > 500
    assert sum(carries) >= 0.9 * len(carries)


def test_what_the_history_says_was_paid_is_what_left_the_purse(veterans):
    unequipped = cardgen.roll(1000, seed=1, method="career", equip=False)
    for after, before in zip(veterans.characters, unequipped.characters, strict=True):
        prices = re.findall(r"You paid Cr([\d,]+)", after.history[-1])
        paid = sum(int(price.replace(",", "")) for price in prices)
        assert after.cash == before.cash - paid >= 0
        assert set(before.gear) <= set(after.gear)
        assert (len(after.gear) > len(before.gear)) == bool(paid)
