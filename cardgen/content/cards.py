"""What a character's card says, and a card to fill in by hand."""

from dataclasses import dataclass
from typing import Any

from cardgen.content.character_words import (
    join_with_dots,
    particulars_of,
    short_name_of,
    traits_and_details_of,
)
from cardgen.content.game_content import GameContent, GameValues
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.weapons import find_weapon
from cardgen.printable.phrases import LINE_TO_WRITE_ON, Phrase, Span, as_phrase
from cardgen.printable.pieces import Card

PROFESSION_IDEAS = 14
SKILL_IDEAS = 18
TYPICAL_SKILLS = 2  # of each profession


@dataclass(frozen=True)
class Foot:
    """The small print at the foot of a front."""

    reminder: str
    occasion: str
    player: Phrase
    reminder_and_player: Phrase


@dataclass(frozen=True, kw_only=True)
class CharacterCard(Card):
    """One character's card."""

    name: Phrase
    short_name: Phrase
    subtitle: Phrase
    subtitle_and_upp: Phrase
    portrait: str
    skills_label: str
    gear_label: str
    about: list[Phrase]
    notes: Phrase
    foot: Foot
    glosses: list[Phrase]
    history: list[Phrase]
    game: GameValues
    rules: object
    words: object


@dataclass(frozen=True, kw_only=True)
class BlankCard(Card):
    """A card that leads a stranger through making a character."""

    name_line: Phrase
    short_name: Phrase
    gear_label: str
    quick: bool
    foot: Foot
    professions: str
    skill_ideas: str
    game: GameValues
    rules: object
    words: object


def write_character_card(character: Character, content: GameContent[Any], copies: int = 1) -> CharacterCard:
    """A character's card. The secret is never on it."""
    party = content.party
    labels = party.setting.labels
    subtitle = as_phrase(particulars_of(character))
    upp_label: Phrase = ()
    if content.has_upp:
        subtitle = subtitle or (Span("Profession "), LINE_TO_WRITE_ON)
        upp_label = as_phrase(labels["upp"], "aside")
    return CharacterCard(
        layout=f"{party.rules.game}/card",
        label=label_of(character),
        place=character.place,
        copies=copies,
        name=as_phrase(character.name) or (LINE_TO_WRITE_ON,),
        short_name=short_name_or_line(character),
        subtitle=subtitle,
        subtitle_and_upp=subtitle + upp_label,
        portrait=character.portrait,
        skills_label=labels["skills"],
        gear_label=labels["gear"],
        about=traits_and_details_of(character),
        notes=as_phrase(character.notes, "italic"),
        foot=write_foot(character, party),
        glosses=_glosses_of(character, party),
        history=[as_phrase(line) for line in character.history],
        game=content.card_values(character),
        rules=content.options,
        words=content.rule_words(),
    )


def write_blank_card(content: GameContent[Any], copies: int = 1) -> BlankCard:
    """A blank card. It teaches the array, unless the quick method was asked for by name."""
    party = content.party
    quick = bool(party.wishes and party.wishes.get("method") == "quick")
    nobody = Character()
    return BlankCard(
        layout=f"{party.rules.game}/blank",
        label="Blank card",
        copies=copies,
        name_line=(Span("Name ", "quiet"), LINE_TO_WRITE_ON),
        short_name=short_name_or_line(nobody),
        gear_label=party.setting.labels["gear"],
        quick=quick,
        foot=write_foot(nobody, party),
        professions=", ".join(list(party.setting.professions)[:PROFESSION_IDEAS]),
        skill_ideas=", ".join(_skill_ideas(party)),
        game=content.blank_values("quick" if quick else "array"),
        rules=content.options,
        words=content.rule_words(),
    )


def label_of(character: Character) -> str:
    """What bookmarks and messages call a character."""
    return short_name_of(character) or character.upp or "Unnamed"


def short_name_or_line(character: Character) -> Phrase:
    """The name that heads a back or a tent, or a line to write it on."""
    return as_phrase(short_name_of(character)) or (Span("Name ", "tag"), LINE_TO_WRITE_ON)


def write_foot(character: Character, party: Party) -> Foot:
    """The rule in a sentence, the occasion, and who plays."""
    who = Span(character.player, "strong") if character.player else LINE_TO_WRITE_ON
    player = (Span(f"{party.setting.labels['player']}\xa0"), who)
    return Foot(
        reminder=party.rules.reminder,
        occasion=join_with_dots(party.title, party.event),
        player=player,
        reminder_and_player=(Span(f"{party.rules.reminder}   "), *player),
    )


def _glosses_of(character: Character, party: Party) -> list[Phrase]:
    glosses = {skill: party.setting.gloss_for(skill) for skill in character.skills}
    return [(Span(f"{skill} ", "strong"), Span(gloss)) for skill, gloss in glosses.items() if gloss]


def _skill_ideas(party: Party) -> list[str]:
    """The professions' most typical skills. Weapons are the first to be left out."""
    typical: list[str] = []
    for profession in party.setting.professions.values():
        typical += [skill for skill in profession.skills[:TYPICAL_SKILLS] if skill not in typical]
    peaceful = [skill for skill in typical if not find_weapon(skill, party.armoury)]
    weapons = [skill for skill in typical if skill not in peaceful]
    return sorted((peaceful + weapons)[:SKILL_IDEAS])
