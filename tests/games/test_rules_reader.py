import pytest
from helpers import printed

FRONT, BACK = 0, 1


@pytest.mark.parametrize(
    ("game", "option", "side", "card", "sheet", "named"),
    [
        # What the card and the sheet say before the change and after it; None is nothing in its place.
        (
            "classic",
            {"characteristic_dms": False},
            BACK,
            ("your Intelligence of 11", None),
            ("DM FROM A", None),
            "no DMs from",
        ),
        (
            "classic",
            {"characteristic_throws": False},
            BACK,
            (None, None),  # the referee calls for these, so a card does not teach them
            ("THROWING AGAINST A SCORE", None),
            "no characteristic throws",
        ),
        (
            "classic",
            {"zeros_to_die": 2},
            BACK,
            ("three, death", "two, death"),
            ("three, death", "two, death"),
            "death with 2",
        ),
        (
            "roll-under",
            {"equal_succeeds": False},
            FRONT,
            ("throw 11 or less", "throw 10 or less"),
            ("0 3 8 17 28 42 58 72 83 92 97 100 100 +1", "0 – 3 8 17 28 42 58 72 83 92 97 100 +1"),
            "equal throw fails",
        ),
        (
            "roll-under",
            {"equal_succeeds": False},
            FRONT,
            ("at or under a score", "dice under a score"),
            ("equal to it succeeds", "equal to it fails"),
            "equal throw fails",
        ),
        (
            "roll-under",
            {"rotation": False},
            FRONT,
            ("fill that score’s circle", None),
            ("only once", None),
            "no rotation",
        ),
        (
            "roll-under",
            {"zeros_to_die": 1},
            BACK,
            ("two, dead", "means death"),
            ("lies unconscious", "lies dead"),
            "death with 1",
        ),
        (
            "roll-under",
            {"bleeding": True},
            BACK,
            (None, "one more each round"),
            (None, "one more each round"),
            "bleeding",
        ),
        ("saves", {"save": 10}, FRONT, ("need 9", "need 10"), ("Plain 9+ 8", "Plain 10+ 3"), "saves on 10+"),
        (
            "saves",
            {"advantage": 6},
            FRONT,
            ("or 7 if", "or 6 if"),
            ("Advantage 7+ 28", "Advantage 6+ 42"),
            "advantage on 6+",
        ),
        (
            "saves",
            {"abilities": ["MEAT", "NERVE", "BRAIN"]},
            FRONT,
            ("Will", "BRAIN"),
            ("WIL", "MEAT NERVE"),
            "abilities: MEAT",
        ),
        (
            "saves",
            {"abilities": []},
            FRONT,
            ("score that fits", None),
            ("plus an ability", None),
            "abilities: none",
        ),
        (
            "saves",
            {"at_zero": "dead"},
            FRONT,
            ("disabled", "left, you are dead"),
            ("disabled", "left, you are dead"),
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
        ("saves", {"grip": True}, FRONT, (None, "Grip"), (None, "Fright costs 1 Grip"), "Grip"),
        (
            "saves",
            {"initiative": "sides"},
            BACK,
            ("all act", "Each side throws"),
            ("all act", "the higher acts first"),
            "initiative by sides",
        ),
        (
            "saves",
            {"slots": 6},
            FRONT,
            ("OF 10", "OF 6"),
            ("carries 10", "carries 6"),
            "6 item slots",
        ),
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
