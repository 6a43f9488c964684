"""What the roll-under game's throw reference says."""

from cardgen.paper.pieces.phrases import Phrase, Span, sentence
from cardgen.paper.pieces.tables import Column, Row, Table, Topic
from cardgen.rules.content.tables_of_throws import FIGURE_SPACE, table_of_results
from cardgen.rules.content.weapons_in_play import examples_by_damage
from cardgen.rules.content.words import as_bonus, chance_cell, dice_of
from cardgen.rules.games.roll_under import arithmetic
from cardgen.rules.games.roll_under.options import RollUnderOptions
from cardgen.rules.games.upp_content import UppContent, table_of_zeros
from cardgen.words.speaking import Message, say

MODIFIERS = {2: Message("Easy"), 0: Message("Testing"), -2: Message("Hard"), -4: Message("Desperate")}
SCORES_WITH_SKILL = range(4, 14, 2)


def topics_of_the_sheet(content: UppContent[RollUnderOptions]) -> list[Topic]:
    skills = [
        sentence(
            "**Level 1** makes an expert, 2 is rare, and 3 is a legend. "
            "Each player may name one skill in play."
        ),
        sentence(
            "**If the table agrees,** a player raises a score by 1, or learns a skill that they have used."
        ),
    ]
    story = sentence("**Let the story decide** how people react, who is surprised, and when foes run.")
    return [
        _naming_the_modifier(content.options),
        Topic(say("Skills"), skills),
        Topic(say("How they react"), [story]),
        *topics_of_a_fight(content),
        content.how_to_read_a_upp(),
    ]


def _naming_the_modifier(options: RollUnderOptions) -> Topic:
    rows = []
    for modifier, name in MODIFIERS.items():
        chances = [
            arithmetic.chance_of_success(one + modifier, options.equal_succeeds) for one in SCORES_WITH_SKILL
        ]
        label = Span(f"{as_bonus(modifier).rjust(2, FIGURE_SPACE)}  ", "strong"), Span(say(name))
        rows.append(
            Row([label, *(chance_cell(chance, "plain" if modifier else "strong") for chance in chances)])
        )
    columns = [Column(say("Chance in 100, from"), "label"), *(Column(str(one)) for one in SCORES_WITH_SKILL)]
    rotation = Message("**Each score serves once,** win or lose, until all six have. Attacks do not count.")
    return Topic(
        say("Name the modifier"),
        [
            Table(columns, rows),
            sentence("**The player picks a score,** says why it fits, and adds one skill."),
            sentence(rotation if options.rotation else ""),
        ],
    )


def topics_of_a_fight(content: UppContent[RollUnderOptions]) -> list[Topic]:
    out = (
        Message("**Unconscious,** and loses 1 a round until treated")
        if content.options.bleeding
        else Message("**Unconscious**")
    )
    steps: list[Phrase | Table] = [
        sentence("**1. The players act first,** unless they are surprised."),
        sentence(
            "**2. To hit,** use {dexterity} and skill. For a blow, use {strength} if that is higher.",
            dexterity=content.label_of("DEX"),
            strength=content.label_of("STR"),
        ),
        sentence("**3. Throw the weapon’s dice.**"),
        table_of_results(examples_by_damage(content.party, dice_of)),
        sentence(
            "**4. The victim ticks their total in boxes** on one score, "
            "and shares any left over between the other two. "
            "Each lowers its score."
        ),
        table_of_zeros((sentence(out), sentence(out)), content.options.zeros_to_die),
    ]
    return [Topic(say("A fight"), steps)]
