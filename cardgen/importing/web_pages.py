"""HTML as the text that a browser shows, with Markdown's marks for what its tags mean."""

import re
from collections import Counter
from html.parser import HTMLParser

NEVER_SHOWN = {"script", "style", "head", "nav", "svg", "template", "select"}
PARAGRAPHS = {"p", "div", "section", "article", "blockquote", "ul", "ol", "dl", "table", "hr", "details"}
LINES = {"br", "tr", "li", "dt", "dd", "caption", "summary", "legend"}
EMPTY_TAGS = {"br", "hr", "img", "input", "meta", "link", "col", "area", "source", "wbr"}
HIDDEN_CLASS = re.compile(r"(?i)secret|spoiler|\bgm\b")
HIDDEN_TEXT = re.compile(r"<!--(.*?)-->", re.DOTALL)


def as_markdown(html: str) -> str:
    """What is marked as secret becomes a comment."""
    page = _Page()
    page.feed(html)
    page.close()
    lines = (line.rstrip() for line in "".join(page.parts).split("\n"))
    return "\n".join(lines).strip("\n")


def part_secrets_from_html(html: str) -> tuple[str, str]:
    """The words that anyone may read, and those that are marked as secret."""
    text = re.sub(r"(?m)^(?:#+|-) |\*\*|```", "", as_markdown(html))
    return HIDDEN_TEXT.sub("", text).strip(), "\n".join(HIDDEN_TEXT.findall(text)).strip()


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._open: list[tuple[str, bool]] = []  # each tag, and whether it opened hidden text
        self._counts: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        is_marked = bool(HIDDEN_CLASS.search(attributes.get("class") or ""))
        is_hidden = is_marked and not self._is_in("hidden text")
        self.parts.append(self._mark_for(tag, is_start=True))
        if tag == "input" and attributes.get("type", "text") in ("text", "number"):
            self.parts.append(f" {attributes.get('value') or ''} ")
        if tag in EMPTY_TAGS:
            return
        self._open.append((tag, is_hidden))
        self._count(tag, is_hidden, 1)
        if is_hidden:
            self.parts.append("<!--")

    def handle_endtag(self, tag: str) -> None:
        """It closes any that were left open inside it."""
        while self._is_in(tag):
            closed, was_hidden = self._open.pop()
            self._count(closed, was_hidden, -1)
            self.parts += ["-->" if was_hidden else "", self._mark_for(closed, is_start=False)]
            if closed == tag:
                return

    def handle_data(self, data: str) -> None:
        if self._is_in("script") and re.match(r'\s*\[?\s*\{\s*"', data):  # which the page would show
            self.parts.append(f"\n```json\n{data.strip()}\n```\n")
        if any(map(self._is_in, NEVER_SHOWN)):
            return
        self.parts.append(data if self._is_in("pre") else re.sub(r"\s+", " ", data))

    def handle_comment(self, data: str) -> None:
        if not any(map(self._is_in, (*NEVER_SHOWN, "hidden text"))):
            self.parts.append(f"<!--{data}-->")

    def _count(self, tag: str, is_hidden: bool, step: int) -> None:
        for name in (tag, "hidden text") if is_hidden else (tag,):
            self._counts[name] += step

    def _is_in(self, tag: str) -> bool:
        return self._counts[tag] > 0

    def _mark_for(self, tag: str, is_start: bool) -> str:
        if tag in ("td", "th"):
            return "" if is_start else " |"
        if tag == "tr":
            return "\n|" if is_start else ""
        if self._is_in("td") or self._is_in("th"):
            return "<br>" if tag == "br" else ""
        if tag in ("span", "label") and not is_start:
            return " "
        if tag in ("b", "strong"):
            return "**"
        if re.fullmatch(r"h[1-6]", tag):
            return f"\n\n{'#' * int(tag[1])} " if is_start else "\n"
        if tag == "pre":
            return "\n```\n"
        if tag in LINES and is_start:
            return "\n- " if tag == "li" else "\n"
        return "\n\n" if tag in PARAGRAPHS else ""
