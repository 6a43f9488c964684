"""What a character's card says."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from cardgen.model.audience import EVERYONE
from cardgen.model.character import Character
from cardgen.paper.pieces.colours import Accent
from cardgen.paper.pieces.kinds import Card
from cardgen.paper.pieces.phrases import LINE_TO_WRITE_ON, Phrase, Span, as_phrase, sentence
from cardgen.rules.content import words
from cardgen.rules.content.character_words import CharacterWords
from cardgen.rules.content.game_content import GameContent
from cardgen.rules.content.key_texts import KeyTexts
from cardgen.rules.content.order import Order, Seat
from cardgen.rules.content.private_words import Private
from cardgen.words.speaking import say


@dataclass(frozen=True, kw_only=True, eq=False)
class Foot:
    """The small print at the foot of a front."""

    rule: Phrase
    own_rule: str  # from the referee's rules file; on a front it is the `rule`
    occasion: str
    player: Phrase
    names_the_player: bool


@dataclass(frozen=True, kw_only=True, eq=False)
class CharacterCard(Card):
    character: KeyTexts
    name: Phrase
    short_name: Phrase
    calling: Phrase
    particulars: Phrase
    subtitle: Phrase  # those two on one line
    upp_label: str
    skills_label: str
    about: list[Phrase]
    foot: Foot
    history: list[Phrase]
    private: Private | None = None
    has_own_words: bool  # a history, a goal or bonds
    game: CharacterWords


@dataclass(frozen=True, kw_only=True, eq=False)
class PrivateCard(Card):
    """Where there are no backs, a second card for what only its player may read."""

    private: Private | None = None


def write_character_cards(order: Order) -> Iterator[Card]:
    """Each seat's card. Where there are no backs, its private words follow on a second."""
    copies = order.options.copies
    for seat in order.seats:
        yield _write_character_card(seat, order.content, copies)
        if seat.private and not order.options.has_backs:
            yield _write_private_card(seat, copies)


def write_full_pages(order: Order) -> Iterator[CharacterCard]:
    """All that a seat's card says, for a layout that fills a page."""
    for seat in order.seats:
        card = _write_character_card(seat, order.content, copies=1)
        yield from [replace(card, layout=order.content.full_page_layout)] * order.options.copies


def write_weapon_cards(order: Order) -> Iterator[Card]:
    """A card for each weapon that is carried. Blank ones come only where nobody has a character yet."""
    options = order.options
    owners = [(seat.character, seat.badge.accent) for seat in order.seats]
    if options.blanks and not order.party.characters:
        owners = [(Character(), Accent())]
    for owner, accent in owners:
        yield from order.content.weapon_cards(owner, accent, options.emblems, options.copies)


def _write_character_card(seat: Seat, content: GameContent[Any], copies: int) -> CharacterCard:
    character, badge, private = seat
    party = content.party
    calling, particulars = _calling_and_particulars(character)
    return CharacterCard(
        layout=content.card_layout,
        label=label_of(character),
        place=character.place,
        accent=badge.accent,
        copies=copies,
        emblem=badge.emblem,
        character=KeyTexts(character, EVERYONE),
        name=as_phrase(character.name) or (LINE_TO_WRITE_ON,),
        short_name=short_name_or_line(character),
        calling=calling,
        particulars=particulars,
        subtitle=_on_one_line(calling, particulars),
        upp_label=party.setting.labels["upp"],
        skills_label=party.setting.labels["skills"],
        about=words.traits_and_details_of(character),
        foot=write_foot(character, content),
        history=[as_phrase(line) for line in character.history],
        private=private,
        has_own_words=bool(character.history or private),
        game=CharacterWords(character, content),
    )


def _write_private_card(seat: Seat, copies: int) -> PrivateCard:
    character, badge, private = seat
    return PrivateCard(
        layout="private",
        label=label_of(character),
        place=character.place,
        accent=badge.accent,
        emblem=badge.emblem,
        copies=copies,
        has_private_front=True,
        private=private,
    )


def label_of(character: Character) -> str:
    """What bookmarks and messages call a character."""
    return words.short_name_of(character) or character.upp or say("Unnamed")


def short_name_or_line(character: Character) -> Phrase:
    """The name that heads a back or a tent, or a line to write it on."""
    return as_phrase(words.short_name_of(character)) or sentence(
        "Name {line}", "tag", line=(LINE_TO_WRITE_ON,)
    )


def write_foot(character: Character, content: GameContent[Any]) -> Foot:
    """A rules file's own reminder takes the place of the game's rule."""
    party = content.party
    who = Span(character.player, "strong") if character.player else LINE_TO_WRITE_ON
    return Foot(
        rule=as_phrase(party.rules.reminder) or content.rule_in_brief(character),
        own_rule=party.rules.reminder,
        occasion=words.join_with_dots(party.title, party.event),
        player=(Span(f"{party.setting.labels['player']}\xa0"), who),
        names_the_player=bool(character.player),
    )


def _calling_and_particulars(character: Character) -> tuple[Phrase, Phrase]:
    """The profession, which stands out, and the rest, which is in small type."""
    facts = words.facts_about(character)
    calling = facts.pop(0) if words.callings_of(character) else ""
    particulars = words.join_with_dots(*facts)
    if not calling and not particulars:
        return sentence("Profession {line}", "particulars", line=(LINE_TO_WRITE_ON,)), ()
    return as_phrase(calling), as_phrase(particulars, "particulars")


def _on_one_line(calling: Phrase, particulars: Phrase) -> Phrase:
    if calling and particulars:
        return *calling, Span(" · ", "particulars"), *particulars
    return calling or particulars
