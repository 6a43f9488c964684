"""One language: its sentences, its names for things, and how it writes numbers, money and lists."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from gettext import NullTranslations
from typing import Any

from cardgen.words.catalogues import translations_in
from cardgen.words.language_files import ENGLISH, FOLDER, language_file
from cardgen.words.terms import Term, bare_letters, id_of, id_of_score, scores_in_language, things_in_language
from cardgen.words.typed_text import with_a_capital, without_accents

LONGEST_SIGN = 2  # letters, as in Cr; a longer unit of money is a word


class Language:
    """Get one from `language_with_code`. Each of its files is read when it is first needed."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.is_english = code == ENGLISH

    @cached_property
    def _customs(self) -> dict[str, Any]:
        return language_file(ENGLISH, "language") | language_file(self.code, "language")

    @property
    def name(self) -> str:
        return str(self._customs["name"])

    @property
    def thousands(self) -> str:
        return str(self._customs["thousands"])

    @property
    def semicolon(self) -> str:
        """With its spaces."""
        return str(self._customs["semicolon"])

    @property
    def hyphenation(self) -> str:
        return str(self._customs["hyphenation"])

    @property
    def main_noun_comes_first(self) -> bool:
        """As in "fusil laser", and not as in "laser rifle"."""
        return bool(self._customs["main_noun_comes_first"])

    @cached_property
    def paper(self) -> NullTranslations:
        """The sentences that are printed or rolled."""
        return translations_in(FOLDER / self.code / "paper.po")

    @cached_property
    def page(self) -> NullTranslations:
        """Those of the page in a browser, and of its messages."""
        return translations_in(FOLDER / self.code / "page.po")

    def term_for(self, thing: str) -> Term | None:
        """For a skill, a weapon or an armour, by its name in any language."""
        return things_in_language(self.code).get(id_of(thing))

    def own_id_of(self, name: str) -> str:
        """Its id, if English or this language so spells it. Another's word may mean something else here."""
        thing, letters = id_of(name), bare_letters(name)
        terms = (things_in_language(code).get(thing) for code in (ENGLISH, self.code))
        spellings = (spelling for term in terms if term for spelling in term.spellings)
        is_ours = letters == thing or without_accents(letters) in (
            without_accents(bare_letters(one)) for one in spellings
        )
        return thing if is_ours else letters

    def name_for(self, english: str) -> str:
        """What it calls one of our own things. One that it has no word for keeps its English name."""
        term = self.term_for(english)
        is_english_name = IN_ENGLISH.own_id_of(english) == id_of(english)
        return term.name if term and is_english_name and not self.is_english else english

    def term_for_score(self, score: str) -> Term | None:
        """By a name such as STR or WIL."""
        return scores_in_language(self.code).get(id_of_score(score))

    def in_a_sentence(self, name: str) -> str:
        """A thing's name, where it does not open a line."""
        term = self.term_for(name)
        if term and term.name == name and term.in_sentence:
            return term.in_sentence
        return name if self._customs["nouns_keep_their_capital"] else name.lower()

    def as_gear(self, name: str) -> str:
        """The Automatic Pistol that is a skill is an Automatic pistol to carry."""
        return with_a_capital(self.in_a_sentence(name))

    def number(self, number: float, digits: str = ",") -> str:
        """`digits` is a format, such as "g"."""
        marks = {ord(","): self.thousands, ord("."): self._customs["decimal_point"]}
        return format(number, digits).translate(marks)

    def money(self, amount: int, unit: str) -> str:
        if amount < 0:
            return "−" + self.money(-amount, unit)
        is_a_sign = len(unit) <= LONGEST_SIGN and not unit.islower()
        template = self._customs["money_with_a_sign" if is_a_sign else "money_with_a_word"]
        return str(template.format(amount=self.number(amount), unit=unit))

    def listed(self, items: Sequence[str], conjunction: str = "and") -> str:
        """A list in a sentence: "one, two and three". The conjunction is "and" or "or"."""
        if len(items) < 2:
            return "".join(items)
        last = without_accents(items[-1].casefold())
        by_next_letters = self._customs[conjunction]
        letters = max(filter(last.startswith, by_next_letters), key=len)
        return f"{', '.join(items[:-1])} {by_next_letters[letters]} {items[-1]}"

    def in_quotes(self, words: str) -> str:
        return str(self._customs["in_quotes"].format(words=words))

    def in_order(self, names: Iterable[str]) -> list[str]:
        """As its dictionaries would have them."""
        letters = str.maketrans(self._customs["letters_sort_as"])
        return sorted(names, key=lambda name: without_accents(name.casefold().translate(letters)))


language_with_code = cache(Language)
IN_ENGLISH = language_with_code(ENGLISH)
