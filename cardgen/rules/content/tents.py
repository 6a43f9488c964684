"""What a name tent says."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cardgen.model.audience import EVERYONE
from cardgen.model.character import Character
from cardgen.paper.pieces.kinds import Tent
from cardgen.paper.pieces.phrases import Phrase
from cardgen.paper.pieces.tables import Badge, Score
from cardgen.rules.content.cards import Foot, label_of, short_name_or_line, write_foot
from cardgen.rules.content.character_words import CharacterWords
from cardgen.rules.content.game_content import GameContent
from cardgen.rules.content.key_texts import KeyTexts
from cardgen.rules.content.order import Order
from cardgen.rules.content.words import callings_of, join_with_dots
from cardgen.words.speaking import say


@dataclass(frozen=True, kw_only=True, eq=False)
class NameTent(Tent):
    """The name faces the table, and the numbers face the player. Wounds are ticked on the card alone."""

    character: KeyTexts
    short_name: Phrase
    profession: str
    who_plays: str
    scores: list[Score]
    foot: Foot
    game: CharacterWords


def write_name_tents(order: Order) -> Iterator[NameTent]:
    for seat in order.seats:
        yield _write_name_tent(seat.character, seat.badge, order.content)
    for badge in order.spare_badges:
        yield _write_name_tent(Character(), badge, order.content)


def _write_name_tent(character: Character, badge: Badge, content: GameContent[Any]) -> NameTent:
    game = CharacterWords(character, content)
    played_by = say("played by {player}", player=character.player) if character.player else ""
    return NameTent(
        layout="tent",
        label=label_of(character),
        place=character.place,
        accent=badge.accent,
        emblem=badge.emblem,
        character=KeyTexts(character, EVERYONE),
        short_name=short_name_or_line(character),
        profession=character.profession or " ".join(callings_of(character)),
        who_plays=join_with_dots(character.pronouns, played_by),
        scores=[_without_boxes(score) for score in game.scores],
        foot=write_foot(character, content),
        game=game,
    )


def _without_boxes(score: Score) -> Score:
    label = tuple(span for span in score.label if span.tone != "boxes")
    return score._replace(label=label, short_label=(), note=(), box_count=0)
