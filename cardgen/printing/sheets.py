"""Fitting a sheet on whole pages."""

from cardgen.printable.options import PrintOptions
from cardgen.printable.paper import BARE_EDGE, PAPERS
from cardgen.printable.pieces import Section, Sheet
from cardgen.printing.imposing import Page
from cardgen.typeset.elements import Group, Placed
from cardgen.typeset.fitting import Fitter, Surround, without_enlarged
from cardgen.typeset.strips import TooSmall
from cardgen.typeset.styles import Frame, SizedStyles, Typography

SHEET_MARGIN = 14  # inside the bare edge
MOST_ROWS_ON_A_PAGE = 70  # more than this is not even tried beside the main part


def fit_sheet(sheet: Sheet, options: PrintOptions, typography: Typography) -> list[Page]:
    """The main part keeps its page. The sections that cannot join it there follow on pages of their own."""
    paper = PAPERS[options.full_page_paper]
    if options.landscape:
        paper = paper.turned()
    frame = Frame(paper.width - 2 * BARE_EDGE, paper.height - 2 * BARE_EDGE, SHEET_MARGIN)
    steps = typography.size_steps(sheet.layout, frame)
    main_faces, later_sections = _fit_main_part(sheet, steps)
    faces = main_faces + _flow_sections(sheet, later_sections, steps)
    return [Page(Group(paper.width, paper.height, [Placed(BARE_EDGE, BARE_EDGE, face)])) for face in faces]


def _fit_main_part(sheet: Sheet, steps: list[SizedStyles]) -> tuple[list[Group], list[Section]]:
    """Its faces, with as many sections as take no further page; and the sections that are left."""
    fitter = Fitter(sheet, _surround_of_page)
    sections = [section for section in sheet.sections if section.row_count]
    alone = fitter.fit_on_fewest_faces(steps, ["main", "spare_room"])
    for count in range(len(sections), 0, -1):
        joining = sections[:count]
        if sum(section.row_count for section in joining) > MOST_ROWS_ON_A_PAGE:
            continue
        together = fitter.fit_on_fewest_faces(steps, ["main", *(one.part for one in joining), "spare_room"])
        if len(together) <= len(alone):
            return together, sections[count:]
    return alone, sections


def _flow_sections(sheet: Sheet, sections: list[Section], steps: list[SizedStyles]) -> list[Group]:
    fitter = Fitter(sheet, lambda page_index: _surround_of_page(page_index + 1))
    parts = [section.part for section in sections]
    steps = without_enlarged(steps)
    if sum(section.row_count for section in sections) <= 2 * MOST_ROWS_ON_A_PAGE:
        return fitter.flow_over_fewest_faces(steps, parts)
    for styles in steps:  # a long roster is not set again and again, to save a page
        try:
            return fitter.flow_over_faces(styles, parts)
        except TooSmall:
            continue
    raise TooSmall


def _surround_of_page(page_index: int) -> Surround:
    if page_index == 0:
        return Surround(foot="foot")
    return Surround(head="further_head", foot="foot")
