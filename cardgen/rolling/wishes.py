"""What the referee asks of a roll, from flags or from a file's `rolled:`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen import limits
from cardgen.model import skills
from cardgen.model.party import Party
from cardgen.problems import NOWHERE
from cardgen.reading import fields
from cardgen.reading.node import Node
from cardgen.reading.records import read_record
from cardgen.rolling.careers.services import SERVICES

METHODS = ("quick", "array", "career")
CAREER_ONLY = ("service", "terms", "edition")


@dataclass(frozen=True)
class Wishes:
    seed: int | None = None
    method: str = "quick"
    profession: tuple[str, ...] = ()
    skill: Mapping[str, int] = field(default_factory=dict)  # for everyone
    need: Mapping[str, int] = field(default_factory=dict)  # for someone
    service: tuple[str, ...] = ()
    terms: tuple[int, int] | None = None
    edition: str = "1981"
    fair: bool = False


def _skills(node: Node) -> dict[str, int]:
    listed = node.value if isinstance(node.value, list) else [node]
    found = skills.read("\n".join(fields.read_text(item) for item in listed))
    return {name: 1 if level is None else level for name, level, _ in found}


def _several(reader: fields.Reader[str]) -> fields.Reader[tuple[str, ...]]:
    """A flag may be repeated, or hold commas, or both."""
    inner = fields.list_of(reader)
    return lambda node: tuple(dict.fromkeys(item for part in fields.items_of(node) for item in inner(part)))


KEYS: dict[str, fields.Reader[Any]] = {
    "seed": fields.whole_number(0, 10**19),
    "method": fields.one_of(METHODS),
    "profession": _several(fields.read_text),
    "skill": _skills,
    "need": _skills,
    "service": _several(
        fields.one_of(SERVICES, {"marine": "marines", "scout": "scouts", "merchant": "merchants"})
    ),
    "terms": fields.number_range(1, 20),
    "edition": fields.one_of(("1981", "1977")),
    "fair": fields.read_yes_or_no,
}
COUNT = fields.whole_number(1, limits.CHARACTERS)


def recorded_wishes(rolled: Node) -> dict[str, Any]:
    return fields.try_reading(rolled, lambda node: read_record(node, KEYS)) or {}


def read_wishes(party: Party, asked: Node) -> Wishes:
    """The party's recorded wishes, under those just asked for. Its seed is only a record."""
    report = asked.source.report
    values = recorded_wishes(party.sections["rolled"]) if "rolled" in party.sections else {}
    values.pop("seed", None)
    new = read_record(asked, KEYS)
    if new.get("method") == "career" or new.keys() & CAREER_ONLY:
        values = {key: value for key, value in values.items() if key not in ("method", "profession")}
    elif "method" in new or "profession" in new:
        stale = (*CAREER_ONLY, "method") if values.get("method") == "career" else CAREER_ONLY
        values = {key: value for key, value in values.items() if key not in stale}
    values |= new
    career_only = [f"--{key}" for key in CAREER_ONLY if key in values]
    values.setdefault("method", "career" if career_only else "quick")
    wishes = Wishes(**values)

    if party.rules.game == "saves" and wishes.method != "quick":
        report.error(
            NOWHERE, f"saves has only the quick method, so the {wishes.method} method cannot be used"
        )
    elif career_only and wishes.method != "career":
        report.error(NOWHERE, f"{career_only[0]} belongs to --method career, not {wishes.method}")
    elif wishes.method == "career" and wishes.profession:
        report.error(NOWHERE, "a career gives its own profession; use --service in place of --profession")
    elif wishes.method == "career" and not party.setting.careers:
        advice = "use --method quick or array, or a setting that extends space"
        report.error(NOWHERE, f"the careers are six star-faring services, which this setting lacks; {advice}")
    return wishes
