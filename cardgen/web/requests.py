"""The values in a request's data. The page sends them rightly, so a wrong one is refused in few words."""

import base64
from collections.abc import Collection
from typing import Any, TypeVar

from cardgen.web.drafts import SECTIONS_OF_KEYS, Draft
from cardgen.words.language import IN_ENGLISH, Language, language_with_code
from cardgen.words.language_files import language_codes
from cardgen.words.problems import CardgenError, Report

T = TypeVar("T")
Answer = dict[str, Any]


class Request:
    """What one job is asked, and what it has found wrong so far."""

    def __init__(self, data: object) -> None:
        self._data = data if isinstance(data, dict) else {}
        self.report = Report()

    @property
    def language(self) -> Language:
        """The page's, which need not be the party's."""
        code = self._data.get("language")
        return language_with_code(code) if code in language_codes() else IN_ENGLISH

    def has(self, name: str) -> bool:
        return self._data.get(name) is not None

    def value(self, name: str, kind: type[T], default: T | None = None) -> T:
        """One value, of this type."""
        value = self._data.get(name, default)
        if not isinstance(value, kind):
            raise CardgenError(f"the request needs {name}")
        return value

    def list_of(self, name: str, kind: type[T]) -> list[T]:
        """It may be left out."""
        values = self._data.get(name, [])
        if not isinstance(values, list) or not all(isinstance(value, kind) for value in values):
            raise CardgenError(f"the request needs a list of {name}")
        return values

    @property
    def draft(self) -> Draft:
        """The party on the page."""
        draft = self.value("party", dict)
        if not all(isinstance(draft.get(key, {}), dict) for key in SECTIONS_OF_KEYS):
            raise CardgenError("the party's wishes and print options must be mappings")
        return draft

    def word(self, name: str, words: Collection[str]) -> str:
        """One of some words."""
        word = self.value(name, str)
        if word not in words:
            raise CardgenError(f"{name} must be one of {', '.join(words)}")
        return word

    def index(self, name: str, count: int) -> int:
        """A place in a list that has so many."""
        index = self.value(name, int)
        if not 0 <= index < count:
            raise CardgenError(f"{name} is out of range")
        return index

    @property
    def files(self) -> dict[str, bytes]:
        """Each file's content, by its bare name. There is at least one."""
        files: dict[str, Any] = self.value("files", dict)
        if not files or any(set(name) & set("/\\\0") or not name.strip(".") for name in files):
            raise CardgenError("send each file's content under its name, and no path")
        try:
            return {name: base64.b64decode(content, validate=True) for name, content in files.items()}
        except (TypeError, ValueError):
            raise CardgenError("a file's content must be in base64") from None
