"""Settling what a roll is asked for, from a party's recorded wishes and from new ones."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen.model.party import Party
from cardgen.model.wishes import EDITIONS, AskedWishes
from cardgen.problems import NOWHERE, Report

CAREER_WISHES = ("service", "terms", "edition")


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """The wishes for one roll, with defaults for the rest."""

    seed: int | None = None
    method: str = "quick"
    profession: tuple[str, ...] = ()
    skill: Mapping[str, int] = field(default_factory=dict)  # for everyone
    need: Mapping[str, int] = field(default_factory=dict)  # for someone
    service: tuple[str, ...] = ()
    terms: tuple[int, int] | None = None
    edition: str = EDITIONS[0]
    fair: bool = False
    equip: bool = True
    bonds: bool = False
    npcs: int = 0


def settle_wishes(party: Party, asked: AskedWishes, methods: Collection[str], report: Report) -> Wishes:
    """The recorded wishes, under those just asked for. `methods` are the ones that the game has."""
    values = _still_in_force(party.wishes or AskedWishes(), asked)
    values.update(asked)
    career_wishes = [key for key in CAREER_WISHES if key in values]
    if career_wishes:
        values.setdefault("method", "career")
    wishes = Wishes(**values)

    if wishes.method not in methods:
        only = f"{party.rules.game} has only the {' or '.join(methods)} method"
        report.error(NOWHERE, f"{only}, so the {wishes.method} method cannot be used")
    elif career_wishes and wishes.method != "career":
        report.error(NOWHERE, f"`{career_wishes[0]}` belongs to `method` career, not {wishes.method}")
    elif wishes.method == "career" and wishes.profession:
        report.error(NOWHERE, "a career gives its own profession; use `service` in place of `profession`")
    elif wishes.method == "career" and not party.setting.careers:
        advice = "use `method` quick or array, or a setting that extends space"
        report.error(NOWHERE, f"the careers are six star-faring services, which this setting lacks; {advice}")
    return wishes


def _still_in_force(recorded: AskedWishes, asked: AskedWishes) -> dict[str, Any]:
    """Asking for another way of rolling drops the wishes of the old way."""
    dropped = {"seed", "npcs"}  # which are only a record
    if asked.get("method") == "career" or any(key in asked for key in CAREER_WISHES):
        dropped |= {"method", "profession"}
    elif "method" in asked or "profession" in asked:
        dropped |= set(CAREER_WISHES)
        if recorded.get("method") == "career":
            dropped.add("method")
    return {key: value for key, value in recorded.items() if key not in dropped}
