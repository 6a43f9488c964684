"""What the page's scripts fetch from languages/, before the core has started."""

from typing import Any

from cardgen.words.catalogues import read_catalogue
from cardgen.words.language import language_with_code
from cardgen.words.language_files import FOLDER, language_codes

INDEX = "index"
# Among these, any language has a count for each of its plural forms.
TELLING_COUNTS = (1, 2, 0, 3, 5, 11, 100)
AFTER_A_CONTEXT = "\x04"


def names_of_language_files() -> list[str]:
    return [INDEX, *language_codes()]


def language_file_for_the_page(name: str) -> dict[str, Any]:
    """The index has each language's name. A language's own has its sentences, by their English."""
    if name == INDEX:
        return {code: language_with_code(code).name for code in language_codes()}
    path = FOLDER / name / "page.po"
    sentences: dict[str, Any] = {}
    for entry in read_catalogue(path) if path.exists() else ():
        key = f"{entry.msgctxt}{AFTER_A_CONTEXT}{entry.msgid}" if entry.msgctxt else entry.msgid
        sentences[key] = entry.msgstr or {
            count: language_with_code(name).page.ngettext(entry.msgid, entry.msgid_plural, count)
            for count in TELLING_COUNTS
        }
    return sentences
