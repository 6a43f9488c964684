"""The one interface through which the rest of cardgen reaches a game."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from cardgen.model.attacks import Attack
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.weapons import Armoury, Threshold, Weapon
from cardgen.reading.fields import Reader
from cardgen.rules.content.game_content import GameContent
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.terms import id_of
from cardgen.words.voice import Complaint

if TYPE_CHECKING:
    from cardgen.rules.rolling.method import Method

RollingMethods = Mapping[str, type["Method"]]


class HouseRule(NamedTuple):
    """One option that a rules file may change."""

    read: Reader[Any]
    # How the sheet names the change, with its {value}; or that for each value.
    when_changed: str | Mapping[str, str]


class Doubt(NamedTuple):
    """A warning about one character."""

    complaint: Complaint
    key: str
    is_only_a_notice: bool = False


class OptionClash(NamedTuple):
    """Options that cannot stand together. The first of `keys` that was changed takes the blame."""

    keys: tuple[str, ...]
    complaint: Complaint


class Game(ABC):
    """Subclass this in a folder that also holds `rules.yaml` and `weapons.yaml`."""

    name: ClassVar[str]  # as users type it. Its folder has that name, with _ for any hyphen.
    options_type: ClassVar[type]  # a dataclass, with a field for each house rule
    house_rules: ClassVar[Mapping[str, HouseRule]]
    content_type: ClassVar[type[GameContent[Any]]]

    # The rest have defaults.
    blank_methods: ClassVar[tuple[str, ...]] = ("quick",)  # those that its blank cards can teach
    new_weapon_keys: ClassVar[tuple[str, ...]] = ("damage",)  # what a party must say of a new weapon
    character_synonyms: ClassVar[Mapping[str, str]] = {}  # more words for a character's keys
    damage_is_dice: ClassVar[bool] = True
    skills_need_levels: ClassVar[bool] = True
    armour_is_a_grade: ClassVar[bool] = False  # and otherwise it is gear

    @abstractmethod
    def rolling_methods(self) -> RollingMethods:
        """Its ways of rolling, "quick" among them. They are imported here, since printing needs none."""

    def chance_to_hit(self, attack: Attack, characteristics: Mapping[str, int], options: Any) -> Fraction:
        """For rolling characters who can use their weapons. By default, attacks always land."""
        return Fraction(1)

    def ability_names(self, options: Any) -> tuple[str, ...]:
        """The abilities that a character may have in place of a UPP."""
        return ()

    def clash_among(self, options: Any) -> OptionClash | None:
        """What is wrong with options that are each good alone."""
        return None

    def doubts_about(self, character: Character, party: Party, is_npc: bool) -> Iterator[Doubt]:
        """What is odd about a typed character, in this game."""
        return iter(())

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @property
    def weapons(self) -> Armoury:
        return Armoury(read_weapons_in(self.folder), self.damage_is_dice)


@cache
def read_weapons_in(folder: Path) -> Mapping[str, Weapon]:
    """The weapons in a game's `weapons.yaml`, whose keys are the fields of `Weapon`."""
    rows = read_our_own_yaml(folder / "weapons.yaml")
    armoury = {}
    for name, row in rows.items():
        thresholds = {key: Threshold(*row[key]) for key in ("below", "at_least") if key in row}
        tables = {key: tuple(row[key]) for key in ("armour_dms", "range_dms") if key in row}
        armoury[id_of(name)] = Weapon(name, based_on=name, **(row | thresholds | tables))
    return armoury
