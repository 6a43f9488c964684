"""Finding a character by name."""

from collections.abc import Sequence

from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.problems import CardgenError, quoted
from cardgen.typed_text import without_accents

MOST_NAMES_LISTED = 12


def seats_named(party: Party, names: Sequence[str]) -> list[int]:
    """The indexes of the named characters, in the party's order."""
    return sorted({seat_named(party, name) for name in names})


def seat_named(party: Party, typed: str) -> int:
    """The index of the one character whom a name means. It may be whole, or a word or a part of it."""
    wanted = without_accents(typed)
    whole_matches, word_matches, part_matches = [], [], []
    for seat, character in enumerate(party.characters):
        name = without_accents(character.name)
        if wanted and wanted in (name, without_accents(character.short_name), character.upp.lower()):
            whole_matches.append(seat)
        if f" {wanted} " in f" {name} ":
            word_matches.append(seat)
        if wanted in name:
            part_matches.append(seat)
    matches = whole_matches or word_matches or part_matches
    if not matches:
        raise CardgenError(
            f"{quoted(typed)} is nobody in the party, which has: {_names_of(party.characters)}"
        )
    if len(matches) > 1:
        raise CardgenError(
            f"{quoted(typed)} could be: {_names_of([party.characters[seat] for seat in matches])}"
        )
    return matches[0]


def _names_of(characters: Sequence[Character]) -> str:
    names = ", ".join(character.name for character in characters[:MOST_NAMES_LISTED])
    if len(characters) > MOST_NAMES_LISTED:
        return f"{names} and more"
    return names
