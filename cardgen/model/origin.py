"""How a party names its rules or its setting, kept so that it can be written out again."""

from pathlib import Path
from typing import Any, NamedTuple


class Origin(NamedTuple):
    """Where rules or a setting came from."""

    in_full: Any  # with no file in it: a built-in's name, or mappings that extend one
    file: Path | None
