"""The Python interface. Keyword options are the command line's, with underscores for hyphens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from cardgen import disk, pipeline
from cardgen.formats.party_document import read_party
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.problems import CardgenError, Report
from cardgen.rolling.party import roll_party

__all__ = ["CardgenError", "Character", "Party", "load", "render", "roll"]

File = str | PathLike[str]


def _given(**options: object) -> dict[str, object]:
    return {key: value for key, value in options.items() if value is not None}


def _checked(party: Party, report: Report) -> Party:
    report.check()
    return replace(party, warnings=tuple(report.warnings), inputs=frozenset(report.inputs))


def load(
    path: File,
    *,
    rules: File | Mapping[str, object] | None = None,
    setting: File | Mapping[str, object] | None = None,
    title: str | None = None,
) -> Party:
    """Read a party from a YAML, JSON, CSV, TSV, text or PDF file."""
    report = Report()
    party = read_party(Path(path), _given(rules=rules, setting=setting, title=title), report)
    pipeline.options_for(party, {}, report)
    return _checked(party, report)


def roll(
    count: int = 6,
    *,
    rules: File | Mapping[str, object] | None = None,
    setting: File | Mapping[str, object] | None = None,
    title: str | None = None,
    **wishes: object,
) -> Party:
    """Roll a party. Wishes are seed, method, profession, skill, need, service, terms, edition and fair."""
    report = Report()
    party, _ = roll_party(count, _given(rules=rules, setting=setting, title=title), _given(**wishes), report)
    return _checked(party, report)


def render(
    party: Party, output: File, *, who: str | Sequence[str] = (), strict: bool = False, **options: object
) -> tuple[str, ...]:
    """Write a PDF, or PNG pictures, with the options that `print:` takes. Returns the printing's warnings."""
    report = Report()
    pipeline.check_output(Path(output))
    names = [who] if isinstance(who, str) else who
    chosen = pipeline.options_for(party, _given(**options), report, reprint=bool(names))
    report.check()
    printed = pipeline.print_party(party, chosen, report, names)
    replace(report, warnings=[*party.warnings, *report.warnings]).check(strict)
    files = pipeline.files_for(printed.pdf, Path(output))
    pipeline.check_inputs(files, report.inputs | party.inputs)
    disk.save(files)
    return tuple(report.warnings)
