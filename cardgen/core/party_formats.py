"""The one list of formats, and the way from bytes to a party.

Each format tries our own shape first. importing/ is slow to load, so it is imported only for another.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cardgen.core.game_meant import other_game_meant_by
from cardgen.files.own.characters.gathering import Labels
from cardgen.files.own.csv_form import read_own_csv, write_csv
from cardgen.files.own.documents import Document, FileStyle, Record, Sections
from cardgen.files.own.party_document import read_party_document, read_party_without_characters
from cardgen.files.own.size_checks import check_text_size
from cardgen.files.own.text_form import read_own_text, write_stat_blocks
from cardgen.files.own.trees import is_plainly_ours, read_own_tree
from cardgen.files.own.yaml_and_json_writer import write_json, write_yaml
from cardgen.model.party import Party
from cardgen.paper.pdf.binding import attached_party_file
from cardgen.reading.files import check_size, decode_text
from cardgen.reading.json_text import read_json
from cardgen.reading.node import Node, Source
from cardgen.reading.yaml_text import read_yaml
from cardgen.words.language_files import ENGLISH
from cardgen.words.problems import error_at
from cardgen.words.typed_text import COLOUR_CODE

YAML_ENDINGS = (".yaml", ".yml")
CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)  # comes along with data copied from a forum
OTHER_OFFICE_ENDINGS = (".xls", ".ods", ".numbers", ".doc", ".odt", ".rtf", ".pages")
SAYS_ITS_FORMAT = re.compile(r"(?m)^format: \d+$")


@dataclass(frozen=True, kw_only=True, eq=False)
class PartyFormat:
    """One way of storing a party."""

    name: str  # for `loads`, `dumps` and `show --as`
    endings: tuple[str, ...]
    decode: Callable[[bytes, str | None], str] = decode_text  # given the bytes and the file's name
    # For a text that says what each value is. Where this gives nothing, it is read as notes or tables.
    read: Callable[[str, Source], Document | None] = lambda _text, _source: None
    write: Callable[[Party, Path], str] | None = None  # given the folder that its paths lead from
    holds_whole_party: bool = False
    is_a_spreadsheet: bool = False


def document_in_tree(root: Node) -> Document:
    """The characters in YAML or JSON."""
    if is_plainly_ours(root):
        return read_own_tree(root)
    from cardgen.files.importing.trees import read_any_tree

    return read_any_tree(root)


def _read_yaml(text: str, source: Source) -> Document:
    return document_in_tree(read_yaml(CODE_FENCE.sub("", text), source))


def _read_json(text: str, source: Source) -> Document:
    return document_in_tree(read_json(CODE_FENCE.sub("", text), source))


def _read_text(text: str, source: Source) -> Document | None:
    return read_own_text(text, source) or _read_printed_objects(text, source)


def _read_printed_objects(text: str, source: Source) -> Document | None:
    from cardgen.files.importing.printed_objects import read_printed_objects

    return read_printed_objects(text, source)


def _read_attachment(text: str, source: Source) -> Document | None:
    return _read_yaml(text, source) if SAYS_ITS_FORMAT.search(text) else None


def _decode_csv(data: bytes, name: str | None) -> str:
    return CODE_FENCE.sub("", decode_text(data, name))


def _decode_html(data: bytes, name: str | None) -> str:
    from cardgen.files.converting.web_pages import as_markdown

    return as_markdown(decode_text(data, name))


def _decode_workbook(data: bytes, name: str | None) -> str:
    from cardgen.files.converting.workbooks import text_of_workbook

    return text_of_workbook(data, name)


def _decode_word_document(data: bytes, name: str | None) -> str:
    from cardgen.files.converting.word_documents import text_of_word_document

    return text_of_word_document(data, name)


def _decode_pdf(data: bytes, name: str | None) -> str:
    if attached := attached_party_file(data, name):
        return decode_text(attached, name)
    from cardgen.files.converting.pdf_text import text_of_pdf

    return text_of_pdf(data, name)


ALL_FORMATS = (
    PartyFormat(name="yaml", endings=YAML_ENDINGS, read=_read_yaml, write=write_yaml, holds_whole_party=True),
    PartyFormat(
        name="json", endings=(".json", ".jsonl"), read=_read_json, write=write_json, holds_whole_party=True
    ),
    PartyFormat(
        name="csv",
        endings=(".csv", ".tsv"),
        decode=_decode_csv,
        read=read_own_csv,
        write=write_csv,
        is_a_spreadsheet=True,
    ),
    PartyFormat(name="text", endings=(".txt",), read=_read_text, write=write_stat_blocks),
    PartyFormat(name="markdown", endings=(".md", ".markdown"), read=_read_printed_objects),
    PartyFormat(name="html", endings=(".html", ".htm"), decode=_decode_html),
    PartyFormat(name="xlsx", endings=(".xlsx",), decode=_decode_workbook),
    PartyFormat(name="docx", endings=(".docx",), decode=_decode_word_document),
    PartyFormat(name="pdf", endings=(".pdf",), decode=_decode_pdf, read=_read_attachment),
)
FORMATS = {party_format.name: party_format for party_format in ALL_FORMATS}
WRITERS = {name: party_format.write for name, party_format in FORMATS.items() if party_format.write}


def format_for(data: bytes, name: str | None) -> PartyFormat:
    """A known ending decides. For any other, and for text that has no name, the content does."""
    for party_format in ALL_FORMATS:
        if Path(name or "").suffix.lower() in party_format.endings:
            return party_format
    if data.startswith(b"%PDF"):
        return FORMATS["pdf"]
    if Path(name or "").suffix.lower() in OTHER_OFFICE_ENDINGS:
        raise error_at(Source(name=name).place_at(), "office_file")
    from cardgen.files.importing.sniffing import format_of_text

    check_size(data, name)
    return FORMATS[format_of_text(CODE_FENCE.sub("", decode_text(data, name)))]


def read_party_file(path: Path, overrides: Sections, caller: Source) -> Party:
    """The party in a file."""
    data = caller.files.read_bytes(path)
    return read_party(data, format_for(data, str(path)), overrides, caller.for_file(path))


def read_party(data: bytes, party_format: PartyFormat, overrides: Sections, source: Source) -> Party:
    """The party in some bytes. `overrides` take the place of its own sections."""
    text = text_in(data, party_format, source)
    document = party_format.read(text, source) or _read_notes_and_tables(
        text, party_format, overrides, source
    )
    party = _party_in_the_language_asked(document, overrides)
    source.report.sum_up_like_warnings()
    source.report.needed_guessing = document.is_guessed_at and bool(source.report.warnings)
    if "rules" not in {*overrides, *document.sections} and (game := other_game_meant_by(document, party)):
        source.report.give_notice(
            source.place_at(), "made_for_another_game", game=game, read_as=party.rules.game
        )
    return party


def _party_in_the_language_asked(document: Document, overrides: Sections) -> Party:
    """One that names no language is taken for English, but may write its sums as the asked one does."""
    if "language" not in overrides:
        return party_in(document, overrides)
    from cardgen.core.translating import party_in_language

    own = {key: node for key, node in document.sections.items() if key == "language"}
    party = party_in(document, {**overrides, **own})
    return party_in_language(party, overrides["language"], party.language if own else ENGLISH)


def text_in(data: bytes, party_format: PartyFormat, source: Source) -> str:
    check_size(data, source.name)
    text = party_format.decode(data, source.name)
    check_text_size(text, source.place_at())
    return re.sub(COLOUR_CODE, "", text)


def labels_under(sections: Sections, source: Source) -> Labels:
    """Notes and tables name no game, so they are read for the one that they will be printed in."""
    with source.report.on_trial():  # any mistake is told when the party is read
        return Labels(read_party_without_characters(sections, source), FileStyle.PROSE)


def _read_notes_and_tables(
    text: str, party_format: PartyFormat, overrides: Sections, source: Source
) -> Document:
    from cardgen.files.importing import parts

    text = parts.ready_to_read(text, source, party_format.is_a_spreadsheet)
    read = parts.read_parts(text, source, labels_under(overrides, source), party_format.is_a_spreadsheet)
    parts.refuse_if_nobody_is_in(read, source)
    return parts.document_of(read, source)


def party_in(document: Document, overrides: Sections, may_be_empty: bool = False) -> Party:
    """The party in a document, with each of its values checked."""
    return read_party_document(document, overrides, tidy_record, may_be_empty)


def tidy_record(record: Record, style: FileStyle, labels: Labels) -> Record:
    from cardgen.files.importing.tidying import tidied

    return tidied(record, style, labels)
