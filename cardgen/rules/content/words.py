"""How cards and sheets speak of numbers and of a character, in any game."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from cardgen.model.character import LONG_NAME, Character
from cardgen.model.damage import without_damage
from cardgen.model.dice import as_percent
from cardgen.model.weapons import Armoury, Weapon
from cardgen.paper.pieces.phrases import Phrase, Span, Tone, as_phrase, sentence, tick_boxes
from cardgen.words.language_files import services_in_language
from cardgen.words.speaking import say, say_by_count, spoken
from cardgen.words.terms import id_of
from cardgen.words.typed_text import with_a_capital

LONGEST_UNBROKEN = 20  # letters


def as_bonus(number: int) -> str:
    """+2, 0 or −1, with a true minus."""
    if number == 0:
        return "0"
    return f"{number:+}".replace("-", "−")


def as_range(low: int, high: int) -> str:
    """2–5, or 12 alone."""
    if low == high:
        return str(low)
    return f"{low}–{high}"


def chance_cell(chance: Fraction, tone: Tone = "plain") -> Phrase:
    """In 100."""
    return as_phrase(str(as_percent(chance)) if chance else "–", tone)


def unbroken(words: str) -> str:
    """A few words that move to the next line together."""
    if len(words) > LONGEST_UNBROKEN:
        return words
    return words.replace(" ", "\xa0")


def dice_of(weapon: Weapon) -> str:
    """For a table: 1 die, or 3 dice − 3."""
    dice = say_by_count("{count} die", "{count} dice", weapon.damage)
    return with_bonus(dice, weapon.damage_bonus)


def dice_of_wounds(weapon: Weapon) -> str:
    wounds = say_by_count("{count} die of wounds", "{count} dice of wounds", weapon.damage)
    if weapon.damage_bonus < 0:
        return say("{wounds}, less\xa0{points}", wounds=wounds, points=-weapon.damage_bonus)
    if weapon.damage_bonus > 0:
        return say("{wounds}, plus\xa0{points}", wounds=wounds, points=weapon.damage_bonus)
    return wounds


def with_bonus(words: str, bonus: int) -> str:
    """Dexterity + 1, on one line."""
    return f"{words}\xa0{as_bonus(bonus)[0]}\xa0{abs(bonus)}" if bonus else words


def name_of_weapon(item: str, armoury: Armoury) -> str:
    """To open a line that goes on to give its damage."""
    return with_a_capital(without_damage(item) if armoury.damage_is_dice else item)


def with_a_colon(label: str) -> str:
    """And the space after it."""
    return say("{label}:", label=label) + " "


def as_a_list(items: Sequence[str]) -> str:
    """With commas between; or semicolons, where an item has a comma of its own."""
    return (spoken().semicolon if any(", " in item for item in items) else ", ").join(items)


def join_with_dots(*facts: str) -> str:
    """The facts that are there, with dots between."""
    return " · ".join(fact for fact in facts if fact)


def short_name_of(character: Character) -> str:
    """The short name; or of a long name, its first and last words."""
    if character.short_name:
        return character.short_name
    words = character.name.split()
    if len(character.name) > LONG_NAME and len(words) > 2:
        return f"{words[0]} {words[-1]}"
    return character.name


def callings_of(character: Character) -> list[str]:
    """Profession, service and rank, without saying any twice."""
    service = character.service
    if id_of(service) == "other":
        service = say("Civilian")
    callings = [character.profession]
    for calling in (service, character.rank):
        stem = _stems_of_services(spoken().code).get(calling) or calling.casefold().removesuffix("s")
        if stem not in character.profession.casefold():
            callings.append(calling)
    return [calling for calling in callings if calling]


@cache
def _stems_of_services(language: str) -> dict[str, str]:
    return {words["name"]: words.get("stem", "") for words in services_in_language(language).values()}


def facts_about(character: Character) -> list[str]:
    """The callings, and then the terms, age, gender and pronouns. Some may be empty."""
    facts = callings_of(character)
    if character.terms is not None:
        facts.append(unbroken(say_by_count("{count} term", "{count} terms", character.terms)))
    if character.age is not None:
        facts.append(unbroken(say_by_count("age {count}", "age {count}", character.age)))
    return [*facts, character.gender, character.pronouns]


def particulars_of(character: Character) -> str:
    return join_with_dots(*facts_about(character))


def cash_of(character: Character, currency: str) -> str:
    """In the setting's currency, unless it was typed in another. Empty if none is given."""
    if character.cash is None:
        return ""
    return unbroken(spoken().money(character.cash, character.money_units.get("cash", currency)))


def pension_of(character: Character, currency: str) -> Phrase:
    if character.pension is None:
        return ()
    pension = spoken().money(character.pension, character.money_units.get("pension", currency))
    return sentence("**Pension**\xa0{pension} a year", pension=unbroken(pension))


def traits_and_details_of(character: Character) -> list[Phrase]:
    """Each trait with a box for its one use, and each detail with its label."""
    traits: list[Phrase] = [(*tick_boxes(1), Span(f" {trait}")) for trait in character.traits]
    return [*traits, *details_of(character)]


def details_of(character: Character) -> list[Phrase]:
    """A text in lower case runs on from its label, as in "Cares about a twin"."""
    lines: list[Phrase] = []
    for label, detail in character.details.items():
        lead = f"{label} " if detail[:1].islower() else with_a_colon(label)
        lines.append((Span(lead, "strong"), Span(detail) if detail else Span("____", "blank")))
    return lines
