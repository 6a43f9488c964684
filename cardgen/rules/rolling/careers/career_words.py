"""What one language calls the services, their ranks, and the things that a career gives."""

from functools import cache

from cardgen.rules.settings.translation import name_for_gear
from cardgen.words.language import Language
from cardgen.words.language_files import language_file, services_in_language
from cardgen.words.terms import Term, term_of, terms_in
from cardgen.words.typed_text import with_a_capital


class CareerWords:
    """A service is asked for by its key, and anything else by its English name."""

    def __init__(self, language: Language) -> None:
        self.language = language
        words = language_file(language.code, "settings/careers")
        self.services = services_in_language(language.code)
        self._ranks = {key: terms_in(service.get("ranks")) for key, service in self.services.items()}
        self.professions = terms_in(words.get("professions"))
        self.gear = terms_in(words.get("gear"))

    def name_of_service(self, service: str) -> str:
        return str(self.services[service]["name"])

    def how_they_joined(self, service: str, was_drafted: bool) -> str:
        return str(self.services[service]["drafted" if was_drafted else "joined"])

    def rank(self, service: str, rank: str, is_feminine: bool) -> str:
        return self._ranks[service].get(rank, Term(rank)).for_gender(is_feminine)

    def rank_in_a_sentence(self, service: str, rank: str, is_feminine: bool) -> str:
        term = self._ranks[service].get(rank)
        if term is None:
            return rank
        if term.in_sentence and not (is_feminine and term.feminine):
            return term.in_sentence
        return self.language.in_a_sentence(term.for_gender(is_feminine))

    def veteran(self, service: str, rank: str, is_feminine: bool) -> str:
        """Their profession, such as "Navy Lieutenant". They may have no rank."""
        words = self.services[service]
        if not rank:
            return term_of(words["unranked"]).for_gender(is_feminine)
        return with_a_capital(words["ranked"].replace("{rank}", self.rank(service, rank, is_feminine)))

    def profession(self, english: str, is_feminine: bool) -> str:
        return self.professions.get(english, Term(english)).for_gender(is_feminine)

    def item(self, english: str) -> str:
        if self.language.is_english:
            return english
        return name_for_gear(english, self.gear, self.language) or english


career_words_in = cache(CareerWords)
