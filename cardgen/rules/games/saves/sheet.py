"""What the saves game's throw reference says."""

from collections.abc import Sequence

from cardgen.model.dice import chance_of_at_least
from cardgen.model.party import Party
from cardgen.paper.pieces.phrases import sentence
from cardgen.paper.pieces.tables import Topic
from cardgen.rules.content.tables_of_throws import table_in_two_columns, table_of_chances, table_of_results
from cardgen.rules.content.weapons_in_play import examples_by_damage, weapons_in_play, weapons_of_setting
from cardgen.rules.content.words import as_range
from cardgen.rules.games.saves import arithmetic
from cardgen.rules.games.saves.arithmetic import Outcome
from cardgen.rules.games.saves.options import SavesOptions
from cardgen.words.speaking import Message, say, say_by_count

# On the backs too.
ATTACKS_ALWAYS_LAND = Message(
    "**Attacks always land.** The attacker may offer another fate, such as disarming. "
    "The victim picks that or the Hits."
)
FRIGHT_COSTS_GRIP = Message(
    "**Fright costs Grip,** unless it is acted out. With none left, take on a new agenda, "
    "or hand the character to the referee until someone cares for them."
)
ORDER_OF_A_ROUND = {
    "simultaneous": Message(
        "**1. All say what they do,** slowest first. Then all act at once, even those who fall."
    ),
    "sides": Message(
        "**1. All say what they do,** slowest first. Each side throws a die, and the higher acts first."
    ),
}
WITH_NO_HITS_LEFT = {
    "save": Message("**3. With no Hits left,** throw two dice."),
    "dead": Message("**3. With no Hits left,** they are dead."),
    "mercy": Message("**3. With no Hits left,** the attacker decides their fate."),
}
WEAPONS_WITH_BURSTS = ("Automatic Rifle", "Submachine Gun")


def topics_of_the_sheet(party: Party) -> list[Topic]:
    return [_naming_the_number(party.rules.options), *topics_of_a_fight(party)]


def _naming_the_number(options: SavesOptions) -> Topic:
    numbers = {options.advantage: Message("With help"), options.save: Message("Any risk")}
    bonuses = [outcome.result for outcome in arithmetic.ABILITY_BONUSES] if options.abilities else [0]
    return Topic(
        say("Name the number"),
        [
            table_of_chances(numbers, bonuses, lambda number, bonus: chance_of_at_least(number - bonus)),
            sentence("**Help** is a background, a skill or fine gear that fits. Two are no better than one."),
            sentence("**Do not throw** when the answer is obvious."),
        ],
    )


def topics_of_a_fight(party: Party) -> list[Topic]:
    options: SavesOptions = party.rules.options
    meeting = [
        sentence(
            "**For surprise,** each side throws a die. With a lead of {lead}, "
            "it may slip away or lay an ambush.",
            lead=arithmetic.LEAD_FOR_SURPRISE,
        ),
        sentence("**For distance,** add those dice and multiply by 10: feet indoors, and yards outdoors."),
    ]
    return [
        Topic(say("A meeting"), meeting),
        Topic(say("How they react, on two dice"), [table_in_two_columns(_by_throw(arithmetic.REACTIONS))]),
        Topic(say("When foes waver, on two dice"), [table_in_two_columns(_by_throw(arithmetic.MORALE))]),
        _fight(party, options),
        Topic(say("Grip"), [sentence(FRIGHT_COSTS_GRIP if options.grip else "")]),
    ]


def _fight(party: Party, options: SavesOptions) -> Topic:
    damage = examples_by_damage(party, lambda one: say_by_count("{count} Hit", "{count} Hits", one.damage))
    weapons = [*weapons_in_play(party), *weapons_of_setting(party)]
    has_bursts = any(weapon.based_on in WEAPONS_WITH_BURSTS for weapon in weapons)
    return Topic(
        say("A fight"),
        [
            sentence(ORDER_OF_A_ROUND[options.initiative]),
            sentence("**2.** {rule}", rule=sentence(ATTACKS_ALWAYS_LAND)),
            table_of_results(damage),
            sentence("A long burst deals 1 more." if has_bursts else ""),
            sentence(WITH_NO_HITS_LEFT[options.at_zero]),
            table_of_results(_by_throw(arithmetic.FATES_AT_ZERO if options.at_zero == "save" else ())),
        ],
    )


def _by_throw(outcomes: Sequence[Outcome[Message]]) -> dict[str, str]:
    return {as_range(outcome.low, outcome.high): say(outcome.result) for outcome in outcomes}
