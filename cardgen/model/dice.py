"""Dice to throw, and their exact odds."""

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")


def at_most(target: int) -> Fraction:
    """The chance that 2D shows `target` or less."""
    return Fraction(sum(6 - abs(total - 7) for total in range(2, min(target, 12) + 1)), 36)


def at_least(target: int) -> Fraction:
    return 1 - at_most(target - 1)


def percent(chance: Fraction) -> int:
    return int(chance * 100 + Fraction(1, 2))


class Dice:
    """Everything comes from `random()`, the one method whose sequence Python keeps between versions."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def die(self) -> int:
        return int(self._random() * 6) + 1

    def throw(self) -> int:
        return self.die() + self.die()

    def between(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def chance(self, in_hundred: float) -> bool:
        return self._random() * 100 < in_hundred

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self._random())

    def weighted(self, weights: Mapping[T, float]) -> T:
        left = self._random() * sum(weights.values())
        for option, weight in weights.items():
            left -= weight
            if left < 0:
                return option
        return option
