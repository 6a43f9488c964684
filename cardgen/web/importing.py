"""Bringing characters into the page, from pasted text or dropped files.

A party file comes in as it is. Anything else becomes one text, which is shown with its marks, and is read
again each time that the referee says something of it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.core.arguments import sections_from
from cardgen.core.game_meant import other_game_meant_by
from cardgen.core.party_formats import FORMATS, PartyFormat, format_for, labels_under, party_in, text_in
from cardgen.core.portable import without_files
from cardgen.files.converting.named_parts import is_named, under_its_name
from cardgen.files.importing import parts
from cardgen.files.importing.sayings import Saying, moved_with_the_text
from cardgen.files.own.documents import Document, FileStyle, Sections
from cardgen.files.own.plain_data import GROUPS
from cardgen.files.own.trees import GROUP_KEYS
from cardgen.model.party import Party
from cardgen.reading import limits
from cardgen.reading.files import check_size
from cardgen.reading.node import Source
from cardgen.web.data_as_notes import as_notes, can_be_notes
from cardgen.web.drafts import GAME_KEYS, Draft, check_entry_count, draft_of
from cardgen.web.marked_text import blocks_of, marks_in, places_in, sides_as_said
from cardgen.web.requests import Answer, Request
from cardgen.web.typed_mistakes import TypedMistakes
from cardgen.web.wording import sentence_for
from cardgen.words.problems import NOWHERE, CardgenError, Problem, Report, error_in_file, error_in_run
from cardgen.words.speaking import tell

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")
CODES_THAT_THE_MARKS_SHOW = (
    "not_understood",
    "lines_left_out",
    "ignored_labels",
    "parts_left_out",
    "no_name_found",
)


@dataclass(frozen=True)
class DroppedFiles:
    """The files that came in one request. A party may name the others, and nothing on the disk."""

    contents: Mapping[str, bytes]
    names_read: set[str] = field(default_factory=set)
    reasons: dict[str, str] = field(default_factory=dict)  # why some could not be read

    def read_bytes(self, path: Path, most_bytes: int = limits.FILE_BYTES) -> bytes:
        if not self.has_file(path):
            raise error_in_file(path, "file_not_dropped", name=path.name)
        check_size(self.contents[path.name], path.name, most_bytes)
        self.names_read.add(path.name)
        return self.contents[path.name]

    def has_file(self, path: Path) -> bool:
        return path.name in self.contents


@dataclass
class Typed:
    """The text of one file, or of a paste."""

    text: str
    party_format: PartyFormat
    source: Source

    def as_it_says(self) -> Document | None:
        """Where it says what each value is. Any problem is kept out of the report."""
        return self.party_format.read(self.text, Source(name=self.source.name))


def bring_in(request: Request) -> Answer:
    """What was found, or else only the doubts. With a text that could not be read, that text to be edited."""
    report = Report()
    typed = None
    try:
        files = DroppedFiles(request.files if request.has("files") else {})
        inherited = {key: request.draft[key] for key in GAME_KEYS if key in request.draft}
        game = sections_from(inherited, Source(report))
        if request.has("text"):
            typed = _pasted(request, Source(report, files))
        else:
            typed = _dropped(files, game, report)
        answer = _read_for_review(typed, game, request)
    except CardgenError as error:
        mistakes = dict.fromkeys([*report.errors, *error.details])
        unread = typed and {
            "text": typed.text,
            "format": typed.party_format.name,
            "sayings": request.list_of("sayings", dict),
        }
        return {"party": None, "doubts": list(map(_with_line, mistakes)), "source": unread}
    for unused in sorted(files.contents.keys() - files.names_read):
        if unused in files.reasons:
            report.warn(NOWHERE, "file_passed_over", name=unused, reason=files.reasons[unused])
        else:
            report.warn(NOWHERE, "file_not_named", name=unused)
    if any(name.lower().endswith(PICTURE_ENDINGS) for name in files.names_read):
        # No marks, since a second reading would not have its pictures.
        answer = {"party": answer["party"], "game": answer["game"]}
    if answer.get("source"):
        report.warnings[:] = [one for one in report.warnings if not _is_shown_by_the_marks(one)]
    report.sum_up_like_warnings()
    return answer | {"doubts": doubts_in(report, has_lines=not answer.get("source"))}


def _pasted(request: Request, source: Source) -> Typed:
    data = request.value("text", str).encode(errors="replace")
    is_known = request.has("format")
    party_format = FORMATS[request.word("format", FORMATS)] if is_known else format_for(data, None)
    return Typed(text_in(data, FORMATS["text"] if is_known else party_format, source), party_format, source)


def _dropped(files: DroppedFiles, game: Sections, report: Report) -> Typed:
    """One party file, or any number of others as one text. The rest may be pictures, rules, or the like."""
    names = [name for name in files.contents if not name.lower().endswith(PICTURE_ENDINGS)]
    if not names:
        raise error_in_run("only_a_picture", name=next(iter(files.contents)))
    with_people = [name for name in names if names[1:] and _may_have_people(name, files)]
    each = {name: _typed_in(name, files, report) for name in with_people or names[:1]}
    parties = [
        name for name in with_people if (document := each[name].as_it_says()) and not can_be_notes(document)
    ]
    if parties[1:]:
        raise error_in_run("two_parties", first=parties[0], second=parties[1])
    wanted = parties or with_people or names[:1]
    files.names_read.update(wanted)
    if not wanted[1:]:
        return each[wanted[0]]
    texts = [_as_one_of_several(each[name], game) for name in wanted]
    return Typed("".join(texts), FORMATS["markdown"], Source(report, files))


def _typed_in(name: str, files: DroppedFiles, report: Report) -> Typed:
    party_format, source = format_for(files.contents[name], name), Source(report, files, name=name)
    return Typed(text_in(files.contents[name], party_format, source), party_format, source)


def _may_have_people(name: str, files: DroppedFiles) -> bool:
    """A file of rules has none."""
    try:
        document = _typed_in(name, files, Report()).as_it_says()
    except CardgenError as error:
        files.reasons[name] = sentence_for(error.details[0])
        return False
    return document is None or bool(document.records)


def _as_one_of_several(typed: Typed, game: Sections) -> str:
    document = typed.as_it_says()
    text = as_notes(document, game) if document and not _is_notes_or_a_table(document) else typed.text
    return text if is_named(text) else under_its_name(text, typed.source.name or "")


def _is_notes_or_a_table(document: Document) -> bool:
    return document.style in (FileStyle.PROSE, FileStyle.SPREADSHEET)


def _read_for_review(typed: Typed, game: Sections, request: Request) -> Answer:
    """A file that says what each value is has marks only if they give just the same characters."""
    document = typed.party_format.read(typed.text, typed.source)
    if document is None:
        return _read_as_marked(typed, game, request)
    as_text = typed
    if not _is_notes_or_a_table(document):
        is_of_another = document.style is FileStyle.DATA and can_be_notes(document)
        as_text = Typed(as_notes(document, game) if is_of_another else "", FORMATS["markdown"], typed.source)
    draft, _, game_meant = _draft_of(document, {} if document.style is FileStyle.OURS else game)
    if as_text.text:
        with typed.source.report.on_trial():
            marked = _read_as_marked(as_text, game, request)
        if _as_on_their_cards(marked["party"]) == _as_on_their_cards(draft):
            return marked | {"game": game_meant}
    return {"party": draft, "game": game_meant}


def _as_on_their_cards(draft: Draft) -> list[object]:
    return [[entry | {"secret": ""} for entry in draft[group]] for group in GROUP_KEYS]


def _read_as_marked(typed: Typed, game: Sections, request: Request) -> Answer:
    source, is_a_spreadsheet = typed.source, typed.party_format.is_a_spreadsheet
    text = parts.ready_to_read(typed.text, source, is_a_spreadsheet)
    sayings = moved_with_the_text(_sayings_in(request), request.value("said_of", str, text), text)
    read = parts.read_parts(text, source, labels_under(game, source), is_a_spreadsheet, sayings)
    places = places_in(read)
    document = parts.document_of(read, source)
    sides = sides_as_said(document.records, places, sayings)
    draft, records_by_group, game_meant = _draft_of(document, game)
    return {
        "party": draft,
        "game": game_meant,
        "places": [
            places[index] | {"side": sides[index]} for indexes in records_by_group for index in indexes
        ],
        "source": {
            "text": text,
            "format": "csv" if is_a_spreadsheet else "markdown",
            "sayings": [one._asdict() for one in sayings],
            "blocks": blocks_of(read),
            "marks": marks_in(read),
        },
    }


def _sayings_in(request: Request) -> list[Saying]:
    sayings = [Request(one) for one in request.list_of("sayings", dict)]
    return [
        Saying(
            one.value("key", str),
            one.value("start", int),
            one.value("end", int),
            one.value("index", int) if one.has("index") else None,
        )
        for one in sayings
    ]


def _draft_of(document: Document, game: Sections) -> tuple[Draft, list[list[int]], str]:
    """And for each group, the indexes of its entries' records; and any other game that it was made for."""
    check_entry_count(len(document.records))
    may_be_empty = document.style is not FileStyle.DATA and (
        document.is_guessed_at or bool(document.sections)
    )
    names_its_game = "rules" in document.sections
    document.sections = {**game, **document.sections}
    mistakes = TypedMistakes(document)
    party = party_in(document, {}, may_be_empty)
    draft = mistakes.put_back_in(draft_without_files(party, document.source))
    document.source.report.stop_if_wrong()
    game_meant = "" if names_its_game else other_game_meant_by(document, party)
    return draft, [mistakes.records_in(group) for group in GROUP_KEYS], game_meant


def draft_without_files(party: Party, source: Source) -> Draft:
    """The party's files are taken in now."""
    portable, options_dropped = without_files(party, source.files)
    for key in options_dropped:
        source.report.warn(source.place_at(), "option_needs_a_file", option=key)
    draft = draft_of(portable)
    check_entry_count(sum(len(draft[group]) for group in GROUPS))
    return draft


def _is_shown_by_the_marks(problem: Problem) -> bool:
    return problem.complaint is not None and problem.complaint.code in CODES_THAT_THE_MARKS_SHOW


def doubts_in(report: Report, has_lines: bool = True) -> list[str]:
    """A sentence for each warning."""
    return [_with_line(warning, has_lines) for warning in dict.fromkeys(report.warnings)]


def _with_line(problem: Problem, has_lines: bool = True) -> str:
    line = tell("Line {line}", line=problem.line) if problem.line and has_lines else ""
    nameless = re.fullmatch(r"character (\d+)", problem.character or "")
    name = tell("character {number}", number=nameless[1]) if nameless else problem.character
    whose = ", ".join(filter(None, [line, name]))
    sentence = sentence_for(problem)
    return tell("{place}: {problem}", place=whose, problem=sentence) if whose else sentence
