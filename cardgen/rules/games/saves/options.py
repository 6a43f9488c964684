"""The saves game's house rules. Their standard values are in rules.yaml."""

from dataclasses import dataclass

from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.rules.games.game import HouseRule
from cardgen.words.problems import Mistake
from cardgen.words.speaking import Message
from cardgen.words.typed_text import normal_key

MOST_ABILITIES = 6
LONGEST_NAME = 12


@dataclass(frozen=True, kw_only=True, eq=False)
class SavesOptions:
    save: int
    advantage: int
    abilities: tuple[str, ...]
    at_zero: str
    grip: bool
    initiative: str
    slots: int


def _read_ability_names(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, str) and normal_key(node.value) in {"none", *fields.NO}:
        return ()
    names = fields.list_of(fields.read_text, MOST_ABILITIES)(node)
    has_repeats = len({name.casefold() for name in names}) < len(names)
    if has_repeats or any(len(name) > LONGEST_NAME for name in names):
        raise Mistake("unusable_ability_names", limit=LONGEST_NAME)
    return names


HOUSE_RULES = {
    "save": HouseRule(fields.whole_number(2, 15), Message("saves on {value}+")),
    "advantage": HouseRule(fields.whole_number(2, 15), Message("advantage on {value}+")),
    "abilities": HouseRule(_read_ability_names, Message("abilities: {value}")),
    "at_zero": HouseRule(
        fields.one_of(("save", "dead", "mercy")),
        {"dead": Message("at 0 Hits: dead"), "mercy": Message("at 0 Hits: mercy")},
    ),
    "grip": HouseRule(fields.read_yes_or_no, Message("Grip")),
    "initiative": HouseRule(
        fields.one_of(("simultaneous", "sides")), {"sides": Message("initiative by sides")}
    ),
    "slots": HouseRule(fields.whole_number(1, 20), Message("{value} item slots")),
}
