"""Writing characters as stat blocks that read back."""

from cardgen.formats.plain_data import everyone_as_cells
from cardgen.formats.stat_blocks.lines import read_line
from cardgen.formats.stat_blocks.word_kinds import RANK_THEN_NAME
from cardgen.model.money import write_money
from cardgen.model.party import Party
from cardgen.problems import counted

HEADING_KEYS = ("upp", "age", "terms", "cash")
KEYS_IN_CAPITALS = ("upp", "npc")


def write_stat_blocks(party: Party) -> str:
    """The characters alone, with a blank line between."""
    return "\n".join(_write_stat_block(cells) for cells in everyone_as_cells(party))


def _write_stat_block(cells: dict[str, str]) -> str:
    for key in ("cash", "pension"):
        if key in cells:
            cells[key] = write_money(int(cells[key])).replace("−", "-")
    name = cells.pop("name", "")
    facts = {key: cells[key] for key in HEADING_KEYS if key in cells}
    heading = "  ".join([name, *(_fact_in_heading(key, text) for key, text in facts.items())]).strip()
    if "upp" in facts and _heading_reads_back(heading, name, facts):
        lines = [heading]
        labelled = {key: text for key, text in cells.items() if key not in facts}
    else:
        lines = []
        labelled = {"name": name} | cells
    for key, text in labelled.items():
        lines += [f"{_label_for(key)}: {line}".rstrip() for line in text.split("\n")]
    return "\n".join(lines) + "\n"


def _fact_in_heading(key: str, text: str) -> str:
    if key == "age":
        return f"Age {text}"
    if key == "terms":
        return counted(int(text), "term")
    return text


def _heading_reads_back(heading: str, name: str, facts: dict[str, str]) -> bool:
    """A name such as "Agent 123456" would be garbled, and gets a label instead."""
    line = read_line(0, heading)
    has_same_facts = sorted(line.facts) == sorted(facts.items())
    return has_same_facts and line.words == [name] and not line.doubts and not RANK_THEN_NAME.fullmatch(name)


def _label_for(key: str) -> str:
    if key in KEYS_IN_CAPITALS:
        return key.upper()
    return key.replace("_", " ").capitalize()
