"""What a game must say for itself, for its cards and its sheet to be written."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from cardgen.model.armour import Worn, armour_worn_by
from cardgen.model.attacks import Attack, attacks_carried_by, weapons_under_broad_skill
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.skills import JACK_OF_ALL_TRADES
from cardgen.model.weapons import weapon_for_skill
from cardgen.paper.pieces.colours import Accent
from cardgen.paper.pieces.kinds import Card
from cardgen.paper.pieces.phrases import LINE_TO_WRITE_ON, Phrase, Tone, as_phrase, join_phrases, sentence
from cardgen.paper.pieces.tables import Badge, Column, Row, Score, Table, Topic
from cardgen.rules.content.kit import Kit
from cardgen.words.speaking import spoken
from cardgen.words.terms import id_of

Options = TypeVar("Options")

NO_TABLE = Table([], [])
NO_KIT = Kit()


class BlankWords(NamedTuple):
    """What leads a stranger through making a character."""

    profession_line: Phrase
    scores_prompt: Phrase
    scores: list[Score]
    questions: list[Phrase]  # each ends in a line to write on
    steps: list[Phrase]
    upp: Phrase = ()  # a blank has none, but its back's head is a character's


class Tracks(NamedTuple):
    """Boxes that stand beside the scores on a card, in a game that does not wound the scores themselves."""

    hits: Phrase = ()
    grip: Phrase = ()


class GameContent(ABC, Generic[Options]):
    """One game's words and numbers, for one party and the kit that it is printed in.

    Every sentence is written whole, with `sentence`, so that it can be translated.
    """

    card_layout = "card"
    full_page_layout = "full_page"
    has_weapon_tables = False  # of armour against range, from which weapon cards are made
    may_name_a_skill = False  # during play, so a card has a line for it

    def __init__(self, party: Party, kit: Kit = NO_KIT) -> None:
        self.party = party
        self.kit = kit
        self.options: Options = party.rules.options

    # For the players:

    @abstractmethod
    def rule_in_brief(self, character: Character) -> Phrase:
        """The one rule on a front, in a short sentence or two."""

    @abstractmethod
    def steps_for(self, character: Character) -> list[Phrase]:
        """The four steps on a back. The character may be nobody, for a blank card."""

    @abstractmethod
    def score_cells(self, character: Character) -> list[Score]:
        """A character with no scores gets boxes to write them in."""

    @abstractmethod
    def weapon_line(self, item: str, attack: Attack, character: Character) -> Phrase:
        """A weapon, and what it does in this character's hands."""

    @abstractmethod
    def blank_words(self, method: str, written: Character) -> BlankWords:
        """By this method, if the game has a choice. `written` has what the referee has settled already."""

    def gear_on_a_blank(self, written: Character) -> Phrase:
        """What is written in, and then a line for more."""
        attacks = attacks_carried_by(written, self.party.armoury)
        weapons = [self.weapon_line(item, attack, written) for item, attack in attacks.items()]
        worn = armour_worn_by(written, self.party.setting.wardrobe)
        others = [as_phrase(item) for item in written.gear if item not in (*attacks, worn and worn.item)]
        things = [join_phrases([*weapons, *others], ", "), self.armour_line(worn) if worn else ()]
        return join_phrases([join_phrases(things, ". "), (LINE_TO_WRITE_ON,)], " ")

    def armour_line(self, worn: Worn) -> Phrase:
        return sentence("**Wears**\xa0{armour}", armour=worn.item)

    def upp_of(self, character: Character) -> Phrase:
        """Empty in a game that has none."""
        return ()

    def tracks_of(self, character: Character) -> Tracks:
        return Tracks()

    def gear_heading(self, character: Character) -> str:
        return self.party.setting.labels["gear"]

    def free_slots(self, character: Character) -> range:
        """The numbers of those that a full page has lines for."""
        return range(0)

    def weapon_cards(self, owner: Character, accent: Accent, with_emblems: bool, copies: int) -> list[Card]:
        """A card for each weapon that is carried; or for nobody, a blank one for each of the setting's."""
        return []

    def weapon_table(self, character: Character) -> Table:
        """For a full page."""
        return NO_TABLE

    def notes_on_weapon_table(self, character: Character) -> list[Phrase]:
        return []

    # For the referee:

    @abstractmethod
    def headline(self) -> str:
        """The game's rule, at the head of the throw reference."""

    @abstractmethod
    def topics_of_the_sheet(self) -> list[Topic]:
        """The number to name comes first."""

    @abstractmethod
    def topics_of_a_fight(self) -> list[Topic]:
        """For the fight page, in the order of play."""

    @abstractmethod
    def scores_of(self, character: Character) -> dict[str, int]:
        """The numbers of which the roster marks the best."""

    @abstractmethod
    def roster_columns(self) -> list[Column]:
        """The game's own columns in the roster."""

    @abstractmethod
    def roster_cells(self, character: Character, best: Collection[str]) -> list[Phrase]:
        """`best` names the scores that nobody else beats."""

    @abstractmethod
    def wound_tracks(self, npc: Character) -> list[Phrase]:
        """Each set of boxes that one NPC's wounds are ticked in, with its label."""

    @abstractmethod
    def scores_in_brief(self, npc: Character) -> Phrase:
        """An NPC's numbers, on one short line."""

    def foe_weapon_line(self, item: str, attack: Attack, foe: Character) -> Phrase:
        """The same as a player's, unless the game treats foes or beasts differently."""
        return self.weapon_line(item, attack, foe)

    def attack_columns(self) -> list[Column]:
        """For a game whose attacks need a table behind the fight page. Otherwise each is a line of words."""
        return []

    def foe_attack_rows(self, foe: Character) -> list[Row]:
        """A foe's rows in those columns."""
        return []

    def fight_tracks(self, foe: Character) -> list[Phrase]:
        """Those beyond wounds, which only the fight page's rules use."""
        return []

    def tables_after_the_foes(self, badges: Sequence[Badge]) -> list[Topic]:
        """For the fight page. `badges` are the party's."""
        return []

    def range_bands(self) -> list[Topic]:
        """For a page of their own, which the players may see."""
        return []

    # For both:

    def gloss_for(self, skill: str) -> str:
        """What a skill means to a newcomer."""
        return self.party.setting.gloss_for(skill)

    def names_for_skills(self, skills: Iterable[str]) -> list[str]:
        """What the game calls some of the setting's skills, each once."""
        return list(dict.fromkeys(skills))

    def skill_phrase(self, name: str, level: int, tone: Tone) -> Phrase:
        """A skill with its level, as the setting writes it."""
        if self.party.setting.levels == "hyphen":
            return as_phrase(f"{name}-{level}", tone)
        return as_phrase(f"{name}\xa0+{level}", tone)

    def armour_label(self, character: Character) -> str:
        """What the referee's pages call the armour that they wear, if they wear any."""
        worn = armour_worn_by(character, self.party.setting.wardrobe)
        if worn and id_of(worn.item) == worn.kind:
            return spoken().in_a_sentence(self.name_of_armour(worn.kind))
        return worn.item if worn else ""

    def rule_for_armour(self, wearer: Character) -> str:
        """For a list of armour. It is empty where armour does nothing."""
        return ""

    def name_of_armour(self, kind: str) -> str:
        """What the setting calls one of Book 1's kinds."""
        return self.party.setting.armour_names.get(kind) or spoken().name_for(kind.capitalize())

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
            if skills[skill] and not is_for_fighting and id_of(skill) != JACK_OF_ALL_TRADES:
                return skill
        return ""
