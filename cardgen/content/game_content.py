"""What a game must say for itself, for its cards and its sheet to be written."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.weapons import Attack
from cardgen.printable.phrases import Phrase, Span, Tone
from cardgen.printable.tables import Column, Score

Options = TypeVar("Options")


@dataclass(frozen=True, kw_only=True)
class GameValues:
    """What the shared layouts need from every game. A game adds fields for its own layouts."""

    upp: Phrase  # empty in a game that has none
    scores: list[Score]


class RosterColumns(NamedTuple):
    """A game's columns in the roster, around the one for skills."""

    before_skills: list[Column]
    after_skills: list[Column]
    key: str  # says what to do with the boxes in them


class RosterCells(NamedTuple):
    """One character's cells in those columns."""

    before_skills: list[Phrase]
    after_skills: list[Phrase]


class GameContent(ABC, Generic[Options]):
    """One game's words and numbers, for one party.

    A layout finds what `card_values`, `blank_values` or `sheet_values` gave under the name `game`,
    what `rule_words` gave under `words`, and the options under `rules`.
    """

    has_upp = True
    roster_lists_weapons = False

    def __init__(self, party: Party) -> None:
        self.party = party
        self.options: Options = party.rules.options

    @abstractmethod
    def rule_words(self) -> object:
        """Wording and numbers that depend on the rules alone, for cards and sheet alike."""

    @abstractmethod
    def card_values(self, character: Character) -> GameValues:
        """For a character's card and tent."""

    @abstractmethod
    def blank_values(self, method: str) -> GameValues:
        """For a card to fill in by hand, by this method if the game has a choice."""

    @abstractmethod
    def sheet_values(self) -> object:
        """For the throw reference."""

    @abstractmethod
    def attack_words(self, attack: Attack, character: Character) -> str:
        """What a weapon does in this character's hands."""

    @abstractmethod
    def scores_of(self, character: Character) -> dict[str, int]:
        """The numbers of which the roster rings the best."""

    @abstractmethod
    def roster_columns(self) -> RosterColumns:
        """The game's own columns in the roster."""

    @abstractmethod
    def roster_cells(self, character: Character, ringed: Collection[str]) -> RosterCells:
        """A character's cells in those columns."""

    @abstractmethod
    def wound_tracks(self, npc: Character) -> Phrase:
        """An NPC's numbers, with boxes to run a fight by."""

    def skill_phrase(self, name: str, level: int, tone: Tone | None = None) -> Phrase:
        """A skill with its level in bold, or all in one tone."""
        written_level = f"-{level}" if self.party.setting.levels == "hyphen" else f" +{level}"
        return Span(name, tone or "plain"), Span(written_level, tone or "strong")
