"""A PDF's pages as PNG pictures."""

import io
import threading

from cardgen import limits
from cardgen.printable.paper import INCH
from cardgen.problems import CardgenError

DOTS_PER_INCH = 200
_PDFIUM_LOCK = threading.Lock()  # PDFium may be used by only one thread at a time


def pictures_of_pages(pdf: bytes) -> list[bytes]:
    """The content of a PNG file for each page."""
    import pypdfium2

    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        if len(document) > limits.PNG_PAGES:
            raise CardgenError(
                f"{len(document):,} pages is past the limit of {limits.PNG_PAGES} pictures; write a PDF"
            )
        pngs = []
        for page in document:
            bitmap = page.render(scale=DOTS_PER_INCH / INCH)
            png = io.BytesIO()
            bitmap.to_pil().save(png, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH))
            bitmap.close()  # here, under the lock, and not whenever it is collected
            pngs.append(png.getvalue())
        return pngs
