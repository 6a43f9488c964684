"""Pages into a PDF. Drawing decides nothing: every element already has its place."""

from collections.abc import Iterable
from typing import Any

from cardgen.printable.options import PrintOptions
from cardgen.printing.imposing import Page
from cardgen.printing.painter import Painter
from cardgen.printing.reportlab_insides import PdfCanvas
from cardgen.reading.files import Files

CREATOR = "cardgen"
DUPLEX_PREFERENCES = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def draw_pdf(
    pages: Iterable[Page], title: str, options: PrintOptions, files: Files, credit: str = ""
) -> bytes:
    """The same pages always give the same bytes. Pictures are read from `files`."""
    canvas: Any = PdfCanvas()
    canvas.setTitle(title)
    canvas.setCreator(CREATOR)
    canvas.setAuthor("")
    canvas.setSubject(credit)
    canvas.setKeywords(options.kit_in_words)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", DUPLEX_PREFERENCES.get(options.backs, "Simplex"))
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = Painter(canvas, files)
    for page_index, page in enumerate(pages):
        canvas.setPageSize((page.content.width, page.content.height))
        painter.paint_page(page.content)
        _add_bookmarks(canvas, page, page_index)
        canvas.showPage()
    painter.define_emblems_and_fonts()
    return bytes(canvas.getpdfdata())


def _add_bookmarks(canvas: Any, page: Page, page_index: int) -> None:
    entries = [(label, 1) for label in page.bookmarks]
    if page.opens_part:
        entries.insert(0, (page.opens_part, 0))
    for index, (label, level) in enumerate(entries):
        key = f"{page_index}-{index}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(label, key, level)
