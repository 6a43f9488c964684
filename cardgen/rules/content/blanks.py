"""What a card to fill in by hand says."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

from cardgen.model.attacks import made_weapons_among
from cardgen.model.character import Character
from cardgen.model.setting import Profession
from cardgen.model.weapons import find_weapon
from cardgen.model.wishes import AskedWishes
from cardgen.paper.pieces.colours import Accent
from cardgen.paper.pieces.kinds import Card
from cardgen.paper.pieces.phrases import LINE_TO_WRITE_ON, Phrase, sentence
from cardgen.rules.content.cards import Foot, short_name_or_line, write_foot
from cardgen.rules.content.game_content import BlankWords, GameContent
from cardgen.rules.content.order import Order
from cardgen.words.speaking import say, spoken

PROFESSION_IDEAS = 14
SKILL_IDEAS = 18
TYPICAL_SKILLS = 2  # of each profession


@dataclass(frozen=True, kw_only=True, eq=False)
class BlankCard(Card):
    """A card that leads a stranger through making a character."""

    name_line: Phrase
    short_name: Phrase
    foot: Foot
    professions: str
    skill_ideas: str
    game: BlankWords


def write_blank_cards(order: Order) -> Iterator[BlankCard]:
    """A profession or a skill that the party wishes of everyone is already written in."""
    wishes = order.party.wishes or AskedWishes()
    professions = cycle(wishes.get("profession") or [""])
    for badge, profession in zip(order.spare_badges, professions, strict=False):
        written = _already_written(profession, wishes.get("skill", {}), order.content)
        yield _write_blank_card(order.content, badge.accent, written, wishes.get("method"))


def _already_written(typed: str, skills: Mapping[str, int], content: GameContent[Any]) -> Character:
    """With the profession's gear, and a weapon for each skill in one."""
    party = content.party
    matches = party.setting.professions_matching(typed) if typed else []
    name = matches[0] if len(matches) == 1 else typed
    gear = party.setting.professions.get(name, Profession()).gear
    carried = [find_weapon(item, party.armoury) for item in gear]
    weapons = [one.name for one in made_weapons_among(skills, party.armoury) if one not in carried]
    levels = {}
    for skill, level in sorted(skills.items(), key=lambda pair: pair[1]):
        [name_in_game] = content.names_for_skills([spoken().name_for(skill)])
        levels[name_in_game] = level  # of two that share a name, the higher comes last and stands
    return Character(profession=party.setting.name_of_profession(name), skills=levels, gear=(*weapons, *gear))


def write_blank_pages(order: Order) -> Iterator[BlankCard]:
    """The same, for a layout that fills a page."""
    for card in write_blank_cards(order):
        yield replace(card, layout="blank_page", label=say("Blank page"))


def _write_blank_card(
    content: GameContent[Any], accent: Accent, written: Character, method: str | None
) -> BlankCard:
    """It teaches the array, unless the quick method was asked for or something is already written in."""
    party = content.party
    is_begun = bool(written.profession or written.skills)
    is_quick = method == "quick" or (is_begun and method != "array")
    professions = [] if written.profession else list(party.setting.professions)[:PROFESSION_IDEAS]
    return BlankCard(
        layout="blank",
        label=say("Blank card"),
        accent=accent,
        name_line=sentence("Name {line}", line=(LINE_TO_WRITE_ON,)),
        short_name=short_name_or_line(written),
        foot=write_foot(written, content),
        professions=", ".join(map(party.setting.name_of_profession, professions)),
        skill_ideas=", ".join(_skill_ideas(content)),
        game=content.blank_words("quick" if is_quick else "array", written),
    )


def _skill_ideas(content: GameContent[Any]) -> list[str]:
    """The professions' most typical skills. Weapons are the first to be left out."""
    party = content.party
    typical: list[str] = []
    for profession in party.setting.professions.values():
        typical += [skill for skill in profession.skills[:TYPICAL_SKILLS] if skill not in typical]
    peaceful = [skill for skill in typical if not find_weapon(skill, party.armoury)]
    weapons = [skill for skill in typical if skill not in peaceful]
    return spoken().in_order(content.names_for_skills(peaceful + weapons)[:SKILL_IDEAS])
