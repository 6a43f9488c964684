"""Skills that do much the same, and a character's level in one."""

from collections.abc import Mapping

from cardgen.words.speaking import spoken
from cardgen.words.terms import id_of

JACK_OF_ALL_TRADES = "jackofalltrades"  # which is never added to a throw
# What one setting's skill is called in others.
KINDRED_SKILLS = (
    ("medical", "healing", "firstaid"),
    ("pilot", "sailing", "driving", "boats"),
    ("mechanical", "repair", "smithing"),
    ("computer", "hacking"),
    ("recon", "stealth", "tracking"),
    ("leader", "command"),
    ("broker", "haggling", "negotiation"),
    ("streetwise", "rumours", "gossip"),
)


def kin_of(skill: str) -> tuple[str, ...]:
    """The ids of the skills that do much the same."""
    return next((kin for kin in KINDRED_SKILLS if id_of(skill) in kin), ())


def level_of_skill(name: str, skills: Mapping[str, int]) -> int | None:
    """The level of a skill in any spelling, or `None` without it."""
    for spelling, level in skills.items():
        if id_of(spelling) == id_of(name):
            return level
    return None


def highest_first(skills: Mapping[str, int]) -> dict[str, int]:
    """And those of one level in the order of the alphabet."""
    in_order = sorted(spoken().in_order(skills), key=lambda name: -skills[name])
    return {name: skills[name] for name in in_order}
