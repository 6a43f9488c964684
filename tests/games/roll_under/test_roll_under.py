from helpers import printed, share


def test_roll_under():
    front, _, sheet = printed(
        "roll-under", upp="A86B97", skills={"Medical": 1, "Rifle": 1}, gear=("Dagger", "Laser rifle")
    )
    assert "With Intelligence and Medical, throw 12 or less" in front
    assert "Rifle-1 hit on 9 or less (Dexterity) , 2 dice" in front
    assert "Dagger hit on 10 or less (Strength) , 1 die" in front
    assert "rifle hit on 8 or less (Dexterity), 3 dice" in front
    assert "A skill to choose later" in front and "unconscious at 304B97" in sheet
    for plus in (-3, 1, 3):
        row = [share(lambda throw: throw <= value + plus) for value in range(2, 14)]  # noqa: B023
        assert " ".join([f"{plus:+}".replace("-", "−"), *row]) in sheet


def test_a_legendary_skill_warns_only_when_typed(read):
    assert "Pilot-3 is legendary" in read("rules: roll-under\ncharacters: [{name: A, skills: Pilot-3}]")[1]
    assert not read("rules: roll-under\nrolled: {seed: 1}\ncharacters: [{name: A, skills: Pilot-3}]")[1]
