"""Who may read a key or a piece."""

from enum import Enum


class Audience(Enum):
    """Each may read all that those above it may."""

    EVERYONE = 1
    PLAYER = 2  # the character's own
    REFEREE = 3

    def may_read(self, meant_for: "Audience") -> bool:
        return self.value >= meant_for.value


EVERYONE, PLAYER, REFEREE = Audience
