"""The roll-under game's house rules. Their standard values are in rules.yaml."""

from dataclasses import dataclass

from cardgen.reading import fields
from cardgen.rules.games.game import HouseRule
from cardgen.rules.games.upp_game import ZEROS_TO_DIE
from cardgen.words.speaking import Message


@dataclass(frozen=True, kw_only=True, eq=False)
class RollUnderOptions:
    equal_succeeds: bool
    rotation: bool
    zeros_to_die: int
    bleeding: bool


HOUSE_RULES = {
    "equal_succeeds": HouseRule(fields.read_yes_or_no, Message("an equal throw fails")),
    "rotation": HouseRule(fields.read_yes_or_no, Message("no rotation")),
    "zeros_to_die": ZEROS_TO_DIE,
    "bleeding": HouseRule(fields.read_yes_or_no, Message("bleeding")),
}
