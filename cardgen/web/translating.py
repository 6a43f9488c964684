"""Giving the page's party another language. The answer is only the fields that change."""

from collections.abc import Iterator

from cardgen.core.translating import party_in_language
from cardgen.files.own.plain_data import character_as_data
from cardgen.files.own.trees import GROUP_KEYS
from cardgen.model.character import CHARACTER_KEYS, Character
from cardgen.reading.node import Source, node_of
from cardgen.web.drafts import Entry, as_typed, entries_in, indexes_as_read, read_draft
from cardgen.web.requests import Answer, Request
from cardgen.web.wording import sentence_for
from cardgen.words.language_files import language_codes
from cardgen.words.problems import Report
from cardgen.words.typed_text import split_list


def translate(request: Request) -> Answer:
    """A field that has a problem stays as it was typed."""
    draft, reading, translating = request.draft, Report(), Report()
    party = read_draft(draft, reading)
    into = node_of(request.word("into", language_codes()), Source(translating))
    translated = party_in_language(party, into, party.language)
    flagged = {(problem.file, problem.key) for problem in reading.warnings}
    changes = []
    for group in GROUP_KEYS:
        for index, as_read in indexes_as_read(draft, group, reading).items():
            before, after = getattr(party, group)[as_read], getattr(translated, group)[as_read]
            changes += [
                {"group": group, "index": index, "key": key, "text": text}
                for key, text in _changed_fields(entries_in(draft, group)[index], before, after)
                if (f"{group}/{index}", key) not in flagged
            ]
    return {"changes": changes, "what_stayed": " ".join(map(sentence_for, translating.warnings))}


def _changed_fields(typed: Entry, before: Character, after: Character) -> Iterator[tuple[str, str]]:
    """Only those that hold just what was read, since gear may also have been typed under `armour`."""
    old, new = (as_typed(character_as_data(one), CHARACTER_KEYS) for one in (before, after))
    for key, text in new.items():
        if text != old[key] and len(split_list(str(typed.get(key, "")))) == len(split_list(old[key])):
            yield key, text
