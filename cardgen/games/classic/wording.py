"""Words that the classic game's cards and pages share. Each rule has one sentence, wherever it stands."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.games.classic.arithmetic import LOWEST_THROW
from cardgen.games.classic.options import ClassicOptions
from cardgen.games.upp_content import HIGHEST_THROW, UppContent
from cardgen.model.armour import NO_ARMOUR
from cardgen.model.upp import PHYSICAL_CHARACTERISTICS
from cardgen.model.weapons import Weapon
from cardgen.printable.phrases import Phrase, Span, as_phrase
from cardgen.typed_text import join_with_and

ABOUT_ATTACKS = "“Hit on” counts skill, but not range or armour. If a weapon has its own card, use that."
ABOUT_BRACKETS = "Use a number in brackets only if cover or the like changes the throw."
SHORT_BLOWS_RULE = "Each blow or run fills a circle, but not in surprise."
BLOWS_RULE = f"{SHORT_BLOWS_RULE} With none left, or to save one, a fighter strikes tired, and"
JACK_OF_ALL_TRADES_GLOSS = "try any skill; add nothing"


class WoundRules(NamedTuple):
    ticking: str
    first_wound: str
    later_wounds: str
    zeros: str


def wound_rules_of(content: UppContent[ClassicOptions]) -> WoundRules:
    scores = [content.label_of(name) for name in PHYSICAL_CHARACTERISTICS]
    return WoundRules(
        ticking="Tick a box for each point on the weapon’s dice, as the round ends.",
        first_wound=(
            f"The first wound thrown for a victim all goes on one score, by a die: 1–2 {scores[0]}, "
            f"3–4 {scores[1]}, 5–6 {scores[2]}. Points left over go on another, by the die again."
        ),
        later_wounds="Later, the victim picks a score for each die and any excess. Wounds change no throws.",
        zeros=_what_zeros_do(content.options.zeros_to_die),
    )


def _what_zeros_do(zeros_to_die: int) -> str:
    if zeros_to_die == 1:
        return "One score all ticked means death."
    unconscious = "One score all ticked means 10 minutes unconscious"
    if zeros_to_die == 2:
        return f"{unconscious}; two, death."
    return f"{unconscious}; two, a serious wound and three hours out; three, death."


def tiring_rule(weapons: Iterable[Weapon]) -> str:
    names: dict[int, list[str]] = {}
    for weapon in dict.fromkeys(weapons):
        if weapon.weakened_dm:
            names.setdefault(-weapon.weakened_dm, []).append(weapon.name.lower())
    costs = [f"{cost} more with {join_with_and(names[cost], 'or')}" for cost in sorted(names)]
    return f"{BLOWS_RULE} needs {'; '.join(costs)}."


def armour_name(kind: str) -> str:
    return "No armour" if kind == NO_ARMOUR else kind.capitalize()


def is_in_doubt(needed: int) -> bool:
    return LOWEST_THROW < needed <= HIGHEST_THROW


def throw_cell(needed: int, has_brackets: bool = True) -> Phrase:
    """A finished throw. A foregone one says so, with the number that later modifiers would start from."""
    if is_in_doubt(needed):
        return as_phrase(f"{needed}+", "strong")
    word = Span("hit", "strong") if needed <= LOWEST_THROW else Span("miss", "italic")
    return (word, Span(_in_brackets(needed), "gloss")) if has_brackets else (word,)


def throw_in_words(needed: int) -> Phrase:
    if is_in_doubt(needed):
        return Span("hit on ", "gloss"), Span(f"{needed}+", "strong_gloss")
    words = "cannot miss" if needed <= LOWEST_THROW else "cannot hit"
    return Span(words, "strong_gloss"), Span(_in_brackets(needed), "gloss")


def _in_brackets(needed: int) -> str:
    return f"\xa0({needed})".replace("-", "−")
