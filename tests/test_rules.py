"""The games' numbers, against counts of the dice, and as cards and sheets print them."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from paper_checks import boxes_in, cards_of, sheets_of, words_on

import cardgen
from cardgen.model import dice, upp
from cardgen.rules import classic, saves
from cardgen.typeset.elements import Shape

THROWS = [one + two for one, two in product(range(1, 7), repeat=2)]


def share(test):
    count = sum(map(test, THROWS))
    return str(int(count * 100 / 36 + 0.5)) if count else "–"


def party_of(rules, **character):
    return replace(
        cardgen.roll(1, seed=1, rules=rules), characters=(cardgen.Character(name="Ann", **character),)
    )


def printed(rules, **character):
    """A front, its back, and the sheet."""
    party = party_of(rules, **character)
    front, back = cards_of(party, backs="fold")[0]
    return words_on(front), words_on(back), words_on(*sheets_of(party))


def test_the_odds_are_a_count_of_the_36_throws():
    for target in range(-3, 20):
        assert dice.at_most(target) == Fraction(sum(throw <= target for throw in THROWS), 36)
        assert dice.at_least(target) == Fraction(sum(throw >= target for throw in THROWS), 36)
    assert [dice.at_most(target) * 36 for target in range(2, 13)] == [1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]
    assert (dice.at_most(4), dice.at_most(4 + 4)) == (
        Fraction(6, 36),
        Fraction(26, 36),
    )  # the hatch and the bar


def test_a_upp_is_hex():
    assert upp.write([10, 8, 6, 11, 9, 7]) == "A86B97"
    assert upp.values("0HJNPZ-7") == [0, 17, 18, 22, 23, 33]


@pytest.mark.parametrize(
    ("value", "throw", "dm"),
    [
        (9, 7, 2),
        (9, 9, 0),
        (11, 12, 0),
        (12, 8, 3),
        (14, 13, 1),
        (15, 2, 7),
        (15, 16, 1),
        (8, 3, 0),
        (2, 8, -2),
        (4, 8, -1),
    ],
)
def test_characteristic_dms(value, throw, dm):
    assert classic.characteristic_dm(value, throw) == dm


def test_the_classic_sheet():
    _, back, sheet = printed("classic", upp="2479CF")
    for dm in range(-3, 5):
        row = [share(lambda throw: throw + dm >= value) for value in range(3, 16)]  # noqa: B023
        assert " ".join([f"{dm:+}".replace("-", "−").replace("+0", "0"), *row]) in sheet
    assert "12 +5 +5 +4 +4 +3 +3 +2 +2 +1 · · · ·" in sheet
    assert "15 +7 +6 +6 +5 +5 +4 +4 +3 +3 +2 +2 +1 +1" in sheet
    assert "% 3 8 17 28 42 58 72 83 92 97 100" in sheet
    assert "% from 11+ 8 24 45 68" in sheet and "% from 9+ 28 58 82 95 99" in sheet
    assert "3 Hostile: attacks on 5+" in sheet and "Hit on 8+" in sheet and "(HOUSE RULE)" in sheet
    assert "STR" + " −2" * 8 + " DEX" + " −1" * 8 + " END" + " ·" * 8 + " INT +3 +2 +2 +1 · · · ·" in back


@pytest.mark.parametrize(
    ("code", "skills", "gear", "line"),
    [
        ("777777", {"Body Pistol": 1}, (), "Body Pistol -1 −2 to hit, 2D"),
        ("797777", {"SMG": 2}, (), "SMG -2 +4 to hit, 3D"),
        ("767777", {"Auto Pistol": 1}, ("Automatic pistol",), "Auto Pistol -1 −1 to hit, 3D"),
        ("B77777", {}, ("Cutlass (dented)",), "Cutlass (dented) +2 to hit, 3D"),
        ("977777", {"Brawling": 2}, (), "Brawling -2 hands +3, 1D"),
        ("477777", {"Brawling": 2}, ("Club",), "Club −2 to hit, 2D"),
        ("787777", {"Gun Combat (Rifle)": 1}, (), "Gun Combat (Rifle) -1 +2 to hit, 3D"),
    ],
)
def test_classic_weapons_are_added_up(code, skills, gear, line):
    assert line in printed("classic", upp=code, skills=skills, gear=gear)[0]


def test_an_unknown_weapon_has_no_numbers_until_the_party_gives_them(write):
    one = "characters: [{name: A, upp: 977777, skills: Harpoon-2, gear: [Gauss rifle]}]\n"
    assert "to hit," not in words_on(*cards_of(cardgen.load(write("p.yaml", one)))[0])
    given = write(
        "p.yaml", one + "weapons: {Harpoon: {damage: 2, stat: STR}, Gauss Rifle: {like: Rifle, damage: 4}}"
    )
    front = words_on(*cards_of(cardgen.load(given))[0])
    assert "Harpoon -2 +2 to hit, 2D" in front and "Gauss rifle +0 to hit, 4D" in front


def test_roll_under():
    front, _, sheet = printed(
        "roll-under", upp="A86B97", skills={"Medical": 1, "Rifle": 1}, gear=("Dagger", "Laser rifle")
    )
    assert "Strength 10 A 92% Dexterity 8 72% Endurance 6 42% Intelligence 11 B 97%" in front
    assert (
        "Rifle -1 9 or less, 2D" in front
        and "Dagger 10 or less, 1D" in front
        and "rifle 8 or less, 3D" in front
    )
    assert "Named in play" in front and "unconscious at 304B97" in sheet
    for plus in (-3, 1, 3):
        row = [share(lambda throw: throw <= value + plus) for value in range(2, 14)]  # noqa: B023
        assert " ".join([f"{plus:+}".replace("-", "−"), *row]) in sheet
    assert share(lambda throw: throw <= 11 + 1) == "100"


def test_saves():
    front, _, sheet = printed(
        "saves", abilities={"STR": -1, "DEX": 2, "WIL": 0}, armour="light", gear=("Knife", "Rifle")
    )
    assert (
        "STR −1 DEX +2 WIL 0 Hits: 4, +1 armour" in front
        and "Knife 2 Hits" in front
        and "Rifle 4 Hits" in front
    )
    assert "victim chooses" in front and "2–6 dead, 7–9 disabled for good, 10–12 all right" in front
    for name, needed in (("Plain", 9), ("Advantage", 7)):
        row = [share(lambda throw: throw + plus >= needed) for plus in range(-2, 3)]  # noqa: B023
        assert f"{name} {needed}+ {' '.join(row)}" in sheet
    assert "2–3 Hostile 8 4–6 Aggressive 33 7–9 Cautious 42 10–11 Neutral 14 12 Friendly 3" in sheet
    assert (
        "2–3 Break 8 4–6 Retreat or surrender 33 7–9 Hold 42 10–11 Press on 14 12 Fight to the death 3"
        in sheet
    )
    assert "(17% on bare dice)" in sheet
    assert [saves.ability(throw) for throw in range(1, 14)] == [-2, -2, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2, 2]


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


def test_wound_boxes_count_the_three_physical_characteristics():
    [front] = cards_of(party_of("classic", upp="3F7777"))[0]
    assert sum(isinstance(mark, Shape) for mark, _ in boxes_in(front)) == 3 + 15 + 7


def test_a_trained_fighter_deals_the_higher_of_weapon_and_fighter():
    assert "Club 2 Hits" in printed("saves", trained=True, gear=("Club",))[0]
    assert "Club 1 Hit" in printed("saves", gear=("Club",))[0]


def test_a_upp_under_saves_gives_abilities_and_one_warning(write):
    party = cardgen.load(write("p.yaml", "rules: saves\ncharacters: [{upp: F17A77}, {upp: 777777}]"))
    assert "STR +2 DEX −2 WIL +1" in words_on(*cards_of(party)[0])
    assert len(party.warnings) == 1 and "worked out from" in party.warnings[0]


FRONT, BACK = 0, 1


@pytest.mark.parametrize(
    ("game", "option", "side", "card", "sheet", "named"),
    [
        # What the card and the sheet say before the change and after it; None is nothing in its place.
        (
            "classic",
            {"characteristic_dms": False},
            BACK,
            ("YOUR DM", None),
            ("DM FROM A", None),
            "no DMs from",
        ),
        (
            "classic",
            {"characteristic_throws": False},
            BACK,
            ("Some feats", None),
            ("CHARACTERISTIC THROW", None),
            "no characteristic throws",
        ),
        (
            "classic",
            {"zeros_to_die": 2},
            BACK,
            ("three: dead", "two: dead"),
            ("three: dead", "two: dead"),
            "death with 2",
        ),
        (
            "roll-under",
            {"equal_succeeds": False},
            FRONT,
            ("11 B 97%", "11 B 92%"),
            ("0 3 8 17 28 42 58 72 83 92 97 100 100 +1", "0 – 3 8 17 28 42 58 72 83 92 97 100 +1"),
            "equal throw fails",
        ),
        (
            "roll-under",
            {"equal_succeeds": False},
            FRONT,
            ("or less", "under characteristic"),
            ("2D ≤", "2D <"),
            "equal throw fails",
        ),
        (
            "roll-under",
            {"rotation": False},
            FRONT,
            ("fill its circle", None),
            ("Rotation.", None),
            "no rotation",
        ),
        (
            "roll-under",
            {"zeros_to_die": 1},
            BACK,
            ("two: dead", "One at 0: dead"),
            ("lies unconscious", "lies dead"),
            "death with 1",
        ),
        ("roll-under", {"bleeding": True}, BACK, (None, "1 a round"), (None, "Bleeding."), "bleeding"),
        ("saves", {"save": 10}, FRONT, ("9+", "10+"), ("Plain 9+ 8", "Plain 10+ 3"), "saves on 10+"),
        (
            "saves",
            {"advantage": 6},
            FRONT,
            ("7+", "6+"),
            ("Advantage 7+ 28", "Advantage 6+ 42"),
            "advantage on 6+",
        ),
        (
            "saves",
            {"abilities": ["MEAT", "NERVE", "BRAIN"]},
            FRONT,
            ("WIL", "BRAIN"),
            ("WIL", "MEAT NERVE"),
            "abilities: MEAT",
        ),
        ("saves", {"abilities": []}, FRONT, ("ability", None), ("+ ability", None), "abilities: none"),
        (
            "saves",
            {"at_zero": "dead"},
            FRONT,
            ("disabled", "you are dead"),
            ("disabled", "you are dead"),
            "at 0 Hits: dead",
        ),
        (
            "saves",
            {"at_zero": "mercy"},
            FRONT,
            ("disabled", "attacker decides"),
            ("disabled", "attacker decides"),
            "mercy",
        ),
        ("saves", {"grip": True}, FRONT, (None, "Grip: 4"), (None, "Fright costs Grip"), "Grip"),
        (
            "saves",
            {"initiative": "sides"},
            BACK,
            ("all act", "each side"),
            ("all act", "each side"),
            "initiative by sides",
        ),
        ("saves", {"slots": 6}, FRONT, ("9 10", None), ("carries 10", "carries 6"), "6 item slots"),
    ],
)
def test_each_house_rule_changes_card_and_sheet_together(game, option, side, card, sheet, named):
    standard, changed = printed(game, upp="A86B97"), printed({"extends": game, **option}, upp="A86B97")
    for at, (before, after) in ((side, card), (2, sheet)):
        assert before is None or (before in standard[at] and before not in changed[at])
        assert after is None or (after in changed[at] and after not in standard[at])
    assert named in changed[2].partition("House rules: ")[2] and "House rules" not in standard[2]


def test_bad_options_are_errors_with_their_lines(refusal, write):
    write("house.yaml", "extends: saves\nsave: nine\nat_zer: dead\nbleeding: true\n")
    message = refusal("sheet --rules house.yaml")
    assert 'house.yaml:2: save "nine" must be a whole number' in message
    assert 'house.yaml:3: unknown key "at_zer"; did you mean "at_zero"?' in message
    assert "house.yaml:4: bleeding is an option of roll-under" in message


@pytest.mark.parametrize(
    "wording",
    [
        "{{ ''.__class__ }}",
        "{% include 'house.yaml' %}",
        "{{ 9 ** 99 }}",
        "{{ range(9) }}",
        "{{ nobody }}",
        "{{ 1 +",
    ],
)
def test_a_users_wording_is_only_wording(refusal, write, wording):
    write("house.yaml", f'extends: saves\nreminder: "{wording}"')
    assert "house.yaml:2: reminder" in refusal("sheet --rules house.yaml")


def test_a_users_wording_can_name_the_options():
    assert "Beat 8." in printed({"extends": "saves", "reminder": "Beat {{ save - 1 }}."})[0]


def test_a_legendary_skill_warns_only_when_typed(read):
    assert "Pilot-3 is legendary" in read("rules: roll-under\ncharacters: [{name: A, skills: Pilot-3}]")[1]
    assert not read("rules: roll-under\nrolled: {seed: 1}\ncharacters: [{name: A, skills: Pilot-3}]")[1]


def test_npcs_come_with_weapons_and_boxes_but_no_card(write):
    party = cardgen.load(
        write("p.yaml", "npcs: [{name: Guard, upp: 997654, skills: Revolver-1, secret: Bribable}]")
    )
    [page] = sheets_of(party)
    assert all(words in words_on(page) for words in ("Guard", "Revolver +2 to hit, 3D", "Secret: Bribable"))
    assert sum(isinstance(mark, Shape) for mark, _ in boxes_in(page)) == 9 + 9 + 7
    assert len(cards_of(party)) == 1  # the blank alone
