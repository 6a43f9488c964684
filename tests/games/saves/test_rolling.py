from helpers import totals

import cardgen


def test_saves_rolls_abilities_and_a_background():
    for one in cardgen.roll(300, seed=1, rules={"extends": "saves", "grip": True}).characters:
        assert not one.upp and [*one.abilities] == ["STR", "DEX", "WIL"] and one.grip == 4
        assert 2 <= len(one.profession.split()) <= 4 and 2 <= len(one.gear) <= 10


def test_fair_under_saves():
    bonuses = totals(cardgen.roll(30, seed=1, rules="saves", fair=True).characters)
    assert max(bonuses) - min(bonuses) <= 1
