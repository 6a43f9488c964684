"""A career's terms, told in sentences."""

from collections.abc import Callable

from cardgen.model.character import YEARS_IN_A_TERM
from cardgen.model.setting import Setting
from cardgen.model.upp import CHARACTERISTICS
from cardgen.rolling.careers.career import STARTING_AGE, Career, Term
from cardgen.typed_text import join_with_and

ENDINGS = {
    "stayed": "",
    "kept on": "They would not let you leave.",
    "left": "Then you left.",
    "let go": "Then they let you go.",
}


def history_of(career: Career, setting: Setting, deed_for: Callable[[str], str]) -> tuple[str, ...]:
    """A line for each term. `deed_for` gives the setting's words for how a skill or a score was gained."""
    lines = []
    for index, term in enumerate(career.terms_served):
        start = STARTING_AGE + index * YEARS_IN_A_TERM
        deeds = []
        if index == 0:
            how = "were drafted into" if career.was_drafted else "joined"
            deeds.append(f"{how} {career.service.joins}")
        if term.nearly_died:
            deeds.append(deed_for("nearly died") or "nearly died")
        elif not (deeds and term.new_rank):
            deeds.append(_what_they_did_in(term, career, setting, deed_for))
        if term.new_rank:
            deeds.append(f"rose to {term.new_rank}")
        sentences = f"You {join_with_and(deeds)}. {ENDINGS[term.ending]}".strip()
        lines.append(f"{start}–{start + YEARS_IN_A_TERM}: {sentences}")
    return tuple(lines)


def _what_they_did_in(term: Term, career: Career, setting: Setting, deed_for: Callable[[str], str]) -> str:
    """It accounts for a skill that they still have, or else for a score that rose."""
    skills = [gain.name for gain in term.gains if gain.name in career.skills]
    scores = [gain.name for gain in term.gains if gain.name in CHARACTERISTICS and gain.change > 0]
    for name in (*skills, *scores, "nothing"):
        if deed := deed_for(name):
            return deed
    glosses = filter(None, map(setting.gloss_for, skills))
    return next((f"learned to {gloss}" for gloss in glosses), "served quietly")
