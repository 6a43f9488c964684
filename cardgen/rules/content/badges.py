"""Each character's emblem and colour."""

import re
from functools import cache

from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.setting import Profession, Setting
from cardgen.model.weapons import find_weapon
from cardgen.paper.pieces.colours import Accent, colour_digits, is_too_pale_to_read
from cardgen.paper.pieces.emblems import NO_EMBLEM, emblem_names
from cardgen.paper.pieces.tables import Badge
from cardgen.words.language import language_with_code
from cardgen.words.language_files import ENGLISH, language_file

NEUTRAL_EMBLEM = "person"
WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")


def badges_of(party: Party, with_emblems: bool) -> list[Badge]:
    """A badge for each seat, in order."""
    badges = []
    for seat, character in enumerate(party.characters):
        emblem = emblem_of(character, party) if with_emblems else ""
        badges.append(Badge(emblem, Accent(_own_colour_of(character), seat)))
    return badges


def _own_colour_of(character: Character) -> str:
    digits = colour_digits(character.colour)
    if digits and is_too_pale_to_read(digits):
        return ""
    return digits


def emblem_of(character: Character, party: Party) -> str:
    """The one that was asked for; else the profession's; else one that its words suggest."""
    if character.emblem == NO_EMBLEM:
        return ""
    for emblem in (character.emblem, _emblem_of_profession(character.profession, party.setting)):
        if emblem in emblem_names():
            return emblem
    return _emblem_by_words(character, party) or NEUTRAL_EMBLEM


def _emblem_of_profession(typed: str, setting: Setting) -> str:
    return setting.professions.get(setting.key_of_profession_in(typed), Profession()).emblem


def _emblem_by_words(character: Character, party: Party) -> str:
    """The main noun of a profession says most: an army doctor is a doctor."""
    words = WORD.findall(character.profession.casefold())
    if not language_with_code(party.language).main_noun_comes_first:
        words.reverse()
    words.append(character.service.casefold())
    words += [word.removesuffix("s") for word in words]
    callings, ranks = (_emblems_by_word(group, party.language) for group in ("callings", "ranks"))
    for word in words:
        if word in callings:
            return callings[word]
    for word in words:
        emblem = _emblem_of_word_in_setting(word, party)
        if emblem in emblem_names():
            return emblem
    return next((ranks[word] for word in [*words, *character.rank.casefold().split()] if word in ranks), "")


def _emblem_of_word_in_setting(word: str, party: Party) -> str:
    for name, profession in party.setting.professions.items():
        if name.casefold().endswith(f" {word}"):
            return profession.emblem
    weapon = find_weapon(word, party.armoury)
    return weapon.emblem if weapon else ""


@cache
def _emblems_by_word(group: str, language: str) -> dict[str, str]:
    tables = (language_file(code, "emblems").get(group, {}) for code in (ENGLISH, language))
    return {word: emblem for table in tables for emblem, words in table.items() for word in words}
