"""The `fair` wish, which keeps a party's totals near each other."""

from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple


class FairTotals(NamedTuple):
    """How far apart totals may be, and the range that the first one must fall in."""

    spread: int
    least: int
    most: int


class FairRange:
    """The totals that the next character may have. It closes in as seats are taken."""

    def __init__(self, totals: FairTotals, seated_totals: Sequence[int]) -> None:
        self.spread, self.least, self.most = totals
        if not seated_totals:
            return
        if max(seated_totals) - min(seated_totals) <= self.spread:
            self.least = max(seated_totals) - self.spread
            self.most = min(seated_totals) + self.spread
        else:  # the party was edited by hand, so aim for its middle
            self.least = median_low(seated_totals) - self.spread // 2
            self.most = self.least + self.spread

    def allows_total(self, total: int) -> bool:
        """Whether this total is near enough to all the others."""
        return self.least <= total <= self.most

    def add_total(self, total: int) -> None:
        """Narrow the range for a character just seated."""
        self.least = max(self.least, total - self.spread)
        self.most = min(self.most, total + self.spread)
