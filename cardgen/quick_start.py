"""Most of a small run is spent in importing. These put off, or leave out, what a module would do there."""

import re
import sys
from dataclasses import dataclass
from importlib.util import LazyLoader, find_spec, module_from_spec
from typing import Any, AnyStr, TypeVar, cast, dataclass_transform

T = TypeVar("T")


class _UncompiledPattern:
    def __init__(self, source: Any, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, getattr(re.compile(*self._arguments), name))
        return getattr(self, name)


def regex(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """As `re.compile`, but not until it is first used."""
    return cast(re.Pattern[AnyStr], _UncompiledPattern(source, flags))


@dataclass_transform(frozen_default=True, eq_default=False, kw_only_default=True)
def plain_values(cls: type[T]) -> type[T]:
    """A dataclass with only an `__init__`, which takes keywords. mypy keeps it from being changed."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one would be made from its signature
    return dataclass(kw_only=True, eq=False, repr=False)(cls)


def import_when_used(package: str, name: str) -> None:
    """For a module that a library imports, and seldom uses. Only one thread may use it first."""
    spec: Any = find_spec(f"{package}.{name}")
    if spec.name not in sys.modules:
        spec.loader = LazyLoader(spec.loader)
        sys.modules[spec.name] = vars(sys.modules[package])[name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
