"""What a name tent says."""

from dataclasses import dataclass
from typing import Any

from cardgen.content.cards import Foot, label_of, short_name_or_line, write_foot
from cardgen.content.character_words import callings_of, join_with_dots
from cardgen.content.game_content import GameContent, GameValues
from cardgen.model.character import Character
from cardgen.printable.phrases import Phrase
from cardgen.printable.pieces import Tent


@dataclass(frozen=True, kw_only=True)
class NameTent(Tent):
    """The name faces the table, and the numbers face the player."""

    short_name: Phrase
    profession: str
    who_plays: str
    foot: Foot
    game: GameValues
    rules: object
    words: object


def write_name_tent(character: Character, content: GameContent[Any]) -> NameTent:
    """One character's tent."""
    played_by = f"played by {character.player}" if character.player else ""
    return NameTent(
        layout=f"{content.party.rules.game}/tent",
        label=label_of(character),
        place=character.place,
        short_name=short_name_or_line(character),
        profession=character.profession or " ".join(callings_of(character)),
        who_plays=join_with_dots(character.pronouns, played_by),
        foot=write_foot(character, content.party),
        game=content.card_values(character),
        rules=content.options,
        words=content.rule_words(),
    )
