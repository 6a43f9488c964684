"""Reading the YAML files that ship with cardgen and that no user extends."""

from pathlib import Path
from typing import Any

import yaml

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_our_own_yaml(path: Path) -> Any:
    """Plain data, with numbers as numbers. Users' files go through `reading/` instead."""
    return yaml.load(path.read_text("utf-8"), LOADER)
