"""Parting a value from the remarks that people add to it."""

import re

from cardgen.model.keys.scores import is_only_scores
from cardgen.model.upp import SIX_KEYS
from cardgen.words.language_files import pattern_for_any

NUMBER_THEN_REMARK = re.compile(r"(\d{1,5}|[A-Z])(?![\w]|[.,–-]\d)(.+)", re.DOTALL)
UPP_THEN_REMARK = re.compile(
    r"([\[(]?(?:\w{3}[- ]\w{3}|\w{6,12})(?:-\w\b)?[\])]?)((?:[ ,;(\[]|\.$).*)", re.DOTALL
)
SUM_THEN_REMARK = re.compile(
    r"(\D{0,8}\d(?:[\d,.]| (?=\d{3}\b)){0,20}(?<![,.])(?: ?(?:[km]?cr|credits?|k|m|million))?)"
    r"( ?[(\[;+].*|[,.] .*| (?:[-–—/]|in|on|at|plus|and|from|left|saved|cash|each|annual|per|owed?)\b.*"
    r"| [-–—] .*)",
    re.DOTALL | re.IGNORECASE,
)
OWING = re.compile(r"(?i)\W*(?:(?:in )?(?:\w+ )?debts?|owed?|owing)\b")
SAYS_NOTHING = re.compile(
    rf"(?i)[\W_]*(?:{pattern_for_any('years_old')}|{pattern_for_any('terms_served')}"
    r"|(?:in )?cash|on hand|in (?:the )?bank)?[\W_]*"
)


def part_number_from_remark(key: str, typed: str) -> tuple[str, str]:
    """The value that a text starts with, and any remark after it. A DM or a unit is no remark."""
    if typed.isalnum():  # as nearly every one is
        return typed, ""
    if key in ("age", "terms", *SIX_KEYS):
        parts = NUMBER_THEN_REMARK.fullmatch(typed)
    elif key == "upp" and not is_only_scores(typed):
        parts = UPP_THEN_REMARK.fullmatch(typed)
    elif key in ("cash", "pension"):
        parts = SUM_THEN_REMARK.fullmatch(typed)
    else:
        parts = None
    if not parts:
        return typed, ""
    value, remark = parts[1], parts[2].strip()
    if key == "cash" and OWING.match(remark):
        return "", typed
    is_about_scores = key in ("upp", *SIX_KEYS) and is_only_scores(remark)
    is_yearly = key == "pension" and re.search(f"year|annu|{pattern_for_any('a_year')}", remark)
    if is_about_scores or is_yearly or SAYS_NOTHING.fullmatch(remark):
        return value, ""
    return value, remark
