"""What a game must say for itself, for its cards and its sheet to be written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property
from typing import Generic, NamedTuple, TypeVar

from cardgen.content.words import pension_of, unbroken
from cardgen.model.armour import Worn, armour_worn_by
from cardgen.model.attacks import Attack, weapons_under_broad_skill, weapons_without_numbers
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.skills import JACK_OF_ALL_TRADES, known_as
from cardgen.model.weapons import weapon_for_skill
from cardgen.printable.colours import Accent
from cardgen.printable.phrases import Phrase, Span, Tone, as_phrase, join_phrases, with_lead
from cardgen.printable.pieces import Card, Section
from cardgen.printable.tables import Badge, Column, Row, Score, Table
from cardgen.quick_start import plain_values

Options = TypeVar("Options")


NO_TABLE = Table([], [])
NO_NUMBERS = "has no numbers: ask the referee"


class Steps(NamedTuple):
    full: list[Phrase]
    short: list[Phrase]  # for a crowded one
    shortest: Phrase  # for a small one


@plain_values
class GameValues:
    """What the shared layouts need from every game. A game adds fields for its own layouts."""

    upp: Phrase  # empty in a game that has none
    scores: list[Score]
    write_steps: Callable[[], Steps]

    @cached_property
    def steps(self) -> Steps:
        """Most runs print no backs, so they are written only when asked for."""
        return self.write_steps()


@plain_values
class CardValues(GameValues):
    skills: list[Phrase]
    write_packed_skills: Callable[[], list[Phrase]]
    gear_label: str
    cash: str  # beside that label, where it reads as no price
    gear: list[Phrase]
    write_bare_gear: Callable[[], list[Phrase]]
    example: Phrase  # follows the rule at the foot, with this character's numbers
    bare_hands: Phrase = ()
    blows: Phrase = ()  # a circle for each
    about_attacks: str = ""  # what their numbers count, and leave out
    weapon_table: Table = NO_TABLE  # only on a full page

    @cached_property
    def packed_skills(self) -> list[Phrase]:
        """The skills with no glosses, for the few cards that are short of room."""
        return self.write_packed_skills()

    @property
    def gear_heading(self) -> Phrase:
        return Span(self.gear_label), Span(self.cash, "aside")

    @property
    def packed_gear(self) -> Phrase:
        return join_phrases(self.gear, ". ")

    @cached_property
    def cramped_gear(self) -> Phrase:
        return join_phrases(self.write_bare_gear(), ". ")


@plain_values
class BlankValues(GameValues):
    profession_line: Phrase


class RosterColumns(NamedTuple):
    before_skills: list[Column]
    after_skills: list[Column]
    key: str  # says what to do with the boxes in them


class RosterCells(NamedTuple):
    before_skills: list[Phrase]
    after_skills: list[Phrase]


class GameContent(ABC, Generic[Options]):
    """One game's words and numbers, for one party.

    A layout finds what one of the methods that end in `_values` gave under the name `game`.
    The referee's pages also find the options, under `rules`.
    """

    has_upp = True
    roster_lists_weapons = False
    has_weapon_tables = False  # of armour against range, from which weapon cards are made

    def __init__(self, party: Party) -> None:
        self.party = party
        self.options: Options = party.rules.options
        self._skill_line = cache(self._write_skill_line)

    @abstractmethod
    def card_values(self, character: Character) -> CardValues:
        """For a character's card and tent."""

    @abstractmethod
    def blank_values(self, method: str) -> BlankValues:
        """For a card to fill in by hand, by this method if the game has a choice."""

    @abstractmethod
    def sheet_values(self) -> object:
        """For the throw reference."""

    @abstractmethod
    def attack_phrase(self, attack: Attack, character: Character) -> Phrase:
        """What a weapon does in this character's hands, to follow its name."""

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
    def wound_tracks(self, npc: Character) -> list[Phrase]:
        """Each set of boxes that one NPC's wounds are ticked in, with its label."""

    @abstractmethod
    def scores_in_brief(self, npc: Character) -> Phrase:
        """An NPC's numbers, on one short line."""

    @abstractmethod
    def beast_rule(self) -> str:
        """How a beast fights and falls, for the referee."""

    def page_values(self, character: Character) -> CardValues:
        return self.card_values(character)

    def weapon_cards(self, owner: Character, accent: Accent, with_emblems: bool, copies: int) -> list[Card]:
        return []

    def fight_values(self, badges: Sequence[Badge]) -> object:
        return self.sheet_values()

    def fight_sections(self, foes: Section) -> list[Section]:
        return [foes]

    def foe_attack_columns(self) -> list[Column]:
        """For a game whose attacks need a table. Otherwise each is a line of words."""
        return []

    def foe_attack_rows(self, foe: Character) -> list[Row]:
        return []

    def other_tracks(self, foe: Character) -> list[Phrase]:
        return []

    def gloss_for(self, skill: str) -> str:
        return self.party.setting.gloss_for(skill)

    def skill_phrase(self, name: str, level: int, tone: Tone) -> Phrase:
        if self.party.setting.levels == "hyphen":
            return as_phrase(f"{name}-{level}", tone)
        return as_phrase(f"{name}\xa0+{level}", tone)

    def weapon_line(self, item: str, attack: Attack, character: Character) -> Phrase:
        return Span(item, "strong"), Span(" "), *self.attack_phrase(attack, character)

    def glossed_skills(self, character: Character, attacks: Mapping[str, Phrase]) -> list[Phrase]:
        return [self._skill_line(name, level, attacks.get(name)) for name, level in character.skills.items()]

    def _write_skill_line(self, skill: str, level: int, attack: Phrase | None) -> Phrase:
        meaning = attack or as_phrase(self.gloss_for(skill), "gloss")
        return join_phrases([self.skill_phrase(skill, level, "strong"), meaning], " ")

    def packed_skills(self, character: Character, attacks: Mapping[str, Phrase]) -> list[Phrase]:
        peaceful = []
        lines = []
        for skill, level in character.skills.items():
            phrase = self.skill_phrase(skill, level, "strong")
            if skill in attacks:
                lines.append(join_phrases([phrase, attacks[skill]], " "))
            else:
                peaceful.append(tuple(Span(unbroken(text), tone) for text, tone in phrase))
        if peaceful:
            lines.insert(0, join_phrases(peaceful, ", "))
        return lines

    def armour_label(self, character: Character) -> str:
        worn = armour_worn_by(character, self.party.setting.wardrobe)
        return worn.item if worn else ""

    def worn_in_words(self, worn: Worn) -> str:
        if worn.item.lower() == worn.kind:
            return f"{worn.kind} armour"
        return worn.item

    def gear_lines(
        self, items: Sequence[str], character: Character, has_glosses: bool = True
    ) -> list[Phrase]:
        setting = self.party.setting
        items = list(items)
        lines: list[Phrase] = []
        for item in weapons_without_numbers(character, self.party.armoury):
            if item in items:
                items.remove(item)
                lines.append((Span(f"{item} ", "strong"), Span(NO_NUMBERS, "gloss")))
        worn = armour_worn_by(character, setting.wardrobe)
        wears: Phrase = ()
        if worn and worn.item in items:
            items.remove(worn.item)
            wears = with_lead("Wears", self.worn_in_words(worn))
        glosses = {item: setting.gloss_for_owned(item) for item in items}
        carried = [as_phrase(unbroken(item)) for item in items if glosses[item] is None]
        owned_glosses = [(item, gloss) for item in items if (gloss := glosses[item]) is not None]
        owned = [_explained(item, gloss if has_glosses else "") for item, gloss in owned_glosses]
        separator = "; " if any(", " in item for item in items) else ", "
        owns = (Span("Owns\xa0", "strong"), *join_phrases(owned, "; ")) if owned else ()
        lines += [join_phrases(carried, separator), wears, owns, pension_of(character, setting.currency)]
        return [line for line in lines if line]

    def main_skill_of(self, character: Character) -> str:
        """The skill to teach by: the highest that is not for fighting, if any. A speciality wins ties."""
        profession = self.party.setting.profession_called(character.profession)
        speciality = profession.skills[:1] if profession else ()
        skills, armoury = character.skills, self.party.armoury
        for skill in sorted(skills, key=lambda name: (-skills[name], name not in speciality)):
            is_for_fighting = (
                weapon_for_skill(skill, armoury)
                or len(weapons_under_broad_skill(skill, character, armoury)) == 1
            )
            if skills[skill] and not is_for_fighting and known_as(skill) != JACK_OF_ALL_TRADES:
                return skill
        return ""


def _explained(item: str, gloss: str) -> Phrase:
    return (Span(f"{item}, "), Span(gloss, "gloss")) if gloss else as_phrase(item)
