"""A PDF file, as ReportLab's objects. Its canvas is passed over, which would be a tenth of a small run."""

import zlib
from itertools import pairwise
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject

COMPRESSION_LEVEL = 1  # zlib's usual 6 takes three times as long, for a fifth less


class Bookmark(NamedTuple):
    title: str
    page: str  # its reference
    children: list["Bookmark"]


class PdfObject(PDFObject):
    """A dictionary that can be referred to before its entries, in PDF's own notation, are known."""

    def __init__(self, document: Any, entries: str, stream: bytes = b"") -> None:
        self.entries = entries
        self._stream = stream and b"\nstream\n%b\nendstream" % stream
        number, _ = document.idToObjectNumberAndVersion[document.Reference(self).name]
        self.reference = f"{number} 0 R"

    def format(self, document: Any) -> bytes:
        return f"<< {self.entries} >>".encode() + self._stream


class PdfFile:
    """The same calls always give the same bytes."""

    def __init__(self) -> None:
        # 1.7 is the first version with a preference for two-sided printing.
        document: Any = PDFDocument(invariant=True, pdfVersion=(1, 7), lang="en")
        self.document = document
        self._page_tree = document.Catalog.Pages = self.add_object()
        self._pages: list[str] = []

    def add_object(self, entries: str = "") -> PdfObject:
        return PdfObject(self.document, entries)

    def add_stream(self, content: bytes, **entries: object) -> str:
        """Its reference. It is compressed now, so that a large deck is never all in memory."""
        if "Filter" not in entries:
            content, entries["Filter"] = zlib.compress(content, COMPRESSION_LEVEL), "/FlateDecode"
        written = " ".join(f"/{name} {value}" for name, value in entries.items())
        return PdfObject(self.document, f"{written} /Length {len(content)}", content).reference

    def add_page(self, width: float, height: float, operators: str, resources: str) -> str:
        box = f"/MediaBox [0 0 {width:.4f} {height:.4f}]"
        content = f"/Resources {resources} /Contents {self.add_stream(operators.encode())}"
        page = self.add_object(f"/Type /Page /Parent {self._page_tree.reference} {box} {content}")
        self._pages.append(page.reference)
        return page.reference

    def finish(self, bookmarks: list[Bookmark], preferences: str) -> bytes:
        self._page_tree.entries = f"/Type /Pages /Count {len(self._pages)} /Kids [{' '.join(self._pages)}]"
        self.document.Catalog.ViewerPreferences = self.add_object(preferences)
        outline = self.document.Catalog.Outlines = self.add_object("/Type /Outlines")
        self._add_bookmarks(bookmarks, outline)
        self.document.info.digest(self.document.signature)
        return bytes(self.document.format())

    def _add_bookmarks(self, bookmarks: list[Bookmark], parent: PdfObject) -> None:
        if not bookmarks:
            return
        items = [self.add_object(f"/Parent {parent.reference}") for _ in bookmarks]
        count = len(items) + sum(len(bookmark.children) for bookmark in bookmarks)
        parent.entries += f" /Count {count} /First {items[0].reference} /Last {items[-1].reference}"
        for item, (title, page, children) in zip(items, bookmarks, strict=True):
            item.entries += f" /Title <feff{title.encode('utf-16-be').hex()}> /Dest [{page} /Fit]"
            self._add_bookmarks(children, item)
        for earlier, later in pairwise(items):
            earlier.entries += f" /Next {later.reference}"
            later.entries += f" /Prev {earlier.reference}"
