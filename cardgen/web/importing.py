"""Bringing a party into the page from pasted text, from dropped files, or from the command line."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen import limits, pictures
from cardgen.core.arguments import sections_from
from cardgen.core.party_formats import PartyFormat, format_for, party_in, read_document
from cardgen.core.portable import without_files
from cardgen.model.party import Party
from cardgen.party_file.characters.labels import key_for_label
from cardgen.party_file.documents import Document
from cardgen.party_file.plain_data import GROUPS
from cardgen.print_options.choices import PRINT_KEYS
from cardgen.problems import CardgenError, Problem, Report, error_in_file, error_in_run
from cardgen.reading.files import check_size
from cardgen.reading.node import Node, Source
from cardgen.web.drafts import Draft, check_draft_size, draft_of
from cardgen.web.wording import sentence_for


@dataclass(frozen=True)
class DroppedFiles:
    """The files that came in one request. A party may name the others, and nothing on the disk."""

    contents: Mapping[str, bytes]

    def read_bytes(self, path: Path, most_bytes: int = limits.FILE_BYTES) -> bytes:
        if not self.has_file(path):
            raise error_in_file(path, "file_not_dropped", name=path.name)
        check_size(self.contents[path.name], path.name, most_bytes)
        return self.contents[path.name]

    def has_file(self, path: Path) -> bool:
        return path.name in self.contents


def import_text(text: str, current: Draft, report: Report) -> dict[str, Any]:
    """Stat blocks, or the content of any party file but a PDF."""
    data = text.encode(errors="replace")
    source = Source(report, DroppedFiles({}))
    return _import(data, format_for(data, None), current, source)


def import_files(contents: Mapping[str, bytes], current: Draft, report: Report) -> dict[str, Any]:
    """The one party among some files. The rest may be its pictures, rules, setting, theme or stock."""
    files = DroppedFiles(contents)
    parties = [name for name in contents if _holds_a_party(name, files)]
    if len(parties) > 1:
        raise error_in_run("two_parties", first=parties[0], second=parties[1])
    [name, *_] = parties or contents
    source = Source(report, files, name=name)
    data = files.read_bytes(Path(name))
    return _import(data, format_for(data, name), current, source)


def _holds_a_party(name: str, files: DroppedFiles) -> bool:
    try:
        data = files.read_bytes(Path(name))
        document = read_document(data, format_for(data, name), Source())
    except CardgenError:
        return False
    return bool(document.records)


def _import(data: bytes, party_format: PartyFormat, current: Draft, source: Source) -> dict[str, Any]:
    """Notes and spreadsheets name no game, so they are read for the one on the page."""
    document = read_document(data, party_format, source)
    _leave_out_missing_portraits(document)
    names_no_game = not party_format.holds_whole_party
    inherited: Draft = {key: current[key] for key in ("rules", "setting") if names_no_game and key in current}
    document.sections = {**sections_from(inherited, Source(source.report)), **document.sections}
    party = party_in(document, {})
    source.report.sum_up_like_warnings()
    _forgive_print_options(source.report)
    source.report.stop_if_wrong()
    imported = imported_party(party, source)
    if names_no_game:
        own = {key: value for key, value in imported["party"].items() if key in (*GROUPS, "title", "event")}
        imported["party"] = current | own
    return imported


def _leave_out_missing_portraits(document: Document) -> None:
    def is_missing(one: Node) -> bool:
        if key_for_label(one.key) != "portrait" or not isinstance(one.value, str) or not one.value:
            return False
        if pictures.is_data_address(one.value) or one.source.files.has_file(
            Path(one.value.replace("\\", "/"))
        ):
            return False
        one.warn("portrait_not_dropped", typed=one.value)
        return True

    for record in document.records:
        record.fields = [one for one in record.fields if not is_missing(one)]


def _forgive_print_options(report: Report) -> None:
    """`imported_party` drops them, and says so."""
    report.errors[:] = [error for error in report.errors if error.key not in PRINT_KEYS]


def imported_party(party: Party, source: Source) -> dict[str, Any]:
    """The draft, and what was not understood. The party's files are taken in now."""
    portable, options_dropped = without_files(party, source.files)
    for key in options_dropped:
        source.report.warn(source.place_at(), "option_needs_a_file", option=key)
    draft = draft_of(portable)
    check_draft_size(draft)
    return {
        "party": draft,
        "doubts": [with_line(warning) for warning in dict.fromkeys(source.report.warnings)],
    }


def with_line(problem: Problem) -> str:
    """In what was pasted or dropped there is no field to stand beside, so the line and the name help."""
    line = f"Line {problem.line}" if problem.line else ""
    whose = ", ".join(filter(None, [line, problem.character]))
    sentence = sentence_for(problem)
    return f"{whose}: {sentence}" if whose else sentence
