"""The saves game's numbers, as cards and sheet show them."""

from collections.abc import Mapping, Sequence

from cardgen.content import words
from cardgen.content.game import Game, odds
from cardgen.model.character import Character
from cardgen.model.dice import at_least, percent
from cardgen.printable import BLANK, Column, Phrase, Row, Score, Span, Table, Values, boxes, joined, phrase
from cardgen.problems import counted
from cardgen.rules import saves, weapons
from cardgen.rules.weapons import Attack

MOST_HITS = saves.HITS + sum(saves.extra_hits(Character(armour="full", tough=True, trained=True)).values())


def _banded(results: Mapping[int, str]) -> Table:
    rows = [
        Row([phrase(words.throws(low, high), "strong"), results[high], odds(chance)])
        for low, high, chance in saves.bands([*results])
    ]
    return Table([Column("2D"), Column("", "prose"), Column("%")], rows)


class Saves(Game):
    def shared(self) -> Values:
        fates = ", ".join(
            f"{words.throws(low, high)}\xa0{saves.AT_ZERO[high].lower()}"
            for low, high, _ in saves.bands([*saves.AT_ZERO])
        )
        at_zero = {
            "save": f"throw 2D: {fates}.",
            "dead": "you are dead.",
            "mercy": "the attacker decides your fate.",
        }
        return {
            "at_zero_words": at_zero[self.options["at_zero"]],
            "ability_key": ", ".join(
                words.unbroken(f"{words.throws(low, high)} is {words.bonus(saves.ABILITY[high])}")
                for low, high, _ in saves.bands([*saves.ABILITY])
            ),
            "base_hits": saves.HITS,
            "save_chance": percent(at_least(self.options["save"])),
            "advantage_chance": percent(at_least(self.options["advantage"])),
        }

    def scores(self, character: Character) -> dict[str, int]:
        return saves.abilities(character, self.options["abilities"])

    def numbers(self, attack: Attack, character: Character) -> str:
        hits = saves.deals(character, attack.weapon)
        return counted(hits, "Hit")

    def front(self, character: Character) -> Values:
        party, scores = self.party, self.scores(character)

        def armed(name: str, form: str) -> str:
            weapon = weapons.find(name, party.armoury)
            return form.format(self.numbers(Attack(weapon, 0), character)) if weapon else ""

        items = [(Span(item), *phrase(armed(item, "{}"), "aside")) for item in character.gear]
        items += [()] * (self.options["slots"] - len(items))
        slots = [(Span(f"{number:>2} ", "tag"), Span(" "), *item) for number, item in enumerate(items, 1)]
        half = (len(slots) + 1) // 2
        extras = "".join(f", +{extra} {reason}" for reason, extra in saves.extra_hits(character).items())
        skills = [
            words.skill(name, level, party) + phrase(armed(name, " ({})"), "quiet")
            for name, level in character.skills.items()
        ]
        return {
            "upp": (),
            "scores": [
                Score(name, phrase(words.bonus(scores[name])) if name in scores else phrase("□", "marks"))
                for name in self.options["abilities"]
            ],
            "hits_label": f"Hits: {saves.HITS}{extras}"
            if character.hits is None
            else f"Hits: {character.hits}",
            "hits": boxes(saves.hits(character)),
            "grip_label": f"Grip: {saves.grip(character)}",
            "grip_boxes": boxes(saves.grip(character), "○"),
            "first_slots": slots[:half],
            "last_slots": slots[half:],
            "purse": words.wealth(character, party) or " ",
            "unarmed": self.numbers(Attack(party.armoury["hands"], 0), character),
            "skill_line": (Span("Advantage: ", "quiet"), *joined(skills, ", ")) if skills else (),
        }

    def blank(self, quick: bool) -> Values:
        return {
            "profession_line": (Span("Background, in about three words ", "quiet"), BLANK),
            "hits": boxes(MOST_HITS),
            "grip_line": (Span("Grip "), *boxes(saves.GRIP, "○")),
            "unarmed": f"1 Hit, or {saves.TRAINED_DEALS} if trained",
        }

    def sheet(self) -> Values:
        bonuses = range(-2, 3) if self.options["abilities"] else range(1)
        rows = [
            Row(
                [
                    phrase(f"{label} {self.options[key]}+", "strong"),
                    *(odds(at_least(self.options[key] - plus)) for plus in bonuses),
                ]
            )
            for key, label in (("save", "Plain"), ("advantage", "Advantage"))
        ]
        heads = [Column(words.bonus(plus) if self.options["abilities"] else "") for plus in bonuses]
        return {
            "chances": Table([Column("Ability" if self.options["abilities"] else "", "label"), *heads], rows),
            "reactions": _banded(saves.REACTION),
            "morale": _banded(saves.MORALE),
            "surprise": percent(saves.surprise()),
            "surprise_by": saves.SURPRISE_BY,
            "base_grip": saves.GRIP,
            "most_grip": saves.MOST_GRIP,
            "marks_key": "Tick Hits as they are lost.",
        }

    def roster_columns(self) -> tuple[list[Column], list[Column]]:
        grip = [Column("Grip", "label")] if self.options["grip"] else []
        return [*map(Column, self.options["abilities"])], [Column("Hits", "prose"), *grip]

    def roster_cells(self, character: Character, best: Sequence[str]) -> tuple[list[Phrase], list[Phrase]]:
        scores = self.scores(character)
        before = [
            phrase(words.bonus(scores[name]) if name in scores else "", "ringed" if name in best else "plain")
            for name in self.options["abilities"]
        ]
        grip = [boxes(saves.grip(character), "○")] if self.options["grip"] else []
        hits = saves.hits(character) if character.name or scores else MOST_HITS
        return before, [boxes(hits), *grip]

    def wounds(self, character: Character) -> Phrase:
        scores = ", ".join(f"{name} {words.bonus(value)}" for name, value in self.scores(character).items())
        hits = (*boxes(saves.hits(character)), Span(f" {saves.hits(character)} Hits", "quiet"))
        return joined((hits, phrase(scores)), "\n")
