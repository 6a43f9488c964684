"""All the names that we know for one setting's things, from one language into another."""

import re
from collections.abc import Hashable

from cardgen.model.wishes import EDITIONS
from cardgen.reading.node import Source, node_of
from cardgen.rules.rolling.careers.career_words import CareerWords, career_words_in
from cardgen.rules.rolling.careers.services import load_edition
from cardgen.rules.rolling.careers.veteran import PROFESSIONS_BY_SKILL
from cardgen.rules.rolling.npcs import WANTS
from cardgen.rules.settings.reader import read_setting
from cardgen.rules.settings.translation import TRADES, words_for_setting
from cardgen.words.language import Language
from cardgen.words.speaking import say, speaking
from cardgen.words.terms import terms_in
from cardgen.words.typed_text import bare_name_of, with_a_capital

Meaning = tuple[Hashable, bool]  # what is meant, in no language; and whether this is its feminine form
Names = dict[Meaning, str]

SKILL_AND_SPECIALITY = re.compile(r"[^()]*[^() ]")


class Glossary:
    """Whatever it does not know, or is already in the second language, it gives back as it was typed."""

    def __init__(self, setting: str, typed_in: Language, wanted: Language) -> None:
        self._wanted = wanted
        gear = [item for one in (typed_in, wanted) for item in _gear_of(setting, one)]
        self._names = _names_in(wanted, setting, gear)
        self._are_translated = {name.casefold() for name in self._names.values()}
        self._typed = _names_in(typed_in, setting, gear)
        # Of two meanings the first stands, so a name that serves for both genders is masculine.
        self._meanings = {name.casefold(): meaning for meaning, name in reversed(self._typed.items())}

    def is_translated(self, typed: str) -> bool:
        term = self._wanted.term_for(bare_name_of(typed))
        spellings = [name.casefold() for name in term.spellings] if term else []
        return typed.casefold() in self._are_translated or bare_name_of(typed).casefold() in spellings

    def is_feminine(self, calling: str) -> bool:
        return self._meanings.get(calling.casefold(), ("", False))[1]

    def words(self, typed: str, is_feminine: bool = False) -> str:
        """A profession, a service, a label, an item of the setting's, or what it says of a beast."""
        meant, _ = self._meanings.get(typed.casefold(), ("", False))
        return self._names.get((meant, is_feminine)) or self._names.get((meant, False), typed)

    def rank(self, typed: str, service: str, is_feminine: bool) -> str:
        """One service's Captain is not another's."""
        of_service = self._meanings.get(service.casefold(), ("", False))[0]
        for (meant, _), name in self._typed.items():
            if name == typed and isinstance(meant, tuple) and meant[:2] == ("rank", of_service):
                return self._names.get((meant, is_feminine), typed)
        return typed

    def skill(self, typed: str) -> str:
        """With any speciality in brackets."""
        return SKILL_AND_SPECIALITY.sub(lambda part: self._term_for(part[0]), typed)

    def thing(self, item: str) -> str:
        """A remark after its name stays."""
        name = bare_name_of(item)
        if not name or not item.startswith(name):
            return item
        translated = self._term_for(name) if self._wanted.term_for(name) else self.words(name)
        if translated == name:
            return item
        in_a_list = self._wanted.in_a_sentence(translated) if self._wanted.term_for(name) else translated
        return (in_a_list if name[0].islower() else with_a_capital(in_a_list)) + item.removeprefix(name)

    def _term_for(self, typed: str) -> str:
        term = self._wanted.term_for(typed)
        return term.name if term and not self.is_translated(typed) else typed


def _gear_of(setting: str, language: Language) -> dict[str, str]:
    """By the English names."""
    terms = terms_in(words_for_setting(setting, language).get("gear")) | career_words_in(language).gear
    return {item: term.name for item, term in terms.items()}


def _names_in(language: Language, setting_name: str, english_gear: list[str]) -> Names:
    setting = read_setting(node_of({} if setting_name.startswith("_") else setting_name, Source()), language)
    gear = {item: item for item in english_gear} if language.is_english else _gear_of(setting_name, language)
    with speaking(language):
        plain: dict[Hashable, str] = {"wants": say(WANTS), "currency": setting.currency}
    plain |= {("gear", item): name for item, name in gear.items()}
    plain |= {("question", key): question.label for key, question in setting.questions.items()}
    for key, beast in setting.lists.beasts.items():
        plain[("beast", key)] = beast.name or key
        plain |= {("beast", key, part): getattr(beast, part) for part in ("kind", "notes", "attack", "flee")}
    names = {(meant, False): name for meant, name in plain.items() if name}
    for group in TRADES:
        for key, trade in getattr(setting, group).items():
            names[(group, key), False] = trade.name or key
            names[(group, key), True] = trade.feminine or trade.name or key
    return names | _names_of_careers(career_words_in(language)) if setting.careers else names


def _names_of_careers(words: CareerWords) -> Names:
    names: Names = {}
    for is_feminine in (False, True):
        for key in words.services:
            names[key, is_feminine] = words.name_of_service(key)
            for rank in ("", *load_edition(EDITIONS[0]).services[key].ranks):
                names[("veteran", key, rank), is_feminine] = words.veteran(key, rank, is_feminine)
                if rank:
                    names[("rank", key, rank), is_feminine] = words.rank(key, rank, is_feminine)
        for english in PROFESSIONS_BY_SKILL.values():
            names[("veteran", english), is_feminine] = words.profession(english, is_feminine)
    return names
