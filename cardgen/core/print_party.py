"""From a party to a PDF. This is where the game side meets the print side."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardgen import limits
from cardgen.content.badges import badges_of
from cardgen.content.blanks import write_blank_card
from cardgen.content.cards import write_character_card
from cardgen.content.sheet import write_referee_sheet
from cardgen.content.tents import write_name_tent
from cardgen.core.seats import seats_named
from cardgen.formats.attachment import ATTACHMENT_NAME
from cardgen.formats.plain_data import without_files
from cardgen.formats.print_options.choices import settle_print_options
from cardgen.formats.yaml_and_json_writer import write_yaml
from cardgen.games import game_of
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.printable.colours import Accent
from cardgen.printable.emblems import credit_for_emblems
from cardgen.printable.options import PrintChoices, PrintOptions
from cardgen.printable.pieces import Card, PrintJob, Tent
from cardgen.printable.tables import Badge
from cardgen.printing.binding import bind_pdf
from cardgen.printing.pages import PageMaker, Tally
from cardgen.problems import CardgenError, Report
from cardgen.reading.files import Files
from cardgen.reading.node import Source

Progress = Callable[[Sequence[int]], Iterable[int]]  # hands back the seats, one by one

# A reprint is only the named cards, unless the run itself asks for more.
REPRINT_CHOICES = PrintChoices(parts=("cards",), blanks=0, append=(), attach=False)


@dataclass(frozen=True)
class Printed:
    """A finished PDF, and how much is in it."""

    pdf: bytes
    tally: Tally


def print_party(
    party: Party, options: PrintOptions, caller: Source, who: Sequence[str] = (), progress: Progress = iter
) -> Printed:
    """Write what each piece says, fit the pieces on pages, draw the pages, and bind the PDF."""
    from cardgen.printing.drawing import draw_pdf  # ReportLab is slow to import, and `show` needs none of it

    job = write_print_job(party, options, who, progress)
    page_maker = PageMaker(job, options, caller.report)
    pdf = draw_pdf(page_maker.make_pages(), job.title, options.backs, caller.files, job.credit)
    if page_maker.tally.page_count == 0:
        parts = ",".join(options.parts)
        raise CardgenError(f"there is nothing to print: the party has no characters for `parts` {parts}")
    return Printed(bind_pdf(pdf, options, _attachments_for(party, options, caller.files)), page_maker.tally)


def options_for(party: Party, asked: PrintChoices, report: Report, is_reprint: bool = False) -> PrintOptions:
    """The party's own print options, under those that the run asks for."""
    if is_reprint:
        asked = REPRINT_CHOICES | asked
    return settle_print_options(party.print_choices, asked, report, party.print_choices_place)


def write_print_job(
    party: Party, options: PrintOptions, who: Sequence[str] = (), progress: Progress = iter
) -> PrintJob:
    """The pieces that the `parts` option asks for."""
    seats = seats_named(party, who) if who else range(len(party.characters))
    if len(seats) * options.copies + options.blanks > limits.CHARACTERS:
        raise CardgenError(f"that is more than the limit of {limits.CHARACTERS:,} cards in one run")
    content = game_of(party).content_type(party)
    badges = badges_of(party, options.emblems)
    seats_shown = range(len(party.characters)) if "sheet" in options.parts else seats
    credit = credit_for_emblems(badges[seat].emblem for seat in seats_shown)
    # Those who fill in blank cards take the seats after the party's.
    spare_badges = [Badge("", Accent(seat=len(badges) + index)) for index in range(options.blanks)]

    def write_cards() -> Iterator[Card]:
        for seat in progress(seats):
            yield write_character_card(party.characters[seat], badges[seat], content, options.copies)
        for badge in spare_badges:
            yield write_blank_card(content, badge.accent)

    def write_tents() -> Iterator[Tent]:
        for seat in seats:
            yield write_name_tent(party.characters[seat], badges[seat], content)
        for badge in spare_badges:
            yield write_name_tent(Character(), badge, content)

    sheets = []
    if "sheet" in options.parts:
        sheets.append(write_referee_sheet(content, badges, options.blanks, credit))

    return PrintJob(
        title=party.title or party.rules.name,
        look=party.setting.look,
        credit=credit,
        cards=write_cards() if "cards" in options.parts else (),
        sheets=sheets,
        tents=write_tents() if "tents" in options.parts else (),
    )


def _attachments_for(party: Party, options: PrintOptions, files: Files) -> dict[str, bytes]:
    if not options.attach or not (party.characters or party.npcs):
        return {}
    return {ATTACHMENT_NAME: write_yaml(without_files(party, files)).encode()}
