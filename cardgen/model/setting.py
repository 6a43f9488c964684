"""A setting: the professions, names, hooks and money of one kind of story."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardgen.model.armour import Armour, Wardrobe, armour_key
from cardgen.model.rules import Origin
from cardgen.model.weapons import WeaponChange
from cardgen.paper.pieces.options import Look
from cardgen.words.terms import id_of
from cardgen.words.typed_text import bare_name_of

PLACE_OF_THE_PROFESSION = "{}"  # in an epithet


class Profession(NamedTuple):
    """What a rolled character of one profession starts from."""

    skills: tuple[str, ...] = ()  # the first is what it is known for
    gear: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()  # the characteristics that matter most, best first
    armour: str = ""
    tough: bool = False
    trained: bool = False
    emblem: str = ""
    name: str = ""  # where it is not called by its key
    feminine: str = ""


class Names(NamedTuple):
    """The parts of names, and how they are put together."""

    female: tuple[str, ...] = ()
    male: tuple[str, ...] = ()
    either: tuple[str, ...] = ()
    family: tuple[str, ...] = ()
    given_names: int = 1
    more_above_soc: int | None = None  # one more given name for each point above this, at birth
    family_names: int = 1
    between: str = ""  # a word between family names


class Question(NamedTuple):
    """One of the two things that the array method asks of a character."""

    label: str = ""
    ask: str = ""
    answers: tuple[str, ...] = ()


class DrawCondition(NamedTuple):
    """Which characters draw on a table."""

    professions: tuple[str, ...] | None = None  # words, of which the profession must hold one
    characteristics: Mapping[str, tuple[int, int]] = {}  # least and most
    skills: tuple[str, ...] | None = None  # of which they must have one
    ages: tuple[int, int] | None = None


class Epithet(NamedTuple):
    """It stands before a profession, unless it has {} for the profession's place."""

    text: str
    feminine: str = ""
    when: DrawCondition = DrawCondition()


class Beast(NamedTuple):
    """A beast or a monster, to roll among the NPCs."""

    name: str = ""  # where it is not called by its key
    hits: int | str = "14/7"
    kind: str = ""
    weapons: tuple[str, ...] = ("Teeth",)
    armour: str = ""
    pack: tuple[int, int] = (1, 1)  # how many are met
    attack: str = ""
    flee: str = ""
    speed: int | None = None
    notes: str = ""


class DrawTable(NamedTuple):
    """More to draw for a rolled character."""

    results: Mapping[str, float] = {}  # each with its weight
    when: DrawCondition = DrawCondition()
    chance: float = 100
    draw: int = 1
    into: str = "details"


class Lists(NamedTuple):
    """What rolls are dealt from. It is most of a setting, and printing needs none of it."""

    names: Names = Names()
    titles: Mapping[int, tuple[str, ...]] = {}  # by least SOC: masculine, feminine
    epithets: Mapping[str, Epithet] = {}  # by their text
    keepsakes: tuple[str, ...] = ()
    hooks: Mapping[str, DrawCondition] = {}  # each with whom it suits
    goals: tuple[str, ...] = ()
    bonds: tuple[str, ...] = ()  # each follows a name
    beasts: Mapping[str, Beast] = {}
    deeds: Mapping[str, tuple[str, ...]] = {}  # by the skill or score that each gave
    foes_want: tuple[str, ...] = ()
    patrons_want: tuple[str, ...] = ()
    tables: Mapping[str, DrawTable] = {}


@dataclass(kw_only=True, eq=False, repr=False)
class Setting:
    """The keys of a setting file."""

    origin: Origin
    based_on: str  # the built-in at the bottom of its layers
    description: str = ""
    look: Look = Look()
    currency: str = "Cr"
    levels: str = "hyphen"
    careers: bool = False
    labels: Mapping[str, str] = field(default_factory=dict)
    ages: tuple[int, int] = (22, 50)
    cash: tuple[int, int] = (0, 0)
    professions: Mapping[str, Profession] = field(default_factory=dict)
    skills: Mapping[str, str] = field(default_factory=dict)  # each with its gloss
    describing_words: Mapping[str, Mapping[int, str]] = field(default_factory=dict)  # by least value
    weapons: tuple[WeaponChange, ...] = ()
    armour: Mapping[str, Armour] = field(default_factory=dict)
    armour_names: Mapping[str, str] = field(default_factory=dict)  # of the kinds that its weapon tables show
    questions: Mapping[str, Question] = field(default_factory=dict)
    foes: Mapping[str, Profession] = field(default_factory=dict)
    patrons: Mapping[str, Profession] = field(default_factory=dict)
    owns: Mapping[str, str] = field(default_factory=dict)  # things that are not carried, each with its gloss
    rulings: tuple[str, ...] = ()  # for the referee's sheet
    read_lists: Callable[[], Lists] = Lists

    @cached_property
    def lists(self) -> Lists:
        """Those that only rolling needs. They are in a second file, which is read on first use."""
        return self.read_lists()

    def gloss_for(self, skill: str) -> str:
        """What a skill means to a newcomer, if the setting says."""
        return self._glosses.get(id_of(skill), "")

    def word_for(self, characteristic: str, value: int) -> str:
        """The word that describes a score, if the setting has one."""
        words = self.describing_words.get(characteristic.lower(), {})
        reached = [least for least in words if least <= value]
        return words[max(reached)] if reached else ""

    def name_of_profession(self, key: str, is_feminine: bool = False) -> str:
        """What a card calls it. One that the setting lacks is called by its key."""
        profession = self.professions.get(key, Profession())
        return (is_feminine and profession.feminine) or profession.name or key

    def profession_called(self, name: str) -> Profession | None:
        """One of the professions, by any of its names."""
        return self.professions.get(self._profession_keys.get(id_of(name), ""))

    def key_of_profession_in(self, calling: str) -> str:
        """Words may stand before it, as in "Disgraced shuttle pilot", or after a translated one."""
        words = calling.split()
        for start in range(len(words)):
            if key := self._profession_keys.get(id_of(" ".join(words[start:]))):
                return key
        for end in range(len(words) - 1, 0, -1):
            key = self._profession_keys.get(id_of(" ".join(words[:end])))
            if key and self.professions[key].name:
                return key
        return ""

    def professions_matching(self, typed: str) -> list[str]:
        """The key of the one so called; or else of those with the word, as "Ship's doctor" has "Doctor"."""
        wanted = [id_of(typed), id_of(typed).removesuffix("s")]
        whole = [self._profession_keys[name] for name in wanted if name in self._profession_keys]
        return whole[:1] or [
            key
            for key, profession in self.professions.items()
            if any(id_of(word) in wanted for name in _names_of(key, profession) for word in name.split())
        ]

    def is_a_foes_role(self, profession: str) -> bool:
        return any(profession in _names_of(key, foe) for key, foe in self.foes.items())

    def is_a_patrons_role(self, profession: str) -> bool:
        names = (name for key, patron in self.patrons.items() for name in _names_of(key, patron))
        return id_of(profession) in map(id_of, names)

    def gloss_for_owned(self, item: str) -> str | None:
        """The words, perhaps none, that explain a thing that is owned. For one that is carried, `None`."""
        return self._owned.get(id_of(bare_name_of(item)))

    @cached_property
    def _owned(self) -> dict[str, str]:
        return {id_of(name): gloss for name, gloss in self.owns.items()}

    @cached_property
    def skill_names(self) -> tuple[str, ...]:
        """Every skill that has a gloss, or that a profession teaches."""
        taught = [skill for profession in self.professions.values() for skill in profession.skills]
        return tuple(dict.fromkeys([*self.skills, *taught]))

    @cached_property
    def wardrobe(self) -> Wardrobe:
        """Every armour, for `find_armour`."""
        return {armour_key(name): armour for name, armour in self.armour.items()}

    @cached_property
    def _profession_keys(self) -> dict[str, str]:
        """What a profession is called outranks another's English key."""
        named = {
            id_of(name): key for key, one in self.professions.items() for name in _names_of(key, one)[1:]
        }
        return {id_of(key): key for key in self.professions} | named

    @cached_property
    def _glosses(self) -> dict[str, str]:
        return {id_of(skill): gloss for skill, gloss in self.skills.items()}


def _names_of(key: str, profession: Profession) -> list[str]:
    return [name for name in (key, profession.name, profession.feminine) if name]
