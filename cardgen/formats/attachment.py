"""The party file that a PDF carries."""

import io
import logging
from typing import TYPE_CHECKING

from cardgen import limits
from cardgen.problems import CardgenError

if TYPE_CHECKING:
    from pypdf import PdfReader

NAME = "party.yaml"


def open_pdf(data: bytes, name: str) -> "PdfReader":
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(io.BytesIO(data))
        len(reader.pages)
    except Exception:  # pypdf raises many kinds for a damaged file
        raise CardgenError(f"{name}: is not a PDF that can be read; is it damaged, or locked?") from None
    return reader


def party_in(data: bytes, name: str) -> bytes:
    reader = open_pdf(data, name)
    try:
        carried = reader.attachments.get(NAME)
    except Exception:
        raise CardgenError(f"{name}: the party inside is damaged or too large") from None
    if not carried:
        raise CardgenError(f"{name}: holds no party; only a PDF printed with --attach does")
    if len(carried[0]) > limits.FILE_BYTES:
        raise CardgenError(f"{name}: the party inside is larger than the limit for a file")
    return carried[0]
