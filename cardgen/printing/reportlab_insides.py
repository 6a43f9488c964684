"""All that cardgen does with ReportLab's private attributes."""

import hashlib
import io
import zlib
from typing import Any

from reportlab.lib.utils import asBytes
from reportlab.pdfbase.pdfdoc import PDFDictionary
from reportlab.pdfgen.canvas import Canvas


class QuickCompression:
    """A filter for streams. `pageCompression` would add ASCII85, and zlib's usual effort saves little."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(asBytes(content), level=1)


class PdfCanvas(Canvas):
    """A canvas whose only fonts are those that are added to it."""

    _doc: Any

    def __init__(self) -> None:
        # PDF 1.7 is the first with a preference for two-sided printing.
        super().__init__(io.BytesIO(), invariant=True, pageCompression=False, lang="en", pdfVersion=(1, 7))
        self._doc.defaultStreamFilters = [QuickCompression()]

    def _make_preamble(self) -> None:
        self._preamble = ""  # ReportLab's own would bring in an unembedded Helvetica

    def reference_to(self, entries: dict[str, Any]) -> Any:
        return self._doc.Reference(PDFDictionary(entries))

    def add_font(self, name: str, entries: dict[str, Any]) -> None:
        self._doc.idToObject["BasicFonts"].dict[name] = self.reference_to(entries)


class JpegFile:
    """What `drawImage` embeds as it is, without Pillow."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self._content)

    def __str__(self) -> str:
        """Pictures of one name are embedded once."""
        return hashlib.sha256(self._content).hexdigest()
