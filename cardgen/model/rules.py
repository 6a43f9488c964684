"""A game with its house rules, and where rules or a setting came from."""

from pathlib import Path
from typing import Any, NamedTuple

from cardgen.quick_start import plain_values


class Origin(NamedTuple):
    in_full: Any  # with no file in it: a built-in's name, or mappings that extend one
    file: Path | None


@plain_values
class Rules:
    game: str
    options: Any  # that game's own dataclass
    name: str
    reminder: str  # the game's rule in a sentence, for the cards
    has_own_reminder: bool  # the referee wrote it
    changes: tuple[str, ...]  # a few words for each option that is not the standard one
    notes: tuple[str, ...]
    origin: Origin
