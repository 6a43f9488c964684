"""A game with its house rules."""

from dataclasses import dataclass
from typing import Any

from cardgen.model.origin import Origin


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules that a party plays by."""

    game: str
    options: Any  # that game's own dataclass
    name: str
    reminder: str  # the game's rule in a sentence, for the cards
    has_own_reminder: bool  # the referee wrote it
    changes: tuple[str, ...]  # a few words for each option that is not the standard one
    notes: tuple[str, ...]
    origin: Origin
