from helpers import printed, share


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


def test_a_legendary_skill_warns_only_when_typed(read):
    assert "Pilot-3 is legendary" in read("rules: roll-under\ncharacters: [{name: A, skills: Pilot-3}]")[1]
    assert not read("rules: roll-under\nrolled: {seed: 1}\ncharacters: [{name: A, skills: Pilot-3}]")[1]
