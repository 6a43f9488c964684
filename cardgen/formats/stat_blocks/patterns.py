"""The patterns that find facts among unlabelled words: UPPs, sums, ages and terms."""

import re

UPP_DIGITS_PATTERN = r"[0-9A-HJ-NP-Z]{6}|[0-9a-f]{6}|[0-9A-F]{3}[- ][0-9A-F]{3}"
SCORE = r"(?:1[0-8]|[1-9A-F])"
SIX_NUMBERS = rf"{SCORE}(?P<between>, ?|[ /.-]|  )(?:{SCORE}(?P=between)){{4}}{SCORE}"
UPP = re.compile(
    rf"(?:\b(?i:UPP)(?: of| is|:| ?=)? {{0,4}})?(?<![\w#^/-])"
    rf"(?P<digits>(?:{UPP_DIGITS_PATTERN})(?:[-–][0-9A-Z])?"
    rf"|(?<!\d[ /.,]){SIX_NUMBERS}(?![ /.,] ?\d\b))(?![\w-])"
)
MISTYPED_UPP = re.compile(
    r"(?:\bUPP )?(?<![\w#-])(?=[A-Z]?[A-Z]?\d)(?P<digits>[0-9A-FOI]{4,8}|\d{9,12})(?![\w-])"
)

AMOUNT = r"(?:\d{1,3}(?: \d{3}\b(?![-\w])){1,3}|\d(?:[\d,.]{0,20}\d)?)(?: million| thousand)?"
CREDITS_THEN_AMOUNT = rf"(?:(?<![\w-])-)?\b(?:[km]?cr\.?|credits) ?-?{AMOUNT}(?:[km]\b)?"
AMOUNT_THEN_CREDITS = rf"(?<![\w,.-])-?{AMOUNT}k? ?(?:[km]?cr|credits?|creds)\b(?!\.? ?\d)"
MONEY = f"(?:{CREDITS_THEN_AMOUNT}|{AMOUNT_THEN_CREDITS})"
MONEY_OR_AMOUNT = rf"(?:{MONEY}|(?<![\w,.-]){AMOUNT})"
YEARLY = r" ?(?:/ ?|per |a )(?:year|yr|annum)\b"
PENSION = r"(?:annual )?(?:pension|retirement pay|retirement)"
IN_HAND = r" (?:in cash|cash|on hand|in (?:the )?bank|in savings|savings|saved|in hand)\b"
PENSION_BETWEEN_SUMS = re.compile(rf"(?i){MONEY} {PENSION} ({MONEY})")
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight")

# In order: each takes its words out of the line before the next one looks.
UNLABELLED_FACTS = [
    (key, re.compile(pattern, re.IGNORECASE))
    for key, pattern in [
        ("pension", rf"\b{PENSION}(?: of|:)? ({MONEY_OR_AMOUNT})(?:{YEARLY})?"),
        ("pension", rf"({MONEY_OR_AMOUNT})(?:{YEARLY})? \(?{PENSION}\b\)?"),
        ("pension", rf"({MONEY}){YEARLY}"),
        ("age", r"\bage[d:]? {0,4}(\d{1,3})\b"),
        ("age", r"\b(\d{1,3})[ -]?(?:(?:years?|yrs?)\.?[ -](?:old|of age)\b|yrs\b\.?|y/?o\b|y\.o\.)"),
        ("terms", r"(?<![\w./-])(\d{1,2})[ -]?terms?\b"),
        ("terms", r"\bterms:? (\d{1,2})\b"),
        ("cash", rf"(?:\b(?:cash|savings|funds|money):? )?({MONEY})(?:{IN_HAND})?"),
        ("cash", rf"\b(?:cash|money) ({AMOUNT}k?)\b"),
        ("gender", r"\((m|f|male|female)\)"),
        ("pronouns", r"\b((?:she|he|they)/(?:her|him|them|they))\b"),
        ("player", r"\bplayed by ((?-i:[A-Z@])[\w.]*(?: (?-i:[A-Z])[\w.]*)?)"),
    ]
]
