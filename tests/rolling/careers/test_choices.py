import cardgen
from cardgen.rolling.careers.services import load_edition


def test_a_player_builds_up_one_gun_before_taking_another():
    guns = load_edition("1981").cascades["Gun Combat"]
    for one in cardgen.roll(400, seed=1, service="scouts,merchants,navy,other").characters:
        levels = sorted(level for skill, level in one.skills.items() if skill in guns)
        assert len(levels) < 2 or levels[-1] >= 3
