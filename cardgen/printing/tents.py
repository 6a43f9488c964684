"""Fitting a tent."""

from dataclasses import replace

from cardgen.printable.paper import INCH, Grid, Size
from cardgen.printable.pieces import Tent
from cardgen.printing.imposing import Sides
from cardgen.printing.plain_paper import grid_on_plain_paper
from cardgen.typeset.fitting import Fitter, Surround
from cardgen.typeset.strips import TooSmall
from cardgen.typeset.styles import Frame, Typography

TENT_FACE = Size(7.5 * INCH, 2.4 * INCH)  # two tents fit on Letter, and on A4
TENT_FRAME = Frame(TENT_FACE.width, TENT_FACE.height, margin=16, zoom=1.25)


def grid_for_tents(paper: str) -> Grid:
    """Where tents lie on a page."""
    unfolded = Size(TENT_FACE.width, 2 * TENT_FACE.height)
    return replace(grid_on_plain_paper(paper, unfolded, with_fold=False), card=TENT_FACE, fold="below")


def fit_tent(tent: Tent, typography: Typography) -> Sides:
    """The outward face, and the fullest of the layout's fallbacks for the inward one that fits."""
    steps = typography.size_steps(tent.layout, TENT_FRAME)
    fitter = Fitter(tent, lambda _: Surround())
    outward = fitter.fit_on_one_face(steps, ["outward"])
    for parts in steps[0].layout.fallbacks["inward"]:
        inward = fitter.fit_on_one_face(steps, parts)
        if outward and inward:
            return Sides(outward, inward, tent.label)
    raise TooSmall
