"""The words in vocabulary.yaml, and the one spelling in which they are looked up."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from cardgen.our_own_yaml import read_our_own_yaml

VOCABULARY_FILE = Path(__file__).with_name("vocabulary.yaml")
BETWEEN_WORDS_OF_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z]|[A-Z]{3})")


@lru_cache(maxsize=8192)
def plain_words(typed: str) -> str:
    """Lower-case words with single spaces: "socialStanding" and "Social_Standing:" give "social standing"."""
    spaced = BETWEEN_WORDS_OF_CAMEL_CASE.sub(" ", typed).casefold().replace("’", "'")
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)?", spaced))


@cache
def words_for(group: str) -> frozenset[str]:
    """One of the vocabulary's lists."""
    return frozenset(map(plain_words, _vocabulary()[group].split(",")))


@cache
def keys_by_label(group: str) -> dict[str, str]:
    """One of the vocabulary's tables of labels, turned round."""
    table = _vocabulary()[group]
    return {plain_words(label): key for key, labels in table.items() for label in labels.split(",")}


def is_one_of(typed: str, *groups: str) -> bool:
    """Whether the whole text is in any of these lists."""
    return any(plain_words(typed) in words_for(group) for group in groups)


def has_word_from(typed: str, *groups: str) -> bool:
    """Whether any one word of the text is in any of these lists."""
    return any(word in words_for(group) for word in plain_words(typed).split() for group in groups)


@cache
def _vocabulary() -> Any:
    return read_our_own_yaml(VOCABULARY_FILE)
