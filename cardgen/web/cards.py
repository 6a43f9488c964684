"""Pictures of single cards: the fronts for the table, and every face of one entry for the editor."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.print_job import JobWriter
from cardgen.core.seats import Chosen
from cardgen.files.own.plain_data import GROUPS
from cardgen.model.party import Party
from cardgen.paper.pages.imposing import Page
from cardgen.paper.pages.page_maker import PageMaker
from cardgen.paper.pages.whole_pages import fit_excerpt
from cardgen.paper.pdf.drawing import draw_pdf
from cardgen.paper.pdf.page_pictures import previews_of_pages
from cardgen.paper.pieces.kinds import Sheet
from cardgen.paper.pieces.options import PrintOptions
from cardgen.paper.typeset.elements import Group
from cardgen.paper.typeset.regions import regions_of
from cardgen.paper.typeset.styles import Typography
from cardgen.reading import limits
from cardgen.reading.node import Source
from cardgen.rules.content.kit import kit_of
from cardgen.rules.content.npcs import write_npc_topics
from cardgen.rules.games import game_of
from cardgen.web.drafts import Draft, Entry, entries_in, indexes_as_read
from cardgen.web.printing import as_address, read_for_printing
from cardgen.web.requests import Answer, Request
from cardgen.words.language import language_with_code
from cardgen.words.problems import CardgenError, Report
from cardgen.words.speaking import Message, speaking, tell

PIXELS_ON_THE_TABLE = 900  # along the longer side
PIXELS_CLOSE_UP = 1000
MOST_FACES_CLOSE_UP = 4
FRONT = Message("Front")
KEYS_IN_A_BOND = ("name", "short_name", "profession", "service", "rank", "emblem", "colour")


class Face(NamedTuple):
    title: str
    content: Group
    is_printed: bool = True


def fronts(request: Request) -> Answer:
    """For each of `seats`, its front, or None if it cannot be printed."""
    seats, report = request.list_of("seats", int), request.report
    draft = _as_far_as_cards_go(request.draft, seats)
    party, options = read_for_printing(draft, report)
    as_read = indexes_as_read(draft, "characters", report)
    first_faces = {}
    with speaking(language_with_code(party.language)):
        writer = JobWriter(party, options)
        for seat in seats:
            if seat in as_read and (
                faces := _faces_of_card(writer, Chosen([as_read[seat]]), options, report)
            ):
                first_faces[seat] = faces[0]
    drawn = _draw(list(first_faces.values()), options, PIXELS_ON_THE_TABLE, report)
    by_seat = dict(zip(first_faces, drawn, strict=True))
    return {"faces": [by_seat.get(seat) for seat in seats]}


def close_up(request: Request) -> Answer:
    """One entry's faces, or None if it cannot be printed."""
    group, index = request.word("group", GROUPS), request.index("index", limits.PAGE_ENTRIES)
    report = request.report
    draft = _as_far_as_cards_go(request.draft, [index] if group == "characters" else [])
    party, options = read_for_printing(draft, report)
    as_read = indexes_as_read(draft, group, report)
    if index not in as_read:
        return {"faces": None}
    with speaking(language_with_code(party.language)):
        if group == "npcs":
            faces = _faces_of_npc(replace(party, npcs=(party.npcs[as_read[index]],)), options)
        elif group == "handouts":
            faces = _faces_of_card(JobWriter(party, options), Chosen([], [as_read[index]]), options, report)
        else:
            faces = _faces_of_character(JobWriter(party, options), Chosen([as_read[index]]), options, report)
    return {"faces": _draw(faces[:MOST_FACES_CLOSE_UP], options, PIXELS_CLOSE_UP, report) or None}


def _as_far_as_cards_go(draft: Draft, seats: Collection[int]) -> Draft:
    """Of the other characters, a card shows only what its bonds do. So it is quick in a party of any size."""
    entries = enumerate(entries_in(draft, "characters"))
    characters = [entry if seat in seats else _as_in_a_bond(entry) for seat, entry in entries]
    return draft | {"characters": characters}


def _as_in_a_bond(entry: Entry) -> Entry:
    """One who has only scores needs some name, or they would be set aside as nobody."""
    return {"name": "?"} | {key: entry[key] for key in KEYS_IN_A_BOND if key in entry}


def _faces_of_character(
    writer: JobWriter, chosen: Chosen, options: PrintOptions, report: Report
) -> list[Face]:
    """A lone front is shown with the back that it could have."""
    if "full-page" in options.parts and "cards" not in options.parts:
        maker = _page_maker(writer, chosen, replace(options, parts=("full-page",)), report)
        return [Face(Message("Full page"), page.content) for page in maker.make_pages()]
    faces = _faces_of_card(writer, chosen, options, report)
    if len(faces) == 1:
        with_backs = _faces_of_card(writer, chosen, replace(options, backs="fold"), Report())
        faces += [back._replace(is_printed=False) for back in with_backs[1:2]]
    return faces


def _faces_of_card(writer: JobWriter, chosen: Chosen, options: PrintOptions, report: Report) -> list[Face]:
    """A card is fitted alone, so it looks the same here as among the rest."""
    maker = _page_maker(writer, chosen, replace(options, parts=("cards",)), report)
    faces: list[Face] = []
    try:
        for sides in maker.fit_cards(maker.job.cards):
            faces.append(Face(Message("Next card") if faces else FRONT, sides.front))
            faces += [Face(Message("Back"), sides.back)] if sides.back else []
    except CardgenError as error:
        report.errors += error.details
        return []
    return faces


def _page_maker(writer: JobWriter, chosen: Chosen, options: PrintOptions, report: Report) -> PageMaker:
    options = replace(options, copies=1, blanks=0)
    return PageMaker(writer.write_job(chosen, options), options, report, marks_regions=True)


def _faces_of_npc(party: Party, options: PrintOptions) -> list[Face]:
    content = game_of(party).content_type(party, kit_of(party, options))
    sheet = Sheet(layout="sheet", wide_topics=write_npc_topics(content))
    typography = Typography(options.theme, party.setting.look, options.font)
    return [Face(Message("On your own page"), face) for face in fit_excerpt(sheet, typography)]


def _draw(faces: list[Face], options: PrintOptions, pixels: int, report: Report) -> list[Answer]:
    if not faces:
        return []
    pdf = draw_pdf([Page(face.content) for face in faces], "", options, Source(report).files)
    return [
        {
            "title": tell(face.title),
            "picture": as_address(png),
            "width": face.content.width,
            "height": face.content.height,
            "regions": regions_of(face.content),
            "is_printed": face.is_printed,
            "is_the_front": face.title == FRONT,
        }
        for face, png in zip(faces, previews_of_pages(pdf, 0, len(faces), pixels).pngs, strict=True)
    ]
