"""The values in a request's JSON. The page sends them rightly, so a wrong one is refused in few words."""

import base64
from collections.abc import Collection
from typing import Any, TypeVar

from flask import abort, request

from cardgen.web.drafts import Draft

T = TypeVar("T")

SECTIONS_OF_KEYS = ("rolled", "print")


def value_sent(name: str, kind: type[T]) -> T:
    """One value of the request, of this type."""
    try:
        body = request.get_json()
    except RecursionError:
        abort(400, "the request is nested too deeply")
    value = body.get(name) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"the request needs {name}")
    return value


def draft_sent() -> Draft:
    """The party on the page."""
    draft = value_sent("party", dict)
    if not all(isinstance(draft.get(key, {}), dict) for key in SECTIONS_OF_KEYS):
        abort(400, "the party's wishes and print options must be mappings")
    return draft


def word_sent(name: str, words: Collection[str]) -> str:
    """One of some words."""
    word = value_sent(name, str)
    if word not in words:
        abort(400, f"{name} must be one of {', '.join(words)}")
    return word


def index_sent(name: str, count: int) -> int:
    """A place in a list that has so many."""
    index = value_sent(name, int)
    if not 0 <= index < count:
        abort(400, f"{name} is out of range")
    return index


def files_sent() -> dict[str, bytes]:
    """Each file's content, by its bare name. There is at least one."""
    files: dict[str, Any] = value_sent("files", dict)
    if not files or any("/" in name or "\\" in name or "\0" in name or not name.strip(".") for name in files):
        abort(400, "send each file's content under its name, and no path")
    try:
        return {name: base64.b64decode(content, validate=True) for name, content in files.items()}
    except (TypeError, ValueError):
        abort(400, "a file's content must be in base64")
