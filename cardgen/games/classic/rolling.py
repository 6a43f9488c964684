"""How the classic game rolls careers."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.games.classic.arithmetic import weapon_dm
from cardgen.games.game import read_weapons_in
from cardgen.model.skills import known_as
from cardgen.rolling.careers.method import CareerMethod

BOOK_1_WEAPONS = read_weapons_in(Path(__file__).parent)


class ClassicCareers(CareerMethod):
    """Book 1 careers, in which a veteran favours the weapons that Book 1 says suit them."""

    def weapon_suitability(self, skill: str, characteristics: Mapping[str, int]) -> int:
        weapon = BOOK_1_WEAPONS.get(known_as(skill))
        if weapon is None:
            return 0
        return weapon_dm(weapon, characteristics)
