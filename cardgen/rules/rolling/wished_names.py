"""Finding the professions and skills that a roll asks for among the setting's, or their near misses."""

from collections.abc import Collection, Sequence

from cardgen.model.setting import Profession, Setting
from cardgen.model.skills import kin_of
from cardgen.rules.rolling.wishes import Wishes
from cardgen.words.problems import NOWHERE, Report
from cardgen.words.terms import id_of
from cardgen.words.typed_text import closest_spelling
from cardgen.words.voice import Complaint, Option, each_in_quotes


def professions_wished(names: Sequence[str], setting: Setting, report: Report) -> dict[str, Profession]:
    """Those named, or else all of the setting's. One that it lacks is allowed, with a warning."""
    if not names:
        return dict(setting.professions)
    professions = {}
    for typed in names:
        matches = setting.professions_matching(typed)
        if len(matches) == 1:
            professions[matches[0]] = setting.professions[matches[0]]
            continue
        meant = [setting.name_of_profession(one) for one in matches or _nearly_matching(typed, setting)]
        code = "not_in_the_setting_but_near" if meant else "not_in_the_setting"
        with report.about_key("profession"):
            report.warn(NOWHERE, "unknown_profession", problem=_not_found(code, typed, meant))
        professions[typed] = Profession()
    return professions


def _nearly_matching(typed: str, setting: Setting) -> list[str]:
    names = [setting.name_of_profession(one) for one in setting.professions]
    meant = closest_spelling(typed, (*names, *(word for name in names for word in name.split())))
    return setting.professions_matching(meant) if meant else []


def check_wished_skills(
    wishes: Wishes, known: Collection[str], setting_skills: tuple[str, ...], report: Report
) -> None:
    """Warn of skills that are not `known`. A need that no profession can meet is an error."""
    for wish, skills in (("skill", wishes.skill), ("need", wishes.need)):
        for skill in skills:
            if id_of(skill) in known:
                continue
            meant = _near_misses(skill, setting_skills)
            code = "no_skill_of_the_setting_but_near" if meant else "no_skill_of_the_setting"
            problem = _not_found(code, skill, meant)
            with report.about_key(wish):
                if wish == "need" and wishes.method == "quick":
                    report.error(NOWHERE, "unknown_needed_skill", problem=problem)
                else:
                    report.warn(NOWHERE, "unknown_wished_skill", wish=Option(wish), problem=problem)
    report.stop_if_wrong()


def _near_misses(typed: str, known: tuple[str, ...]) -> list[str]:
    meant = closest_spelling(typed, known)
    return [meant] if meant else [skill for skill in known if id_of(skill) in kin_of(typed)]


def _not_found(code: str, typed: str, meant: list[str]) -> Complaint:
    return Complaint(code, typed=typed, meant=each_in_quotes(meant))
