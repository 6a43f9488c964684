"""The roll-under game's numbers, as cards and sheet show them."""

from collections.abc import Sequence

from cardgen.content import words
from cardgen.content.game import UppGame, odds
from cardgen.model import upp
from cardgen.model.character import Character
from cardgen.model.dice import percent
from cardgen.printable import Column, Phrase, Row, Span, Table, Values, boxes, joined, phrase
from cardgen.rules import roll_under, weapons
from cardgen.rules.weapons import Attack

CIRCLE = boxes(1, "○")
NAMED_IN_PLAY = Span("Named in play ", "quiet"), *words.skill_to_write(1, "quiet")
EXAMPLE = Character(upp="A86B97")


class RollUnder(UppGame):
    def shared(self) -> Values:
        return {"zeros": words.zeros(self.options["zeros_to_die"], badly_wounded=False)}

    def note(self, value: int | None) -> Phrase:
        chance = (
            "" if value is None else f"{percent(roll_under.chance(value, self.options['equal_succeeds']))}%"
        )
        return joined((CIRCLE if self.options["rotation"] else (), phrase(chance)), " ")

    def front(self, character: Character) -> Values:
        values = super().front(character)
        values["skills"].append(NAMED_IN_PLAY)
        return values | {
            "hint": "The % is your chance without a skill.\nWounds: tick boxes, and your target falls."
        }

    def numbers(self, attack: Attack, character: Character) -> str:
        damage = f"{attack.weapon.damage}D"
        if not character.upp:
            return f"{damage} damage"
        target = roll_under.attack_target(attack, character.characteristics)
        return (
            f"{target} or less, {damage}" if self.options["equal_succeeds"] else f"under {target}, {damage}"
        )

    def blank(self, quick: bool) -> Values:
        return super().blank(True) | {"skill_lines": [words.skill_to_write(1), NAMED_IN_PLAY]}

    def sheet(self) -> Values:
        values, equal = range(2, 14), self.options["equal_succeeds"]
        chances = [
            Row(
                [
                    phrase(words.bonus(plus), "strong"),
                    *(odds(roll_under.chance(value + plus, equal)) for value in values),
                ],
                strong=not plus,
            )
            for plus in range(-3, 4)
        ]
        table = weapons.table("roll-under")
        kinds = {"Hand weapons": "sword", "Firearms": "rifle", "Energy weapons and giants": "laserrifle"}
        after = roll_under.wounded(
            roll_under.wounded(EXAMPLE.characteristics, 7, "STR", "END"), 10, "DEX", "END"
        )
        state = "dead" if self.options["zeros_to_die"] == 1 else "unconscious"
        return {
            "chances": Table([Column("", "label"), *(Column(str(value)) for value in values)], chances),
            "damage": Table(
                [Column(""), Column("", "prose")],
                [Row([phrase(f"{table[weapon].damage}D", "strong"), kind]) for kind, weapon in kinds.items()],
            ),
            "example": f"{EXAMPLE.upp} puts a 7 on STR, and a 10 on DEX that spills to END, "
            f"and lies {state} at {upp.write(after.values())}.",
            "upp_key": self.upp_key(),
            "marks_key": "Fill a circle once spent. " * self.options["rotation"]
            + "Tick “At 0” as STR, DEX or END runs out.",
        }

    def roster_cells(self, character: Character, best: Sequence[str]) -> tuple[list[Phrase], list[Phrase]]:
        (code, *scores), after = super().roster_cells(character, best)
        if self.options["rotation"]:
            scores = [joined((score, CIRCLE), "  ") for score in scores]
        return [code, *scores], after
