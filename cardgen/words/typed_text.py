"""Text as people type it: stray spaces, keys in any case, lists with commas, and near misses."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache

from cardgen.words.language_files import pattern_for_any

COLOUR_CODE = r"\x1b\[[\d;]*m"  # in text copied from a terminal
INVISIBLE_LETTER = "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
SOFT_HYPHEN = "\xad"  # stays in a value, to say where a long word may break
INVISIBLE = re.compile(f"{COLOUR_CODE}|{INVISIBLE_LETTER}")

LIGATURES = str.maketrans({letter: unicodedata.normalize("NFKC", letter) for letter in "ﬀﬁﬂﬃﬄﬅﬆ"})  # in PDFs

BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]"
IN_QUOTES = r'"(?:[^"]|"")*"'
THOUSANDS_COMMA = r"(?<=\d),(?=\d{3}(?!\d))"
BACKTICKS = "``"  # around a value, they have it printed as it stands
ITEM_IN_BACKTICKS = r"``.*?``(?= *(?:[,;\n]|$))"
LINE_OR_LINES_IN_BACKTICKS = re.compile(r"(?s:``.*?``)(?= *(?:\n|$))|.+")
LIST_ITEM = re.compile(
    rf" *(?:{IN_QUOTES}|{ITEM_IN_BACKTICKS})?(?:{BRACKETED}|{THOUSANDS_COMMA}|&nbsp;|[^,;\n])*"
)
# An item that starts with three digits could be taken for the thousands of the item before it.
SAFE_WITHOUT_QUOTES = re.compile(rf'(?!"|\d{{3}}|.*``)(?:[^,;()\[\]]|{THOUSANDS_COMMA}|\([^()]*\))*')

# How alike two spellings must be, from 0 to 1, for one to be a slip for the other.
CLOSE_SPELLING = 0.88
CLOSE_SPELLING_WITH_SAME_INITIAL = 0.75


def tidy_line(text: str) -> str:
    """One line, with one spelling of each accent, no ligatures and nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", INVISIBLE.sub("", text).translate(LIGATURES))
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def normal_key(key: str) -> str:
    """A key as the program spells it: "Short Name:" and "short-name" both give "short_name"."""
    return re.sub(r"[\s-]+", "_", tidy_line(key).replace(SOFT_HYPHEN, "").rstrip(": ").casefold())


def without_accents(name: str) -> str:
    """A name in lower case and bare letters, for finding it however it was typed."""
    letters = unicodedata.normalize("NFD", " ".join(name.replace(SOFT_HYPHEN, "").casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def bare_name_of(item: str) -> str:
    """An item of gear without its article, its number or any remark in brackets."""
    return _around_a_name().sub("", item).strip()


@cache
def _around_a_name() -> re.Pattern[str]:
    """Such as "a", "2 x", "(dented)" and "x2"."""
    articles = pattern_for_any("articles")
    return re.compile(rf"^(?:{articles}|\d+ ?[x×]?) |{BRACKETED}| [x×] ?\d+$", re.IGNORECASE)


def split_list(text: str) -> list[str]:
    """Cut at commas, semicolons and line ends, but not in brackets, in quotes or in 10,000."""
    items = (item.strip() for item in LIST_ITEM.findall(text))
    return [item for item in items if item]


def join_list(items: Iterable[str]) -> str:
    """The reverse of `split_list` and `without_quotes`."""
    return ", ".join(_quoted_if_needed(item) for item in items)


def _quoted_if_needed(item: str) -> str:
    if SAFE_WITHOUT_QUOTES.fullmatch(item):
        return item
    return in_quotes(item)


def is_in_backticks(text: str) -> bool:
    """Double ones around a whole value mean that it prints as it stands."""
    return len(text) >= 2 * len(BACKTICKS) and text.startswith(BACKTICKS) and text.endswith(BACKTICKS)


def in_backticks(text: str) -> str:
    return f"{BACKTICKS}{text}{BACKTICKS}"


def without_backticks(text: str) -> str:
    return text[len(BACKTICKS) : -len(BACKTICKS)] if is_in_backticks(text) else text


def split_prose(text: str) -> list[str]:
    """Cut at line ends, but not between double backticks."""
    return [line.strip() for line in LINE_OR_LINES_IN_BACKTICKS.findall(text)]


def in_quotes(item: str) -> str:
    """An item of a list in double quotes, with any inside it doubled."""
    return '"' + item.replace('"', '""') + '"'


def without_quotes(item: str) -> str:
    """The reverse of `in_quotes`. An item without them comes back as it is."""
    if re.fullmatch(IN_QUOTES, item):
        return item[1:-1].replace('""', '"')
    return item


@lru_cache(maxsize=256)
def closest_spelling(word: str, known: tuple[str, ...]) -> str | None:
    """The known word that this one is probably a slip for."""
    typed = normal_key(word)
    spellings = {normal_key(option): option for option in known}
    close = get_close_matches(typed, spellings, n=1, cutoff=CLOSE_SPELLING)
    if not close:
        same_initial = [option for option in spellings if option[:1] == typed[:1]]
        close = get_close_matches(typed, same_initial, n=1, cutoff=CLOSE_SPELLING_WITH_SAME_INITIAL)
    if not close:
        return None
    return spellings[close[0]]


def with_a_capital(words: str) -> str:
    """To open a line. A first word that has capitals of its own, as iPod has, stays as it is."""
    return words[:1].upper() + words[1:] if words.partition(" ")[0].islower() else words
