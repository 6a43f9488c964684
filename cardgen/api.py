"""The Python interface. Keyword options are the command line's, with underscores for hyphens."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from cardgen.core.arguments import Arguments, print_choices_from, sections_from
from cardgen.core.output_files import check_output_ending, files_for_pdf, print_by_path
from cardgen.core.party_formats import FORMATS, WRITERS, read_party
from cardgen.core.party_input import read_party_file_or_input
from cardgen.core.print_party import options_for, print_party
from cardgen.files.disk import Disk
from cardgen.files.saving import save_files
from cardgen.model.character import Character as Character  # offered by the package
from cardgen.model.party import Party
from cardgen.paper.pieces.options import PrintChoices, PrintOptions
from cardgen.reading.node import Source
from cardgen.words.problems import NOWHERE, CardgenError, Place, Problem, Report
from cardgen.words.voice import Complaint, Option

File = str | PathLike[str]
NameFileOrKeys = File | Mapping[str, object] | None


def load(
    path: File,
    *,
    rules: NameFileOrKeys = None,
    setting: NameFileOrKeys = None,
    title: str | None = None,
    language: str | None = None,
) -> Party:
    """Read a party from a file. Its ending, or else its content, says its format. Keywords override it."""
    disk = Disk()
    caller = Source(files=disk)
    overrides = sections_from(_given(rules=rules, setting=setting, title=title, language=language), caller)
    party = read_party_file_or_input(Path(path), overrides, caller)
    return replace(_checked(party, caller.report), inputs=frozenset(disk.inputs))


def loads(
    data: str | bytes,
    format: str = "yaml",
    *,
    rules: str | Mapping[str, object] | None = None,
    setting: str | Mapping[str, object] | None = None,
    title: str | None = None,
    language: str | None = None,
) -> Party:
    """Read a party from text or bytes. No file is read, so a path in the data is a problem."""
    _check_format_name(format, FORMATS)
    if isinstance(data, str):
        data = data.encode(errors="surrogatepass")  # half an emoji is then refused like any other bad text
    caller = Source()
    overrides = sections_from(_given(rules=rules, setting=setting, title=title, language=language), caller)
    return _checked(read_party(data, FORMATS[format], overrides, caller), caller.report)


def dumps(party: Party, format: str = "yaml") -> str:
    """The party as `yaml`, `json`, `csv` or `text`. Each reads back through `loads`."""
    _check_format_name(format, WRITERS)
    return WRITERS[format](party, Path())


def roll(
    count: int | None = None,
    *,
    like: Party | File | Sequence[Party | File] | None = None,
    rules: NameFileOrKeys = None,
    setting: NameFileOrKeys = None,
    title: str | None = None,
    language: str | None = None,
    **wishes: object,
) -> Party:
    """Roll a party: of six, or of as many as it is `like`. The wishes are the roll command's options."""
    from cardgen.core.roll_party import parties_in, roll_party  # printing needs none of it

    disk = Disk()
    caller = Source(files=disk)
    game = _given(rules=rules, setting=setting, title=title, language=language)
    earlier = [like] if isinstance(like, Party | str | PathLike) else like or ()
    parties = parties_in([one if isinstance(one, Party) else Path(one) for one in earlier], game, caller)
    party, _ = roll_party(count, game, _given(**wishes), caller, parties)
    inputs = frozenset(disk.inputs).union(*(one.inputs for one in parties))
    return replace(_with_warnings(party, caller.report), inputs=inputs)


def render(
    party: Party,
    output: File,
    *,
    who: str | Sequence[str] = (),
    strict: bool = False,
    language: str | None = None,
    **options: object,
) -> tuple[str, ...]:
    """Write a PDF, or PNG pictures, with the options that `print:` takes. Returns the printing's warnings."""
    check_output_ending(Path(output))
    disk = Disk(party.inputs)
    caller = Source(files=disk)
    party = _in_language(party, language, caller)
    names, settled = _names_and_options(party, who, options, caller)
    files: dict[Path, bytes] = {}
    for path, printed in print_by_path(party, settled, caller, Path(output), names).items():
        files |= files_for_pdf(printed.pdf, path)
    _stop_if_wrong(party, caller.report, strict)
    disk.refuse_inputs_as_outputs(files)
    for path, backup in save_files(files).items():
        caller.report.give_notice(Place(str(path)), "earlier_file_kept", backup=backup)
    return tuple(str(warning) for warning in caller.report.warnings)


def render_bytes(
    party: Party,
    *,
    who: str | Sequence[str] = (),
    strict: bool = False,
    language: str | None = None,
    **options: object,
) -> bytes:
    """The PDF that `render` would write. It writes no file, and may be called from several threads."""
    caller = Source(files=Disk())
    party = _in_language(party, language, caller)
    names, settled = _names_and_options(party, who, options, caller)
    if settled.split and options.get("split"):
        raise CardgenError(Problem.of_complaint(Complaint("split_into_bytes"), NOWHERE, key="split"))
    pdf = print_party(party, settled, caller, names).pdf
    _stop_if_wrong(party, caller.report, strict)
    return pdf


def _in_language(party: Party, language: str | None, caller: Source) -> Party:
    if language is None:
        return party
    from cardgen.core.translating import party_in_language

    return party_in_language(party, sections_from({"language": language}, caller)["language"], party.language)


def _names_and_options(
    party: Party, who: str | Sequence[str], options: Arguments, caller: Source
) -> tuple[Sequence[str], PrintOptions]:
    names = [who] if isinstance(who, str) else who
    asked = print_choices_from(_given(**options), caller)
    settled = options_for(party, asked, caller.report, is_reprint=bool(names))
    caller.report.stop_if_wrong()
    return names, settled


def _stop_if_wrong(party: Party, report: Report, strict: bool) -> None:
    Report(report.errors, [*_warnings_of(party), *report.warnings]).stop_if_wrong(strict)


def _given(**arguments: object) -> Arguments:
    return {key: value for key, value in arguments.items() if value is not None}


def _check_format_name(name: str, known: Collection[str]) -> None:
    if name not in known:
        complaint = Complaint("not_a_choice", subject=Option("format"), typed=name, choices=known)
        raise CardgenError(Problem.of_complaint(complaint, NOWHERE, key="format"))


def _checked(party: Party, report: Report) -> Party:
    """A party that was read, once it is known that its own print options agree with each other."""
    options_for(party, PrintChoices(), report)
    return _with_warnings(party, report)


def _with_warnings(party: Party, report: Report) -> Party:
    report.stop_if_wrong()
    warnings = tuple(report.warnings)
    return replace(party, warnings=tuple(map(str, warnings)), warning_details=warnings)


def _warnings_of(party: Party) -> list[Problem]:
    """Those still in `warnings`, which the caller may have changed."""
    details = {str(problem): problem for problem in party.warning_details}
    return [details.get(warning, Problem(warning)) for warning in party.warnings]
