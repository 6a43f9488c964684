"""A problem as the page shows it: beside a field, with no flag, no line number and no advice about YAML."""

import re
from collections.abc import Iterable
from typing import TypedDict

from cardgen.formats.plain_data import GROUPS
from cardgen.model.character import SIX_KEYS
from cardgen.problems import Problem, Report, with_options_reworded

OPTION_NAMES = {"rules": "game", "size": "card size", "parts": "what to print", "landscape": "a turned page"}
KEY_NAMES = {
    **dict.fromkeys(SIX_KEYS, "this score"),
    "upp": "the UPP",
    "npcs": "the number of foes",
    "blanks": "the number of blank cards",
    "back_offset": "the shift",
    "need": "the skill",
}
# What the core advises for a file or a command, and what to do on the page.
ADVICE_FOR_THE_PAGE = {
    r"; give it some at the top of the file.*": "; start with a known weapon, as in Rifle (plasma)",
    r"\bshort_name\b": "short name",
    r"^has no [A-Z, ]+; give all six characteristics, or none": "a score is missing; give all six, or none",
    r'^(skills|gear|traits|details|abilities) (?=")': "",
    r'; to silence this, move it to a key "secret".*': "; move it to the referee's secret",
    r"; add one with `font`": "",
    r'; see "cardgen list \w+"': "",
    r"; for other money, extend the setting.*": "",
    r"; for a card of its own, such as a ship's.*": "",
    r"; to print (it|such a thing), put it under .*": "",
    r'; "cardgen new party".*': "",
    r"; use it with `rules`.*": "; choose it together with a party that names it",
    r"only a PDF printed with `attach` does": 'only one made with "Carry the whole party" ticked does',
    r"; did you mean `rules` saves\?": "; did you mean to play saves?",
    r' A beast goes under "npcs", with': " A beast goes among the foes, with",
    r"choose a smaller `size`, or `paper` card": "choose a smaller card, or a page to each card",
    r"use `backs` long-edge, short-edge or none": "choose two-sided backs, or none",
    r"use `method` quick or array, or a setting that extends space": "choose another method",
    r"the party has no characters for `parts`.*": "add a character, or choose more to print",
    r"must each have a label, such as \{(.*?)\}": r'must each have a label, such as "\1"',
    r"has one with no title": "a handout needs a title",
}


class PageProblem(TypedDict):
    """What the page is told of one problem."""

    path: list[str | int]  # into the draft, as far as it is known
    message: str
    is_error: bool


def problems_for_page(report: Report, raised: Iterable[Problem] = ()) -> list[PageProblem]:
    """Each error and then each warning, once."""
    errors = dict.fromkeys([*report.errors, *raised])
    warnings = [warning for warning in dict.fromkeys(report.warnings) if warning not in errors]
    return [
        PageProblem(path=_path_to(problem), message=sentence_for(problem), is_error=problem in errors)
        for problem in [*errors, *warnings]
    ]


def sentence_for(problem: Problem) -> str:
    """The message alone, as a sentence."""
    message = problem.message
    for in_the_core, on_the_page in ADVICE_FOR_THE_PAGE.items():
        message = re.sub(in_the_core, on_the_page, message)
    message = with_options_reworded(message, _option_in_words)
    first_word, space, rest = message.partition(" ")
    if first_word in ("has", "needs", "is", "carries", "would"):
        first_word = f"this {first_word}"
    message = KEY_NAMES.get(first_word, first_word) + space + rest
    full_stop = "" if message.endswith((".", "?")) else "."
    return message[:1].upper() + message[1:] + full_stop


def _option_in_words(option: str) -> str:
    return OPTION_NAMES.get(option, option.replace("_", " "))


def _path_to(problem: Problem) -> list[str | int]:
    section, _, index = (problem.file or "").partition("/")
    path: list[str | int] = []
    if section in GROUPS and index.isdigit():
        path = [section, int(index)]
    elif section.isidentifier():
        path = [section]
    if problem.key and path != [problem.key]:
        path.append(problem.key)
    return path
