"""A problem as the page shows it: beside a field, with no flag, no line number and no advice about YAML."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict

from cardgen.files.own.plain_data import GROUPS
from cardgen.files.own.wishes import WISH_KEYS
from cardgen.model.upp import SIX_KEYS
from cardgen.web.drafts import SetAside
from cardgen.words.problems import Problem, Report
from cardgen.words.speaking import Message, spoken, tell
from cardgen.words.voice import Complaint, Voice

# Any other key or option is called by its own name, with spaces. None has "the", which some statements have.
NAMES_OF_OPTIONS = {
    "rules": "game",
    "size": "card size",
    "parts": "what to print",
    "landscape": "a turned page",
    "need": "wish",
}
NAMES_OF_KEYS = {
    **dict.fromkeys(SIX_KEYS, "score"),
    "": "this",
    "upp": "UPP",
    "blanks": "number of blank cards",
    "back_offset": "shift",
    "need": "skill",
}
ARGUMENTS_THAT_ARE_CHOICES = ("game", "read_as", "owner", "method", "methods", "paper")
NAME_IN_A_MESSAGE = "name in a message"  # their context in the catalogue


class PageVoice(Voice):
    """Speaks the page's language, of fields and choices, and never of flags or of how to type a file."""

    advice_file = Path(__file__).with_name("advice.yaml")

    def __init__(self) -> None:
        self.language = spoken()

    def name_option(self, option: str) -> str:
        return tell(Message(NAMES_OF_OPTIONS.get(option, option.replace("_", " ")), NAME_IN_A_MESSAGE))

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        value = super().get_value(key, args, kwargs)
        if key not in ARGUMENTS_THAT_ARE_CHOICES:
            return value
        return self.name_option(value) if isinstance(value, str) else list(map(self.name_option, value))

    def name_subject(self, key: str) -> str:
        return tell(Message(NAMES_OF_KEYS.get(key, key.replace("_", " ")), NAME_IN_A_MESSAGE))


class PageProblem(TypedDict):
    """What the page is told of one problem."""

    path: list[str | int]  # into the draft, as far as it is known
    message: str
    is_error: bool


def problems_for_page(report: Report, raised: Iterable[Problem] = ()) -> list[PageProblem]:
    errors = dict.fromkeys([*report.errors, *raised])
    warnings = [warning for warning in dict.fromkeys(report.warnings) if warning not in errors]
    return [
        PageProblem(
            path=_path_to(problem),
            message=sentence_for(problem),
            is_error=problem in errors or isinstance(problem, SetAside),
        )
        for problem in [*errors, *warnings]
    ]


def sentence_for(problem: Problem) -> str:
    """The message alone, as a sentence."""
    return _as_a_sentence(problem.in_voice(PageVoice()).message)


def as_a_sentence(complaint: Complaint) -> str:
    return _as_a_sentence(PageVoice().say(complaint))


def _as_a_sentence(message: str) -> str:
    full_stop = "" if message.endswith((".", "?")) else "."
    return message[:1].upper() + message[1:] + full_stop


def _path_to(problem: Problem) -> list[str | int]:
    section, _, index = (problem.file or "").partition("/")
    path: list[str | int] = []
    if section in GROUPS and index.isdigit():
        path = [section, int(index)]
    elif section.isidentifier():
        path = [section]
    elif problem.key in WISH_KEYS:
        path = ["rolled"]
    if problem.key and path != [problem.key]:
        path.append(problem.key)
    return path
