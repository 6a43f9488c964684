"""Reading a character's numbers: a UPP, the six characteristics, or abilities."""

import re
from collections.abc import Mapping

from cardgen.model.character import CHARACTERISTICS
from cardgen.model.upp import UPP_DIGITS, UPP_LENGTH, read_upp, write_upp
from cardgen.problems import Mistake, quoted
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import read_record
from cardgen.typed_text import split_list

SIX_KEYS = tuple(name.lower() for name in CHARACTERISTICS)
CHARACTERISTIC_SYNONYMS = {
    "strength": "str",
    "dexterity": "dex",
    "endurance": "end",
    "intelligence": "int",
    "intellect": "int",
    "education": "edu",
    "social": "soc",
    "social_standing": "soc",
    "social_status": "soc",
}

read_bonus = fields.whole_number(-9, 9)
# Below 0, since STR and DEX may turn out to be abilities.
_read_decimal_characteristic = fields.whole_number(-9, len(UPP_DIGITS) - 1)


def read_characteristic(node: Node) -> int:
    """A number, or one digit of a UPP."""
    typed = fields.read_text(node).upper()
    if len(typed) == 1 and typed in UPP_DIGITS:
        return UPP_DIGITS.index(typed)
    return _read_decimal_characteristic(node)


def upp_from_six(values: Mapping[str, int]) -> str:
    """The UPP that the six keys make."""
    missing = [key.upper() for key in SIX_KEYS if key not in values]
    if missing:
        raise Mistake(f"has no {', '.join(missing)}; give all six characteristics, or none")
    if min(values.values()) < 0:
        raise Mistake("has a characteristic below 0; bonuses for the saves game go under abilities")
    return write_upp(values[key] for key in SIX_KEYS)


def read_upp_in_any_form(node: Node, from_spreadsheet: bool) -> str:
    """Six digits together, six numbers in a list or a text, or a mapping of the six keys."""
    if isinstance(node.value, dict):
        return upp_from_six(
            read_record(node, dict.fromkeys(SIX_KEYS, read_characteristic), CHARACTERISTIC_SYNONYMS)
        )
    if isinstance(node.value, list) and len(node.value) == 1:  # [777A77]
        node = node.value[0]
    if isinstance(node.value, str):
        numbers = re.split(r"[ ,/]+", node.value.strip())
        if len(numbers) == UPP_LENGTH:
            node = node.with_value([node.with_value(number) for number in numbers])
    if isinstance(node.value, list):
        values = fields.list_of(read_characteristic, UPP_LENGTH)(node)
        return upp_from_six(dict(zip(SIX_KEYS, values, strict=False)))
    return read_upp(fields.read_text(node), from_spreadsheet)


def read_abilities(node: Node) -> dict[str, int]:
    """A mapping, or text such as "STR -1, DEX +2"."""
    if isinstance(node.value, str):
        bonuses = {}
        for item in split_list(fields.read_text(node)):
            ability = re.fullmatch(r"(.+?):? ?([-+−–]?\d+)", item)
            if not ability:
                raise Mistake(f"{quoted(node.value)} must be written like STR -1, DEX +2, WIL 0")
            bonuses[ability[1]] = node.with_value(ability[2])
        node = node.with_value(bonuses)
    return fields.mapping_of(read_bonus, len(SIX_KEYS))(node)
