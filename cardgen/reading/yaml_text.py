"""YAML and JSON as raw text with line numbers, so that `077777` and `No` stay what was typed."""

import json
import re
from functools import cached_property
from typing import Any, NoReturn

import yaml

from cardgen import limits
from cardgen.problems import CardgenError, quoted
from cardgen.reading.node import Node, Source

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
NOTHING = {"", "~", "null"}
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
SURROGATES = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
HASH_AFTER = re.compile(r"[ \t]+#[^\s#].*")
JSON_UP_TO_COMMENT = re.compile(r'(?:[^"/]++|"(?:[^"\\]++|\\.)*+")*+/[/*]')
LETTERS_PER_VALUE = 50  # an alias of a long text weighs as many values


class YamlFile:
    def __init__(self, text: str, source: Source) -> None:
        self.text = text
        self.source = source
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0
        self.has_hashes = " #" in text or "\t#" in text

    def read(self) -> Node:
        documents = []
        try:
            self.next_event = LOADER(self.text).get_event
            while (event := self.next_event()) is not None:
                if isinstance(event, yaml.DocumentStartEvent):
                    node = self._node(self.next_event(), 0)
                    documents += [node] if node.value is not None else []
                if len(documents) > 1:
                    self._refuse(event, '"---" starts a second document; remove it and keep one list')
        except yaml.MarkedYAMLError as error:
            raise CardgenError(self._explain(error)) from None
        except yaml.YAMLError:
            odd = yaml.reader.Reader.NON_PRINTABLE.search(self.text)
            line = len(LINE_BREAK.findall(self.text, 0, odd.start() if odd else 0)) + 1
            raise CardgenError(f"{self.source.name}:{line}: holds a control character; delete it") from None
        return documents[0] if documents else Node(None, self.source)

    def offset(self, mark: Any) -> int:
        """A mark's place in the text. Its own index counts bytes in some builds of libyaml."""
        return min(len(self.text), self._line_starts[mark.line] + int(mark.column))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_BREAK.finditer(self.text)), len(self.text)]

    def _node(self, event: Any, depth: int) -> Node:
        kind, before = type(event), self.values
        if kind is yaml.AliasEvent:
            return self._alias(event)
        start = event.start_mark
        node = Node(None, self.source, start.line + 1, "", False, start, event.end_mark)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            node.error(f"YAML takes {quoted(event.tag)} for a tag; put the whole text in quotes")
        if kind is yaml.ScalarEvent:
            node.inline = not event.style
            node.value = None if node.inline and event.value in NOTHING else event.value
            self.values += 1 + len(event.value) // LETTERS_PER_VALUE
        else:
            self._fill(node, event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def _alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            self._refuse(event, f"no &{event.anchor} stands above; if this is text, put it in quotes")
        node, weight = self.anchors[event.anchor]
        self.values += weight
        return Node(node.value, self.source, node.line, "", False, event.start_mark, event.end_mark)

    def _fill(self, node: Node, opening: Any, depth: int) -> None:
        if depth >= limits.NESTING:
            self._refuse(opening, f"nests deeper than the limit of {limits.NESTING} levels")
        is_list = type(opening) is yaml.SequenceStartEvent
        closing = yaml.SequenceEndEvent if is_list else yaml.MappingEndEvent
        most = limits.CHARACTERS * (1 if is_list else 2)
        parts: list[Node] = []
        self.values += 1
        while type(event := self.next_event()) is not closing:
            parts.append(self._node(event, depth + 1))
            if len(parts) > most:
                self._refuse(opening, f"has more than the limit of {limits.CHARACTERS:,} entries")
            if self.values > limits.VALUES:
                self._refuse(event, f"has, with its aliases, more than the limit of {limits.VALUES:,} values")
        node.inline = bool(opening.flow_style)
        node.end = event.end_mark if node.inline else parts[-1].end
        if is_list:
            node.value = self._rejoin_items(parts) if node.inline else parts
        else:
            pairs = list(zip(parts[::2], parts[1::2], strict=True))
            node.value = self._mapping(self._rejoin_pairs(pairs) if node.inline else pairs)
        if self.has_hashes:
            self._warn_of_cuts(parts)

    def _mapping(self, pairs: list[tuple[Node, Node]]) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, node in pairs:
            if not isinstance(key.value, str):
                key.error("a key must be a word; if this is text with brackets, put it in quotes")
            elif key.value == "<<":
                for base in node.value if isinstance(node.value, list) else [node]:
                    if isinstance(base.value, dict):
                        merged = base.value | merged
                    else:
                        key.error('"<<" needs an alias of a mapping, such as *marine')
            elif key.value in own:
                key.error(
                    f"{quoted(key.value)} is given twice, also on line {own[key.value].line}; "
                    'keep one, or start a new entry with "- "'
                )
            else:
                node.key, node.line = key.value, key.line
                own[key.value] = node
        if merged:
            overridden = {name.casefold() for name in own}
            return {name: node for name, node in merged.items() if name.casefold() not in overridden} | own
        return own

    def _rejoin_items(self, items: list[Node]) -> list[Node]:
        """Undo YAML's splitting of `[Cr10,000]` and `[Engineer (PP, MD)-1]` at their commas."""
        joined = items[:1]
        for item in items[1:]:
            if _split_in_error(joined[-1], item):
                self._join(joined[-1], item)
            else:
                joined.append(item)
        return joined

    def _rejoin_pairs(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        """The same in braces, where the severed part turns up as a key with no colon."""
        joined = pairs[:1]
        for key, node in pairs[1:]:
            last_key, last = joined[-1]
            if last.value is None and _split_in_error(last_key, key):
                self._join(last_key, key)
                joined[-1] = last_key, node
            elif node.value is None and _is_bare(last) and _is_bare(key) and not self._has_colon(key):
                certain = _split_in_error(last, key)
                self._join(last, key)
                if not certain:
                    last.warn(f"read {quoted(str(last.value))} as one value; in braces, put it in quotes")
            else:
                joined.append((key, node))
        return joined

    def _has_colon(self, key: Node) -> bool:
        at = self.offset(key.end)
        return self.text[at : at + 20].lstrip().startswith(":")

    def _join(self, first: Node, second: Node) -> None:
        if len(str(first.value)) > limits.PROSE:
            raise CardgenError(f"{first.place}: a text is longer than the limit of {limits.PROSE:,} letters")
        first.value = f"{first.value}{',' if _touch(first, second) else ', '}{second.value}"
        first.end = second.end

    def _warn_of_cuts(self, parts: list[Node]) -> None:
        for node in parts:
            if (_is_bare(node) or node.value is None) and (
                cut := HASH_AFTER.match(self.text, self.offset(node.end))
            ):
                node.warn(
                    f"YAML takes {quoted(cut[0])} for a comment and drops it; "
                    'put the whole text in quotes, or for a comment write "# "'
                )

    def _refuse(self, event: Any, message: str) -> NoReturn:
        raise CardgenError(f"{self.source.name}:{event.start_mark.line + 1}: {message}")

    def _explain(self, error: yaml.MarkedYAMLError) -> str:
        problem, context = error.problem or "", error.context or ""
        opened = "flow" in context or "quoted" in context or "simple key" in context
        mark: Any = error.context_mark if opened else error.problem_mark
        line = self.text[self._line_starts[mark.line] :][: limits.PROSE].split("\n")[0]
        above = self.text[self._line_starts[max(0, mark.line - 1)] : self._line_starts[mark.line]]
        if "depth" in problem:  # libyaml looks ahead, so it may notice first
            advice = f"nests deeper than the limit of {limits.NESTING} levels"
        elif "tab" in problem or re.match(r"[ -]*\t", line):
            advice = "a tab indents this line; YAML takes only spaces"
        elif re.match(r"[ -]*(\w+:)?[\xa0\u2000-\u200b\u3000]", line) or re.search(":\xa0", above):
            advice = "a no-break or wide space stands on this line or the one above; type plain spaces"
        elif "mapping values" in problem and line.count(":") > 1:
            advice = "a colon in the text confuses YAML; put the whole text in quotes"
        elif "mapping values" in problem or "simple key" in context:
            advice = 'check the indentation, and that each key here and above ends in ": " with its space'
        elif "quoted" in context:
            advice = f"the quoted text that starts here is broken ({problem}); close it, or use single quotes"
        elif "flow" in context:
            advice = "the bracket opened here lacks a comma or its end; if it is text, put it in quotes"
        else:
            advice = f"{problem}; check the indentation, and put text that starts with a symbol in quotes"
        return f"{self.source.name}:{mark.line + 1}: {advice}"


def _is_bare(node: Node) -> bool:
    return node.inline and isinstance(node.value, str)


def _touch(first: Node, second: Node) -> bool:
    return bool(first.end.line == second.start.line and first.end.column + 1 == second.start.column)


def _split_in_error(first: Node, second: Node) -> bool:
    if not (_is_bare(first) and _is_bare(second)):
        return False
    before, after = str(first.value), str(second.value)
    if before.count("(") > before.count(")"):
        return True
    return before[-1].isdigit() and _touch(first, second) and bool(re.match(r"\d{3}(?!\d)", after))


def read_yaml(text: str, source: Source) -> Node:
    return YamlFile(text, source).read()


def read_json(text: str, source: Source) -> Node:
    """JSON is YAML, but for the way it escapes emoji. YAML would take a // comment for text."""
    if above := JSON_UP_TO_COMMENT.match(text):
        line = len(LINE_BREAK.findall(above[0])) + 1
        raise CardgenError(f"{source.name}:{line}: JSON has no comments; delete this one")
    return read_yaml(SURROGATES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text), source)
