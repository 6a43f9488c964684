"""One character, whichever game is played. Each key is declared here, and nowhere else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.model.audience import EVERYONE, PLAYER, REFEREE
from cardgen.model.keys import kinds, readers
from cardgen.model.keys.declaring import Markers, OnPage, held_for, key, keys_of
from cardgen.model.keys.readers import read_emblem
from cardgen.model.keys.scores import read_abilities
from cardgen.model.upp import CHARACTERISTICS, values_in_upp
from cardgen.reading.fields import list_of, read_lines, read_prose, read_text, read_yes_or_no, whole_number
from cardgen.words.language_files import pattern_for_any
from cardgen.words.problems import Place

MOST_GRIP = 6
MOST_SPEED = 4  # times a person's
BEHAVIOUR_KEYS = ("attack", "flee", "speed")  # of a beast
MOST_OF_ONE_FOE = 100
YEARS_IN_A_TERM = 4
LONG_NAME = 40  # letters; past this, a name needs a short form


class BeastHits(NamedTuple):
    """The points of wounds that knock a beast out, and the further points that kill it."""

    to_fall: int
    more_to_die: int


def _for_a_beast(label: str) -> OnPage:
    return OnPage(label, width=4, is_rare=True)


@dataclass(frozen=True, kw_only=True, slots=True)
class Character:
    """The keys of a character in a party file, in the order that they are written."""

    name: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Name", width=6))
    short_name: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Short name", width=4))
    count: int | None = key(
        EVERYONE, kinds.NUMBER, whole_number(1, MOST_OF_ONE_FOE), OnPage("How many", width=3, is_rare=True)
    )
    # The referee may play a character too, as "Sam (GM)".
    player: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Player", width=6), Markers.ANY & ~Markers.TAG)
    pronouns: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Pronouns", width=4))
    gender: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Gender", width=4))
    profession: str = key(
        EVERYONE, kinds.LINE, read_text, OnPage("Profession", width=6, choices_from="professions")
    )
    service: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Service", width=3))
    rank: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Rank", width=3))
    upp: str = key(
        EVERYONE, kinds.CODE, readers.read_upp, OnPage("UPP", "The six scores as one word, such as 779C99.")
    )
    abilities: Mapping[str, int] = key(
        EVERYONE, kinds.ABILITIES, read_abilities, OnPage("Abilities", only_with="abilities")
    )
    age: int | None = key(
        EVERYONE,
        kinds.NUMBER,
        whole_number(0, 99_999, unit=pattern_for_any("years_old")),
        OnPage("Age", width=3),
    )
    terms: int | None = key(
        EVERYONE, kinds.NUMBER, whole_number(0, 99, pattern_for_any("terms_served")), OnPage("Terms", width=3)
    )
    armour: str = key(
        EVERYONE,
        kinds.CODE,
        readers.read_armour,
        OnPage("Armour", width=6, kind="choice", choices_from="grades", only_with="grades"),
    )
    tough: bool = key(EVERYONE, kinds.YES_OR_NO, read_yes_or_no, OnPage("Tough", width=6, only_with="grades"))
    trained: bool = key(
        EVERYONE, kinds.YES_OR_NO, read_yes_or_no, OnPage("Trained to fight", width=6, only_with="grades")
    )
    # A beast's are text, such as "21/9".
    hits: int | str | None = key(
        EVERYONE, kinds.NUMBER, readers.read_hits, OnPage("Hits", width=3, only_with="grades")
    )
    grip: int | None = key(
        EVERYONE, kinds.NUMBER, whole_number(0, MOST_GRIP), OnPage("Grip", width=3, only_with="grades")
    )
    attack: str = key(REFEREE, kinds.LINE, readers.read_throw_or_words, _for_a_beast("Attacks on"))
    flee: str = key(REFEREE, kinds.LINE, readers.read_throw_or_words, _for_a_beast("Flees on"))
    speed: int | None = key(REFEREE, kinds.NUMBER, whole_number(0, MOST_SPEED), _for_a_beast("Speed"))
    skills: Mapping[str, int] = key(
        EVERYONE,
        kinds.SKILLS,
        readers.read_skills,
        OnPage("Skills", "With commas between, as in Pilot-2, Medical-1.", choices_from="skills"),
    )
    gear: tuple[str, ...] = key(
        EVERYONE,
        kinds.LIST,
        readers.read_gear,
        OnPage("Gear", "Weapons, armour and the rest, with commas between.", choices_from="gear"),
    )
    cash: int | None = key(EVERYONE, kinds.NUMBER, readers.read_sum, OnPage("Cash", width=3, kind="line"))
    pension: int | None = key(
        EVERYONE, kinds.NUMBER, readers.read_sum, OnPage("Pension", width=3, kind="line")
    )
    traits: tuple[str, ...] = key(
        EVERYONE, kinds.LIST, list_of(read_text), OnPage("Traits", "Each gets a box to tick once a game.")
    )
    details: Mapping[str, str] = key(
        EVERYONE, kinds.DETAILS, readers.read_details, OnPage("Details", "One to a line, as in Home: Regina.")
    )
    notes: str = key(EVERYONE, kinds.PROSE, read_prose, OnPage("Hook or notes", choices_from="hooks"))
    goal: str = key(
        PLAYER,
        kinds.PROSE,
        read_prose,
        OnPage("Goal", choices_from="goals"),
    )
    bonds: tuple[str, ...] = key(
        PLAYER,
        kinds.SENTENCES,
        readers.read_bonds,
        OnPage("Bonds", "One to a line, as in Ann saved your life."),
    )
    secret: str = key(
        REFEREE,
        kinds.PROSE,
        readers.read_secret,
        OnPage("Secret"),
    )
    history: tuple[str, ...] = key(
        EVERYONE, kinds.STORY, read_lines, OnPage("History", "One event to a line. It prints on the back.")
    )
    portrait: str = key(EVERYONE, kinds.PICTURE, readers.read_picture, OnPage("Portrait", width=4))
    emblem: str = key(
        EVERYONE, kinds.LINE, read_emblem, OnPage("Emblem", width=4, kind="emblem", choices_from="emblems")
    )
    colour: str = key(
        EVERYONE,
        kinds.LINE,
        readers.read_colour,
        OnPage("Colour", width=4, kind="choice", choices_from="colours"),
    )

    # Internal from here on.
    place: Place = held_for(EVERYONE, Place)
    number_in_file: int = held_for(EVERYONE, int)  # from 1, among its characters and then its NPCs
    money_units: Mapping[str, str] = held_for(EVERYONE, dict)  # by key; empty for the setting's own
    typed_as_armour: tuple[str, ...] = held_for(EVERYONE, tuple)  # these are in `gear` too
    typed_as_weapons: tuple[str, ...] = held_for(EVERYONE, tuple)
    unread_keys: Mapping[str, object] = held_for(REFEREE, dict)  # the user's own, and unknown ones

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


CHARACTER_KEYS = keys_of(Character)
