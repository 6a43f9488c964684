"""The patterns that find facts in a line: labels, scores, sums, ages and terms."""

import re
from collections.abc import Iterable

from cardgen.formats.characters.keys import EVERY_SYNONYM
from cardgen.formats.characters.scores import CHARACTERISTIC_SYNONYMS, SIX_KEYS
from cardgen.model.character import CHARACTER_KEYS

KEY_FOR_LABEL = {
    **{key: key for key in (*CHARACTER_KEYS, "npc")},
    **{word: key for word, key in EVERY_SYNONYM.items() if key not in SIX_KEYS},
    "weapon": "gear",
    "weapons": "gear",
}
# These take the rest of their line. After any other key, another label may follow.
KEYS_THAT_TAKE_THE_LINE = {
    *("skills", "gear", "traits", "details", "abilities", "notes", "goal", "bonds", "secret", "history"),
    *("armour", "tough", "trained", "hits", "grip", "portrait"),
}


def _any_of(keys: Iterable[str]) -> str:
    return "|".join(key.replace("_", "[ _]") for key in sorted(keys, key=len, reverse=True))


LABEL = re.compile(rf"(?:^|(?<=[ \t,;|]))({_any_of(KEY_FOR_LABEL)}) ?:", re.IGNORECASE)
CHARACTERISTIC = _any_of([*SIX_KEYS, *CHARACTERISTIC_SYNONYMS])
BRACKETED_DM = r" ?[(\[][-+−]?\w[)\]]"
NAMED_SCORE = re.compile(
    rf"\b((?i:{CHARACTERISTIC}))\b[ \t:=.]{{1,12}}(\d{{1,2}}|[A-F])\b(?:{BRACKETED_DM})?"
)

UPP_DIGITS_PATTERN = r"[0-9A-HJ-NP-Z]{6}|[0-9a-f]{6}|[0-9A-F]{3}[- ][0-9A-F]{3}"
UPP = re.compile(
    rf"(?:\b(?i:UPP):? ?)?(?<![\w#-])(?P<digits>(?:{UPP_DIGITS_PATTERN})(?:[-–][0-9A-Z])?)(?![\w-])"
)
MISTYPED_UPP = re.compile(r"(?<![\w#-])(?=[A-Z]?[A-Z]?\d)(?P<digits>[0-9A-FOI]{4,8})(?![\w-])")

AMOUNT = r"(?:\d{1,3}(?: \d{3}\b(?![-\w])){1,3}|\d(?:[\d,.]{0,20}\d)?)(?: million| thousand)?"
CREDITS_THEN_AMOUNT = rf"-?\b[km]?cr\.? ?-?{AMOUNT}(?:[km]\b)?"
AMOUNT_THEN_CREDITS = rf"(?<![\w,.])-?{AMOUNT}k? ?(?:[km]?cr|credits?)\b(?!\.? ?\d)"
MONEY = f"(?:{CREDITS_THEN_AMOUNT}|{AMOUNT_THEN_CREDITS})"
MONEY_OR_AMOUNT = rf"(?:{MONEY}|(?<![\w,.]){AMOUNT})"
YEARLY = r" ?(?:/ ?|per |a )(?:year|yr|annum)\b"
PENSION = r"(?:annual )?(?:pension|retirement pay|retirement)"
PENSION_BETWEEN_SUMS = re.compile(rf"(?i){MONEY} {PENSION} ({MONEY})")

# In order: each takes its words out of the line before the next one looks.
UNLABELLED_FACTS = [
    (key, re.compile(pattern, re.IGNORECASE))
    for key, pattern in [
        ("pension", rf"\b{PENSION}(?: of|:)? ({MONEY_OR_AMOUNT})(?:{YEARLY})?"),
        ("pension", rf"({MONEY_OR_AMOUNT})(?:{YEARLY})? \(?{PENSION}\b\)?"),
        ("pension", rf"({MONEY}){YEARLY}"),
        ("age", r"\bage[d:]? ?(\d{1,3})\b"),
        ("age", r"\b(\d{1,3}) ?(?:(?:years?|yrs?)\.?[ -]old\b|yrs\b\.?|yo\b)"),
        ("terms", r"(?<![\w./-])(\d{1,2}) ?terms?\b"),
        ("terms", r"\bterms:? (\d{1,2})\b"),
        ("cash", rf"(?:\bcash:? )?({MONEY})"),
        ("gender", r"\((m|f|male|female)\)"),
    ]
]
