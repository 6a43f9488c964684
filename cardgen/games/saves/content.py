"""What the saves game's cards and roster say."""

from collections.abc import Collection
from functools import partial

from cardgen.content.game_content import (
    BlankValues,
    CardValues,
    GameContent,
    RosterCells,
    RosterColumns,
    Steps,
)
from cardgen.content.words import as_bonus, cash_of, unbroken
from cardgen.games.saves import arithmetic, wording
from cardgen.games.saves.options import SavesOptions
from cardgen.games.saves.sheet import SavesSheet
from cardgen.model.armour import NO_ARMOUR, grade_of_armour
from cardgen.model.attacks import Attack, attacks_of
from cardgen.model.character import MOST_GRIP, Character
from cardgen.model.dice import as_percent, chance_of_at_least
from cardgen.model.upp import CHARACTERISTICS
from cardgen.model.weapons import find_weapon
from cardgen.printable import phrases
from cardgen.printable.phrases import Phrase, Span, Tone, as_phrase, tick_boxes, with_lead
from cardgen.printable.tables import Column, Score
from cardgen.quick_start import plain_values
from cardgen.wording.quoting import counted

SLOT_TO_WRITE_IN = Span("_" * 9, "blank")
ABILITIES_SPELLED_OUT = {"WIL": "Will", "CHA": "Charisma"}  # the setting has words for STR, DEX and so on


@plain_values
class SavesCard(CardValues):
    hits_label: str
    hits: Phrase
    at_zero: str
    grip: Phrase
    fight: list[Phrase]
    free_slots: Phrase


@plain_values
class SavesBlank(BlankValues):
    abilities_prompt: Phrase
    hits_prompt: Phrase
    hits: Phrase
    grip_line: Phrase
    gear_prompt: Phrase


class SavesContent(GameContent[SavesOptions]):
    has_upp = False
    roster_lists_weapons = True

    def card_values(self, character: Character) -> SavesCard:
        attacks = attacks_of(character, self.party.armoury)
        dealt = {skill: self.attack_phrase(attack, character) for skill, attack in attacks.by_skill.items()}
        weapons = [item for item in character.gear if find_weapon(item, self.party.armoury)]
        plain_gear = [item for item in character.gear if item not in weapons]
        hits = self._hits_of(character)
        carried = sum(self.party.setting.gloss_for_owned(item) is None for item in character.gear)
        load = f"{carried} of {self.options.slots}"
        return SavesCard(
            upp=(),
            scores=self._score_cells(character),
            skills=self.glossed_skills(character, dealt),
            write_packed_skills=partial(self.packed_skills, character, dealt),
            gear_label=f"{self.party.setting.labels['gear']} {load}",
            cash=cash_of(character, self.party.setting.currency),
            gear=self.gear_lines([*weapons, *plain_gear], character),
            write_bare_gear=partial(self.gear_lines, [*weapons, *plain_gear], character, has_glosses=False),
            example=(),
            write_steps=partial(self._steps_for, character),
            hits_label=f"You can take {counted(hits, 'Hit')}. Tick one box for each.",
            hits=tick_boxes(hits),
            at_zero=f"With no Hits left, {wording.fate_at_zero(self.options)}",
            grip=self._grip_circles(character),
            fight=self._fight_lines(character, weapons),
            about_attacks=f"Attacks always land. {wording.THE_VICTIMS_CHOICE}",
            free_slots=_lines_numbered(range(carried + 1, self.options.slots + 1)),
        )

    def blank_values(self, method: str) -> SavesBlank:
        abilities_prompt: Phrase = ()
        if self.options.abilities:
            abilities_prompt = with_lead("Abilities.", f"Throw two dice for each: {wording.ability_key()}.")
        grip = self._grip_circles(Character(grip=MOST_GRIP))
        return SavesBlank(
            upp=(),
            scores=self._score_cells(Character()),
            profession_line=(Span("Background, in about three words "), phrases.LINE_TO_WRITE_ON),
            write_steps=partial(self._steps_for, Character()),
            abilities_prompt=abilities_prompt,
            hits_prompt=with_lead(
                "Hits.",
                f"Keep {arithmetic.BASE_HITS} boxes, "
                "and 1 more each for armour (2 if full), toughness and training.",
                "Cross out the rest.",
            ),
            hits=tick_boxes(arithmetic.MOST_HITS),
            grip_line=(Span(f"Grip: keep {wording.starting_grip(self.options)}. "), *grip) if grip else (),
            gear_prompt=with_lead(
                "What do you carry?", f"You have room for {self.options.slots} things, weapons included."
            ),
        )

    def sheet_values(self) -> SavesSheet:
        return SavesSheet(self.party)

    def attack_phrase(self, attack: Attack, character: Character) -> Phrase:
        hits = counted(arithmetic.hits_dealt(character, attack.weapon), "Hit")
        return Span(unbroken(hits), "strong_gloss"), Span(" per attack", "gloss")

    def scores_of(self, character: Character) -> dict[str, int]:
        return arithmetic.abilities_of(character, self.options.abilities)

    def skill_phrase(self, name: str, level: int, tone: Tone) -> Phrase:
        if level == 1:  # a skill gives advantage, so an ordinary level says nothing
            return as_phrase(name, tone)
        return super().skill_phrase(name, level, tone)

    def roster_columns(self) -> RosterColumns:
        tracks = [Column("Hits", "prose")]
        if self.options.grip:
            tracks.append(Column("Grip", "label"))
        scores = [Column(name) for name in self.options.abilities]
        return RosterColumns(scores, tracks, "Tick Hits as they are lost.")

    def roster_cells(self, character: Character, ringed: Collection[str]) -> RosterCells:
        abilities = self.scores_of(character)
        written = {name: as_bonus(bonus) for name, bonus in abilities.items()}
        cells = [
            as_phrase(written.get(name, ""), "ringed" if name in ringed else "plain")
            for name in self.options.abilities
        ]
        is_empty_seat = not character.name and not abilities
        tracks = [tick_boxes(arithmetic.MOST_HITS if is_empty_seat else self._hits_of(character))]
        if self.options.grip:
            tracks.append(self._grip_circles(character))
        return RosterCells(cells, tracks)

    def wound_tracks(self, npc: Character) -> list[Phrase]:
        hits = self._hits_of(npc)
        return [(*tick_boxes(hits), Span(f" {counted(hits, 'Hit')}", "quiet"))]

    def beast_rule(self) -> str:
        return "Its hide is counted in its Hits, and it throws no morale."

    def scores_in_brief(self, npc: Character) -> Phrase:
        abilities = [unbroken(f"{name} {as_bonus(bonus)}") for name, bonus in self.scores_of(npc).items()]
        return as_phrase(", ".join(abilities))

    def armour_label(self, character: Character) -> str:
        if character.beast_hits:
            return ""
        grade = grade_of_armour(character, self.party.setting.wardrobe)
        return "" if grade == NO_ARMOUR else grade

    def _hits_of(self, character: Character) -> int:
        return arithmetic.hits_of(character, self.party.setting.wardrobe)

    def _spelled_out(self, ability: str) -> str:
        if ability.upper() in CHARACTERISTICS:
            return self.party.setting.labels[ability.lower()]
        return ABILITIES_SPELLED_OUT.get(ability.upper(), ability)

    def _score_cells(self, character: Character) -> list[Score]:
        written = {name: as_phrase(as_bonus(bonus)) for name, bonus in self.scores_of(character).items()}
        return [
            Score(as_phrase(self._spelled_out(name)), written.get(name, phrases.BOX_FOR_A_SCORE))
            for name in self.options.abilities
        ]

    def _grip_circles(self, character: Character) -> Phrase:
        if not self.options.grip:
            return ()
        return tick_boxes(arithmetic.grip_of(character), phrases.CIRCLE)

    def _fight_lines(self, character: Character, weapons: list[str]) -> list[Phrase]:
        lines: list[Phrase] = []
        for item in (*weapons, "Hands"):
            weapon = find_weapon(item, self.party.armoury)
            if weapon:
                lines.append(self.weapon_line(item, Attack(weapon, 0), character))
        return lines

    def _best_ability(self, character: Character) -> tuple[str, int] | None:
        abilities = self.scores_of(character)
        if not abilities:
            return None
        best = max(abilities, key=lambda name: abilities[name])
        if abilities[best] <= 0:
            return None
        return self._spelled_out(best), abilities[best]

    def _steps_for(self, character: Character) -> Steps:
        options = self.options
        ticking = f"tick a box for each Hit. With no Hits left, {wording.fate_at_zero(options)}"
        hurt = with_lead("When you are hurt,", ticking, wording.after_the_fate(options))
        grip = [with_lead("Grip.", wording.GRIP_RULE)] if options.grip else []
        full = [
            with_lead(
                "Say what you do.", "If it is risky, the referee asks for a throw, which is called a save."
            ),
            with_lead("To save, throw two dice.", self._save_example(character)),
            with_lead(
                "To attack, throw nothing.",
                "It always lands.",
                wording.THE_VICTIMS_CHOICE,
                wording.order_of_a_round(options),
            ),
        ]
        short = [
            with_lead("If it is risky, throw two dice.", self._save_example(Character())),
            with_lead("Attacks always land.", wording.THE_VICTIMS_CHOICE),
        ]
        shortest = f"For a risk, reach {options.save} on two dice. Attacks land. Tick a box for each Hit."
        return Steps([*full, hurt, *grip], [*short, hurt], with_lead("How to play.", shortest))

    def _save_example(self, character: Character) -> str:
        options = self.options
        words = (
            f"You need {options.save} or more, "
            f"or {options.advantage} if your trade, a skill or fine gear helps."
        )
        if options.abilities:
            words = f"Add the ability that fits. {words}"
        best = self._best_ability(character)
        if best:
            name, bonus = best
            chance = as_percent(chance_of_at_least(options.save - bonus))
            words += (
                f" To reach {options.save} with {name} you need {options.save - bonus} or more, "
                f"which comes up {chance} times in 100."
            )
        return words


def _lines_numbered(numbers: range) -> Phrase:
    slots = [(Span(f"{number}\xa0", "gloss"), SLOT_TO_WRITE_IN) for number in numbers]
    return phrases.join_phrases(slots, " ")
