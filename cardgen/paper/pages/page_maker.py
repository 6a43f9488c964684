"""A print job becomes pages: the cards, the full pages, the sheets and then the tents."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from cardgen.paper.pages.cards import TooSmallForAnyone, fit_card
from cardgen.paper.pages.imposing import Page, Sides, impose_cards, impose_tents
from cardgen.paper.pages.whole_pages import fit_full_page, fit_sheet, fit_tent, grid_for_tents
from cardgen.paper.pieces.kinds import Card, Piece, PrintJob, Sheet, Tent
from cardgen.paper.pieces.options import PrintOptions
from cardgen.paper.typeset.elements import Group
from cardgen.paper.typeset.strips import TooSmall
from cardgen.paper.typeset.styles import Typography
from cardgen.reading import limits
from cardgen.words.problems import NOWHERE, CardgenError, Problem, Report, error_in_run
from cardgen.words.speaking import say
from cardgen.words.voice import Complaint, first_few

BATCH = 200
T = TypeVar("T")


class PartCount:
    pieces = 0
    pages = 0


class Tally:
    def __init__(self) -> None:
        self.cards, self.full_pages, self.sheets, self.tents = (PartCount() for _ in range(4))
        self.continued_cards = 0
        self.appended_pages = 0  # of the user's own PDFs, which `page_count` leaves out

    @property
    def page_count(self) -> int:
        """Of cardgen's own pages, without the blank sides of a two-sided run."""
        return self.cards.pages + self.full_pages.pages + self.sheets.pages + self.tents.pages


class PageMaker:
    """Makes one job's pages. They come one at a time, so that a large deck is never all in memory."""

    def __init__(
        self, job: PrintJob, options: PrintOptions, report: Report, marks_regions: bool = False
    ) -> None:
        self.job = job
        self.options = options
        self.report = report
        self.typography = Typography(options.theme, job.look, options.font, marks_regions)
        self.tally = Tally()
        self._without_rules: list[str] = []  # the labels of such cards
        self._letters_told_of: set[str] = set()
        self._floor = options.theme.sizes["smallest"]
        self._unbacked_page: Page | None = None  # the last page, while nothing is on its other side

    def make_pages(self) -> Iterator[Page]:
        """Every page of the job. The tally is complete once they have all been taken."""
        yield from self._pages_of_each_part()
        if self._without_rules:
            self.report.give_notice(NOWHERE, "rules_do_not_fit", names=first_few(self._without_rules))

    def _pages_of_each_part(self) -> Iterator[Page]:
        job, tally = self.job, self.tally
        fitted = _in_batches(self.fit_cards(_in_batches(job.cards)))
        card_pages = impose_cards(fitted, self.options, self.typography, job.credit)
        yield from self._as_part(say("Cards"), card_pages, tally.cards)
        yield from self._as_part(say("Full pages"), self._full_pages(job.full_pages), tally.full_pages)
        yield from self._as_part(say("Referee"), self._sheet_pages(job.sheets), tally.sheets)
        yield from self._as_part(say("Tents"), self._tent_pages(job.tents), tally.tents, one_sided=True)

    def _as_part(
        self, title: str, pages: Iterable[Page], count: PartCount, one_sided: bool = False
    ) -> Iterator[Page]:
        """In a two-sided run, a part starts on fresh paper, and so does each tent's page and player's."""
        for page in pages:
            is_first = count.pages == 0
            needs_fresh_paper = is_first or one_sided or (page.is_a_form and page.bookmarks)
            if self._unbacked_page and self.options.is_two_sided and needs_fresh_paper:
                yield _blank_page_like(self._unbacked_page)
                self._unbacked_page = None
            self._unbacked_page = None if self._unbacked_page else page
            count.pages += 1
            if is_first:
                page = page._replace(opens_part=title)
            yield page

    def fit_cards(self, cards: Iterable[Card]) -> Iterator[Sides]:
        """Each card, and those that continue it, before they are put on pages."""
        too_small = Complaint("card_too_small", size=self.options.grid.card.in_words(), floor=self._floor)
        for card in cards:
            with self._telling_problems(card, too_small):
                fitted = fit_card(card, self.options, self.typography)
            self.tally.cards.pieces += len(fitted) * card.copies
            if self.tally.cards.pieces > limits.CHARACTERS:
                raise error_in_run("too_many_continued_cards", limit=limits.CHARACTERS)
            if len(fitted) > 1:
                self.tally.continued_cards += 1
            if fitted[0].lacks_rules:
                self._without_rules.append(card.label)
            yield from fitted
            yield from [sides._replace(bookmark="") for sides in fitted] * (card.copies - 1)

    def _full_pages(self, pieces: Iterable[Piece]) -> Iterator[Page]:
        for piece in pieces:
            with self._telling_problems(piece, Complaint("page_too_small", floor=self._floor)):
                pages = fit_full_page(piece, self.options.full_page_paper, self.typography)
            self.tally.full_pages.pieces += 1
            yield from pages

    def _sheet_pages(self, sheets: Iterable[Sheet]) -> Iterator[Page]:
        for sheet in sheets:
            with self._telling_problems(sheet, Complaint("page_too_small", floor=self._floor)):
                pages = fit_sheet(sheet, self.options, self.typography)
            self.tally.sheets.pieces += 1
            yield from pages

    def _tent_pages(self, tents: Iterable[Tent]) -> Iterator[Page]:
        marks = self.options.marks
        if marks == "none" and self.options.perforated:
            marks = "crop"  # tents go on plain paper
        grid = grid_for_tents(self.options.full_page_paper)
        return impose_tents(self._fit_tents(tents), grid, marks, self.typography, self.job.credit)

    def _fit_tents(self, tents: Iterable[Tent]) -> Iterator[Sides]:
        for tent in tents:
            with self._telling_problems(tent, Complaint("tent_too_small", floor=self._floor)):
                fitted = fit_tent(tent, self.typography)
            self.tally.tents.pieces += 1
            yield fitted

    @contextmanager
    def _telling_problems(self, piece: Piece, if_too_small: Complaint) -> Iterator[None]:
        """While a piece is fitted: refuse a room that is too small, and warn of letters that print badly."""
        try:
            yield
        except TooSmallForAnyone:
            raise CardgenError(Problem.of_complaint(if_too_small, NOWHERE)) from None
        except TooSmall:
            raise CardgenError(Problem.of_complaint(if_too_small, piece.place, piece.label or None)) from None
        for letter in self.typography.missing_letters:
            if letter in self._letters_told_of:
                continue
            self._letters_told_of.add(letter)
            name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            with self.report.about_character(piece.label):
                self.report.warn(piece.place, "letter_in_no_font", letter=letter, name=name)
        self.typography.missing_letters.clear()


def _blank_page_like(page: Page) -> Page:
    return Page(Group(page.content.width, page.content.height))


def _in_batches(things: Iterable[T]) -> Iterator[T]:
    """Writing, fitting and drawing each run faster with many cards in a row than with one at a time."""
    remaining = iter(things)
    while batch := list(islice(remaining, BATCH)):
        yield from batch
