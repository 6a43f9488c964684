"""Another program's YAML or JSON as labelled lines, which are far easier to check and to point at."""

from dataclasses import replace

from cardgen.core.party_formats import party_in
from cardgen.files.importing.nested import flat_fields
from cardgen.files.importing.word_kinds import VOCABULARY
from cardgen.files.own.characters.labels import key_for_label
from cardgen.files.own.documents import Document, Record, Sections, texts_in
from cardgen.files.own.text_form import write_stat_blocks
from cardgen.files.own.trees import GROUP_KEYS
from cardgen.reading import limits
from cardgen.words.speaking import Message, tell
from cardgen.words.typed_text import tidy_line

LONGEST_SHOWN = 1000  # letters; more is a program's own log


def can_be_notes(document: Document) -> bool:
    """Whether it has characters, and nothing that lines cannot hold, such as house rules or a portrait."""
    keys = {key_for_label(one.key) for record in document.records for one in record.fields if one.value}
    return bool(document.records) and document.sections.keys() <= set(GROUP_KEYS) and "portrait" not in keys


def as_notes(document: Document, game: Sections) -> str:
    blocks = []
    for record in document.records[: limits.PAGE_ENTRIES + 1]:
        with document.source.report.on_trial():
            party = party_in(replace(document, records=[record]), game, may_be_empty=True)
        blocks.append(write_stat_blocks(party) + _unknown_values_of(record))
    return "\n".join(blocks)


def _unknown_values_of(record: Record) -> str:
    unknown = [one for one in flat_fields(record.fields) if texts_in(one) and not key_for_label(one.key)]
    lines = [
        tidy_line(f"{one.key}: {', '.join(texts_in(one))}")
        for one in unknown
        if not VOCABULARY.is_one_of(
            one.key, "program_labels", "psionic_scores", "social_scores", "other_scores"
        )
    ]
    lines = [line for line in lines if len(line) <= LONGEST_SHOWN]
    if not lines:
        return ""
    heading = tell(Message("Referee's notes:", "a heading that must be a marker in reading.yaml"))
    return "".join(f"{line}\n" for line in [heading, *lines])
