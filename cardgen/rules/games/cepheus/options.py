"""The cepheus game's house rules. Their standard values are in rules.yaml."""

from dataclasses import dataclass

from cardgen.reading import fields
from cardgen.rules.games.game import HouseRule
from cardgen.words.speaking import Message


@dataclass(frozen=True, kw_only=True, eq=False)
class CepheusOptions:
    unskilled: int  # taken off a throw


HOUSE_RULES = {"unskilled": HouseRule(fields.whole_number(0, 6), Message("no skill takes off {value}"))}
