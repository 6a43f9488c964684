"""A PDF for each player, and one for the referee."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.audiences import party_for_players
from cardgen.core.print_job import JobWriter, Progress
from cardgen.core.print_party import Printed, nothing_to_print, print_job
from cardgen.core.seats import Chosen, choose_by_name
from cardgen.model.audience import PLAYER
from cardgen.model.party import Party
from cardgen.paper.pieces.emblems import NO_EMBLEM
from cardgen.paper.pieces.options import PrintOptions
from cardgen.reading.node import Source
from cardgen.rules.content.cards import label_of
from cardgen.words.language import language_with_code
from cardgen.words.problems import error_in_run
from cardgen.words.speaking import speaking
from cardgen.words.typed_text import without_accents

REFEREES_FILE = "referee"
LONGEST_NAME_IN_A_FILE = 40  # letters


def print_for_each_person(
    party: Party, options: PrintOptions, caller: Source, who: Sequence[str] = (), progress: Progress = iter
) -> dict[str, Printed]:
    """Each PDF that has any pages, by its file's suffix. Handouts and blanks go to the referee."""
    with speaking(language_with_code(party.language)):
        return _print_for_each_person(party, choose_by_name(party, who), options, caller, progress)


def _print_for_each_person(
    party: Party, chosen: Chosen, options: PrintOptions, caller: Source, progress: Progress
) -> dict[str, Printed]:
    writer = JobWriter(party, options)
    names = names_for_files(party)
    # An attachment holds the whole card, so it goes only with a card or a full page.
    may_attach = options.attach and not {"cards", "full-page"}.isdisjoint(options.parts)
    players_options = replace(options, blanks=0, append=(), attach=may_attach)
    results = {}
    for seat in progress(chosen.seats):
        job = writer.write_players_job(seat, players_options)
        printed = print_job(job, players_options, caller, _as_on_own_pages(writer, seat, options))
        if printed:
            results[names[seat]] = printed._replace(holds_whole_party=False)
    printed = print_job(writer.write_referees_job(chosen, options), options, caller, party)
    if printed:
        results[REFEREES_FILE] = printed
    elif options.append:
        raise error_in_run("appended_for_nobody")
    if not results:
        raise nothing_to_print(party, options)
    return results


def _as_on_own_pages(writer: JobWriter, seat: int, options: PrintOptions) -> Party:
    """A party of one, who keeps the emblem and the colour that they had at the table."""
    party = party_for_players(writer.party, Chosen([seat]), PLAYER)
    [character] = party.characters
    badge = writer.badges[seat]
    shown = replace(
        character,
        history=character.history if options.has_backs or "full-page" in options.parts else (),
        emblem=badge.emblem or NO_EMBLEM,
        colour=f"#{options.theme.colour_for(badge.accent)}",
    )
    return replace(party, characters=(shown,))


def names_for_files(party: Party) -> list[str]:
    """One for each seat. They differ even where a file system ignores case and accents."""
    names = []
    taken = {REFEREES_FILE}
    for seat, character in enumerate(party.characters, 1):
        name = words_for_a_file(label_of(character)) or "player"
        while name in taken:
            name = f"{name}-{seat}"
        taken.add(name)
        names.append(name)
    return names


def words_for_a_file(text: str) -> str:
    """Its letters and digits, with hyphens between words. It may come to nothing."""
    letters = unicodedata.normalize("NFC", without_accents(text))
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", letters))
    return "-".join(words)[:LONGEST_NAME_IN_A_FILE].rstrip("-")
