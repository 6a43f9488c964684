"""The lines that end a run."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.core.roll_party import Rolled
from cardgen.printable.options import PrintOptions
from cardgen.printing.pages import Tally
from cardgen.problems import counted


def what_was_rolled(rolled: Rolled) -> str:
    """How many, with which seed, and how many careers it took."""
    line = f"Rolled {counted(len(rolled.characters), 'character')} with seed {rolled.seed}."
    if rolled.careers.tried:
        line += (
            f" Of {counted(rolled.careers.tried, 'career')} tried, {rolled.careers.died:,} ended in death."
        )
    return line


def what_was_written(outputs: Sequence[Path], tally: Tally, party_files: Sequence[Path]) -> str:
    """The files, and what is in them."""
    names = str(outputs[0])
    if len(outputs) > 1:
        names += f" to {outputs[-1]}"
    contents = []
    if tally.cards.pages:
        contents.append(f"{counted(tally.cards.pieces, 'card')} on {counted(tally.cards.pages, 'page')}")
    if tally.sheets.pages:
        contents.append(f"{counted(tally.sheets.pages, 'page')} for the referee")
    if tally.tents.pages:
        contents.append(f"{counted(tally.tents.pieces, 'tent')} on {counted(tally.tents.pages, 'page')}")
    written = [f"{names} ({', '.join(contents)})", *map(str, party_files)]
    line = f"Wrote {' and '.join(written)}."
    if tally.continued_cards:
        how_many = counted(tally.continued_cards, "character")
        line += f" {how_many} ran to a further card; a larger --size holds more."
    return line


def how_to_print(options: PrintOptions, tally: Tally) -> str:
    """What to tell the printer."""
    return f"Print at actual size (100%) on {_paper_to_use(options, tally)}, {_sides_to_use(options, tally)}."


def _paper_to_use(options: PrintOptions, tally: Tally) -> str:
    paper = options.full_page_paper.capitalize()
    if not tally.cards.pages:
        return paper
    if options.perforated:
        return f"{paper} (pages 1 to {tally.cards.pages} on your perforated stock)"
    if options.grid.paper != "card":
        return paper
    cards = f"{options.grid.card.in_words()} cards"
    if tally.page_count > tally.cards.pages:
        return f"{cards}, the rest on {paper}"
    return cards


def _sides_to_use(options: PrintOptions, tally: Tally) -> str:
    if options.is_two_sided:
        return f"two-sided, flipped on the {options.flipped_edge}"
    if not tally.cards.pages or not options.has_backs:
        return "one-sided"
    if options.grid.fold:
        return "one-sided; cut out, then fold on the dashes"
    return "one-sided; each back follows its front"
