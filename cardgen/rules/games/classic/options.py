"""The classic game's house rules. Their standard values are in rules.yaml."""

from dataclasses import dataclass

from cardgen.reading import fields
from cardgen.rules.games.game import HouseRule
from cardgen.rules.games.upp_game import ZEROS_TO_DIE
from cardgen.words.speaking import Message


@dataclass(frozen=True, kw_only=True, eq=False)
class ClassicOptions:
    characteristic_dms: bool
    characteristic_throws: bool
    zeros_to_die: int


HOUSE_RULES = {
    "characteristic_dms": HouseRule(fields.read_yes_or_no, Message("no DMs from characteristics")),
    "characteristic_throws": HouseRule(fields.read_yes_or_no, Message("no characteristic throws")),
    "zeros_to_die": ZEROS_TO_DIE,
}
