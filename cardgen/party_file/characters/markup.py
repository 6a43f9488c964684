"""The markup that comes along with text from a wiki, a forum or a chat."""

import re
from collections.abc import Iterator

from cardgen.party_file.characters.labels import is_for_the_referee
from cardgen.quick_start import regex

TAG = regex(
    r"\[/?(?:b|i|u|s|code|quote|list|size|colou?r|font|center|url|indent|spoiler|hr)(?:=[^\[\]]*)?\]"
    r"|</?(?:aside|b|i|u|p|sub|sup|code|font|blockquote|section|img|a|em|strong|br|div|span|ul|ol|li|h\d|details|summary|small|center|pre|hr)\b[^<>]*>",
    re.IGNORECASE,
)
ANY_MARKUP = regex(
    r"(?P<line_break></?(?:blockquote|br|details|div|h\d|li|p|summary)\b[^<>]*>)|(?P<space>&nbsp;|&#160;)"
    rf"|{TAG.pattern}"
    r"|[*`]+|'''|\b_+|(?<!_)_+\b"  # emphasis and code
    r"|^[>#][># ]*"  # a quotation or a heading
    r"|(?<=\[)!",  # a callout, such as "[!secret]"
    re.IGNORECASE | re.MULTILINE,
)
HIDDEN_TEXT = regex(
    r"<!--(?P<comment>.*?)-->|%%(?P<note>.*?)%%|>!(?P<reddit>[^\n]*?)!<"
    r"|(?<!\|)\|\|(?P<discord>[^|\s][^|]*?)\|\|(?!\|)"
    r"|\[(?:spoiler|private|hide|gm)(?:=(?P<forum_title>[^\]\n]*))?\](?P<forum>.*?)\[/(?:spoiler|private|hide|gm)\]"
    r"|<details[^>\n]*>\s*<summary>(?P<fold_title>[^\n]*?)</summary>(?P<fold>.*?)</details>",
    re.DOTALL | re.IGNORECASE,
)
OPENS_HIDDEN_TEXT = regex(r"(?i)<!--|%%|>!|\|\||\[(?:spoiler|private|hide|gm)[=\]]|<details")
MOST_HIDDEN_LETTERS = 5_000


def without_markup(typed: str) -> str:
    return ANY_MARKUP.sub(_as_it_reads, typed)


def position_as_typed(position: int, typed: str) -> int:
    """Where a letter of `without_markup(typed)` was typed, or the markup that stands just before it."""
    for markup in ANY_MARKUP.finditer(typed):
        if markup.start() >= position:
            break
        position += len(markup[0]) - len(_as_it_reads(markup))
    return position


def _as_it_reads(markup: re.Match[str]) -> str:
    if markup["line_break"]:
        return "\n"
    return " " if markup["space"] else ""


def hidden_spans_in(text: str) -> Iterator[re.Match[str]]:
    end_of_last_span = 0
    for opening in OPENS_HIDDEN_TEXT.finditer(text):
        start = opening.start()
        if start < end_of_last_span:
            continue
        span = HIDDEN_TEXT.match(text, start, start + MOST_HIDDEN_LETTERS)
        if span and _is_meant_to_hide(span):
            yield span
            end_of_last_span = span.end()


def _is_meant_to_hide(span: re.Match[str]) -> bool:
    """A fold with a title such as "Stats" only saves room."""
    title = span["forum_title"] or span["fold_title"]
    if title:
        return is_for_the_referee(title) or bool(re.search(r"(?i)\bnpc|villain|players", title))
    return True
