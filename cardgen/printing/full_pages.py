"""Fitting one player's piece on an upright page."""

from cardgen.printable.paper import BARE_EDGE, PAPERS
from cardgen.printable.pieces import Piece
from cardgen.printing.imposing import Page
from cardgen.typeset.elements import Group, Placed
from cardgen.typeset.fitting import Fitter, Surround
from cardgen.typeset.styles import Crowding, Frame, Typography

PAGE_MARGIN = 20  # inside the bare edge
PAGE_ZOOM = 1.15


def fit_full_page(piece: Piece, paper_name: str, typography: Typography) -> list[Page]:
    """One page, with less room for notes if need be; or else as many as it takes."""
    paper = PAPERS[paper_name]
    frame = Frame(paper.width - 2 * BARE_EDGE, paper.height - 2 * BARE_EDGE, PAGE_MARGIN, PAGE_ZOOM)
    steps = typography.size_steps(piece.layout, frame)
    fitter = Fitter(piece, _surround_of_page, private_parts=["page"])
    whole = fitter.fit_on_one_face(steps, ["page"])
    cramped_steps = [styles.crowded(Crowding.CRAMPED) for styles in steps]
    faces = [whole] if whole else fitter.fit_on_fewest_faces(cramped_steps, ["page"])
    contents = [Group(paper.width, paper.height, [Placed(BARE_EDGE, BARE_EDGE, face)]) for face in faces]
    pages = [Page(content, is_a_form=True) for content in contents]
    pages[0] = pages[0]._replace(bookmarks=[piece.label])
    return pages


def _surround_of_page(page_index: int) -> Surround:
    head = "further_head" if page_index else None
    return Surround(head=head, foot="page_foot", is_private=True)
