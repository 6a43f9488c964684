import pytest
from helpers import party_of, printed, share
from paper_checks import boxes_in, cards_of, words_on

import cardgen
from cardgen.games.classic.arithmetic import characteristic_dm
from cardgen.typeset.elements import Shape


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
        (3, 8, -1),
        (4, 8, -1),
        (5, 8, 0),
    ],
)
def test_characteristic_dms(value, throw, dm):
    assert characteristic_dm(value, throw) == dm


def test_the_classic_sheet():
    _, back, sheet = printed("classic", upp="2479CF")
    for dm in range(-3, 5):
        row = [share(lambda throw: throw + dm >= value) for value in range(3, 16)]  # noqa: B023
        assert " ".join([f"{dm:+}".replace("-", "−").replace("+0", "0"), *row]) in sheet
    assert "12 +5 +5 +4 +4 +3 +3 +2 +2 +1 · · · ·" in sheet
    assert "15 +7 +6 +6 +5 +5 +4 +4 +3 +3 +2 +2 +1 +1" in sheet
    assert "% 3 8 17 28 42 58 72 83 92 97 100" in sheet
    assert "% from 11+ 8 24 45 68" in sheet and "% from 9+ 28 58 82 95 99" in sheet
    assert (
        "3 Hostile: attacks on 5+" in sheet
        and "counts skill, but not range" in sheet
        and "(HOUSE RULE)" in sheet
    )
    assert "At close range, a gun or blade kills the helpless with no throw" in sheet
    assert "your Social of 15 may add more" in back


@pytest.mark.parametrize(
    ("code", "skills", "gear", "line"),
    [
        ("777777", {"Body Pistol": 1}, (), "Body Pistol-1 hit on 10+ , 2 dice for wounds"),
        ("797777", {"SMG": 2}, (), "SMG-2 hit on 4+ , 3 dice"),
        ("767777", {"Auto Pistol": 1}, ("Automatic pistol",), "Auto Pistol-1 hit on 9+ , 3 dice"),
        ("B77777", {}, ("Cutlass (dented)",), "Cutlass (dented) hit on 6+ , 3 dice"),
        ("977777", {"Brawling": 2}, (), "Brawling-2 hands hit on 5+ , 1 die"),
        ("477777", {"Brawling": 2}, ("Club",), "Club hit on 10+ , 2 dice"),
        ("787777", {"Gun Combat (Rifle)": 1}, (), "Gun Combat (Rifle)-1 hit on 6+ , 3 dice"),
    ],
)
def test_classic_weapons_are_added_up(code, skills, gear, line):
    assert line in printed("classic", upp=code, skills=skills, gear=gear)[0]


def test_an_unknown_weapon_has_no_numbers_until_the_party_gives_them(write):
    one = "characters: [{name: A, upp: 977777, skills: Harpoon-2, gear: [Gauss rifle]}]\n"
    front = words_on(*cards_of(cardgen.load(write("p.yaml", one)))[0])
    assert "Harpoon-2 Hands hit on" in front and "Gauss rifle has no numbers" in front
    assert '"Gauss rifle" has no numbers' in cardgen.render(cardgen.load("p.yaml"), "p.pdf", strict=True)[0]
    given = write(
        "p.yaml", one + "weapons: {Harpoon: {damage: 2, stat: STR}, Gauss Rifle: {like: Rifle, damage: 4}}"
    )
    front = words_on(*cards_of(cardgen.load(given))[0])
    assert "Harpoon-2 hit on 6+ , 2 dice" in front and "Gauss rifle hit on 8+ , 4 dice" in front


def test_wound_boxes_count_the_three_physical_characteristics():
    [front] = cards_of(party_of("classic", upp="3F7777"))[0]
    assert sum(isinstance(mark, Shape) for mark, _ in boxes_in(front)) == 3 + 15 + 7


def test_front_and_back_teach_with_the_characters_own_numbers():
    front, back, _ = printed("classic", upp="7A7777", skills={"Pilot": 2, "Rifle": 1}, gear=("Rifle",))
    assert "Pilot-2 take a starship’s helm" in front
    assert "To reach 8 with Pilot, throw 6 or more" in front
    assert "Rifle-1 hit on 6+ , 3 dice for wounds" in front
    assert "With Pilot, you reach 8 about 72 times in 100" in back


def test_details_do_not_stand_under_empty_headings():
    front = printed("classic", upp="777777", details={"Eyes": "blue"})[0]
    assert "Eyes" in front and "SKILLS" not in front and "CARRIES" not in front
