"""A text as rows, without the markup that people type or paste with it."""

import html
import re
import string
from dataclasses import dataclass

from cardgen.formats.characters.markup import TAG, hidden_spans_in
from cardgen.reading.files import split_lines
from cardgen.reading.node import Node
from cardgen.typed_text import INVISIBLE, LIGATURES

# Text that must not be read as markup or as labels stands aside as private-use letters, one for each of its
# bytes.
FIRST_STAND_IN = 0x10FE00
STAND_INS = re.compile(f"[{chr(FIRST_STAND_IN)}-{chr(FIRST_STAND_IN + 255)}]+")
VERBATIM_VALUE = re.compile(r"(?m)^(?P<label>[A-Z][A-Za-z ]{1,12}: )``(?P<value>.+)``(?=\r?$)")
ESCAPED_MARK = re.compile(rf"\\([{re.escape(string.punctuation)}])")

ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,8});")
WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
BOLD_LEAD = re.compile(r"(?P<mark>\*\*|__)(?P<words>[^*_]{1,40}?)\.?(?P=mark) +(?=[^\s:–—-])")
BOLD_MARKS = re.compile(r"\*\*+|(?<!_)__(?!_)|'''|`")
ITALICS = re.compile(r"(?<![\w*])[*_]([^*_\s][^*_]*)[*_](?![\w*])")
BULLET = re.compile(r"\[\*\]\s*|[-*+•◦▪·–]\s+|\d{1,3}[.)]\s+")
NOISE = re.compile(
    r"^\[[ xX]\] +| \(edited\)$|(?<=  )\d{1,2}\. (?=[A-Z])|^[^\w\s\"“(\[|#$€£¥<*_\\'`&=+-]+ "
)  # tick boxes, a form's numbers
QUOTE_MARKS = re.compile(r"(?:> ?)+")
HASH_HEADING = re.compile(r"(#{1,6}) +(.*?)[ #]*")
BANNER = re.compile(r"(?P<marks>[=\-*~#─━═]{2,})\s*(?P<words>[^=\-*~#─━═\s].*?)\s*[=\-*~#─━═]{2,}")
UNDERLINE = re.compile(r"={3,}|-{3,}|~{3,}|[─━═]{3,}")
FRAME = re.compile(r"^[│║┃]\s*|\s*[│║┃]$")
PLAIN_HEADING_LEVEL = 2


@dataclass
class Row:
    """One line of a text."""

    number: int
    text: str
    heading_level: int = 0  # from 1, for a heading that is marked as one
    opens_paragraph: bool = False
    indent: int = 0
    is_item: bool = False  # of a list
    is_hidden: bool = False  # in a comment or a spoiler
    is_barred: bool = False  # a table's, with bars between its cells
    is_numbered: bool = False  # as by "Character 2:"
    data: Node | None = None  # in place of text, for a block of YAML in Markdown


def rows_of_text(text: str, first_number: int = 1) -> list[Row]:
    """The rows that hold words. Blank lines and rules part the paragraphs."""
    rows: list[Row] = []
    opens_paragraph = True
    for number, typed in enumerate(split_lines(text), first_number):
        indent = len(typed) - len(typed.lstrip(" "))
        typed = typed.strip()
        if re.search(r"[^\W_]", typed):
            row = _row_of(number, typed)
            if row.text:
                row.opens_paragraph = opens_paragraph or bool(row.heading_level)
                row.indent = indent
                rows.append(row)
                opens_paragraph = False
        elif (
            not opens_paragraph
            and UNDERLINE.fullmatch(typed)
            and rows[-1].opens_paragraph
            and ":" not in rows[-1].text
        ):
            rows[-1].heading_level = 1 if typed[0] in "=═" else PLAIN_HEADING_LEVEL
        elif not re.search(r"\||\+-|-  +-|=  +=", typed):  # a rule inside a table parts nothing
            opens_paragraph = True
    return rows


def _row_of(number: int, typed: str) -> Row:
    quote_marks = QUOTE_MARKS.match(typed)
    typed = FRAME.sub("", typed[quote_marks.end() :] if quote_marks else typed).replace("│", "|")
    hashes = HASH_HEADING.fullmatch(typed)
    banner = BANNER.fullmatch(typed) if typed[-1:] in "=-*~#─━═" else None
    bullet = BULLET.match(typed)
    if hashes:
        return Row(number, plain_text_of(hashes[2]), heading_level=len(hashes[1]))
    if banner and banner["marks"] != "**":
        level = PLAIN_HEADING_LEVEL if banner["marks"][0] in "=═#*" else PLAIN_HEADING_LEVEL + 1
        return Row(number, plain_text_of(banner["words"]), heading_level=level)
    if bullet:
        return Row(number, plain_text_of(typed[bullet.end() :]), is_item=True)
    return Row(number, plain_text_of(typed))


def plain_text_of(typed: str) -> str:
    """A line without its emphasis, tags and entities. Bold words that lead it are kept apart by a tab."""
    typed = NOISE.sub("", typed)
    if not re.search(r"[^\w ,.:;()'/+-]|_", typed):
        return typed.translate(LIGATURES)
    text = ESCAPED_MARK.sub(lambda escape: stand_ins_for(escape[1]), typed)
    text = WIKI_LINK.sub(r"\1", TAG.sub("", text))
    text = BOLD_LEAD.sub(
        lambda lead: f"{lead['words']}\t" if lead.start() == 0 and ":" not in lead[0] else lead[0], text
    )
    text = ITALICS.sub(r"\1", BOLD_MARKS.sub("", text))
    text = ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return INVISIBLE.sub("", text).translate(LIGATURES).replace("\xa0", " ").strip()


def with_verbatim_values_set_aside(text: str) -> str:
    """A labelled value in double backticks is taken just as it stands."""
    return VERBATIM_VALUE.sub(lambda line: line["label"] + stand_ins_for(line["value"]), text)


def stand_ins_for(text: str) -> str:
    """Letters that no pattern takes for markup. `with_marks_back` restores the text."""
    return "".join(chr(FIRST_STAND_IN + byte) for byte in text.encode())


def with_marks_back(text: str) -> str:
    """Text that has been read, with all that was set aside as itself again."""

    def as_itself(stand_ins: re.Match[str]) -> str:
        return bytes(ord(letter) - FIRST_STAND_IN for letter in stand_ins[0]).decode(errors="replace")

    return STAND_INS.sub(as_itself, text)


def part_hidden_text(text: str) -> tuple[str, list[Row]]:
    """A text without its comments and spoilers, on the same lines; and their rows."""
    kept = []
    hidden_rows = []
    line = 1
    done = 0
    for span in hidden_spans_in(text):
        start = span.start()
        line += text.count("\n", done, start)
        inside = span[span.lastgroup or 0]
        for row in rows_of_text(inside, line + text.count("\n", start, span.start(span.lastgroup or 0))):
            row.is_hidden = True
            hidden_rows.append(row)
        kept += [text[done:start], "\n" * span[0].count("\n")]
        line += span[0].count("\n")
        done = span.end()
    return "".join([*kept, text[done:]]), hidden_rows
