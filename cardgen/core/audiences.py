"""A party as those who are not the referee may know it. What is left out follows from the declarations."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.audience import EVERYONE
from cardgen.content.order import KeptBack
from cardgen.model.keys.declaring import as_known_to
from cardgen.model.party import HANDOUT_KEYS, OCCASION_KEYS, Handout, Party
from cardgen.party_file.characters.markers import part_at_markers


def party_as_everyone_knows_it(party: Party) -> Party:
    """All that a piece for the players is written from."""
    unmarked, _ = part_at_markers(as_known_to(EVERYONE, party), OCCASION_KEYS)
    return replace(
        unmarked,
        characters=tuple(as_known_to(EVERYONE, character) for character in party.characters),
        rules=replace(party.rules, notes=()),
    )


def handouts_as_given(handouts: Iterable[Handout]) -> list[Handout]:
    """Without their marked text. One whose whole title is marked is not given at all."""
    unmarked = [part_at_markers(as_known_to(EVERYONE, handout), HANDOUT_KEYS)[0] for handout in handouts]
    return [handout for handout in unmarked if handout.title]


def kept_back_from_handouts(handouts: Iterable[Handout]) -> list[KeptBack]:
    """All that `handouts_as_given` leaves off the cards."""
    kept_back = []
    for handout in handouts:
        unmarked, marked = part_at_markers(handout, HANDOUT_KEYS)
        texts = [one.text for one in marked]
        if not unmarked.title:
            texts = [
                text
                for name, key in HANDOUT_KEYS.items()
                for text in key.kind.words_in(getattr(handout, name))
            ]
            texts.remove(handout.title)
        if marked:
            kept_back.append(KeptBack(unmarked.title or handout.title, "\n".join(filter(None, texts))))
    return kept_back
