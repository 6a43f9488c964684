"""The six services' tables, in either edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.quick_start import plain_values
from cardgen.reading.extends import Library, yaml_files_in
from cardgen.reading.node import Source

EDITION_FILES = Library(yaml_files_in(Path(__file__).parent))
THROW_NAMES = ("enlistment", "survival", "commission", "promotion", "reenlistment")


class ThrowDm(NamedTuple):
    dm: int
    characteristic: str
    least: int


@dataclass(frozen=True)
class Throw:
    target: int
    dms: tuple[ThrowDm, ...]

    def needed_on_dice(self, characteristics: Mapping[str, int]) -> int:
        return self.target - sum(dm for dm, name, least in self.dms if characteristics[name] >= least)


@plain_values
class Service:
    """One service. Its lists start at a die of 1."""

    name: str
    joins: str  # as in "joined the Navy"
    unranked: str  # the profession of a veteran without rank
    ranked: str  # the word before a rank
    ranks: list[str]
    throws: Mapping[str, Throw]
    automatic: Mapping[int, str]  # by rank, with 0 for joining
    tables: Mapping[str, list[str]]
    benefits: list[str]
    cash: list[int]
    skills_a_term: int
    pension: bool


class AgeingRisk(NamedTuple):
    loss: int
    throw: int


@plain_values
class Edition:
    services: Mapping[str, Service]  # in the order of the draft
    cascades: Mapping[str, list[str]]  # the skills to choose from, for one such as Gun Combat
    ageing: Mapping[int, Mapping[str, AgeingRisk]]  # from the end of each of these terms onward
    muster_rolls_by_rank: list[int]
    limits_skills: bool  # to a total of INT + EDU levels


@cache
def load_edition(year: str) -> Edition:
    data = EDITION_FILES.read_built_in(year, Source()).plain_data()
    return Edition(
        services={name: _service_from(service) for name, service in data["services"].items()},
        limits_skills=data["limits_skills"] == "true",
        cascades=data["cascades"],
        ageing={int(term): _ageing_risks_from(risks) for term, risks in data["ageing"].items()},
        muster_rolls_by_rank=[int(count) for count in data["muster_rolls_by_rank"]],
    )


def _service_from(data: dict[str, Any]) -> Service:
    return Service(
        name=data["name"],
        joins=data["joins"],
        unranked=data["unranked"],
        ranked=data.get("ranked", ""),
        ranks=data.get("ranks", []),
        throws={name: _throw_from(data[name]) for name in THROW_NAMES if name in data},
        automatic={int(rank): gain for rank, gain in data.get("automatic", {}).items()},
        tables=data["tables"],
        benefits=data["benefits"],
        cash=[int(amount) for amount in data["cash"]],
        skills_a_term=int(data.get("skills_a_term", 1)),
        pension=data.get("pension") != "false",
    )


def _throw_from(row: list[str]) -> Throw:
    target, *typed_dms = row
    dms = []
    for typed in typed_dms:
        dm, characteristic, least = typed.split()
        dms.append(ThrowDm(int(dm), characteristic, int(least)))
    return Throw(int(target), tuple(dms))


def _ageing_risks_from(risks: dict[str, list[str]]) -> dict[str, AgeingRisk]:
    return {name: AgeingRisk(int(loss), int(throw)) for name, (loss, throw) in risks.items()}
