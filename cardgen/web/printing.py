"""The PDF as the page asks for it, and pictures of its pages."""

import base64
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.core.print_party import (
    REPRINT_CHOICES,
    Printed,
    options_for,
    print_chosen,
)
from cardgen.core.printing_advice import how_to_print, what_it_holds
from cardgen.core.seats import Chosen, choose_by_name
from cardgen.files.own.plain_data import GROUPS
from cardgen.model.audience import REFEREE
from cardgen.model.party import Party
from cardgen.paper.pdf.page_pictures import previews_of_pages
from cardgen.paper.pieces.colours import Accent
from cardgen.paper.pieces.options import PrintOptions
from cardgen.paper.pieces.sizes import Grid
from cardgen.reading import limits
from cardgen.reading.node import Source
from cardgen.rules.content.parts import PARTS
from cardgen.web.drafts import Draft, entries_in, indexes_as_read, places_set_aside, read_draft
from cardgen.web.former_names import tell_of_former_names
from cardgen.web.requests import Answer, Request
from cardgen.web.wording import as_a_sentence
from cardgen.words.problems import Place, Report, error_in_run
from cardgen.words.quoting import shortened
from cardgen.words.speaking import tell
from cardgen.words.voice import Complaint, first_few

PAGE_PIXELS = 1500  # along the longer side
PAGES_AT_ONCE = 4


class Download(NamedTuple):
    party: Party
    options: PrintOptions
    printed: Printed
    is_a_reprint: bool


def read_for_printing(draft: Draft, report: Report) -> tuple[Party, PrintOptions]:
    """The party and its options, or else a `CardgenError`."""
    party = read_draft(draft, report)
    options = options_for(party, {}, report)
    report.stop_if_wrong()
    card_count = len(party.characters) * options.copies + options.blanks
    if card_count + sum(handout.copies or 1 for handout in party.handouts) > limits.PAGE_CARDS:
        raise error_in_run("too_many_cards_for_the_page", limit=limits.PAGE_CARDS)
    as_read = indexes_as_read(draft, "characters", report)
    return _in_the_colours_of_their_seats(party, as_read, options), options


def _in_the_colours_of_their_seats(party: Party, as_read: dict[int, int], options: PrintOptions) -> Party:
    """One who is left out for a mistake does not pass their colour on to the next."""
    characters = list(party.characters)
    for seat, index in as_read.items():
        if seat != index and not characters[index].colour:
            colour = options.theme.colour_for(Accent(seat=seat))
            characters[index] = replace(characters[index], colour=f"#{colour}")
    return replace(party, characters=tuple(characters))


def print_as_selected(request: Request) -> Download:
    """Everything, or for a reprint `characters` and `handouts`; after `skip` places, if a sheet has more."""
    draft, report = request.draft, request.report
    party, options = read_for_printing(draft, report)
    skip = request.value("skip", int, default=0)
    options = replace(options, skip=skip if 0 < skip < len(options.grid.slots) else 0)
    chosen = choose_by_name(party, ())
    is_a_reprint = request.value("is_a_reprint", bool, default=False)
    if is_a_reprint:
        chosen = Chosen(_as_read(request, "characters"), _as_read(request, "handouts"))
        if not any(chosen):
            raise error_in_run("nobody_chosen_is_here")
        options = _for_a_reprint(options)
    return Download(party, options, print_chosen(party, chosen, options, Source(report)), is_a_reprint)


def _as_read(request: Request, group: str) -> list[int]:
    as_read = indexes_as_read(request.draft, group, request.report)
    return [as_read[index] for index in request.list_of(group, int) if index in as_read]


def _for_a_reprint(options: PrintOptions) -> PrintOptions:
    """A latecomer gets all that the others got, and the referee nothing again."""
    parts = [name for name in options.parts if any(one.audience is not REFEREE for one in PARTS[name].pieces)]
    choices: dict[str, Any] = dict(REPRINT_CHOICES)
    if parts:
        choices["parts"] = tuple(parts)
    return replace(options, **choices)


def who_is_left_out(draft: Draft, report: Report) -> str:
    """A sentence on the entries that have a mistake, or nothing."""
    faulty = places_set_aside(report)
    names = [
        shortened(str(entry.get("name") or entry.get("title") or "")) or Complaint("one_with_no_name")
        for group in GROUPS
        for index, entry in enumerate(entries_in(draft, group))
        if f"{group}/{index}" in faulty
    ]
    return as_a_sentence(Complaint("left_out_for_a_mistake", names=first_few(names))) if names else ""


def tell_of_loose_ends(request: Request, party: Party, options: PrintOptions) -> None:
    """Names that nobody has now, and foes whom no page will show."""
    report = request.report
    tell_of_former_names(request.draft, request.list_of("former_names", str), report)
    if party.npcs and options.kit.isdisjoint({"sheet", "fight"}):
        with report.about_key("parts"):
            report.warn(Place("print"), "foes_are_not_printed")


def pages(request: Request) -> Answer:
    """A few pages of the very PDF that is downloaded, and how to print it."""
    party, options, printed, _ = print_as_selected(request)
    tell_of_loose_ends(request, party, options)
    first = request.index("first", limits.CHARACTERS)
    previews = previews_of_pages(printed.pdf, first, PAGES_AT_ONCE, PAGE_PIXELS)
    summary = [f"{what_it_holds(printed.tally)}.", how_to_print(options, printed.tally)]
    summary.append(who_is_left_out(request.draft, request.report))
    if printed.holds_whole_party:
        summary.append(tell("The PDF carries the whole party, with its secrets: do not send it to players."))
    return {
        "pictures": [as_address(png) for png in previews.pngs],
        "first": previews.first,
        "at_once": PAGES_AT_ONCE,
        "page_count": previews.page_count,
        "summary": " ".join(filter(None, summary)),
        "sheet": _sheet_of(options.grid) if printed.tally.cards.pages else None,
    }


def _sheet_of(grid: Grid) -> Answer:
    """Each place is a left, a top, a width and a height, as shares of the sheet."""
    width, height = grid.page
    size = [grid.cut_out.width / width, grid.cut_out.height / height]
    return {
        "width": width,
        "height": height,
        "places": [[x / width, y / height, *size] for x, y in grid.slots],
    }


def as_address(png: bytes) -> str:
    """What a picture element can show."""
    return "data:image/png;base64," + base64.b64encode(png).decode()
