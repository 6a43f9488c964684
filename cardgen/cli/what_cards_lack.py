"""The last lines of a run whose file needed guessing."""

from cardgen.cli.messages import command_line, say
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.words.language import IN_ENGLISH
from cardgen.words.quoting import shortened


def tell_what_cards_lack(party: Party | None, file: str | None) -> None:
    """`party` is none if nobody could be read, and `file` if the text was piped in."""
    for number, character in enumerate(party.characters if party else (), 1):
        name, lacks = shortened(character.name or f"Character {number}"), _lacks_of(character)
        say(
            f"{name}'s card has no {IN_ENGLISH.listed(lacks, 'or')}."
            if lacks
            else f"{name}'s card has all the usual parts."
        )
    if file:
        say(f"To see what was read, and to point at the rest: {command_line('web', file)}")
    else:
        say(f"To see what was read, and to point at the rest, paste the text into: {command_line('web')}")


def _lacks_of(character: Character) -> list[str]:
    parts = {
        "name": character.name,
        "profession": character.profession or character.service or character.rank,
        "scores": character.upp or character.abilities,
        "age": character.age is not None,
        "skills": character.skills,
        "gear": character.gear,
        "cash": character.cash is not None,
    }
    return [part for part, value in parts.items() if not value]
