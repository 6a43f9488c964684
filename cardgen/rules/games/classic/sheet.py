"""What the classic game's throw reference says."""

from cardgen.paper.pieces.phrases import Phrase, sentence
from cardgen.paper.pieces.tables import Table, Topic
from cardgen.rules.content.tables_of_throws import table_in_two_columns, table_of_chances
from cardgen.rules.games.classic import arithmetic
from cardgen.rules.games.classic.options import ClassicOptions
from cardgen.rules.games.upp_content import UppContent, table_of_zeros
from cardgen.words.speaking import Message, say

BONUSES = range(-1, 5)


def topics_of_the_sheet(content: UppContent[ClassicOptions]) -> list[Topic]:
    return [
        _naming_the_number(),
        _when_a_score_matters(content.options),
        _countdown(),
        _reactions(),
        _fight(content),
        content.how_to_read_a_upp(),
    ]


def _naming_the_number() -> Topic:
    return Topic(
        say("Name the number"),
        [
            table_of_chances(arithmetic.NUMBERS_TO_NAME, BONUSES, arithmetic.chance_of_success),
            sentence("**Unsure?** Throw two dice for the number."),
            sentence(
                "**Add** for a tool, for help or for a good idea. "
                "**Subtract** for haste, weather or a bad position."
            ),
            sentence(
                "**Do not throw** for a sure thing, or for a trade’s daily work. "
                "One throw can settle a whole conflict."
            ),
        ],
    )


def _when_a_score_matters(options: ClassicOptions) -> Topic:
    modifiers = sentence(
        "**9 or more,** and above the number: +1, and another +1 for every two points above it. "
        "**3 or 4:** −1. **Lower:**\xa0−2."
    )
    throwing_under = Message("**Throw the score or less.** For an easy feat, add two scores together.")
    if options.characteristic_dms:
        throwing_under = Message("**Or throw the score or less.** For an easy feat, add two scores together.")
    return Topic(
        say("When a score matters"),
        [
            modifiers if options.characteristic_dms else (),
            sentence(throwing_under) if options.characteristic_throws else (),
        ],
    )


def _countdown() -> Topic:
    words = sentence(
        "Disaster strikes on {first}+ this turn, {second}+ the next, and so on. "
        "A repair adds its skill to the first number.",
        first=arithmetic.COUNTDOWN_START,
        second=arithmetic.COUNTDOWN_START - 1,
    )
    return Topic(say("A countdown"), [words])


def _reactions() -> Topic:
    return Topic(
        say("How they react, on two dice"),
        [
            table_in_two_columns({str(throw): say(words) for throw, words in arithmetic.REACTIONS.items()}),
            sentence(
                "**Will they help?** Only if a second throw is no higher. "
                "Allow more for skill or a shared past."
            ),
        ],
    )


def _fight(content: UppContent[ClassicOptions]) -> Topic:
    if content.kit.has_fight_page:
        return Topic(say("A fight"), [sentence("Turn to the page **Running a fight.**")])
    return Topic(
        say("A quick fight"),
        [
            sentence("**1. Everyone acts at once,** each round."),
            _how_to_hit(content.kit.players_have_tables),
            sentence(
                "**3. For wounds,** throw the weapon’s dice, or one for bare hands, "
                "and tick their total in boxes. "
                "A first hit all goes on one score, picked at random."
            ),
            what_zeros_do(content),
        ],
    )


def _how_to_hit(players_have_tables: bool) -> Phrase:
    template = Message(
        "**2. To hit,** throw {usual}+, or the number on the card, which counts skill. "
        "Make it up to 4 harder for armour, range or cover."
    )
    if players_have_tables:
        template = Message(
            "**2. To hit,** throw the number in the weapon’s table, up to 4 harder for cover. "
            "With no table, it is the foe’s own number or {usual}+, and armour and range count too."
        )
    return sentence(template, usual=arithmetic.THROW_TO_HIT)


def what_zeros_do(content: UppContent[ClassicOptions]) -> Table:
    """What comes of one, two or three scores reaching 0, for the referee."""
    effects = sentence("**Unconscious** for ten minutes"), sentence("**Badly hurt,** and out for three hours")
    return table_of_zeros(effects, content.options.zeros_to_die)
