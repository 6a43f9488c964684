"""What the writer of a kind of piece is given. It holds nothing that the piece's audience may not read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen.content.game_content import GameContent
from cardgen.content.private import Private
from cardgen.model.character import Character
from cardgen.model.party import Handout, Party
from cardgen.printable.colours import Accent
from cardgen.printable.options import PrintOptions
from cardgen.printable.tables import Badge


class Seat(NamedTuple):
    """One character to print."""

    character: Character  # as everyone knows them; or for the referee, whole
    badge: Badge
    private: Private | None  # only for the audience PLAYER


class KeptBack(NamedTuple):
    """Words in a handout that are marked for the referee."""

    title: str
    words: str


@dataclass(frozen=True, kw_only=True)
class Order:
    """One PDF's worth of one kind of piece."""

    content: GameContent[Any]
    options: PrintOptions
    seats: Iterable[Seat]  # those that were chosen. They can be gone through once.
    badges: Sequence[Badge]  # of the whole table
    # Only for the referee:
    handouts: Sequence[Handout] = ()  # those that were chosen, as players will be given them
    kept_back: Sequence[KeptBack] = ()

    @property
    def party(self) -> Party:
        return self.content.party

    @property
    def spare_badges(self) -> list[Badge]:
        """Those who fill in blank cards take the seats after the party's."""
        return [Badge("", Accent(seat=len(self.badges) + index)) for index in range(self.options.blanks)]
