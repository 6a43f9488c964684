"""A finished career becomes a character."""

from cardgen.model.character import Character
from cardgen.model.skills import highest_first
from cardgen.model.upp import write_upp
from cardgen.rolling.careers.career import Career

FREE_TRADER_YEARS_OWED = 40
YEARS_PAID_BY_A_REPEAT = 10
STRENGTH_OF_A_BRUISER = 8
GIVEN_ONLY_ONCE = {"TAS": "TAS membership", "Scout Ship": "Scout Ship"}  # a second is wasted
# The Other service has no ranks, so its people are known by their best skill.
PROFESSIONS_BY_SKILL = {
    "Gambling": "Gambler",
    "Forgery": "Forger",
    "Brawling": "Bruiser",
    "Streetwise": "Fixer",
    "Bribery": "Go-between",
    "Medical": "Back-street doctor",
    "Mechanical": "Tinker",
    "Electronics": "Safecracker",
}


def veteran_of(career: Career, history: tuple[str, ...] = ()) -> Character:
    """The character who has mustered out, as yet without a name."""
    return Character(
        profession=profession_after(career),
        service=career.service.name,
        rank=career.rank_name,
        upp=write_upp(career.characteristics.values()),
        age=career.age,
        terms=career.terms,
        skills=highest_first(career.skills),
        gear=tuple(_benefit_as_gear(benefit, count) for benefit, count in career.benefits.items()),
        cash=career.cash or None,
        pension=career.pension,
        history=history,
    )


def profession_after(career: Career) -> str:
    """What a veteran is called."""
    if career.rank:
        return f"{career.service.ranked} {career.rank_name}"
    if career.service.name == "Other":
        for skill, _ in career.skills.most_common():
            is_too_weak = skill == "Brawling" and career.characteristics["STR"] < STRENGTH_OF_A_BRUISER
            if skill in PROFESSIONS_BY_SKILL and not is_too_weak:
                return PROFESSIONS_BY_SKILL[skill]
    return career.service.unranked


def _benefit_as_gear(benefit: str, count: int) -> str:
    if benefit == "Free Trader":
        years_owed = FREE_TRADER_YEARS_OWED - YEARS_PAID_BY_A_REPEAT * (count - 1)
        if years_owed <= 0:
            return "Free Trader (paid off)"
        return f"Free Trader ({years_owed} years owed)"
    if benefit in GIVEN_ONLY_ONCE:
        return GIVEN_ONLY_ONCE[benefit]
    if count > 1:
        return f"{benefit} ×{count}"
    return benefit
