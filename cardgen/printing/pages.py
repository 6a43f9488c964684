"""Values in, pages out: the parts of a print run, in order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from math import sqrt

from cardgen.printable import Values
from cardgen.printing import cards as pieces
from cardgen.printing import stock
from cardgen.printing.cards import Card
from cardgen.printing.imposing import Page, blank_page, impose, impose_tents
from cardgen.printing.options import Options
from cardgen.printing.stock import EDGE, INCH
from cardgen.problems import CardgenError, Problem, Report
from cardgen.typeset.elements import Group, Placed, TooSmall
from cardgen.typeset.layout import load_layout
from cardgen.typeset.styles import Frame, Kit, Type

CARD_MARGIN = 13
LEAST_EMS = 18  # a card's least width and height, in its smallest type
TENT = (7.5 * INCH, 2.4 * INCH)  # one face; two tents fit on Letter and on A4


class Press:
    def __init__(self, layout: str, options: Options, report: Report) -> None:
        self.layout, self.options, self.report = layout, options, report
        self.type = Type(options.theme, options.font)
        self.count: Counter[str] = Counter()

    def pages(self, cards: Iterable[Values], sheet: Values | None, tents: Iterable[Values]) -> Iterator[Page]:
        """In a duplex run, the sheet and each page of tents start on fresh paper."""
        last, done = None, 0
        parts = {"Cards": self._cards(cards), "Referee": self._sheet(sheet), "Tents": self._tents(tents)}
        for part, pages in parts.items():
            for number, page in enumerate(pages):
                if last and self.options.duplex and done % 2 and (number == 0 or part == "Tents"):
                    done += 1
                    yield blank_page(last)
                last, done = page, done + 1
                self.count[part] += 1
                yield page if number else replace(page, part=part)

    def kits(self, folder: str, frame: Frame) -> list[Kit]:
        return self.type.kits(load_layout(folder, self.layout), frame)

    @cached_property
    def _card_kits(self) -> list[Kit]:
        grid = self.options.grid
        width, height = grid.card
        zoom = sqrt(width * height / (15 * INCH**2))
        margin = max(CARD_MARGIN * max(1, zoom), grid.bare_edge + 0.5)
        kits = self.kits("cards", Frame(width, height, margin, zoom))
        return kits if min(kits[0].width, height) >= LEAST_EMS * kits[0].floor else []

    def cards_for(self, values: Values) -> list[Card]:
        try:
            cards = pieces.cards(self._card_kits, values, self.options.backs != "none")
        except TooSmall:
            size = stock.spoken(self.options.grid.card)
            raise self._too_small(f"a {size} card", values, "choose a larger --size") from None
        self._tell_troubles(values)
        return cards

    def _cards(self, deck: Iterable[Values]) -> Iterator[Page]:
        def fitted() -> Iterator[Card]:
            for values in deck:
                cards, copies = self.cards_for(values), 1 if values["blank"] else self.options.copies
                self.count.update(cards=len(cards) * copies, continued=len(cards) > 1)
                yield from cards
                yield from [card._replace(label="") for card in cards] * (copies - 1)

        return impose(fitted(), self.options, self.kits("cards", Frame(*self.options.grid.page, 0))[0])

    def _sheet(self, values: Values | None) -> Iterator[Page]:
        if values is None:
            return
        width, height = sorted(stock.PAPERS[self.options.paper], reverse=self.options.landscape)
        kits = self.kits("sheets", Frame(width - 2 * EDGE, height - 2 * EDGE, 14))
        try:
            faces = pieces.referee_pages(kits, values)
        except TooSmall:
            raise self._too_small(
                "the page", values, "try --landscape or a theme with smaller type"
            ) from None
        self._tell_troubles(values)
        for face in faces:
            yield Page(Group(width, height, [Placed(EDGE, EDGE, face)]))

    def _tents(self, table: Iterable[Values]) -> Iterator[Page]:
        kits = self.kits("cards", Frame(*TENT, 16, 1.25))

        def fitted() -> Iterator[Card]:
            for values in table:
                try:
                    yield pieces.tent(kits, values)
                except TooSmall:
                    raise self._too_small(
                        "a tent", values, "give a short_name, or a shorter profession"
                    ) from None
                self._tell_troubles(values)
                self.count["tents"] += 1

        grid = stock.plain_paper(self.options.paper, (TENT[0], 2 * TENT[1]), fold=False)
        marks = "crop" if self.options.marks == "none" and self.options.perforated else self.options.marks
        return impose_tents(fitted(), replace(grid, card=TENT, fold="below"), marks, kits[0])

    def _too_small(self, what: str, values: Values, remedy: str) -> CardgenError:
        floor = self.options.theme.sizes["smallest"]
        problem = f"{what} is too small for this layout in type of {floor:g} pt or more; {remedy}"
        return CardgenError(Problem(problem, *values["place"], character=values["label"] or None))

    def _tell_troubles(self, values: Values) -> None:
        for trouble in self.type.troubles.take():
            with self.report.about_character(values["label"]):
                self.report.warn(values["place"], trouble)
