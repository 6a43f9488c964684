"""Pages into a PDF. Drawing decides nothing: every element already has its place."""

from collections.abc import Iterable

from cardgen.printable.options import PrintOptions
from cardgen.printing.imposing import Page
from cardgen.printing.painter import Painter
from cardgen.printing.pdf_file import Bookmark, PdfFile
from cardgen.reading.files import Files

DUPLEX_PREFERENCES = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def draw_pdf(
    pages: Iterable[Page], title: str, options: PrintOptions, files: Files, credit: str = ""
) -> bytes:
    pdf = PdfFile()
    info = pdf.document.info
    info.title, info.subject, info.keywords = title, credit, options.kit_in_words
    info.creator, info.author = "cardgen", ""
    painter = Painter(pdf, files)
    parts: list[Bookmark] = []
    for page in pages:
        reference = painter.paint_page(page.content)
        if page.opens_part:
            parts.append(Bookmark(page.opens_part, reference, []))
        for label in page.bookmarks:
            parts[-1].children.append(Bookmark(label, reference, []))
    painter.embed_fonts()
    duplex = DUPLEX_PREFERENCES.get(options.backs, "Simplex")
    return pdf.finish(parts, f"/PrintScaling /None /Duplex /{duplex} /DisplayDocTitle true")
