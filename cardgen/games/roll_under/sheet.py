"""The tables on the roll-under game's throw reference."""

from cardgen.content.weapons_in_play import examples_by_damage
from cardgen.content.words import as_bonus, chance_cell, count_of_dice
from cardgen.games.roll_under import arithmetic
from cardgen.games.roll_under.options import RollUnderOptions
from cardgen.games.upp_content import UppContent
from cardgen.model.character import Character
from cardgen.model.upp import write_upp
from cardgen.printable.phrases import as_phrase
from cardgen.printable.tables import Column, Row, Table

CHARACTERISTIC_VALUES = range(2, 14)
MODIFIERS = range(-3, 4)
LOWERED_SCORES = "Each box ticked lowers that score by 1, and so every number from it."
EXAMPLE_VICTIM = Character(upp="A86B97")


class RollUnderSheet:
    def __init__(self, content: UppContent[RollUnderOptions]) -> None:
        options = content.options
        self.chances = _chances_table(options.equal_succeeds)
        self.damage = _damage_table(content)
        self.example = _wound_example(content)
        self.upp_key = content.how_to_read_a_upp()
        self.strength = content.label_of("STR")
        self.dexterity = content.label_of("DEX")
        self.wounds = " ".join(wound_rules_of(content))


def wound_rules_of(content: UppContent[RollUnderOptions]) -> list[str]:
    """For the back of a card and the referee's pages alike. The first and the last will do alone."""
    options = content.options
    zeros = ("death.", "unconscious; two, dead.", "unconscious; all three, dead.")[options.zeros_to_die - 1]
    return [
        "Tick a box for each point on the weapon’s dice, at once.",
        f"The victim picks {content.wound_scores_in_words()} to bear it all, and shares what is left over "
        "between the other two.",
        LOWERED_SCORES,
        "The unconscious tick one more each round until they are treated." if options.bleeding else "",
        f"One score all ticked means {zeros}",
    ]


def _chances_table(equal_succeeds: bool) -> Table:
    rows = []
    for modifier in MODIFIERS:
        chances = [
            chance_cell(arithmetic.chance_of_success(value + modifier, equal_succeeds))
            for value in CHARACTERISTIC_VALUES
        ]
        rows.append(Row([as_phrase(as_bonus(modifier), "strong"), *chances], strong=modifier == 0))
    return Table([Column("", "label"), *(Column(str(value)) for value in CHARACTERISTIC_VALUES)], rows)


def _damage_table(content: UppContent[RollUnderOptions]) -> Table:
    examples = examples_by_damage(content.party)
    rows = [Row([as_phrase(count_of_dice(dice), "strong"), names]) for dice, names in examples.items()]
    return Table([Column(""), Column("", "prose")], rows)


def _wound_example(content: UppContent[RollUnderOptions]) -> str:
    after_first = arithmetic.after_wound(EXAMPLE_VICTIM.characteristics, 7, taken_on="STR", excess_on="END")
    after_second = arithmetic.after_wound(after_first, 10, taken_on="DEX", excess_on="END")
    state = "dead" if content.options.zeros_to_die == 1 else "unconscious"
    return (
        f"{EXAMPLE_VICTIM.upp} takes 7 on {content.label_of('STR')}, then 10 on {content.label_of('DEX')}, "
        f"which spills over, and lies {state} at {write_upp(after_second.values())}."
    )
