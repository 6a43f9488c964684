from fractions import Fraction

from helpers import THROWS

from cardgen.model.dice import chance_of_at_least, chance_of_at_most


def test_the_odds_are_a_count_of_the_36_throws():
    for target in range(-3, 20):
        assert chance_of_at_most(target) == Fraction(sum(throw <= target for throw in THROWS), 36)
        assert chance_of_at_least(target) == Fraction(sum(throw >= target for throw in THROWS), 36)
    assert [chance_of_at_most(target) * 36 for target in range(2, 13)] == [
        1,
        3,
        6,
        10,
        15,
        21,
        26,
        30,
        33,
        35,
        36,
    ]
    assert (chance_of_at_most(4), chance_of_at_most(4 + 4)) == (
        Fraction(6, 36),
        Fraction(26, 36),
    )  # the hatch and the bar
