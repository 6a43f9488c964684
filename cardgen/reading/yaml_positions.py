"""Finding the YAML parser's marks in the text that it read."""

import re
from functools import cached_property
from typing import Any

LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # all that YAML counts as one


class TextPositions:
    """A text, with the start of each of its lines."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(line_break.end() for line_break in LINE_BREAK.finditer(self.text)), len(self.text)]

    def offset_of(self, mark: Any) -> int:
        """A mark's index in the text. Its own `index` counts bytes in some builds of libyaml."""
        return min(len(self.text), self.line_starts[mark.line] + int(mark.column))

    def line_at(self, offset: int) -> int:
        """The number of the line that an index falls in, from 1."""
        return len(LINE_BREAK.findall(self.text, 0, offset)) + 1
