"""Skills as people write them: one reading for every format."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardgen.problems import Mistake, quoted
from cardgen.typed_text import BRACKETED, in_quotes, split_list, tidy_line, without_quotes

DASH = "-‐‑‒–—−"
SIGNED = rf" ?[{DASH}+:=] ?\+?(\d{{1,2}})| ?\(\+?(\d{{1,2}})\)"
BARE = r"(?: level)? (\d{1,2})"
END = r"\.?(?: |$)"
# Brackets and quotes are matched first, so that a number inside them is no level.
SIGNED_LEVEL = re.compile(rf'(?:{SIGNED}){END}|^"(?:[^"]|"")*"|{BRACKETED}')
BARE_LEVEL = re.compile(rf"{BARE}{END}|{BRACKETED}", re.IGNORECASE)
SHORT_FORMS = {
    "jackot": "jackofalltrades",
    "jot": "jackofalltrades",
    "joat": "jackofalltrades",
    "jackoftrades": "jackofalltrades",
    "fwdobs": "forwardobserver",
    "fwdobsv": "forwardobserver",
    "fwdobserver": "forwardobserver",
    "electronic": "electronics",
    "engineer": "engineering",
    "mechanic": "mechanical",
    "mechanics": "mechanical",
    "medic": "medical",
    "medicine": "medical",
    "nav": "navigation",
    "computers": "computer",
    "administration": "admin",
    "leadership": "leader",
    "vacsuit": "vaccsuit",
    "vacc": "vaccsuit",
    "guncbt": "guncombat",
    "bladecbt": "bladecombat",
    "brawl": "brawling",
    "smg": "submachinegun",
    "autopistol": "automaticpistol",
    "autorifle": "automaticrifle",
    "unarmed": "hands",
    "fists": "hands",
}


class Skill(NamedTuple):
    name: str
    level: int | None  # None when none was written
    doubt: str = ""


@lru_cache(maxsize=4096)
def identity(name: str) -> str:
    """What a skill or weapon is known by, however it was spelled or shortened."""
    letters = re.sub(r"[\W_]", "", name.casefold()) or name
    return SHORT_FORMS.get(letters, letters)


def level_in(skills: Mapping[str, int], name: str) -> int | None:
    return next((level for own, level in skills.items() if identity(own) == identity(name)), None)


def read(typed: str) -> list[Skill]:
    return [skill for item in split_list(typed) for skill in _run(tidy_line(item))]


@lru_cache(maxsize=4096)
def _run(item: str) -> tuple[Skill, ...]:
    """One or more skills with only spaces between them. A dash is never a minus."""
    levels = [match for match in SIGNED_LEVEL.finditer(item) if match.lastindex]
    levels = levels or [match for match in BARE_LEVEL.finditer(item) if match.lastindex]
    found, start = [], 0
    for match in levels:
        typed = re.sub(rf"^(?:[{DASH}•·*|/&]|and) ", "", item[start : match.start()].strip())
        name = without_quotes(typed)
        if not name or (name == typed and not re.search(r"[^\W\d]", name)):
            raise Mistake(f"{quoted(item)} has a level with no skill; write it like Rifle-1")
        doubtful = name == typed and re.search(r" \d{1,2} ", re.sub(BRACKETED, "", name))
        doubt = f"read {quoted(name)} as one skill; if it is two, put a comma between" if doubtful else ""
        found.append(Skill(name, int(match[match.lastindex or 0]), doubt))
        start = match.end()
    if rest := item[start:].strip():
        if found and (last := found[-1]) and re.fullmatch(BRACKETED, rest):
            found[-1] = last._replace(name=f"{last.name} {rest}")  # Pilot-1 (small craft)
        elif found and (more := _run(rest)):
            found += more
        elif re.search(rf"[{DASH}+] ?[\d.]+$", rest) or not re.search(r"[^\W\d]", rest):
            raise Mistake(f"{quoted(item)} is no skill with a level from 0 to 99; write it like Rifle-1")
        else:
            found.append(Skill(without_quotes(rest), None))
    return tuple(found)


def write(skills: Mapping[str, int]) -> str:
    """Text that `read` gives back unchanged."""
    plain = re.compile(r"(?!and )[^\W\d](?:[^\W\d]|[ '’/&.-]|\([^()\d]*\))*(?<![ -])")
    return ", ".join(
        f"{name if plain.fullmatch(name) else in_quotes(name)}-{level}" for name, level in skills.items()
    )


def best_first(skills: Iterable[tuple[str, int]]) -> dict[str, int]:
    return dict(sorted(skills, key=lambda skill: (-skill[1], skill[0])))
