"""What one player alone is told: their goal and their bonds."""

from collections.abc import Sequence
from functools import cached_property

from cardgen.model.character import Character
from cardgen.model.names_in_text import seats_by_name
from cardgen.printable.phrases import Phrase, Span, as_phrase
from cardgen.printable.pieces import layout_values
from cardgen.printable.tables import Badge, Column, Row, Table


@layout_values
class Private:
    """For a back, or for a card of its own."""

    goal: str
    bonds: Table


class Company:
    """The characters with their badges, so that a bond can show whom it is with."""

    def __init__(self, characters: Sequence[Character], badges: Sequence[Badge]) -> None:
        self._characters = characters
        self._badges = badges

    @cached_property
    def _seats(self) -> dict[str, int]:
        return seats_by_name(self._characters)

    def private_words_for(self, character: Character) -> Private | None:
        """Nothing, for a character with neither goal nor bonds."""
        if not character.goal and not character.bonds:
            return None
        rows = [self._row_for(bond) for bond in character.bonds]
        return Private(goal=character.goal, bonds=Table([Column("", "prose")], rows))

    def badges_shown_to(self, character: Character) -> list[Badge]:
        """Those of the others whom their bonds name."""
        rows = [self._row_for(bond) for bond in character.bonds]
        return [row.badge for row in rows if row.badge]

    def _row_for(self, bond: str) -> Row:
        words = bond.split(" ")
        for length in range(len(words), 0, -1):
            name = " ".join(words[:length]).rstrip(":,").removesuffix("'s").removesuffix("’s")
            if name in self._seats:
                sentence: Phrase = (Span(name, "strong"), *as_phrase(bond.removeprefix(name)))
                return Row([sentence], badge=self._badges[self._seats[name]])
        return Row([bond])
