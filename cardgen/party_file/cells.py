"""What cardgen's own text and CSV share: each key as one text, in a form that tells it from a typed one."""

import re
from collections.abc import Sequence

from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.keys import kinds
from cardgen.party_file.characters.labels import REFEREE
from cardgen.party_file.documents import Record
from cardgen.quick_start import regex
from cardgen.reading.node import Node

FORMS_OF_KEYS = {
    "upp": r"[0-9A-Z]{3}-?[0-9A-Z]{3}(?:-[0-9A-Z])?",
    "hits": r"\d+(?:/\d+(?: hits)?)?",
    "skills": r"(?s:.*)-\d\d?",
    "armour": "none|light|full",
    "npc": "yes|no",
}
FORMS_OF_KINDS = {kinds.NUMBER: r"-?(?:\d+|Cr[\d,]+)", kinds.YES_OR_NO: "yes"}
# In a typed file, such a player marks an NPC.
NOT_A_PLAYER = regex(rf"(?i){REFEREE}(?: only)?|.*\bnpcs?\b.*")


def is_as_written(key: str, text: str) -> bool:
    form = FORMS_OF_KEYS.get(key)
    if not form and key in CHARACTER_KEYS:
        form = FORMS_OF_KINDS.get(CHARACTER_KEYS[key].kind)
    return not form or bool(re.fullmatch(form, text))


def record_of_cells(cells: Sequence[Node]) -> Record:
    """Its values stand as they are, unless the same words would mean more in a typed file."""
    record = Record(cells[0].place, list(cells), lines=sorted({cell.line or 0 for cell in cells}))
    texts = {cell.key: str(cell.value) for cell in cells}
    may_mark_an_npc = "npc" not in texts and NOT_A_PLAYER.fullmatch(texts.get("player", ""))
    record.may_be_typed = bool(may_mark_an_npc) or any(cell.inline for cell in cells)
    record.is_verbatim = not record.may_be_typed
    return record
