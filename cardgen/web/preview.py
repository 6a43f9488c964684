"""Pictures of what will print: one card close up, and the pages of the whole PDF."""

import base64
from dataclasses import replace
from typing import Any

from cardgen import limits
from cardgen.content.badges import badges_of
from cardgen.content.npcs import is_a_foe
from cardgen.core.arguments import print_choices_from
from cardgen.core.print_job import JobWriter
from cardgen.core.print_party import options_for, print_job, print_party
from cardgen.core.printing_advice import how_to_print, what_it_holds
from cardgen.core.seats import Chosen
from cardgen.model.party import Party
from cardgen.printable.options import PrintOptions
from cardgen.printing.page_pictures import previews_of_pages
from cardgen.printing.plain_paper import grid_on_plain_paper
from cardgen.problems import Report, error_in_run
from cardgen.reading.node import Source
from cardgen.web.drafts import Draft, read_draft

CARD_PIXELS = 1000  # along the longer side
PAGE_PIXELS = 1500
PAGES_AT_ONCE = 4
MOST_SIDES_CLOSE_UP = 4
ATTACHMENT_NOTICE = "The PDF carries the whole party, with its secrets: do not send it to players."


def read_for_printing(draft: Draft, report: Report) -> tuple[Party, PrintOptions]:
    """The party and its options, or else a `CardgenError`."""
    party = read_draft(draft, report)
    skip = {key: value for key, value in draft.get("print", {}).items() if key == "skip"}
    options = options_for(party, print_choices_from(skip, Source(report, name="print")), report)
    report.stop_if_wrong()
    card_count = len(party.characters) * options.copies + options.blanks
    if card_count + sum(handout.copies or 1 for handout in party.handouts) > limits.PAGE_CARDS:
        raise error_in_run("too_many_cards_for_the_page", limit=limits.PAGE_CARDS)
    return party, options


def close_up(draft: Draft, group: str, index: int, report: Report) -> dict[str, Any]:
    """One entry's card, or for a foe the referee's page; and each seat's emblem and colour."""
    party, options = read_for_printing(draft, report)
    badges = [
        {"emblem": badge.emblem, "colour": f"#{options.theme.colour_for(badge.accent)}"}
        for badge in badges_of(party, with_emblems=True)
    ]
    pdf = _pdf_of_entry(party, options, group, index, report)
    pixels = PAGE_PIXELS if group == "npcs" else CARD_PIXELS
    pngs = previews_of_pages(pdf, 0, MOST_SIDES_CLOSE_UP, pixels).pngs if pdf else []
    return {"pictures": [_as_address(png) for png in pngs], "badges": badges}


def _pdf_of_entry(party: Party, options: PrintOptions, group: str, index: int, report: Report) -> bytes:
    """A card is fitted alone, so it looks the same here as among the rest."""
    if index >= len(getattr(party, group)):
        return b""
    alone = replace(options, attach=False, copies=1, blanks=0, skip=0)
    if group == "npcs":
        chosen = Chosen([])
        is_on_the_fight_page = "fight" in options.parts and is_a_foe(party.npcs[index], party)
        alone = replace(alone, parts=("fight",) if is_on_the_fight_page else ("sheet",))
    elif group == "characters" and "full-page" in options.parts and "cards" not in options.parts:
        chosen = Chosen([index])
        alone = replace(alone, parts=("full-page",))
    else:
        chosen = Chosen([index]) if group == "characters" else Chosen([], [index])
        alone = replace(
            alone,
            parts=("cards",),
            grid=grid_on_plain_paper("card", options.grid.card, with_fold=False),
            backs="fold" if options.has_backs else "none",  # each back upright, after its front
            marks="none",
        )
    job = JobWriter(party, options.emblems).write_job(chosen, alone)
    printed = print_job(job, alone, Source(report), party)
    return printed.pdf if printed else b""


def pages(draft: Draft, first: int, report: Report) -> dict[str, Any]:
    """A few pages of the very PDF that is downloaded, and how to print it."""
    party, options = read_for_printing(draft, report)
    printed = print_party(party, options, Source(report))
    previews = previews_of_pages(printed.pdf, first, PAGES_AT_ONCE, PAGE_PIXELS)
    summary = [f"{what_it_holds(printed.tally)}.", how_to_print(options, printed.tally)]
    if printed.holds_whole_party:
        summary.append(ATTACHMENT_NOTICE)
    return {
        "pictures": [_as_address(png) for png in previews.pngs],
        "first": previews.first,
        "at_once": PAGES_AT_ONCE,
        "page_count": previews.page_count,
        "summary": " ".join(summary),
    }


def _as_address(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()
