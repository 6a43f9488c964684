"""The six services' tables, in either edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.reading.extends import Library, yaml_files_in

EDITIONS = Library(yaml_files_in(Path(__file__).parent))
SERVICES = ("navy", "marines", "army", "scouts", "merchants", "other")
Characteristics = dict[str, int]


@dataclass(frozen=True)
class Throw:
    target: int
    dms: tuple[tuple[int, str, int], ...]  # DM, characteristic, least value

    def needs(self, characteristics: Characteristics) -> int:
        """What the bare dice must show."""
        return self.target - sum(dm for dm, name, least in self.dms if characteristics[name] >= least)


@dataclass(frozen=True, eq=False)
class Service:
    name: str
    joins: str
    unranked: str
    ranked: str
    ranks: list[str]
    throws: Mapping[str, Throw]
    automatic: Mapping[int, str]
    tables: Mapping[str, list[str]]
    benefits: list[str]
    cash: list[int]
    skills_a_term: int
    pension: bool


@dataclass(frozen=True, eq=False)
class Edition:
    services: Mapping[str, Service]
    cascades: Mapping[str, list[str]]
    ageing: Mapping[int, Mapping[str, list[int]]]
    muster_rolls_by_rank: list[int]


def _throw(row: list[str]) -> Throw:
    return Throw(
        int(row[0]), tuple((int(dm), name, int(least)) for dm, name, least in map(str.split, row[1:]))
    )


def _service(data: dict[str, Any]) -> Service:
    throws = ("enlistment", "survival", "commission", "promotion", "reenlistment")
    return Service(
        name=data["name"],
        joins=data["joins"],
        unranked=data["unranked"],
        ranked=data.get("ranked", ""),
        ranks=data.get("ranks", []),
        throws={name: _throw(data[name]) for name in throws if name in data},
        automatic={int(rank): gain for rank, gain in data.get("automatic", {}).items()},
        tables=data["tables"],
        benefits=data["benefits"],
        cash=[*map(int, data["cash"])],
        skills_a_term=int(data.get("skills_a_term", 1)),
        pension=data.get("pension") != "false",
    )


@cache
def edition(year: str) -> Edition:
    data = EDITIONS.built_in_data(year)
    return Edition(
        {name: _service(service) for name, service in data["services"].items()},
        data["cascades"],
        {
            int(term): {name: [*map(int, risk)] for name, risk in risks.items()}
            for term, risks in data["ageing"].items()
        },
        [*map(int, data["muster_rolls_by_rank"])],
    )
