"""A card for something that is not a character: a ship, a clue, a patron or an item."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from cardgen.problems import NOWHERE, Place


@dataclass(frozen=True, kw_only=True)
class Handout:
    """The keys of a handout in a party file, in the order that they are written."""

    title: str = ""
    subtitle: str = ""
    emblem: str = ""
    picture: str = ""
    text: str = ""
    details: Mapping[str, str] = field(default_factory=dict)
    copies: int | None = None
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    unread_keys: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)


HANDOUT_KEYS = tuple(key.name for key in fields(Handout) if key.compare)
