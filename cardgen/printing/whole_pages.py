"""Fitting the pieces that go on plain paper: a player's full page, the referee's sheets, and tents."""

from dataclasses import replace

from cardgen.printable.options import PrintOptions
from cardgen.printable.paper import BARE_EDGE, INCH, PAPERS, Grid, Size
from cardgen.printable.pieces import Piece, Section, Sheet, Tent
from cardgen.printing.imposing import Page, Sides
from cardgen.printing.plain_paper import grid_on_plain_paper
from cardgen.typeset.elements import Group, Placed
from cardgen.typeset.fitting import Fitter, Surround, without_enlarged
from cardgen.typeset.strips import TooSmall
from cardgen.typeset.styles import Crowding, Frame, SizedStyles, Typography

PAGE_MARGIN = 20  # inside the bare edge
PAGE_ZOOM = 1.15
SHEET_MARGIN = 14  # inside the bare edge
MOST_ROWS_ON_A_PAGE = 70  # more than this is not even tried beside the main part
TENT_FACE = Size(7.5 * INCH, 2.4 * INCH)  # two tents fit on Letter, and on A4
TENT_FRAME = Frame(TENT_FACE.width, TENT_FACE.height, margin=16, zoom=1.25)


def fit_full_page(piece: Piece, paper_name: str, typography: Typography) -> list[Page]:
    paper = PAPERS[paper_name]
    frame = Frame(paper.width - 2 * BARE_EDGE, paper.height - 2 * BARE_EDGE, PAGE_MARGIN, PAGE_ZOOM)
    steps = typography.size_steps(piece.layout, frame)
    fitter = Fitter(piece, _surround_of_full_page, private_parts=["page"])
    whole = fitter.fit_on_one_face(steps, ["page"])
    cramped_steps = typography.size_steps(piece.layout, frame, Crowding.CRAMPED)
    faces = [whole] if whole else fitter.fit_on_fewest_faces(cramped_steps, ["page"])
    contents = [Group(paper.width, paper.height, [Placed(BARE_EDGE, BARE_EDGE, face)]) for face in faces]
    pages = [Page(content, is_a_form=True) for content in contents]
    pages[0] = pages[0]._replace(bookmarks=[piece.label])
    return pages


def _surround_of_full_page(page_index: int) -> Surround:
    head = "further_head" if page_index else None
    return Surround(head=head, foot="page_foot", is_private=True)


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


def grid_for_tents(paper: str) -> Grid:
    unfolded = Size(TENT_FACE.width, 2 * TENT_FACE.height)
    return replace(grid_on_plain_paper(paper, unfolded, with_fold=False), card=TENT_FACE, fold="below")


def fit_tent(tent: Tent, typography: Typography) -> Sides:
    steps = typography.size_steps(tent.layout, TENT_FRAME)
    fitter = Fitter(tent, lambda _: Surround())
    outward = fitter.fit_on_one_face(steps, ["outward"])
    for parts in steps[0].layout.fallbacks["inward"]:
        inward = fitter.fit_on_one_face(steps, parts)
        if outward and inward:
            return Sides(outward, inward, tent.label)
    raise TooSmall
