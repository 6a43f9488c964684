"""A finished career becomes a character, with its terms told in sentences."""

from collections.abc import Callable

from cardgen.model.character import YEARS_IN_A_TERM, Character
from cardgen.model.setting import Setting
from cardgen.model.skills import highest_first
from cardgen.model.upp import CHARACTERISTICS, write_upp
from cardgen.rules.rolling.careers.career import STARTING_AGE, Career, Term
from cardgen.rules.rolling.careers.career_words import CareerWords, career_words_in
from cardgen.words.language import IN_ENGLISH
from cardgen.words.speaking import Message, say, spoken
from cardgen.words.typed_text import with_a_capital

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
ENDINGS = {
    "stayed": "",
    "kept on": Message("They would not let you leave."),
    "left": Message("Then you left."),
    "let go": Message("Then they let you go."),
}


def veteran_of(career: Career, words: CareerWords) -> Character:
    """The character who has mustered out. Until they have a name, their profession is the English one."""
    return Character(
        profession=profession_after(career, career_words_in(IN_ENGLISH), is_feminine=False),
        service=words.name_of_service(career.service.key),
        upp=write_upp(career.characteristics.values()),
        age=career.age,
        terms=career.terms,
        skills=highest_first({spoken().name_for(skill): level for skill, level in career.skills.items()}),
        gear=tuple(_benefit_as_gear(benefit, count) for benefit, count in career.benefits.items()),
        cash=career.cash or None,
        pension=career.pension,
    )


def profession_after(career: Career, words: CareerWords, is_feminine: bool) -> str:
    """What a veteran is called."""
    for skill, _ in career.skills.most_common() if career.service.key == "other" else ():
        is_too_weak = skill == "Brawling" and career.characteristics["STR"] < STRENGTH_OF_A_BRUISER
        if skill in PROFESSIONS_BY_SKILL and not is_too_weak:
            return words.profession(PROFESSIONS_BY_SKILL[skill], is_feminine)
    return words.veteran(career.service.key, career.rank_name, is_feminine)


def _benefit_as_gear(benefit: str, count: int) -> str:
    name = spoken().name_for(GIVEN_ONLY_ONCE.get(benefit, benefit))
    if benefit == "Free Trader":
        years_owed = FREE_TRADER_YEARS_OWED - YEARS_PAID_BY_A_REPEAT * (count - 1)
        if years_owed <= 0:
            return say("{ship} (paid off)", ship=name)
        return say("{ship} ({years} years owed)", ship=name, years=years_owed)
    if count > 1 and benefit not in GIVEN_ONLY_ONCE:
        return f"{name} ×{count}"
    return name


def history_of(
    career: Career, words: CareerWords, is_feminine: bool, setting: Setting, deed_for: Callable[[str], str]
) -> tuple[str, ...]:
    """A line for each term. `deed_for` gives the setting's words for how a skill or a score was gained."""
    lines = []
    for index, term in enumerate(career.terms_served):
        deeds = []
        if index == 0:
            deeds.append(words.how_they_joined(career.service.key, career.was_drafted))
        if term.nearly_died:
            deeds.append(deed_for("nearly died") or say(Message("nearly died", "deed")))
        elif not (deeds and term.new_rank):
            deeds.append(_what_they_did_in(term, career, setting, deed_for))
        if term.new_rank:
            rank = words.rank_in_a_sentence(career.service.key, term.new_rank, is_feminine)
            deeds.append(say(Message("rose to {rank}", "deed"), rank=rank))
        story = with_a_capital(say("You {deeds}.", deeds=spoken().listed(deeds)))
        start = STARTING_AGE + index * YEARS_IN_A_TERM
        ages = say("{label}:", label=f"{start}–{start + YEARS_IN_A_TERM}")
        line = f"{ages} {story} {say(ENDINGS[term.ending])}"
        lines.append(" ".join(line.split()))  # with plain spaces, as it will be read back
    return tuple(lines)


def _what_they_did_in(term: Term, career: Career, setting: Setting, deed_for: Callable[[str], str]) -> str:
    """It accounts for a skill that they still have, or else for a score that rose."""
    skills = [gain.name for gain in term.gains if gain.name in career.skills]
    scores = [gain.name for gain in term.gains if gain.name in CHARACTERISTICS and gain.change > 0]
    for name in (*skills, *scores, "nothing"):
        if deed := deed_for(name):
            return deed
    glosses = filter(None, map(setting.gloss_for, skills))
    learned = (say(Message("learned to {gloss}", "deed"), gloss=gloss) for gloss in glosses)
    return next(learned, say(Message("served quietly", "deed")))
