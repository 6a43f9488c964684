"""The lines that end a run."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from cardgen.core.print_party import Printed
from cardgen.core.printing_advice import what_it_holds
from cardgen.core.renaming import Renaming, mentions_left
from cardgen.core.roll_party import Rolled
from cardgen.model.party import Party
from cardgen.printing.pages import Tally
from cardgen.problems import counted
from cardgen.typed_text import join_with_and


def what_was_rolled(rolled: Rolled) -> str:
    """How many, with which seed, and how many careers it took."""
    how_many = counted(len(rolled.characters), "character")
    if rolled.npcs:
        how_many += f" and {counted(len(rolled.npcs), 'NPC')}"
    line = f"Rolled {how_many} with seed {rolled.seed}."
    if rolled.careers.tried:
        line += (
            f" Of {counted(rolled.careers.tried, 'career')} tried, {rolled.careers.died:,} ended in death."
        )
    return line


def what_was_renamed(before: Party, after: Party, seat: int, renaming: Renaming) -> Iterator[str]:
    """What a reroll did to goals and bonds, and where it left the old name."""
    old = before.characters[seat]
    if old.goal or old.bonds:
        yield f"{renaming.new_name} keeps the goal and bonds of that seat."
    pairs = enumerate(zip(before.characters, after.characters, strict=True))
    renamed = [new.name for index, (old_one, new) in pairs if index != seat and old_one.bonds != new.bonds]
    if renamed:
        yield f"The bonds of {join_with_and(renamed)} now name {renaming.new_name}; reprint those too."
    mentions = list(mentions_left(after, renaming))
    if mentions:
        yield f"{old.name} is still named in {join_with_and(mentions)}; change that by hand."


def what_was_written(outputs: Sequence[Path], tally: Tally, party_files: Sequence[Path]) -> str:
    """The files, and what is in them."""
    names = str(outputs[0])
    if len(outputs) > 1:
        names += f" to {outputs[-1]}"
    written = [f"{names} ({what_it_holds(tally)})", *map(str, party_files)]
    line = f"Wrote {' and '.join(written)}."
    if tally.continued_cards:
        line += f" {tally.continued_cards:,} of them ran to a further card; a larger --size holds more."
    return line


def what_is_attached(path: Path, printed: Printed) -> str:
    """For a PDF that was printed with `attach`."""
    if not printed.holds_whole_party:
        return f"{path} carries its own character, and no secret."
    return f"{path} carries the whole party, with its secrets, goals and NPCs: do not send it to players."


def files_from_elsewhere(inputs: Iterable[Path], party_file: Path) -> Iterator[str]:
    """A party from a stranger may name any picture or PDF on this machine."""
    folder = party_file.resolve().parent
    for path in sorted({path.resolve() for path in inputs}):
        if not path.is_relative_to(folder):
            yield f"Took in {path}, from outside the party's folder."
