"""Classic: two dice plus modifiers, to reach the referee's number."""

from typing import ClassVar

from cardgen.games.classic.content import ClassicContent
from cardgen.games.classic.options import HOUSE_RULES, ClassicOptions
from cardgen.games.classic.rolling import ClassicCareers
from cardgen.games.upp_games import UppGame
from cardgen.rolling.upp_methods import ArrayMethod, QuickMethod


class Classic(UppGame):
    """The classic game."""

    name = "classic"
    options_type = ClassicOptions
    house_rules = HOUSE_RULES
    content_type = ClassicContent
    methods: ClassVar = {"quick": QuickMethod, "array": ArrayMethod, "career": ClassicCareers}
    blank_methods = ("array", "quick")
