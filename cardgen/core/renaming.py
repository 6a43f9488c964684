"""Carrying a rerolled character's new name into what the others are told."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.model.character import Character
from cardgen.model.names_in_text import pattern_for_names, seats_by_name
from cardgen.model.party import Party


class Renaming(NamedTuple):
    """Every way of naming the one who left, and the newcomer's name."""

    old_names: re.Pattern[str]
    new_name: str

    def applied_to_text(self, text: str) -> str:
        """The text with the new name in place of each old one."""
        return self.old_names.sub(lambda _: self.new_name, text)


def renaming_for(party: Party, seat: int, newcomer: Character) -> Renaming:
    """A name that another character or an NPC shares is left alone."""
    seats = seats_by_name((*party.characters, *party.npcs))
    old_names = [name for name, named_seat in seats.items() if named_seat == seat]
    return Renaming(pattern_for_names(old_names), newcomer.short_name or newcomer.name)


def mentions_left(party: Party, renaming: Renaming) -> Iterator[str]:
    """Where the old name still stands, each in a few words."""
    for one in (*party.characters, *party.npcs):
        texts = {"bonds": one.bonds, "goal": [one.goal], "secret": [one.secret], "notes": [one.notes]}
        for key, lines in texts.items():
            if any(map(renaming.old_names.search, lines)):
                yield f"{one.name or one.upp}'s {key}"
    for handout in party.handouts:
        if any(map(renaming.old_names.search, (handout.title, handout.text, *handout.details.values()))):
            yield f'the handout "{handout.title}"'
