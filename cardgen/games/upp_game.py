"""What the games whose characters have a UPP share, outside their cards."""

from collections.abc import Iterator

from cardgen.games.game import Doubt, Game, HouseRule
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.reading import fields
from cardgen.rolling.careers.method import CareerMethod
from cardgen.rolling.upp_methods import ArrayMethod, QuickMethod

ZEROS_TO_DIE = HouseRule(fields.whole_number(1, 3), "death with {} of the three wound scores at 0")
UPP_METHODS = {"quick": QuickMethod, "array": ArrayMethod, "career": CareerMethod}


class UppGame(Game):
    """A game whose characters have a UPP."""

    methods = UPP_METHODS

    def doubts_about(self, character: Character, party: Party) -> Iterator[Doubt]:
        if character.abilities or character.hits is not None:
            advice = f"{self.name} does not print them; did you mean `rules` saves?"
            key = "abilities" if character.abilities else "hits"
            yield Doubt(f"has abilities or Hits, and {advice}", key, once="abilities")
