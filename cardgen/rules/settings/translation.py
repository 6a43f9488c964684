"""Laying a language's words over a built-in setting.

The numbers and the keys stay, so a user's file changes the same Marine in any language. What has not been
translated is left out, so that no roll mixes languages.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from cardgen.reading.extends import apply_layer
from cardgen.reading.node import Node, Source, node_of
from cardgen.reading.yaml_text import read_yaml
from cardgen.words.language import Language
from cardgen.words.language_files import FOLDER
from cardgen.words.terms import Term, scores_in_language, terms_in

Data = dict[str, Any]

WRITTEN_AFRESH = (
    *("titles", "epithets", "keepsakes", "hooks", "goals", "bonds", "deeds", "foes_want", "patrons_want"),
    *("rulings", "describing_words"),
)
KEPT_UNLESS_TRANSLATED = ("armour_names", "names")  # key by key
TRADES = ("professions", "foes", "patrons")


def in_language(language: Language, name: str, english: Node) -> Node:
    """`name` is the built-in's."""
    if language.is_english:
        return english
    setting, words = english.plain_data(), words_for_setting(name, language)
    setting |= {key: words.get(key, type(setting[key])()) for key in WRITTEN_AFRESH}
    setting |= {key: setting[key] | words.get(key, {}) for key in KEPT_UNLESS_TRANSLATED}
    setting |= {group: _trades(setting[group], group, words, language) for group in TRADES}
    setting["currency"] = words.get("currency", setting["currency"])
    setting["labels"] = _labels(setting["labels"], words.get("labels", {}), language)
    setting["skills"] = {language.name_for(skill): gloss for skill, gloss in words.get("skills", {}).items()}
    setting["owns"] = dict.fromkeys(setting["owns"]) | words.get("owns", {})
    setting["beasts"] = _beasts(setting["beasts"], words.get("beasts", {}), language)
    setting["questions"] = {
        key: question | {"answers": []} | words.get("questions", {}).get(key, {})
        for key, question in setting["questions"].items()
    }
    return node_of(setting, Source(english.source.report, name=f"languages/{language.code}/settings"))


@cache
def words_for_setting(name: str, language: Language) -> Data:
    """The language's file for that setting, laid over its common.yaml."""
    words = node_of({}, Source())
    for path in (FOLDER / language.code / "settings" / f"{one}.yaml" for one in ("common", name)):
        if path.exists():
            source = Source(name=str(path))
            words = apply_layer(words, read_yaml(path.read_text("utf-8"), source))
            source.report.stop_if_wrong()
    return dict(words.plain_data())


def _labels(english: Data, labels: Data, language: Language) -> Data:
    scores = {score.lower(): term.name for score, term in scores_in_language(language.code).items()}
    return {key: labels.get(key) or scores.get(key) or label for key, label in english.items()}


def _trades(english: Data, group: str, words: Data, language: Language) -> Data:
    gear = terms_in(words.get("gear"))
    return {
        key: english[key]
        | {"name": term.name, "feminine": term.for_gender(is_feminine=True)}
        | {"skills": _names_for(english[key]["skills"], language)}
        | {"gear": [name for item in english[key]["gear"] if (name := name_for_gear(item, gear, language))]}
        for key, term in terms_in(words.get(group)).items()
        if key in english
    }


def _beasts(english: Data, beasts: Data, language: Language) -> Data:
    return {
        key: english[key] | {"weapons": _names_for(english[key]["weapons"], language)} | words
        for key, words in beasts.items()
        if key in english
    }


def _names_for(things: Iterable[str], language: Language) -> list[str]:
    return [term.name for term in map(language.term_for, things) if term]


def name_for_gear(item: str, gear: Mapping[str, Term], language: Language) -> str:
    """Or nothing, where it has none. One that is in lower case stands in the middle of a list."""
    if item in gear:
        return gear[item].name
    term = language.term_for(item)
    if not term:
        return ""
    return language.in_a_sentence(term.name) if item[0].islower() else term.name
