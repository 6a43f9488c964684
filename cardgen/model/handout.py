"""A card for something that is not a character: a ship, a clue, a patron or an item."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from cardgen import limits
from cardgen.audience import EVERYONE, REFEREE
from cardgen.model.keys import kinds, readers
from cardgen.model.keys.declaring import Markers, OnPage, held_for, key, keys_of
from cardgen.model.keys.emblem import read_emblem
from cardgen.problems import Place
from cardgen.reading.fields import read_prose, read_text, whole_number

# "TOP SECRET: AURORA" is a prop.
handout_key = partial(key, markers=Markers.TO_THE_REFEREE)


@dataclass(frozen=True, kw_only=True)
class Handout:
    """The keys of a handout in a party file, each with its audience once the card is handed out."""

    title: str = handout_key(EVERYONE, kinds.LINE, read_text, OnPage("Title", width=6))
    subtitle: str = handout_key(EVERYONE, kinds.LINE, read_text, OnPage("Subtitle", width=6))
    emblem: str = handout_key(
        EVERYONE, kinds.LINE, read_emblem, OnPage("Emblem", width=4, kind="emblem", choices_from="emblems")
    )
    picture: str = handout_key(EVERYONE, kinds.PICTURE, readers.read_picture, OnPage("Picture", width=4))
    text: str = handout_key(EVERYONE, kinds.PROSE, read_prose, OnPage("Text"))
    details: Mapping[str, str] = handout_key(
        EVERYONE,
        kinds.DETAILS,
        readers.read_details,
        OnPage("Details", "One to a line, as in Hold: 82 tons."),
    )
    copies: int | None = handout_key(
        EVERYONE, kinds.NUMBER, whole_number(1, limits.COPIES), OnPage("Copies", width=4, default="1")
    )

    picture_width_over_height: float = held_for(EVERYONE, float)
    place: Place = held_for(EVERYONE, Place)
    unread_keys: Mapping[str, object] = held_for(REFEREE, dict)


HANDOUT_KEYS = keys_of(Handout)
