"""The classic game's numbers, as cards and sheet show them."""

from itertools import groupby, zip_longest

from cardgen.content import words
from cardgen.content.game import UppGame, odds
from cardgen.model.character import CHARACTERISTICS, Character
from cardgen.model.dice import at_most, percent
from cardgen.printable import Column, Phrase, Row, Table, Values, phrase
from cardgen.rules import classic
from cardgen.rules.weapons import Attack

SHEET_THROWS = range(3, 16)
CARD_THROWS = range(5, 13)
HINT = f"Wounds: tick a box for each point.\nHit on {classic.TO_HIT}+. Weapon totals include your skill."


def _dm(dm: int) -> Phrase:
    return phrase(words.signed(dm)) if dm else phrase("·", "quiet")


def _by_throw(title: str, throws: range) -> list[Column]:
    return [Column(title, "label"), *(Column(f"{throw}+") for throw in throws)]


class Classic(UppGame):
    def shared(self) -> Values:
        return {
            "zeros": words.zeros(self.options["zeros_to_die"], badly_wounded=True),
            "to_hit": classic.TO_HIT,
        }

    def front(self, character: Character) -> Values:
        return super().front(character) | {"hint": HINT}

    def numbers(self, attack: Attack, character: Character) -> str:
        damage = f"{attack.weapon.damage}D"
        if not character.upp:
            return f"{damage} damage"
        dm = words.signed(classic.attack_dm(attack, character.characteristics))
        return f"hands {dm}, {damage}" if attack.weapon.name == "Hands" else f"{dm} to hit, {damage}"

    def back(self, character: Character) -> Values:
        values = character.characteristics
        rows = [
            Row(
                [
                    phrase(name, "strong"),
                    *(
                        _dm(classic.characteristic_dm(values[name], throw)) if values else ()
                        for throw in CARD_THROWS
                    ),
                ]
            )
            for name in CHARACTERISTICS
        ]
        bare = [phrase(str(percent(classic.chance(throw))), "quiet") for throw in CARD_THROWS]
        return {"dm_grid": Table(_by_throw("", CARD_THROWS), [*rows, Row([phrase("%", "quiet"), *bare])])}

    def blank(self, quick: bool) -> Values:
        questions = self.party.setting.questions
        levels = (1, 1) if quick else (3, 2, 1)
        return super().blank(quick) | {
            "skill_lines": [words.skill_to_write(level) for level in levels],
            "cares": questions["cares"].ask,
            "honours": questions["honours"].ask,
        }

    def sheet(self) -> Values:
        chances = [
            Row(
                [
                    phrase(words.bonus(dm), "strong"),
                    *(odds(classic.chance(throw, dm)) for throw in SHEET_THROWS),
                ],
                strong=not dm,
            )
            for dm in range(-3, 5)
        ]
        dms = []
        for row, alike in groupby(
            range(1, 16), lambda value: [classic.characteristic_dm(value, throw) for throw in SHEET_THROWS]
        ):
            values = list(alike)
            dms.append(Row([phrase(words.throws(values[0], values[-1]), "strong"), *map(_dm, row)]))
        reactions = [
            (phrase(str(throw), "strong"), reaction) for throw, reaction in classic.REACTIONS.items()
        ]
        halves = zip_longest(reactions[:6], reactions[6:], fillvalue=("", ""))
        turns, targets = range(1, 6), range(2, 13)
        return {
            "chances": Table(_by_throw("DM", SHEET_THROWS), chances),
            "dms": Table(_by_throw("Value", SHEET_THROWS), dms),
            "under": Table(
                [Column("Target", "label"), *(Column(str(target)) for target in targets)],
                [Row([phrase("%", "quiet"), *(odds(at_most(target)) for target in targets)])],
            ),
            "reactions": Table(
                [Column(""), Column("", "prose")] * 2, [Row([*left, *right]) for left, right in halves]
            ),
            "countdown_start": classic.COUNTDOWN,
            "countdown": Table(
                [Column("By turn", "label"), *(Column(str(turn)) for turn in turns)],
                [
                    Row(
                        [
                            phrase(f"% from {start}+", "quiet"),
                            *(odds(classic.countdown(start, turn)) for turn in turns),
                        ]
                    )
                    for start in (classic.COUNTDOWN, classic.COUNTDOWN + 2)
                ],
            ),
            "upp_key": self.upp_key(),
            "marks_key": "Tick “At 0” as STR, DEX or END runs out.",
        }
