"""Where two marks give one thing two values, the one with the higher standing is taken, or else neither."""

from collections.abc import Iterator

from cardgen.files.importing.more_scores import key_of_score
from cardgen.files.importing.text.facts import has_scores
from cardgen.files.importing.text.lines import Line
from cardgen.files.importing.text.marks import NPC, Mark
from cardgen.files.importing.word_kinds import VOCABULARY
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.money import SUMS, read_money
from cardgen.model.upp import SIX_KEYS, read_upp, values_in_upp
from cardgen.words.problems import Mistake
from cardgen.words.terms import id_of

KEYS_THAT_ADD_UP = ("name", "profession", "terms", "armour")
GIVEN_ONCE = {name for name, key in CHARACTER_KEYS.items() if key.kind.is_brief} - set(KEYS_THAT_ADD_UP)


def without_other_times(marks: list[Mark], lines: list[Line]) -> list[Mark]:
    """A line whose scores give way to others tells of another time, and so does all else on it.

    So do a few scores beside a whole set, such as those in a table of wounds.
    """
    sets = [line for line in lines if has_scores(line.marks)]
    strays = [one for line in lines if line not in sets for one in line.marks if _is_one_of_the_six(one)]
    if any(len(six_on(line)) == len(SIX_KEYS) for line in sets) and len(strays) < len(SIX_KEYS):
        marks = [one for one in marks if one not in strays]
    standing, _ = without_losers([one for one in marks if one.key == "upp"])
    earlier = [
        line
        for line in sets
        if standing and any(one.key == "upp" and one not in standing for one in line.marks)
    ]
    dropped = {one for line in earlier for one in line.marks if one.key not in ("name", NPC)}
    return [one for one in marks if one not in dropped]


def _is_one_of_the_six(one: Mark) -> bool:
    return one.key == "upp" and key_of_score(one.label) in SIX_KEYS


def six_on(line: Line) -> dict[str, str]:
    """Whichever of the six scores it gives, by name or in a UPP."""
    return {subject: value for one in line.marks for subject, value in _claims_of(one) if subject in SIX_KEYS}


def without_losers(marks: list[Mark]) -> tuple[list[Mark], list[tuple[Mark, Mark]]]:
    """Those that stand, and a pair for each tie. The scores stand or fall together."""
    by_subject: dict[str, list[tuple[Mark, str]]] = {}
    for one in marks:
        for subject, value in _claims_of(one):
            by_subject.setdefault(subject, []).append((one, value))
    losers: set[Mark] = set()
    ties: dict[str, tuple[Mark, Mark]] = {}
    for subject, claims in by_subject.items():
        # Level 0 beside a higher one was their basic training.
        rivals = [claim for claim in claims if claim[1] != "0" or not subject.startswith("skill ")] or claims
        highest = max(one.standing for one, _ in rivals)
        best = {value: one for one, value in reversed(rivals) if one.standing == highest}
        if len(best) > 1:
            first, second, *_ = sorted(best.values(), key=lambda one: one.words.start)
            ties.setdefault("upp" if first.key == "upp" else subject, (first, second))
        losers |= {one for one, value in claims if len(best) > 1 or value not in best}
    standing = [one for one in marks if one not in losers]
    if "upp" in ties or not _are_enough([one for one in standing if one.key == "upp"]):
        standing = [one for one in standing if one.key != "upp"]
    return standing, list(ties.values())


def _are_enough(scores: list[Mark]) -> bool:
    """One or two may be a throw's."""
    return has_scores(scores) or any(one.standing for one in scores)


def _claims_of(one: Mark) -> Iterator[tuple[str, str]]:
    """What it gives a value for, and that value in one spelling."""
    try:
        if one.key == "skills" and one.label:
            yield f"skill {id_of(one.label)}", one.level
        elif one.key == "upp" and one.label:
            may_be_a_seventh = VOCABULARY.is_one_of(one.label, "social_scores")  # RES is also Spanish for END
            subject = one.label.casefold() if may_be_a_seventh else key_of_score(one.label)
            yield subject, str(int(one.text, 10 if one.text.isdecimal() else 36))
        elif one.key == "upp":
            yield from zip(SIX_KEYS, map(str, values_in_upp(read_upp(one.text, False))), strict=True)
        elif one.key in SUMS:
            yield one.key, str(read_money(one.text).amount)
        elif one.key in GIVEN_ONCE:
            yield one.key, one.text.casefold()[: 1 if one.key == "gender" else None]
    except (Mistake, ValueError):  # which is told when the value is read
        yield one.key, one.text
