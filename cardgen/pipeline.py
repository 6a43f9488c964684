"""Where the game side meets the print side."""

import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from pathlib import Path

from cardgen import limits
from cardgen.content.cards import Cards
from cardgen.content.sheet import sheet_values
from cardgen.formats import writing
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.printing import binding as finish
from cardgen.printing.options import Options, read_options
from cardgen.printing.pages import Press
from cardgen.problems import CardgenError, quoted
from cardgen.reading.node import Source, node_of_arguments
from cardgen.rolling.wishes import recorded_wishes

Progress = Callable[[Sequence[Character]], Iterable[Character]]


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    options: Options
    count: Counter[str]  # cards, continued and tents; and pages, by part


def print_party(
    party: Party, options: Options, caller: Source, who: Sequence[str] = (), progress: Progress = iter
) -> Printed:
    """The stages: a party's printable values, fitted and imposed as pages, drawn, and bound."""
    from cardgen.printing.drawing import draw

    characters = [party.characters[seat] for seat in seats(party, who)] if who else party.characters
    if len(characters) * options.copies + options.blanks > limits.CHARACTERS:
        raise CardgenError(f"that is more than the limit of {limits.CHARACTERS:,} cards in one run")
    content = Cards(party, backs=options.backs != "none")
    blanks = repeat(content.blank(quick=_rolled_quick(party)), options.blanks)
    press = Press(party.rules.game, options, caller.report)
    pages = press.pages(
        cards=chain(map(content.of, progress(characters)), blanks) if "cards" in options.parts else (),
        sheet=sheet_values(party, options.blanks) if "sheet" in options.parts else None,
        tents=map(content.of, [*characters, *[Character()] * options.blanks])
        if "tents" in options.parts
        else (),
    )
    pdf = draw(pages, party.title or party.rules.name, options.backs, caller.files)
    if not press.count:
        raise CardgenError(
            f"there is nothing to print: the party has no characters for --parts {','.join(options.parts)}"
        )
    carried = (
        writing.as_yaml(party, folder=None, files=caller.files)
        if options.attach and (party.characters or party.npcs)
        else None
    )
    return Printed(finish.bind(pdf, options.append, carried, options.duplex), options, press.count)


def options_for(party: Party, asked: Mapping[str, object], caller: Source, reprint: bool = False) -> Options:
    """Check the party's own records too. A reprint is only the named cards, unless flags ask for more."""
    if "rolled" in party.sections:
        recorded_wishes(party.sections["rolled"].under(caller.report))
    in_file = party.sections.get("print")
    options = read_options(in_file and in_file.under(caller.report), node_of_arguments(asked, caller))
    only = {"parts": ("cards",), "blanks": 0, "append": (), "attach": False} if reprint else {}
    return replace(options, **{key: value for key, value in only.items() if key not in asked})  # type: ignore[arg-type]


def seats(party: Party, who: Sequence[str]) -> list[int]:
    """A whole name, or enough of one to mean a single character."""
    names = [[*map(_unaccented, (one.name, one.short_name, one.upp))] for one in party.characters]
    found = []
    for typed in who:
        wanted = _unaccented(typed)
        matches = (
            [seat for seat, own in enumerate(names) if wanted and wanted in own]
            or [seat for seat, own in enumerate(names) if f" {wanted} " in f" {own[0]} "]
            or [seat for seat, own in enumerate(names) if wanted in own[0]]
        )
        if len(matches) != 1:
            listed = [party.characters[seat].name for seat in matches or range(len(names))]
            problem = "could be" if matches else "is nobody in the party, which has"
            raise CardgenError(
                f"{quoted(typed)} {problem}: {', '.join(listed[:12])}{' and more' * (len(listed) > 12)}"
            )
        found += matches
    return sorted(set(found))


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFD", " ".join(name.casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _rolled_quick(party: Party) -> bool:
    """Blanks teach the array, unless the quick method was asked for by name."""
    rolled = party.sections["rolled"].plain_data() if "rolled" in party.sections else None
    return isinstance(rolled, dict) and rolled.get("method") == "quick"


def files_for(pdf: bytes, output: Path) -> dict[Path, bytes]:
    return finish.as_pictures(pdf, output) if output.suffix.lower() == ".png" else {output: pdf}


def check_output(output: Path, *endings: str) -> None:
    if output.suffix.lower() not in (endings := (".pdf", ".png", *endings)):
        raise CardgenError(f"{output}: the output must end in {' or '.join(endings)}")


def check_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    for path in outputs:
        if os.path.exists(path) and any(
            os.path.exists(source) and path.samefile(source) for source in inputs
        ):
            raise CardgenError(
                f"{path}: is read by this run, so it cannot be its output too; choose another with -o"
            )
