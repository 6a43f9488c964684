"""What the saves game's cards and roster say."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from cardgen.content.character_words import wealth_of
from cardgen.content.game_content import GameContent, GameValues, RosterCells, RosterColumns
from cardgen.content.number_words import as_bonus, as_range, unbroken
from cardgen.games.saves import arithmetic
from cardgen.games.saves.options import SavesOptions
from cardgen.games.saves.sheet import SavesSheet, write_saves_sheet
from cardgen.model.character import Character
from cardgen.model.dice import as_percent, chance_of_at_least
from cardgen.model.weapons import Attack, find_weapon
from cardgen.printable.phrases import (
    CIRCLE,
    LINE_TO_WRITE_ON,
    Phrase,
    Span,
    Tone,
    as_phrase,
    join_phrases,
    tick_boxes,
)
from cardgen.printable.tables import Column, Score
from cardgen.problems import counted


@dataclass(frozen=True, kw_only=True)
class SavesWords:
    """What cards and sheet both say of the rules."""

    at_zero_words: str
    ability_key: str
    base_hits: int
    save_chance: int
    advantage_chance: int


@dataclass(frozen=True, kw_only=True)
class SavesValues(GameValues):
    """What a character's card and a blank one both show."""

    hits: Phrase
    first_slots: list[Phrase]
    last_slots: list[Phrase]
    purse: Phrase
    unarmed: str


@dataclass(frozen=True, kw_only=True)
class SavesCard(SavesValues):
    """A character's card."""

    hits_label: str
    grip_label: str
    grip_boxes: Phrase
    skill_line: Phrase


@dataclass(frozen=True, kw_only=True)
class SavesBlank(SavesValues):
    """A blank card."""

    profession_line: Phrase
    grip_line: Phrase


class SavesContent(GameContent[SavesOptions]):
    """The saves game's words and numbers."""

    has_upp = False
    roster_lists_weapons = True

    def rule_words(self) -> SavesWords:
        return _rule_words(self.options)

    def card_values(self, character: Character) -> SavesCard:
        first_slots, last_slots = self._item_slots(character)
        grip = arithmetic.grip_of(character)
        return SavesCard(
            upp=(),
            scores=self._score_cells(character),
            hits_label=_hits_label(character),
            hits=tick_boxes(arithmetic.hits_of(character)),
            grip_label=f"Grip: {grip}",
            grip_boxes=tick_boxes(grip, CIRCLE),
            first_slots=first_slots,
            last_slots=last_slots,
            purse=wealth_of(character, self.party.setting.currency) or as_phrase(" "),
            unarmed=self.attack_words(Attack(self.party.armoury["hands"], 0), character),
            skill_line=self._skill_line(character),
        )

    def blank_values(self, method: str) -> SavesBlank:
        first_slots, last_slots = self._item_slots(Character())
        return SavesBlank(
            upp=(),
            scores=self._score_cells(Character()),
            profession_line=(Span("Background, in about three words ", "quiet"), LINE_TO_WRITE_ON),
            hits=tick_boxes(arithmetic.MOST_HITS),
            grip_line=(Span("Grip "), *tick_boxes(arithmetic.STARTING_GRIP, CIRCLE)),
            first_slots=first_slots,
            last_slots=last_slots,
            purse=as_phrase(" "),
            unarmed=f"{arithmetic.LEAST_DEALT} Hit, or {arithmetic.LEAST_DEALT_IF_TRAINED} if trained",
        )

    def sheet_values(self) -> SavesSheet:
        return write_saves_sheet(self.options)

    def attack_words(self, attack: Attack, character: Character) -> str:
        return counted(arithmetic.hits_dealt(character, attack.weapon), "Hit")

    def scores_of(self, character: Character) -> dict[str, int]:
        return arithmetic.abilities_of(character, self.options.abilities)

    def skill_phrase(self, name: str, level: int, tone: Tone | None = None) -> Phrase:
        if level == 1:  # a skill gives advantage, so an ordinary level says nothing
            return as_phrase(name, tone or "plain")
        return super().skill_phrase(name, level, tone)

    def roster_columns(self) -> RosterColumns:
        tracks = [Column("Hits", "prose")]
        if self.options.grip:
            tracks.append(Column("Grip", "label"))
        return RosterColumns(
            [Column(name) for name in self.options.abilities], tracks, "Tick Hits as they are lost."
        )

    def roster_cells(self, character: Character, ringed: Collection[str]) -> RosterCells:
        abilities = self.scores_of(character)
        written = {name: as_bonus(bonus) for name, bonus in abilities.items()}
        cells = [
            as_phrase(written.get(name, ""), "ringed" if name in ringed else "plain")
            for name in self.options.abilities
        ]
        is_empty_seat = not character.name and not abilities
        tracks = [tick_boxes(arithmetic.MOST_HITS if is_empty_seat else arithmetic.hits_of(character))]
        if self.options.grip:
            tracks.append(tick_boxes(arithmetic.grip_of(character), CIRCLE))
        return RosterCells(cells, tracks)

    def wound_tracks(self, npc: Character) -> Phrase:
        hits = arithmetic.hits_of(npc)
        abilities = ", ".join(f"{name} {as_bonus(bonus)}" for name, bonus in self.scores_of(npc).items())
        return join_phrases([(*tick_boxes(hits), Span(f" {hits} Hits", "quiet")), as_phrase(abilities)], "\n")

    def _score_cells(self, character: Character) -> list[Score]:
        written = {name: as_phrase(as_bonus(bonus)) for name, bonus in self.scores_of(character).items()}
        return [Score(name, written.get(name, tick_boxes(1))) for name in self.options.abilities]

    def _item_slots(self, character: Character) -> tuple[list[Phrase], list[Phrase]]:
        """The numbered slots, full and empty, in two halves."""
        items: list[Phrase] = [
            (Span(item), *as_phrase(self._hits_dealt_with(item, character), "aside"))
            for item in character.gear
        ]
        items += [()] * (self.options.slots - len(items))
        slots = [(Span(f"{number:>2} ", "tag"), Span(" "), *item) for number, item in enumerate(items, 1)]
        half = (len(slots) + 1) // 2
        return slots[:half], slots[half:]

    def _skill_line(self, character: Character) -> Phrase:
        skills = []
        for skill, level in character.skills.items():
            phrase = self.skill_phrase(skill, level)
            hits = self._hits_dealt_with(skill, character)
            if hits:
                phrase += (Span(f" ({hits})", "quiet"),)
            skills.append(phrase)
        if not skills:
            return ()
        return Span("Advantage: ", "quiet"), *join_phrases(skills, ", ")

    def _hits_dealt_with(self, skill_or_item: str, character: Character) -> str:
        weapon = find_weapon(skill_or_item, self.party.armoury)
        if weapon is None:
            return ""
        return self.attack_words(Attack(weapon, 0), character)


def _hits_label(character: Character) -> str:
    if character.hits is not None:
        return f"Hits: {character.hits}"
    extras = [f"+{extra} {reason}" for reason, extra in arithmetic.extra_hits_of(character).items()]
    return ", ".join([f"Hits: {arithmetic.BASE_HITS}", *extras])


@cache
def _rule_words(options: SavesOptions) -> SavesWords:
    bonuses = [
        f"{as_range(low, high)} is {as_bonus(bonus)}" for low, high, bonus in arithmetic.ABILITY_BONUSES
    ]
    return SavesWords(
        at_zero_words=_fate_at_zero(options.at_zero),
        ability_key=", ".join(map(unbroken, bonuses)),
        base_hits=arithmetic.BASE_HITS,
        save_chance=as_percent(chance_of_at_least(options.save)),
        advantage_chance=as_percent(chance_of_at_least(options.advantage)),
    )


def _fate_at_zero(at_zero: str) -> str:
    if at_zero == "dead":
        return "you are dead."
    if at_zero == "mercy":
        return "the attacker decides your fate."
    fates = [f"{as_range(low, high)}\xa0{fate}" for low, high, fate in arithmetic.FATES_AT_ZERO]
    return f"throw 2D: {', '.join(fates)}."
