"""A party: its characters, its handouts, and the game that they play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from cardgen.model.audience import EVERYONE, REFEREE
from cardgen.model.character import Character
from cardgen.model.keys import kinds, readers
from cardgen.model.keys.declaring import Markers, OnPage, held_for, key, keys_of
from cardgen.model.keys.readers import read_emblem
from cardgen.model.rules import Rules
from cardgen.model.setting import Setting
from cardgen.model.weapons import Armoury
from cardgen.model.wishes import AskedWishes
from cardgen.paper.pieces.options import PrintChoices
from cardgen.reading import limits
from cardgen.reading.fields import read_prose, read_text, whole_number
from cardgen.words.language_files import ENGLISH
from cardgen.words.problems import Place, Problem

# "TOP SECRET: AURORA" is a prop.
handout_key = partial(key, markers=Markers.TO_THE_REFEREE)
# A title or an event may name the referee, as in "Table 4, GM: Sam".
OF_AN_OCCASION = Markers.WARNING | Markers.LATER_SECRET


@dataclass(frozen=True, kw_only=True)
class Handout:
    """The keys of a handout in a party file, each with its audience once the card is handed out."""

    title: str = handout_key(EVERYONE, kinds.LINE, read_text, OnPage("Title", width=6))
    subtitle: str = handout_key(EVERYONE, kinds.LINE, read_text, OnPage("Subtitle", width=6))
    emblem: str = handout_key(
        EVERYONE, kinds.LINE, read_emblem, OnPage("Emblem", width=4, kind="emblem", choices_from="emblems")
    )
    picture: str = handout_key(EVERYONE, kinds.PICTURE, readers.read_picture, OnPage("Picture", width=4))
    text: str = handout_key(EVERYONE, kinds.PROSE, read_prose, OnPage("Text"))
    details: Mapping[str, str] = handout_key(
        EVERYONE,
        kinds.DETAILS,
        readers.read_details,
        OnPage("Details", "One to a line, as in Hold: 82 tons."),
    )
    copies: int | None = handout_key(
        EVERYONE, kinds.NUMBER, whole_number(1, limits.COPIES), OnPage("Copies", width=4, default="1")
    )

    picture_width_over_height: float = held_for(EVERYONE, float)
    place: Place = held_for(EVERYONE, Place)
    unread_keys: Mapping[str, object] = held_for(REFEREE, dict)


HANDOUT_KEYS = keys_of(Handout)


@dataclass(frozen=True, kw_only=True, eq=False)
class Party:
    """Get one from `load`, `loads` or `roll`."""

    title: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Title of the game", width=6), OF_AN_OCCASION)
    event: str = key(EVERYONE, kinds.LINE, read_text, OnPage("Event", width=6), OF_AN_OCCASION)
    notes: str = key(
        REFEREE,
        kinds.PROSE,
        readers.read_paragraphs,
        OnPage("Your notes", "The situation and its scenes. They print on your pages only."),
    )
    language: str = held_for(EVERYONE, lambda: ENGLISH, is_internal=False)  # its code
    characters: tuple[Character, ...] = held_for(EVERYONE, tuple, is_internal=False)
    npcs: tuple[Character, ...] = held_for(REFEREE, tuple, is_internal=False)
    warnings: tuple[str, ...] = held_for(REFEREE, tuple, is_internal=False)

    # Internal from here on.
    handouts: tuple[Handout, ...] = held_for(REFEREE, tuple)  # until they are handed out
    defaults: Character = held_for(REFEREE, Character)  # which each character that was read has already
    # At other tables, or just replaced. A roll deals nothing that they hold, while its lists last.
    earlier_characters: tuple[Character, ...] = held_for(REFEREE, tuple)
    rules: Rules = field(repr=False, metadata={"audience": EVERYONE})
    setting: Setting = field(repr=False, metadata={"audience": EVERYONE})
    armoury: Armoury = held_for(EVERYONE, Armoury)
    print_choices: PrintChoices = held_for(REFEREE, PrintChoices)
    print_choices_place: Place = held_for(REFEREE, Place)
    wishes: AskedWishes | None = held_for(EVERYONE, lambda: None)  # None unless it was rolled
    # `weapons`, `print` and `rolled` in the user's own words, and `print_in_full`, only to be written out.
    as_written: Mapping[str, Any] = held_for(REFEREE, dict)
    unread_keys: Mapping[str, object] = held_for(REFEREE, dict)  # the user's own, and unknown ones
    warning_details: tuple[Problem, ...] = held_for(REFEREE, tuple)
    inputs: frozenset[Path] = held_for(REFEREE, frozenset)  # the files that it was read from


PARTY_TEXT_KEYS = keys_of(Party)
