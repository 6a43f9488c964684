"""The lines that end a roll or a reroll."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.cli.messages import command_line, counted
from cardgen.core.renaming import Renaming
from cardgen.core.roll_party import Rolled
from cardgen.model.audience import REFEREE
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.rules.content.parts import pieces_in
from cardgen.words.language import IN_ENGLISH

MOST_NEWCOMERS_NAMED = 8


def what_was_rolled(rolled: Rolled) -> str:
    """How many, with which seed, and how many careers it took."""
    how_many = counted(len(rolled.characters), "character")
    if rolled.npcs:
        how_many += f" and {counted(len(rolled.npcs), 'NPC')}"
    line = f"Rolled {how_many} with seed {rolled.seed}."
    if rolled.careers.tried:
        tried = counted(rolled.careers.tried, "career")
        line += f" Of {tried} tried, {rolled.careers.died:,} ended in death."
    return line


def what_to_print_for(
    newcomers: Sequence[Character], party_file: Path, kit: Mapping[str, str], plain_kit: Mapping[str, str]
) -> Iterator[str]:
    """Who has joined, and the command for their pieces alone, to match the kit that is on the table."""
    if not 0 < len(newcomers) <= MOST_NEWCOMERS_NAMED:
        return
    names = [one.name for one in newcomers]
    yield f"Added {IN_ENGLISH.listed([f'{one.name} ({one.profession})' for one in newcomers])}."
    theirs = [name for name in kit.get("parts", "").split(",") if _has_pieces_for_players(name)]
    flags = {key: value for key, value in kit.items() if value != plain_kit[key]}
    flags["parts"] = ",".join(theirs) or "cards"
    words = [word for key, value in flags.items() for word in (f"--{key}", value)]
    who = [word for name in names for word in ("--who", name)]
    yield f"Print only their pieces with: {command_line('print', party_file, *who, *words)}"


def _has_pieces_for_players(part: str) -> bool:
    return any(pieces.audience is not REFEREE for pieces in pieces_in([part]))


def what_was_renamed(before: Party, after: Party, seat: int, renaming: Renaming) -> Iterator[str]:
    """What a reroll did to goals and bonds, and where it left the old name."""
    old, newcomer = before.characters[seat], after.characters[seat]
    if old.goal or old.bonds:
        yield f"{newcomer.name} keeps the goal and bonds of that seat."
    pairs = enumerate(zip(before.characters, after.characters, strict=True))
    renamed = [new.name for index, (old_one, new) in pairs if index != seat and old_one.bonds != new.bonds]
    if renamed:
        yield f"The bonds of {IN_ENGLISH.listed(renamed)} now name {newcomer.name}; reprint those too."
    yield from renaming.what_is_left_in(after)
