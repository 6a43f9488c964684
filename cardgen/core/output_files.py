"""The files that a PDF is saved as: itself, or a picture of each page."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.printing.page_pictures import pictures_of_pages
from cardgen.problems import error_in_file

PRINTED_ENDINGS = (".pdf", ".png")


def check_output_ending(output: Path, endings: Sequence[str] = PRINTED_ENDINGS) -> None:
    """Refuse an output's name before any work is done."""
    if output.suffix.lower() not in endings:
        raise error_in_file(output, f"the output must end in {' or '.join(endings)}")


def files_for_pdf(pdf: bytes, output: Path) -> dict[Path, bytes]:
    """Each file's content, by its path. Pictures are numbered from STEM-1.png."""
    if output.suffix.lower() != ".png":
        return {output: pdf}
    pictures = pictures_of_pages(pdf)
    return {output.with_stem(f"{output.stem}-{number}"): png for number, png in enumerate(pictures, 1)}
