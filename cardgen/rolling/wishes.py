"""Settling what a roll is asked for, and finding what it names among the setting's professions and skills."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardgen.model.party import Party
from cardgen.model.setting import Profession, Setting
from cardgen.model.skills import kin_of, known_as
from cardgen.model.wishes import CAREER_WISHES, EDITIONS, AskedWishes
from cardgen.problems import NOWHERE, Report
from cardgen.typed_text import closest_spelling, join_with_and
from cardgen.wording.quoting import quoted
from cardgen.wording.voice import Option


@dataclass(kw_only=True, eq=False, repr=False)
class Wishes:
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
    beasts: int = 0


def settle_wishes(party: Party, asked: AskedWishes, methods: Collection[str], report: Report) -> Wishes:
    values = _still_in_force(party.wishes or AskedWishes(), asked)
    values.update(asked)
    career_wishes = [key for key in CAREER_WISHES if key in values]
    if career_wishes:
        values.setdefault("method", "career")
    wishes = Wishes(**values)

    if wishes.method not in methods:
        game = party.rules.game
        report.error(NOWHERE, "method_not_in_game", game=game, methods=methods, method=wishes.method)
    elif career_wishes and wishes.method != "career":
        report.error(NOWHERE, "wish_needs_a_career", wish=Option(career_wishes[0]), method=wishes.method)
    elif wishes.method == "career" and wishes.profession:
        report.error(NOWHERE, "profession_with_a_career")
    elif wishes.method == "career" and not party.setting.careers:
        report.error(NOWHERE, "setting_without_careers")
    return wishes


def _still_in_force(recorded: AskedWishes, asked: AskedWishes) -> dict[str, Any]:
    """Asking for another way of rolling drops the wishes of the old way."""
    dropped = {"seed", "npcs", "beasts"}  # which are only a record
    if asked.get("method") == "career" or any(key in asked for key in CAREER_WISHES):
        dropped |= {"method", "profession"}
    elif "method" in asked or "profession" in asked:
        dropped |= set(CAREER_WISHES)
        if recorded.get("method") == "career":
            dropped.add("method")
    return {key: value for key, value in recorded.items() if key not in dropped}


def professions_wished(names: Sequence[str], setting: Setting, report: Report) -> dict[str, Profession]:
    """Those named, or else all of the setting's. One that it lacks is allowed, with a warning."""
    if not names:
        return dict(setting.professions)
    professions = {}
    for typed in names:
        matches = _professions_matching(typed, setting)
        if len(matches) == 1:
            professions[matches[0]] = setting.professions[matches[0]]
            continue
        suggestion = _suggestion(matches or _professions_nearly_matching(typed, setting))
        with report.about_key("profession"):
            report.warn(NOWHERE, "unknown_profession", typed=typed, suggestion=suggestion)
        professions[typed] = Profession()
    return professions


def _professions_matching(typed: str, setting: Setting) -> list[str]:
    """The one of that name; or else those with it as one of their words, as "Ship's doctor" has "Doctor"."""
    wanted = {known_as(typed), known_as(typed).removesuffix("s")}
    whole = [name for name in setting.professions if known_as(name) in wanted]
    if whole:
        return whole[:1]
    return [name for name in setting.professions if wanted.intersection(map(known_as, name.split()))]


def _professions_nearly_matching(typed: str, setting: Setting) -> list[str]:
    words = [word for name in setting.professions for word in name.split()]
    meant = closest_spelling(typed, (*setting.professions, *words))
    return _professions_matching(meant, setting) if meant else []


def check_wished_skills(
    wishes: Wishes, known: Collection[str], setting_skills: tuple[str, ...], report: Report
) -> None:
    for wish, skills in (("skill", wishes.skill), ("need", wishes.need)):
        for skill in skills:
            if known_as(skill) in known:
                continue
            suggestion = _suggestion(_near_misses(skill, setting_skills))
            with report.about_key(wish):
                if wish == "need" and wishes.method == "quick":
                    report.error(NOWHERE, "unknown_needed_skill", typed=skill, suggestion=suggestion)
                else:
                    report.warn(
                        NOWHERE, "unknown_wished_skill", wish=Option(wish), typed=skill, suggestion=suggestion
                    )
    report.stop_if_wrong()


def _near_misses(typed: str, known: tuple[str, ...]) -> list[str]:
    meant = closest_spelling(typed, known)
    return [meant] if meant else [skill for skill in known if known_as(skill) in kin_of(typed)]


def _suggestion(names: list[str]) -> str:
    if not names:
        return ""
    return f" (did you mean {join_with_and([quoted(name) for name in names], 'or')}?)"
