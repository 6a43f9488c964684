"""The party file that a PDF carries."""

from cardgen import limits
from cardgen.printing.binding import open_pdf
from cardgen.problems import Place, error_at

ATTACHMENT_NAME = "party.yaml"


def attached_party_file(pdf: bytes, name: str | None) -> bytes:
    """The content of the party file inside a PDF."""
    reader = open_pdf(pdf, name)
    try:
        attachments = reader.attachments.get(ATTACHMENT_NAME)
    except Exception:  # pypdf raises many kinds for a damaged file
        raise error_at(Place(name), "the party inside is damaged or too large") from None
    if not attachments:
        raise error_at(Place(name), "holds no party; only a PDF printed with `attach` does")
    if len(attachments[0]) > limits.FILE_BYTES:
        raise error_at(Place(name), "the party inside is larger than the limit for a file")
    return attachments[0]
