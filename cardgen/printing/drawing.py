"""Pages into a PDF. Drawing decides nothing: every element already has its place."""

import io
import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.lib.utils import asBytes
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cardgen.printable.bundled_fonts import TEXT_FALLBACK
from cardgen.printable.options import PrintOptions
from cardgen.printing.imposing import Page
from cardgen.printing.painter import Painter
from cardgen.reading.files import Files
from cardgen.typeset import fonts
from cardgen.typeset.reportlab_insides import filter_every_stream

CREATOR = "cardgen"
DUPLEX_PREFERENCES = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
COMPRESSION_LEVEL = 3  # zlib's usual 6 takes more than twice as long, for a seventh less


class QuickCompression:
    """A filter for ReportLab's streams."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(asBytes(content), COMPRESSION_LEVEL)


def draw_pdf(
    pages: Iterable[Page], title: str, options: PrintOptions, files: Files, credit: str = ""
) -> bytes:
    """The same pages always give the same bytes. Pictures are read from `files`."""
    with fonts.FONTS_IN_USE:
        canvas = _new_canvas(title, options.backs, credit)
        canvas.setKeywords(options.kit_in_words)
        painter = Painter(canvas, files)
        for page_index, page in enumerate(pages):
            canvas.setPageSize((page.content.width, page.content.height))
            painter.paint_page(page.content)
            _add_bookmarks(canvas, page, page_index)
            canvas.showPage()
        painter.define_emblems()
        return bytes(canvas.getpdfdata())


def _new_canvas(title: str, backs: str, credit: str) -> Any:
    # Without a font of our own to start in, an unembedded Helvetica appears.
    first_font = fonts.load_font(TEXT_FALLBACK)
    pdfmetrics.registerFont(first_font)
    canvas: Any = Canvas(
        io.BytesIO(),
        invariant=True,
        pageCompression=False,
        initialFontName=first_font.fontName,  # type: ignore[arg-type]
        lang="en",
        pdfVersion=(1, 7),  # the first with a preference for two-sided printing
    )
    filter_every_stream(canvas, QuickCompression())
    canvas.setTitle(title)
    canvas.setCreator(CREATOR)
    canvas.setAuthor("")
    canvas.setSubject(credit)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", DUPLEX_PREFERENCES.get(backs, "Simplex"))
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


def _add_bookmarks(canvas: Any, page: Page, page_index: int) -> None:
    entries = [(label, 1) for label in page.bookmarks]
    if page.opens_part:
        entries.insert(0, (page.opens_part, 0))
    for index, (label, level) in enumerate(entries):
        key = f"{page_index}-{index}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(label, key, level)
