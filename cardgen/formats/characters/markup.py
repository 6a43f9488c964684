"""The markup that comes along with text from a wiki, a forum or a chat."""

import re
from collections.abc import Iterator

from cardgen.formats.characters.labels import is_for_the_referee

ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,8});")
TAG = re.compile(
    r"(?i)\[/?(?:b|i|u|s|code|quote|list|size|colou?r|font|center|url|indent|spoiler|hr)(?:=[^\]]*)?\]"
    r"|</?(?:aside|b|i|u|p|sub|sup|code|font|blockquote|section|img|a|em|strong|br|div|span|ul|ol|li|h\d|details|summary|small|center|pre|hr)\b[^<>]*>"
)
HIDDEN_TEXT = re.compile(
    r"<!--(?P<comment>.*?)-->|%%(?P<note>.*?)%%|>!(?P<reddit>[^\n]*?)!<"
    r"|(?<!\|)\|\|(?P<discord>[^|\s][^|]*?)\|\|(?!\|)"
    r"|\[(?:spoiler|private|hide|gm)(?:=(?P<forum_title>[^\]\n]*))?\](?P<forum>.*?)\[/(?:spoiler|private|hide|gm)\]"
    r"|<details[^>\n]*>\s*<summary>(?P<fold_title>[^\n]*?)</summary>(?P<fold>.*?)</details>",
    re.DOTALL | re.IGNORECASE,
)
OPENS_HIDDEN_TEXT = re.compile(r"(?i)<!--|%%|>!|\|\||\[(?:spoiler|private|hide|gm)[=\]]|<details")
MOST_HIDDEN_LETTERS = 5_000


def hidden_spans_in(text: str) -> Iterator[re.Match[str]]:
    """The comments and spoilers, from first to last."""
    done = 0
    for opening in OPENS_HIDDEN_TEXT.finditer(text):
        start = opening.start()
        span = HIDDEN_TEXT.match(text, start, start + MOST_HIDDEN_LETTERS) if start >= done else None
        if span and _is_meant_to_hide(span):
            yield span
            done = span.end()


def _is_meant_to_hide(span: re.Match[str]) -> bool:
    """A fold with a title such as "Stats" only saves room."""
    title = span["forum_title"] or span["fold_title"]
    if title:
        return is_for_the_referee(title) or bool(re.search(r"(?i)\bnpc|villain|players", title))
    return True
