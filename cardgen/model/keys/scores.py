"""Reading a character's numbers: a UPP, the six characteristics, or abilities."""

import re
from collections.abc import Mapping, Sequence

from cardgen.model.upp import (
    CHARACTERISTICS,
    HIGHEST_ROLLED,
    SIX_KEYS,
    UPP_DIGITS,
    UPP_LENGTH,
    read_upp,
    write_upp,
)
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.words.problems import Mistake
from cardgen.words.terms import id_of_score, scores_by_spelling
from cardgen.words.typed_text import split_list


def _pattern_for_names_of_scores() -> str:
    """Short ones need a capital, but for the English: "for 3" is not "FOR 3"."""
    names = [name for name, score in scores_by_spelling().items() if score in CHARACTERISTICS]
    short = [name for name in names if name.isupper() and name not in CHARACTERISTICS]
    others = sorted({name.lower() for name in names if name not in short}, key=len, reverse=True)
    in_any_case = "|".join(name.replace(" ", r"\.?[ _]?") for name in others)
    return f"(?:(?i:{in_any_case})|{'|'.join([*short, *map(str.capitalize, short)])})"


SCORE_NAME = _pattern_for_names_of_scores()
DM = r"(?:(?i:dm|mod)[ :]*)?[-+−–±]\d|(?i:dm|mod)[ :]*0"
AFTER_A_SCORE = rf" ?[(\[](?:{DM}|\w{{1,2}})[)\]]|(?: ?/ ?| {{1,4}})(?:{DM})\b| ?/ ?0\b"
NAMED_SCORE = re.compile(
    rf"\b(?P<name>{SCORE_NAME})(?: ?\({SCORE_NAME}\))?(?:[ \t:=.|]{{0,24}}|[ \t]?[-–] ?)"
    rf"(?P<value>\d{{1,2}}|(?<!\w)[A-H])(?![\w'’])(?:{AFTER_A_SCORE})*"
)
WORD_AMONG_SCORES = re.compile(rf"{SCORE_NAME}|\d{{1,2}}|[A-H]|(?i:dm|mod|psi)")

HIGHEST_SCORE = len(UPP_DIGITS) - 1

read_bonus = fields.whole_number(-9, 9)
# Below 0, since STR and DEX may turn out to be abilities.
_read_decimal_characteristic = fields.whole_number(-9, HIGHEST_SCORE)


def read_characteristic(node: Node) -> int:
    typed = fields.read_text(node)
    digit = typed.upper()
    if len(digit) == 1 and digit in UPP_DIGITS:
        tell_of_digits_past_f(digit, node)
        return UPP_DIGITS.index(digit)
    try:
        return _read_decimal_characteristic(node)
    except Mistake:
        raise Mistake("not_a_whole_number", typed=typed, least=0, most=HIGHEST_SCORE) from None


def tell_of_digits_past_f(digits: str, node: Node) -> None:
    """S is more likely a slip for 5 than a score of 26."""
    digit = max(digits)
    if UPP_DIGITS.index(digit) > HIGHEST_ROLLED:
        node.source.report.give_notice(
            node.place,
            "digit_past_f",
            subject=node.key,
            typed=node.text,
            digit=digit,
            score=UPP_DIGITS.index(digit),
        )


def upp_from_six(values: Mapping[str, int]) -> str:
    """The UPP that the six keys make."""
    missing = [key.upper() for key in SIX_KEYS if key not in values]
    if missing:
        raise Mistake("scores_missing", missing=missing)
    if min(values.values()) < 0:
        raise Mistake("score_below_zero")
    return write_upp(values[key] for key in SIX_KEYS)


def is_only_scores(text: str) -> bool:
    """Whether a text holds nothing but the names of scores, small numbers and DMs."""
    return all(WORD_AMONG_SCORES.fullmatch(word) for word in re.findall(r"\w+", NAMED_SCORE.sub(" ", text)))


def read_upp_in_any_form(node: Node, from_spreadsheet: bool) -> str:
    """Six digits together, or six numbers in a list or a text, with or without their names."""
    if isinstance(node.value, list) and len(node.value) == 1:  # [777A77]
        node = node.value[0]
    if isinstance(node.value, dict):
        raise Mistake("upp_is_a_mapping")
    if isinstance(node.value, list):
        return _upp_from_values(fields.list_of(read_characteristic, UPP_LENGTH)(node))
    typed = fields.read_text(node)
    if len(typed) == UPP_LENGTH:
        return _read_digits(node, from_spreadsheet)
    named = {id_of_score(score["name"]).lower(): score["value"] for score in NAMED_SCORE.finditer(typed)}
    if len(named) > 1:
        return upp_from_six({key: read_characteristic(node.with_value(one)) for key, one in named.items()})
    numbers = re.split(r"[ ,/.|;–-]+", typed.strip("[]() "))
    if len(numbers) == UPP_LENGTH:
        return _upp_from_values([read_characteristic(node.with_value(number)) for number in numbers])
    return _read_digits(node, from_spreadsheet)


def _read_digits(node: Node, from_spreadsheet: bool) -> str:
    upp = read_upp(fields.read_text(node), from_spreadsheet)
    tell_of_digits_past_f(upp, node)
    return upp


def _upp_from_values(values: Sequence[int]) -> str:
    return upp_from_six(dict(zip(SIX_KEYS, values, strict=False)))


def read_abilities(node: Node) -> dict[str, int]:
    """A mapping, or text such as "STR -1, DEX +2"."""
    if isinstance(node.value, str):
        bonuses = {}
        for item in split_list(fields.read_text(node)):
            ability = re.fullmatch(r"(.+?):? ?([-+−–]?\d+)", item)
            if not ability:
                raise Mistake("unreadable_abilities", typed=node.value)
            bonuses[ability[1]] = node.with_value(ability[2])
        node = node.with_value(bonuses)
    return fields.mapping_of(read_bonus, len(SIX_KEYS))(node)
