"""Pages into a PDF, on ReportLab's canvas. Drawing decides nothing: every element already has its place."""

import io
from collections.abc import Iterable

from reportlab.pdfgen.canvas import Canvas

from cardgen.paper.pages.imposing import Page
from cardgen.paper.pdf.beyond_reportlab import let_printer_pick_tray, with_subsets_tagged
from cardgen.paper.pdf.form_fields import FieldMaker
from cardgen.paper.pdf.painter import Painter
from cardgen.paper.pdf.registered_fonts import registered_font
from cardgen.paper.pdf.shared_state import reportlab_to_ourselves
from cardgen.paper.pieces.bundled_fonts import BUNDLED_FONTS
from cardgen.paper.pieces.options import PrintOptions
from cardgen.reading.files import Files
from cardgen.words.speaking import spoken

DUPLEX_PREFERENCES = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def draw_pdf(
    pages: Iterable[Page], title: str, options: PrintOptions, files: Files, credit: str = ""
) -> bytes:
    """The same pages always give the same bytes. `files` is where their pictures are read from."""
    canvas = _blank_canvas(options)
    canvas.setTitle(title)
    canvas.setSubject(credit)
    canvas.setKeywords(options.kit_in_words)
    painter, field_maker = Painter(canvas, files), FieldMaker(canvas)
    for page in pages:
        canvas.setPageSize((page.content.width, page.content.height))
        painter.paint_page(page.content)
        if page.is_a_form:
            field_maker.add_fields(page.content)
        _add_bookmarks(page, canvas)
        canvas.showPage()
    with reportlab_to_ourselves():
        return with_subsets_tagged(canvas.getpdfdata())


def _blank_canvas(options: PrintOptions) -> Canvas:
    canvas = Canvas(
        io.BytesIO(),
        invariant=True,
        pageCompression=True,
        pdfVersion=(1, 7),  # the first with a preference for two-sided printing
        lang=spoken().code,
        initialFontName=registered_font(BUNDLED_FONTS["fira"]).fontName,  # or Helvetica is named, unembedded
    )
    canvas.setCreator("cardgen")
    canvas.setAuthor("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", DUPLEX_PREFERENCES.get(options.backs, "Simplex"))
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if options.grid.paper == "card":  # the referee's pages are then of another size
        let_printer_pick_tray(canvas)
    return canvas


def _add_bookmarks(page: Page, canvas: Canvas) -> None:
    """A part's title is at the top level, with its characters' names under it."""
    entries = [(page.opens_part, 0)] if page.opens_part else []
    entries += [(label, 1) for label in page.bookmarks]
    for number, (title, level) in enumerate(entries):
        key = f"{canvas.getPageNumber()}.{number}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(title, key, level)
