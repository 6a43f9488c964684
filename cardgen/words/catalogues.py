"""Reading a gettext catalogue: a language's paper.po, or its page.po."""

import gettext
import io
import re
from pathlib import Path
from typing import Any

PLACE_FOR_A_VALUE = re.compile(r"\{[^{}]*\}|`\w+`")


def read_catalogue(path: Path) -> Any:
    """As polib gives it, with only the sentences that can be used. The rest stay English."""
    import polib  # a run in English needs none of it

    catalogue = polib.pofile(str(path))
    catalogue[:] = [entry for entry in catalogue.translated_entries() if has_the_same_places(entry)]
    return catalogue


def translations_in(path: Path) -> gettext.NullTranslations:
    if not path.exists():
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(read_catalogue(path).to_binary()))


def has_the_same_places(entry: Any) -> bool:
    """As its English has. Where the English for one names no count, a translation need not."""
    needed = set(PLACE_FOR_A_VALUE.findall(entry.msgid))
    allowed = needed | set(PLACE_FOR_A_VALUE.findall(entry.msgid_plural))
    forms = entry.msgstr_plural.values() or [entry.msgstr]
    return all(needed <= set(PLACE_FOR_A_VALUE.findall(form)) <= allowed for form in forms)
