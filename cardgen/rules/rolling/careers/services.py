"""The six services' tables, in either edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.reading.extends import Library, yaml_files_in
from cardgen.reading.node import Source

EDITION_FILES = Library(yaml_files_in(Path(__file__).parent))
THROW_NAMES = ("enlistment", "survival", "commission", "promotion", "reenlistment")


class ThrowDm(NamedTuple):
    """A DM for having a characteristic at some value or more."""

    dm: int
    characteristic: str
    least: int


@dataclass(frozen=True)
class Throw:
    """One of a service's throws."""

    target: int
    dms: tuple[ThrowDm, ...]

    def needed_on_dice(self, characteristics: Mapping[str, int]) -> int:
        """What the bare dice must show, for these characteristics."""
        return self.target - sum(dm for dm, name, least in self.dms if characteristics[name] >= least)


class Service:
    """One service. Its lists start at a die of 1."""

    def __init__(self, key: str, data: dict[str, Any]) -> None:
        self.key = key  # such as "navy". What it is called is in each language's careers.yaml.
        self.ranks: list[str] = data.get("ranks", [])
        self.throws = {name: _throw_from(data[name]) for name in THROW_NAMES if name in data}
        # By rank, with 0 for joining.
        self.automatic = {int(rank): gain for rank, gain in data.get("automatic", {}).items()}
        self.tables: Mapping[str, list[str]] = data["tables"]
        self.benefits: list[str] = data["benefits"]
        self.cash = [int(amount) for amount in data["cash"]]
        self.skills_a_term = int(data.get("skills_a_term", 1))
        self.pension = data.get("pension") != "false"


class Edition:
    """All the tables of one year's rules."""

    def __init__(self, year: str) -> None:
        data = EDITION_FILES.read_built_in(year, Source()).plain_data()
        # In the draft's order.
        self.services = {name: Service(name, one) for name, one in data["services"].items()}
        self.limits_skills: bool = data["limits_skills"] == "true"  # to a total of INT + EDU levels
        self.cascades: Mapping[str, list[str]] = data["cascades"]  # the choices for such as Gun Combat
        self.ageing = {  # from the end of each of these terms onward
            int(term): {name: (int(loss), int(throw)) for name, (loss, throw) in risks.items()}
            for term, risks in data["ageing"].items()
        }
        self.muster_rolls_by_rank = [int(count) for count in data["muster_rolls_by_rank"]]


load_edition = cache(Edition)


def _throw_from(row: list[str]) -> Throw:
    target, *typed_dms = row
    dms = []
    for typed in typed_dms:
        dm, characteristic, least = typed.split()
        dms.append(ThrowDm(int(dm), characteristic, int(least)))
    return Throw(int(target), tuple(dms))
