import pytest
from helpers import party_of, printed, share
from paper_checks import boxes_in, cards_of, words_on

import cardgen
from cardgen.games.saves.arithmetic import ability_bonus
from cardgen.typeset.elements import Shape


def test_saves():
    front, _, sheet = printed(
        "saves", abilities={"STR": -1, "DEX": 2, "WIL": 0}, armour="light", gear=("Knife", "Rifle")
    )
    assert "Strength −1 Dexterity +2 Will 0 You can take 5 Hits" in front
    assert "Knife 2 Hits per attack" in front and "Rifle 4 Hits per attack" in front
    assert "dead on 2–6, disabled for good on 7–9 and all right on 10–12" in front
    for name, needed in (("Plain", 9), ("Advantage", 7)):
        row = [share(lambda throw: throw + plus >= needed) for plus in range(-2, 3)]  # noqa: B023
        assert f"{name} {needed}+ {' '.join(row)}" in sheet
    assert "2–3 Hostile 8 4–6 Aggressive 33 7–9 Cautious 42 10–11 Neutral 14 12 Friendly 3" in sheet
    assert (
        "2–3 Break 8 4–6 Retreat or surrender 33 7–9 Hold 42 10–11 Press on 14 12 Fight to the death 3"
        in sheet
    )
    assert "(17% on bare dice)" in sheet
    assert [ability_bonus(throw) for throw in range(1, 14)] == [-2, -2, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2, 2]


@pytest.mark.parametrize(
    ("keys", "hits"),
    [
        ({}, 4),
        ({"armour": "light", "trained": True}, 6),
        ({"armour": "full", "tough": True, "trained": True}, 8),
        ({"tough": True, "hits": 3}, 3),
    ],
)
def test_hits_are_boxes(keys, hits):
    [front] = cards_of(party_of("saves", abilities={"STR": 0, "DEX": 0, "WIL": 0}, **keys))[0]
    assert sum(isinstance(mark, Shape) for mark, _ in boxes_in(front)) == hits


def test_a_trained_fighter_deals_the_higher_of_weapon_and_fighter():
    assert "Club 2 Hits per attack" in printed("saves", trained=True, gear=("Club",))[0]
    assert "Club 1 Hit per attack" in printed("saves", gear=("Club",))[0]


def test_a_upp_under_saves_gives_abilities_and_one_warning(write):
    party = cardgen.load(write("p.yaml", "rules: saves\ncharacters: [{upp: F17A77}, {upp: 777777}]"))
    assert "Strength +2 Dexterity −2 Will +1" in words_on(*cards_of(party)[0])
    assert len(party.warnings) == 1 and "worked out from" in party.warnings[0]


@pytest.mark.parametrize(("count", "is_warned"), [(10, False), (11, True)])
def test_only_more_items_than_slots_are_warned_of(count, is_warned):
    gear = ", ".join(f"Thing {letter}" for letter in "ABCDEFGHIJK"[:count])
    party = cardgen.loads(f"rules: saves\ncharacters: [{{name: A, gear: [{gear}]}}]")
    assert any("11 items in 10 slots" in warning for warning in party.warnings) == is_warned
    assert len(party.warnings) == is_warned


def test_only_an_ability_that_the_game_lacks_is_warned_of():
    party = cardgen.loads("rules: saves\ncharacters: [{name: A, upp: 777777, abilities: {STR: 1, LUCK: 1}}]")
    [warning] = party.warnings
    assert '"LUCK" is not printed: the abilities in this game are STR, DEX, WIL' in warning


def test_advantage_may_equal_the_save_but_not_pass_it():
    assert cardgen.roll(1, seed=1, rules={"extends": "saves", "advantage": 9}).characters
    with pytest.raises(cardgen.CardgenError, match="harder with advantage"):
        cardgen.roll(1, seed=1, rules={"extends": "saves", "advantage": 10})


def test_abilities_with_one_name_are_refused():
    with pytest.raises(cardgen.CardgenError, match="abilities"):
        cardgen.roll(1, seed=1, rules={"extends": "saves", "abilities": ["STR", "STR"]})


@pytest.mark.parametrize(("bonus", "needed", "chance"), [(2, 7, 58), (1, 8, 42)])
def test_a_back_gives_the_chance_of_a_save_with_the_best_ability(bonus, needed, chance):
    _, back, _ = printed("saves", abilities={"STR": bonus, "DEX": 0, "WIL": -1})
    assert f"with Strength you need {needed} or more, which comes up {chance} times in 100" in back
