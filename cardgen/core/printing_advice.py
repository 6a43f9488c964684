"""What a PDF holds, and what to tell the printer."""

from cardgen.paper.pages.page_maker import Tally
from cardgen.paper.pieces.options import PrintOptions
from cardgen.words.speaking import tell, tell_by_count


def what_it_holds(tally: Tally) -> str:
    """Such as "6 cards on 2 pages, 1 page for the referee"."""
    contents = []
    if tally.cards.pages:
        cards = tell_by_count("{count} card", "{count} cards", tally.cards.pieces)
        contents.append(_on_pages(cards, tally.cards.pages))
    if pages := tally.full_pages.pages:
        contents.append(tell_by_count("{count} full page", "{count} full pages", pages))
    if pages := tally.sheets.pages:
        contents.append(tell_by_count("{count} page for the referee", "{count} pages for the referee", pages))
    if tally.tents.pages:
        tents = tell_by_count("{count} tent", "{count} tents", tally.tents.pieces)
        contents.append(_on_pages(tents, tally.tents.pages))
    if pages := tally.appended_pages:
        contents.append(tell_by_count("{count} appended page", "{count} appended pages", pages))
    return ", ".join(contents)


def _on_pages(pieces: str, pages: int) -> str:
    return tell_by_count("{pieces} on {count} page", "{pieces} on {count} pages", pages, pieces=pieces)


def how_to_print(options: PrintOptions, tally: Tally) -> str:
    """One sentence, with the paper and the sides."""
    paper, sides = _paper_to_use(options, tally), _sides_to_use(options, tally)
    return tell("Print at actual size (100%) on {paper}, {sides}.", paper=paper, sides=sides)


def _paper_to_use(options: PrintOptions, tally: Tally) -> str:
    paper = tell("Letter") if options.full_page_paper == "letter" else options.full_page_paper.capitalize()
    if not tally.cards.pages:
        return paper
    if options.perforated:
        return tell_by_count(
            "{paper} (page 1 on your perforated stock)",
            "{paper} (pages 1 to {count} on your perforated stock)",
            tally.cards.pages,
            paper=paper,
        )
    if options.grid.paper != "card":
        return paper
    size = options.grid.card.in_words()
    if tally.page_count > tally.cards.pages:
        return tell("{size} cards, the rest on {paper}", size=size, paper=paper)
    return tell("{size} cards", size=size)


def _sides_to_use(options: PrintOptions, tally: Tally) -> str:
    if options.backs == "long-edge":
        return tell("two-sided, flipped on the long edge")
    if options.backs == "short-edge":
        return tell("two-sided, flipped on the short edge")
    if not tally.cards.pages or not options.has_backs:
        return tell("one-sided")
    if options.grid.fold:
        return tell("one-sided; cut out, then fold on the dashes")
    return tell("one-sided; each back follows its front")
