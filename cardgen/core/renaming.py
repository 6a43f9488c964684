"""Carrying a character's new name into what the others are told."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.model.keys.declaring import Key
from cardgen.model.names_in_text import pattern_for_names, seats_by_name
from cardgen.model.party import HANDOUT_KEYS, PARTY_TEXT_KEYS, Party
from cardgen.words.problems import FOR_PYTHON, NOWHERE, Report
from cardgen.words.voice import Complaint

# As in "Will you forgive her?"
OPENING_VERB = re.compile(
    r"""(?:^|(?<=[.!?:,-]\s)|(?<=[\n"“'(\[]))\w+ (?:I|you|he|she|it|we|they|me|him|her|us|them|the|an?"""
    r"|my|your|his|its|our|their|this|that|anyone)\b"
)


class Renaming:
    """One seat's change of name. Only what surely means that character is replaced: Will may be a verb."""

    def __init__(self, party: Party, seat: int, newcomer: Character) -> None:
        self._old = party.characters[seat]
        self._new = newcomer
        self._rolled_bonds = party.setting.lists.bonds
        everyone = (*party.characters, *party.npcs)
        self._old_names = {name for name, holder in seats_by_name(everyone).items() if holder == seat}
        # The others' names are matched only to be passed over, as Mary Ann Lee must be for Ann Lee.
        self._any_name = pattern_for_names(self._old_names | {one.name for one in everyone if one.name})

    def applied_to_text(self, text: str) -> str:
        """With the new name for the whole old one, and for the short one that opens a rolled bond."""
        return self._any_name.sub(self._replacement_for, text)

    def _replacement_for(self, found: re.Match[str]) -> str:
        name = " ".join(found[0].split())
        if name not in self._old_names:
            return found[0]
        opens_a_rolled_bond = found.string.startswith(self._rolled_bonds, found.end() + 1)
        if opens_a_rolled_bond and name in (self._old.name, self._old.short_name):
            return self._new.short_name or self._new.name
        if name == self._old.name and not OPENING_VERB.match(found.string, found.start()):
            return self._new.name
        return found[0]

    def what_is_left_in(self, party: Party) -> list[str]:
        """A sentence on where any part of the old name still stands, or none."""
        places = [place for place, text in _texts_in(party) if self._is_named_in(text)]
        return [FOR_PYTHON.say(_still_named(self._old, places))] if places else []

    def _is_named_in(self, text: str) -> bool:
        """Ann Dahl's own name is no mention of the Ann Lee that she was."""
        gone = self._old_names - {self._new.short_name, *self._new.name.split()}
        return any(name in gone for name in self._any_name.findall(text.replace(self._new.name, "")))


def tell_where_earlier_names_stand(party: Party, report: Report) -> None:
    """A notice for each character of another table whom this party's story still names."""
    earlier = party.earlier_characters
    texts = list(_texts_in(replace(party, characters=()))) if earlier else []
    if not texts:
        return
    seats = seats_by_name((*earlier, *party.npcs))
    any_name = pattern_for_names(seats)
    places: dict[int, list[Complaint]] = {}
    for place, text in texts:
        for seat in {seats[" ".join(name.split())] for name in any_name.findall(text)}:
            places.setdefault(seat, []).append(place)
    for seat, one in enumerate(earlier):
        if seat in places:
            complaint = _still_named(one, places[seat])
            report.give_notice(NOWHERE, complaint.code, **complaint.arguments)


def _still_named(gone: Character, places: list[Complaint]) -> Complaint:
    return Complaint("name_still_stands", name=gone.name, places=places)


def _texts_in(party: Party) -> Iterator[tuple[Complaint, str]]:
    """Each that may name somebody, after where it is."""
    for one in (*party.characters, *party.npcs):
        for key, text in _prose_of(one, CHARACTER_KEYS):
            yield Complaint("key_of_a_character", name=one.name or one.upp, subject=key), text
    for handout in party.handouts:
        texts = [text for _, text in _prose_of(handout, HANDOUT_KEYS)]
        yield Complaint("handout_called", title=handout.title), "\n".join(texts)
    for key, text in _prose_of(party, PARTY_TEXT_KEYS):
        yield Complaint("key_of_the_party", subject=key), text


def _prose_of(record: object, keys: Mapping[str, Key]) -> Iterator[tuple[str, str]]:
    for name, key in keys.items():
        if not key.kind.is_brief and (words := key.kind.words_in(getattr(record, name))):
            yield name, "\n".join(words)
