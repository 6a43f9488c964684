"""Small turns of phrase that cards and sheets share."""

from cardgen.model import money
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.printable import BLANK, Phrase, Span, Tone, boxes, joined, phrase
from cardgen.problems import counted

LONG_NAME = 40


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def bonus(number: int) -> str:
    return signed(number) if number else "0"


def throws(low: int, high: int) -> str:
    return f"{low}–{high}" if low < high else str(low)


def zeros(to_die: int, badly_wounded: bool) -> str:
    """What it means for STR, DEX and END to reach 0."""
    states = [
        *["unconscious", "badly wounded" if badly_wounded else "still unconscious"][: to_die - 1],
        "dead",
    ]
    counts = ("One at 0", "two", "three")
    return "; ".join(f"{count}: {state}" for count, state in zip(counts, states, strict=False)) + "."


def skill_to_write(number: int, tone: Tone = "strong") -> Phrase:
    """A plus in every setting: after an empty line, a hyphen reads as a minus."""
    return BLANK, Span(f" +{number}", tone)


def skill(name: str, number: int, party: Party, tone: Tone | None = None) -> Phrase:
    """With its level in bold, or all in one tone."""
    if party.rules.game == "saves" and number == 1:  # it gives advantage, and an ordinary level says nothing
        return phrase(name, tone or "plain")
    level = f"-{number}" if party.setting.levels == "hyphen" else f" +{number}"
    return Span(name, tone or "plain"), Span(level, tone or "strong")


def unbroken(item: str) -> str:
    """A short item moves to the next line whole."""
    return item.replace(" ", "\xa0") if len(item) <= 20 else item


def short_name(character: Character) -> str:
    words = character.name.split()
    shortened = (
        f"{words[0]} {words[-1]}" if len(character.name) > LONG_NAME and len(words) > 2 else character.name
    )
    return character.short_name or shortened


def calling(character: Character) -> list[str]:
    """Profession, service and rank, without saying any twice."""
    said = character.profession.casefold()
    service = "Other service" if character.service.casefold() == "other" else character.service
    extras = [word for word in (service, character.rank) if word.casefold().removesuffix("s") not in said]
    return [word for word in (character.profession, *extras) if word]


def particulars(character: Character) -> list[str]:
    terms, age = character.terms, character.age
    facts = (
        *calling(character),
        "" if terms is None else unbroken(counted(terms, "term")),
        "" if age is None else unbroken(f"age {age}"),
        character.gender,
        character.pronouns,
    )
    return [fact for fact in facts if fact]


def wealth(character: Character, party: Party) -> Phrase:
    cash, pension, currency = character.cash, character.pension, party.setting.currency
    return joined(
        (
            () if cash is None else phrase(money.write(cash, currency), "strong"),
            () if pension is None else phrase(f"pension {money.write(pension, currency)} a year", "quiet"),
        ),
        "  ",
    )


def about(character: Character) -> list[Phrase]:
    """Traits, each with a box for its one use, and details."""
    return [
        *((*boxes(1), Span(f" {trait}")) for trait in character.traits),
        *(
            (Span(f"{label}: ", "quiet"), Span(detail) if detail else Span("____", "blank"))
            for label, detail in character.details.items()
        ),
    ]
