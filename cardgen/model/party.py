"""A party: its characters, and the game that they play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.model.character import Character
from cardgen.model.handout import Handout
from cardgen.model.rules import Rules
from cardgen.model.setting import Setting
from cardgen.model.weapons import Armoury
from cardgen.model.wishes import AskedWishes
from cardgen.printable.options import PrintChoices
from cardgen.problems import NOWHERE, Place, Problem


@dataclass(frozen=True, kw_only=True, eq=False)
class Party:
    """Get one from `load`, `loads` or `roll`."""

    title: str = ""
    event: str = ""
    characters: tuple[Character, ...] = ()
    npcs: tuple[Character, ...] = ()
    warnings: tuple[str, ...] = ()

    # Internal from here on.
    handouts: tuple[Handout, ...] = field(default=(), repr=False)
    rules: Rules = field(repr=False)
    setting: Setting = field(repr=False)
    armoury: Armoury = field(repr=False)
    print_choices: PrintChoices = field(default_factory=lambda: PrintChoices(), repr=False)
    print_choices_place: Place = field(default=NOWHERE, repr=False)
    wishes: AskedWishes | None = field(default=None, repr=False)  # None unless it was rolled
    # `weapons`, `print` and `rolled` in the user's own words, and `print_in_full`, only to be written out.
    as_written: Mapping[str, Any] = field(default_factory=dict, repr=False)
    unread_keys: Mapping[str, object] = field(default_factory=dict, repr=False)  # such as the user's own
    warning_details: tuple[Problem, ...] = field(default=(), repr=False)
    inputs: frozenset[Path] = field(default=frozenset(), repr=False)  # the files that it was read from
