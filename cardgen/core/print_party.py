"""From a party to a PDF."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.portable import without_files
from cardgen.core.print_job import JobWriter, Progress
from cardgen.core.seats import Chosen, choose_by_name
from cardgen.files.own.characters.doubts import doubts_about_weapons
from cardgen.files.own.yaml_and_json_writer import write_yaml
from cardgen.files.print_options.choices import settle_print_options
from cardgen.model.party import Party
from cardgen.paper.pages.page_maker import PageMaker, Tally
from cardgen.paper.pdf.binding import ATTACHMENT_NAME, bind_pdf
from cardgen.paper.pdf.seals import sealed
from cardgen.paper.pieces.kinds import PrintJob
from cardgen.paper.pieces.options import PrintChoices, PrintOptions
from cardgen.reading.node import Source
from cardgen.rules.content.parts import parts_meant_by
from cardgen.rules.games import game_of
from cardgen.words.language import language_with_code
from cardgen.words.problems import NOWHERE, CardgenError, Report, error_in_run
from cardgen.words.speaking import speaking

# A reprint is only the named cards, unless the run itself asks for more.
REPRINT_CHOICES = PrintChoices(parts=("cards",), blanks=0, append=(), attach=False)


class Printed(NamedTuple):
    """A finished PDF, and how much is in it."""

    pdf: bytes
    tally: Tally
    has_attachment: bool = False
    holds_whole_party: bool = False  # in that attachment, secrets and all


def print_party(
    party: Party, options: PrintOptions, caller: Source, who: Sequence[str] = (), progress: Progress = iter
) -> Printed:
    """One PDF of all that the options ask for."""
    return print_chosen(party, choose_by_name(party, who), options, caller, progress)


def print_chosen(
    party: Party, chosen: Chosen, options: PrintOptions, caller: Source, progress: Progress = iter
) -> Printed:
    with speaking(language_with_code(party.language)):
        job = JobWriter(party, options).write_job(chosen, options, progress)
        printed = print_job(job, options, caller, party)
    if printed is None:
        raise nothing_to_print(party, options)
    return printed


def print_job(job: PrintJob, options: PrintOptions, caller: Source, party: Party) -> Printed | None:
    """Fit the pieces on pages, draw them, and bind the PDF, with `party` inside if the options say so."""
    from cardgen.paper.pdf.drawing import draw_pdf  # ReportLab is slow to import, and `show` needs none of it

    page_maker = PageMaker(job, options, caller.report)
    pdf = draw_pdf(page_maker.make_pages(), job.title, options, caller.files, job.credit)
    if page_maker.tally.page_count == 0:
        return None
    _tell_of_weapons_without_numbers(party, caller.report)
    page_maker.tally.appended_pages = sum(appended.page_count for appended in options.append)
    attachments = {}
    if options.attach and (party.characters or party.npcs or party.handouts or party.notes):
        attachments[ATTACHMENT_NAME] = write_yaml(without_files(party, caller.files).party).encode()
    bound = bind_pdf(pdf, options, attachments)
    is_attached = bool(attachments)
    return Printed(sealed(bound), page_maker.tally, has_attachment=is_attached, holds_whole_party=is_attached)


def _tell_of_weapons_without_numbers(party: Party, report: Report) -> None:
    """A player's matter only on paper. A foe's are told of as they are read."""
    for character in party.characters:
        for doubt in doubts_about_weapons(character, party):
            with report.about_character(character.name), report.about_key(doubt.key):
                report.give_notice(character.place, doubt.complaint.code, **doubt.complaint.arguments)


def nothing_to_print(party: Party, options: PrintOptions) -> CardgenError:
    """The error for a run that came to no pages."""
    if options.parts == ("weapons",) and party.characters:
        return error_in_run("no_weapons_to_print")
    return error_in_run("nothing_to_print", parts=",".join(options.parts))


def options_for(party: Party, asked: PrintChoices, report: Report, is_reprint: bool = False) -> PrintOptions:
    """The party's own print options, under those that the run asks for."""
    if is_reprint:
        asked = REPRINT_CHOICES | asked
    options = settle_print_options(party.print_choices, asked, report, party.print_choices_place)
    if "weapons" in options.parts and not game_of(party).content_type.has_weapon_tables:
        place = NOWHERE if "parts" in asked else party.print_choices_place
        complain = report.error if options.parts == ("weapons",) else report.warn
        complain(place, "no_weapon_tables", game=party.rules.game)
    game = game_of(party).content_type
    parts = parts_meant_by(options.parts, game)
    on_the_table = parts_meant_by(party.print_choices.get("parts", ()), game) if is_reprint else ()
    return replace(options, parts=parts, kit=frozenset({*parts, *on_the_table}))
