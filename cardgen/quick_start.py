"""Most of a small run is spent in importing. These put off, or leave out, what a module would do there."""

import re
import sys
from dataclasses import MISSING, dataclass, fields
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
    """A dataclass that takes keywords, with no methods to compile. mypy keeps it from being changed."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one would be made from its signature
    declared = fields(dataclass(init=False, eq=False, repr=False, match_args=False)(cls))  # type: ignore[arg-type]
    names = {one.name for one in declared}
    defaults = {one.name: one.default for one in declared if one.default is not MISSING}

    def take_values(self: T, **values: object) -> None:
        self.__dict__ = defaults | values
        if self.__dict__.keys() != names:
            raise TypeError(f"{cls.__name__} lacks, or does not take, {self.__dict__.keys() ^ names}")

    cls.__init__ = take_values  # type: ignore[assignment]
    return cls


def import_when_used(package: str, name: str) -> None:
    """For a module that a library imports, and seldom uses. Only one thread may use it first."""
    spec: Any = find_spec(f"{package}.{name}")
    if spec.name not in sys.modules:
        spec.loader = LazyLoader(spec.loader)
        sys.modules[spec.name] = vars(sys.modules[package])[name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
