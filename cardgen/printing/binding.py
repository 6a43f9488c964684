"""What happens to a drawn PDF: handouts, an attachment, or pictures of its pages."""

import io
from collections.abc import Sequence
from pathlib import Path

from cardgen.formats import attachment
from cardgen.problems import CardgenError

DPI = 200
MOST_PICTURES = 200


def bind(pdf: bytes, handouts: Sequence[Path], carried: str | None, duplex: bool) -> bytes:
    if not handouts and carried is None:
        return pdf
    from pypdf import PdfWriter

    writer = PdfWriter(clone_from=io.BytesIO(pdf))  # appending it would drop the print preferences
    for number, path in enumerate(handouts, 1):
        if duplex and len(writer.pages) % 2:
            writer.add_blank_page()
        handout = attachment.open_pdf(path.read_bytes(), str(path))
        try:
            writer.append(handout, outline_item=f"Handout {number}")
        except Exception:  # pypdf raises many kinds for a damaged file
            raise CardgenError(f"{path}: is damaged, and cannot be appended") from None
    if carried is not None:
        writer.add_attachment(attachment.NAME, carried.encode())
    writer.write(file := io.BytesIO())
    return file.getvalue()


def as_pictures(pdf: bytes, output: Path) -> dict[Path, bytes]:
    import pypdfium2

    pictures = {}
    with pypdfium2.PdfDocument(pdf) as document:
        if len(document) > MOST_PICTURES:
            raise CardgenError(
                f"{output}: {len(document):,} pages is past the limit of {MOST_PICTURES}; write a PDF"
            )
        for number, page in enumerate(document, 1):
            page.render(scale=DPI / 72).to_pil().save(file := io.BytesIO(), "PNG", dpi=(DPI, DPI))
            pictures[output.with_stem(f"{output.stem}-{number}")] = file.getvalue()
    return pictures
