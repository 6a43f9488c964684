"""What a character's card says."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from cardgen.audience import EVERYONE
from cardgen.content import words
from cardgen.content.game_content import CardValues, GameContent
from cardgen.content.order import KeyTexts, Order, Private, Seat
from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.upp import UPP_DIGITS, values_in_upp
from cardgen.model.weapons import find_weapon
from cardgen.printable.colours import Accent
from cardgen.printable.phrases import LINE_TO_WRITE_ON, Phrase, Span, as_phrase, join_phrases
from cardgen.printable.pieces import Card
from cardgen.quick_start import plain_values


@plain_values
class Foot:
    own_reminder: str  # from the referee's rules file, in place of the advice
    advice: Phrase
    short_advice: str  # for a crowded front
    occasion: str
    player: Phrase
    names_the_player: bool


@plain_values
class CharacterCard(Card):
    character: KeyTexts
    name: Phrase
    short_name: Phrase
    calling: Phrase
    particulars: Phrase
    subtitle: Phrase  # those two on one line
    upp_caption: str
    skills_label: str
    about: list[Phrase]
    foot: Foot
    write_glosses: Callable[[], list[Phrase]]
    history: list[Phrase]
    private: Private | None = None
    has_more_than_steps: bool  # for the back
    game: CardValues

    @cached_property
    def glosses(self) -> list[Phrase]:
        return self.write_glosses()


@plain_values
class PrivateCard(Card):
    """Where there are no backs, a second card for what only its player may read."""

    private: Private | None = None


def write_character_cards(order: Order) -> Iterator[Card]:
    """Each seat's card. Where there are no backs, its private words follow on a second."""
    copies = order.options.copies
    for seat in order.seats:
        yield _write_character_card(seat, order.content, order.content.card_values(seat.character), copies)
        if seat.private and not order.options.has_backs:
            yield _write_private_card(seat, copies)


def write_full_pages(order: Order) -> Iterator[CharacterCard]:
    for seat in order.seats:
        card = _write_character_card(seat, order.content, order.content.page_values(seat.character), copies=1)
        yield from [replace(card, layout=f"{order.party.rules.game}/full_page")] * order.options.copies


def write_weapon_cards(order: Order) -> Iterator[Card]:
    """A card for each weapon that is carried. Blank ones come only where nobody has a character yet."""
    options = order.options
    owners = [(seat.character, seat.badge.accent) for seat in order.seats]
    if options.blanks and not order.party.characters:
        owners = [(Character(), Accent())]
    for owner, accent in owners:
        yield from order.content.weapon_cards(owner, accent, options.emblems, options.copies)


def _write_character_card(
    seat: Seat, content: GameContent[Any], game: CardValues, copies: int
) -> CharacterCard:
    character, badge, private = seat
    party = content.party
    calling, particulars = _calling_and_particulars(character)
    return CharacterCard(
        layout=f"{party.rules.game}/card",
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
        upp_caption=upp_caption(content, character.upp),
        skills_label=party.setting.labels["skills"],
        about=words.traits_and_details_of(character),
        foot=write_foot(character, party, game.example),
        write_glosses=partial(_glosses_of, character, content),
        history=[as_phrase(line) for line in character.history],
        private=private,
        has_more_than_steps=bool(character.history or private),
        game=game,
    )


def _write_private_card(seat: Seat, copies: int) -> PrivateCard:
    character, badge, private = seat
    return PrivateCard(
        layout="shared/private",
        label=label_of(character),
        place=character.place,
        accent=badge.accent,
        emblem=badge.emblem,
        copies=copies,
        has_private_front=True,
        private=private,
    )


def label_of(character: Character) -> str:
    return words.short_name_of(character) or character.upp or "Unnamed"


def short_name_or_line(character: Character) -> Phrase:
    return as_phrase(words.short_name_of(character)) or (Span("Name ", "tag"), LINE_TO_WRITE_ON)


def upp_caption(content: GameContent[Any], upp: str = "") -> str:
    """What the six digits are, and what one of any letters stands for."""
    if not content.has_upp:
        return ""
    values = [value for value in values_in_upp(upp) if UPP_DIGITS[value].isalpha()]
    letter = f" ({UPP_DIGITS[values[0]]} is {values[0]})" if values else ""
    return f"{content.party.setting.labels['upp']}: your six scores{letter}"


def write_foot(character: Character, party: Party, example: Phrase) -> Foot:
    rules = party.rules
    own_reminder = ""
    advice = join_phrases([as_phrase(rules.reminder), example], " ")
    if rules.has_own_reminder:  # which our example might contradict
        own_reminder, advice = rules.reminder, ()
    who = Span(character.player, "strong") if character.player else LINE_TO_WRITE_ON
    return Foot(
        own_reminder=own_reminder,
        advice=advice,
        short_advice="" if own_reminder else rules.reminder,
        occasion=words.join_with_dots(party.title, party.event),
        player=(Span(f"{party.setting.labels['player']}\xa0"), who),
        names_the_player=bool(character.player),
    )


def _calling_and_particulars(character: Character) -> tuple[Phrase, Phrase]:
    facts = words.facts_about(character)
    calling = facts.pop(0) if words.callings_of(character) else ""
    particulars = words.join_with_dots(*facts)
    if not calling and not particulars:
        return (Span("Profession ", "particulars"), LINE_TO_WRITE_ON), ()
    return as_phrase(calling), as_phrase(particulars, "particulars")


def _on_one_line(calling: Phrase, particulars: Phrase) -> Phrase:
    if calling and particulars:
        return *calling, Span(" · ", "particulars"), *particulars
    return calling or particulars


def _glosses_of(character: Character, content: GameContent[Any]) -> list[Phrase]:
    glosses: list[Phrase] = []
    for skill in character.skills:
        gloss = content.gloss_for(skill)
        if gloss and not find_weapon(skill, content.party.armoury):
            glosses.append((Span(f"{skill} ", "strong"), Span(gloss)))
    return glosses
