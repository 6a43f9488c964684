"""Book 1's fight, in the order of play, and the range bands that it is played on."""

from cardgen.paper.pieces.phrases import sentence
from cardgen.paper.pieces.tables import Column, Ladder, Row, Table, Topic
from cardgen.rules.content.tables_of_throws import table_of_results
from cardgen.rules.content.words import as_bonus
from cardgen.rules.games.classic.arithmetic import FIGURES, RANGES, TERRAIN_DMS, Range
from cardgen.rules.games.classic.options import ClassicOptions
from cardgen.rules.games.classic.sheet import what_zeros_do
from cardgen.rules.games.upp_content import UppContent
from cardgen.words.speaking import say, spoken


def steps_of_a_fight(content: UppContent[ClassicOptions]) -> list[Topic]:
    return [
        _surprise(),
        _range(),
        _moving(),
        _attacking(),
        _wounds(content),
        _morale(),
        _afterwards(content.options),
    ]


def _surprise() -> Topic:
    return Topic(
        say("1. Surprise"),
        [
            sentence(
                "**Each side throws one die.** Add 1 each for a skilled leader, "
                "a tactician and a military past. "
                "Subtract 1 for a crowd, or if they ride."
            ),
            sentence(
                "**With a lead of {lead},** a side slips away, or attacks unanswered until a loud shot, "
                "a conscious victim or a witness ({witness}+) raises the alarm.",
                lead=FIGURES.surprise_lead,
                witness=FIGURES.witness_throw,
            ),
        ],
    )


def _range() -> Topic:
    rows = [
        Row(
            [
                sentence(one.name, "strong"),
                say(one.metres),
                one.throws,
                f"{FIGURES.escape_throw - one.escape_dm}+",
            ]
        )
        for one in RANGES
    ]
    columns = [
        Column("", "label"),
        Column("", "label"),
        Column(say("Throw"), "prose"),
        Column(say("To escape")),
    ]
    grounds = spoken().semicolon.join(
        f"{say(ground)}\xa0{as_bonus(dm)}" for dm, ground in TERRAIN_DMS.items()
    )
    return Topic(
        say("2. Range, and escape"),
        [
            sentence(
                "**Choose the range,** or throw two dice and add for the ground: {grounds}.", grounds=grounds
            ),
            Table(columns, rows),
            sentence(
                "**A side may throw to escape** before anyone attacks. Later, "
                "it must get over {bands} bands away.",
                bands=FIGURES.bands_to_escape,
            ),
        ],
    )


def _moving() -> Topic:
    return Topic(
        say("3. Each round, all move"),
        [
            sentence("**Stand, or walk** one band nearer or farther."),
            sentence("**Or run** two bands. That spends a blow, and you do not attack."),
            sentence("**Or evade,** with no attack and no parry. Reloading counts as evading."),
        ],
    )


def _attacking() -> Topic:
    near, middling, far = (as_bonus(one.evasion_dm) for one in (RANGES[0], RANGES[2], RANGES[-1]))
    modifiers = {
        as_bonus(FIGURES.cover_dm): say("The target is behind cover"),
        as_bonus(FIGURES.concealment_dm): say("The target is half hidden"),
        as_bonus(FIGURES.drawing_dm): say("The attacker draws this round"),
        as_bonus(FIGURES.poor_light_dm): say("A shot in poor light"),
        as_bonus(FIGURES.darkness_dm): say("A shot in the pitch dark"),
    }
    return Topic(
        say("4. Then all attack at once"),
        [
            sentence("**Throw two dice,** and reach the number in the weapon’s table. Add to the dice:"),
            table_of_results(modifiers),
            sentence(
                "**Against an evader,** it is {near} up to short range, {middling} at medium, "
                "and {far} beyond.",
                near=near,
                middling=middling,
                far=far,
            ),
            sentence("**To parry** a blow, subtract the target’s skill with the hand weapon that they hold."),
            sentence(
                "**Each blow fills a circle,** but not in surprise. "
                "A fighter may save one by striking as if none were left."
            ),
        ],
    )


def _wounds(content: UppContent[ClassicOptions]) -> Topic:
    return Topic(
        say("5. Wounds land as the round ends"),
        [
            sentence(
                "**Throw the weapon’s dice,** and tick their total in boxes. "
                "A first hit all goes on one score, "
                "picked at random. Later, the victim picks a score for each die. "
                "What is left over goes on another."
            ),
            what_zeros_do(content),
        ],
    )


def _morale() -> Topic:
    words = sentence(
        "**With a quarter down,** a side needs {throw}+ each round to stay. Add 1 each for soldiers, "
        "a leader "
        "and a tactician. Subtract 2 if the leader has just died, and 2 if over half are down.",
        throw=FIGURES.morale_throw,
    )
    return Topic(say("6. Morale"), [words])


def _afterwards(options: ClassicOptions) -> Topic:
    lightly = sentence(
        "**The lightly hurt** get back half of what they lost. The rest takes three days, "
        "or half an hour with a healer and a kit."
    )
    badly = sentence(
        "**The badly hurt** wake with 1 for each 0. They need an expert’s care for 5 to 30 days."
    )
    return Topic(say("7. Afterwards"), [lightly, badly if options.zeros_to_die == 3 else ()])


def range_bands() -> Topic:
    """The farthest comes first, so that band 0 is nearest the players."""
    names = [say("short, or close if touching")]
    names += [spoken().in_a_sentence(say(one.name)) for one in RANGES[2:] for _ in _bands_at(one)]
    labels = [sentence("**{band}**   {range}", band=band, range=name) for band, name in enumerate(names)]
    words = sentence(
        "Start the party on band 0. Each band is {metres} m, and the range between two counters is named "
        "on the band that is their difference.",
        metres=FIGURES.band_metres,
    )
    return Topic(say("A counter for each fighter"), [words, Ladder(labels[::-1])])


def _bands_at(one: Range) -> range:
    nearest, farthest = map(int, one.bands.split("–"))
    return range(nearest, farthest + 1)
