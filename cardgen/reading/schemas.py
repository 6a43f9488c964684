"""What each reader takes, in the words of JSON Schema. tools/party_schema.py builds the schema from these."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
Schema = dict[str, Any]

TEXT = ("string", "number")  # a name may be 47


def takes(*types: str, **keywords: Any) -> Callable[[F], F]:
    """Mark a reader that takes anything but one piece of text."""

    def mark(reader: F) -> F:
        vars(reader)["schema"] = {"type": list(types), **keywords}
        return reader

    return mark


def schema_of(reader: Callable[..., Any]) -> Schema:
    if isinstance(reader, partial):
        return schema_of(reader.func)
    return dict(vars(reader).get("schema", {"type": list(TEXT)}))


def any_word_of(words: Iterable[str]) -> Schema:
    def in_any_case(letter: str) -> str:
        if letter in " -_":
            return "[ _-]"
        return f"[{letter.upper()}{letter.lower()}]" if letter.isalpha() else letter

    return {"pattern": f"^({'|'.join(''.join(map(in_any_case, word)) for word in words)})$"}
