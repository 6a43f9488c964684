"""The Python interface. Keyword options are the command line's, with underscores for hyphens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from cardgen import pipeline
from cardgen.disk import Disk, save_files
from cardgen.formats.party_document import read_party
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.problems import CardgenError
from cardgen.reading.node import Source
from cardgen.rolling.party import roll_party

__all__ = ["CardgenError", "Character", "Party", "load", "render", "roll"]

File = str | PathLike[str]


def _given(**options: object) -> dict[str, object]:
    return {key: value for key, value in options.items() if value is not None}


def _checked(party: Party, caller: Source) -> Party:
    caller.report.stop_if_wrong()
    return replace(
        party, warnings=tuple(map(str, caller.report.warnings)), inputs=frozenset(caller.files.inputs)
    )


def load(
    path: File,
    *,
    rules: File | Mapping[str, object] | None = None,
    setting: File | Mapping[str, object] | None = None,
    title: str | None = None,
) -> Party:
    """Read a party from a YAML, JSON, CSV, TSV, text or PDF file."""
    caller = Source(files=Disk())
    party = read_party(Path(path), _given(rules=rules, setting=setting, title=title), caller)
    pipeline.options_for(party, {}, caller)
    return _checked(party, caller)


def roll(
    count: int = 6,
    *,
    rules: File | Mapping[str, object] | None = None,
    setting: File | Mapping[str, object] | None = None,
    title: str | None = None,
    **wishes: object,
) -> Party:
    """Roll a party. Wishes are seed, method, profession, skill, need, service, terms, edition and fair."""
    caller = Source(files=Disk())
    party, _ = roll_party(count, _given(rules=rules, setting=setting, title=title), _given(**wishes), caller)
    return _checked(party, caller)


def render(
    party: Party, output: File, *, who: str | Sequence[str] = (), strict: bool = False, **options: object
) -> tuple[str, ...]:
    """Write a PDF, or PNG pictures, with the options that `print:` takes. Returns the printing's warnings."""
    caller = Source(files=Disk())
    pipeline.check_output(Path(output))
    names = [who] if isinstance(who, str) else who
    chosen = pipeline.options_for(party, _given(**options), caller, reprint=bool(names))
    caller.report.stop_if_wrong()
    printed = pipeline.print_party(party, chosen, caller, names)
    replace(caller.report, warnings=[*party.warnings, *caller.report.warnings]).stop_if_wrong(strict)
    files = pipeline.files_for(printed.pdf, Path(output))
    pipeline.check_inputs(files, caller.files.inputs | party.inputs)
    save_files(files)
    return tuple(map(str, caller.report.warnings))
