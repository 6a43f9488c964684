"""One character, whichever game is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from cardgen.model.upp import values_in_upp
from cardgen.problems import NOWHERE, Place

CHARACTERISTICS = ("STR", "DEX", "END", "INT", "EDU", "SOC")
SIX_KEYS = tuple(name.lower() for name in CHARACTERISTICS)  # as a file spells them
PHYSICAL_CHARACTERISTICS = CHARACTERISTICS[:3]
ARMOUR_GRADES = ("none", "light", "full")
MOST_GRIP = 6
LONG_NAME = 40  # letters; past this, a name needs a short form


class BeastHits(NamedTuple):
    """The points of wounds that knock a beast out, and the further points that kill it."""

    to_fall: int
    more_to_die: int


@dataclass(frozen=True, kw_only=True, slots=True)
class Character:
    """The keys of a character in a party file, in the order that they are written."""

    name: str = ""
    short_name: str = ""
    count: int | None = None
    player: str = ""
    pronouns: str = ""
    gender: str = ""
    profession: str = ""
    service: str = ""
    rank: str = ""
    upp: str = ""
    abilities: Mapping[str, int] = field(default_factory=dict)
    age: int | None = None
    terms: int | None = None
    armour: str = ""
    tough: bool = False
    trained: bool = False
    hits: int | str | None = None  # a beast's are text, such as "21/9"
    grip: int | None = None
    skills: Mapping[str, int] = field(default_factory=dict)
    gear: tuple[str, ...] = ()
    cash: int | None = None
    pension: int | None = None
    traits: tuple[str, ...] = ()
    details: Mapping[str, str] = field(default_factory=dict)
    notes: str = ""
    goal: str = ""
    bonds: tuple[str, ...] = ()
    secret: str = ""
    history: tuple[str, ...] = ()
    portrait: str = ""
    emblem: str = ""
    colour: str = ""

    # Internal from here on.
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    typed_as_armour: tuple[str, ...] = field(default=(), compare=False, repr=False)  # these are in `gear` too
    typed_as_weapons: tuple[str, ...] = field(default=(), compare=False, repr=False)
    unread_keys: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)

    @property
    def characteristics(self) -> dict[str, int]:
        """STR to SOC as numbers; empty without a UPP."""
        return dict(zip(CHARACTERISTICS, values_in_upp(self.upp), strict=False))

    @property
    def beast_hits(self) -> BeastHits | None:
        """Internal: the two numbers in hits such as "21/9"."""
        if not isinstance(self.hits, str):
            return None
        return BeastHits(*map(int, self.hits.split("/")))


CHARACTER_KEYS = tuple(key.name for key in fields(Character) if key.compare)
