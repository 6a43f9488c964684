"""Lists of words in a YAML file, and the one spelling in which they are looked up."""

import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from cardgen.words.language_files import table_of_any_language, words_in, words_of_any_language
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.typed_text import without_accents

BETWEEN_WORDS_OF_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z]|[A-Z]{3})")
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")


@lru_cache(maxsize=8192)
def plain_words(typed: str) -> str:
    """Lower-case words with single spaces: "socialStanding" and "Social_Standing:" give "social standing"."""
    return " ".join(WORD.findall(BETWEEN_WORDS_OF_CAMEL_CASE.sub(" ", typed).casefold().replace("’", "'")))


class Vocabulary:
    """The lists in each language's reading.yaml, and in any `file` of more. It is read on first use."""

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        self.words_for = cache(self._read_list)

    @cached_property
    def _own_lists(self) -> Any:
        return read_our_own_yaml(self._file) if self._file else {}

    def _read_list(self, name: str) -> frozenset[str]:
        words = [plain_words(one) for one in (*self.in_order(name), *words_of_any_language(name))]
        unaccented = set(map(without_accents, words)).difference(words_of_any_language("false_friends"))
        return frozenset([*words, *unaccented])

    def in_order(self, name: str) -> list[str]:
        """One of its own file's lists, as it is spelled there."""
        return words_in(self._own_lists.get(name, ""))

    def keys_by_label(self, name: str) -> dict[str, str]:
        """One of the tables of labels, turned round. Accents may be left out."""
        keys = {plain_words(label): key for label, key in table_of_any_language(name).items()}
        return {without_accents(label): key for label, key in keys.items() if not label.isascii()} | keys

    def is_one_of(self, typed: str, *lists: str) -> bool:
        """Whether the whole text is in any of these lists."""
        return any(plain_words(typed) in self.words_for(name) for name in lists)

    def has_word_from(self, typed: str, *lists: str) -> bool:
        """Whether any one word of the text is in any of these lists."""
        words = plain_words(typed).split()
        return any(not self.words_for(name).isdisjoint(words) for name in lists)


LABELS = Vocabulary()
