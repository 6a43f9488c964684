"""What the cepheus game's throw reference says."""

from cardgen.paper.pieces.phrases import Phrase, as_phrase, sentence
from cardgen.paper.pieces.tables import Column, Row, Table, Topic
from cardgen.rules.content.tables_of_throws import table_of_chances
from cardgen.rules.content.weapons_in_play import names_of, weapons_grouped, weapons_in_play
from cardgen.rules.content.words import as_bonus, as_range
from cardgen.rules.games.cepheus import arithmetic
from cardgen.rules.games.cepheus.options import CepheusOptions
from cardgen.rules.games.upp_content import UppContent
from cardgen.words.speaking import say, spoken

BONUSES = (-3, -1, 0, 1, 2, 3)
LOWEST_SCORES = range(0, 18, arithmetic.SCORES_TO_A_DM)  # of each DM


def topics_of_the_sheet(content: UppContent[CepheusOptions]) -> list[Topic]:
    return [
        _naming_the_number(content.options),
        _bonuses(),
        _effect(),
        *topics_of_a_fight(content),
        content.how_to_read_a_upp(),
    ]


def _naming_the_number(options: CepheusOptions) -> Topic:
    no_skill = sentence(
        "**No skill** takes off {penalty}. Level 0 takes off nothing.", penalty=options.unskilled
    )
    return Topic(
        say("Name the number"),
        [
            table_of_chances(arithmetic.NUMBERS_TO_NAME, BONUSES, arithmetic.chance_of_success),
            no_skill if options.unskilled else (),
        ],
    )


def _bonuses() -> Topic:
    spans = [Column(as_range(low, low + arithmetic.SCORES_TO_A_DM - 1)) for low in LOWEST_SCORES]
    bonuses = [as_phrase(as_bonus(arithmetic.dm_of_score(low)), "strong") for low in LOWEST_SCORES]
    table = Table([Column(say("Score"), "label"), *spans], [Row([say("Bonus"), *bonuses])])
    return Topic(say("A score’s bonus"), [table])


def _effect() -> Topic:
    return Topic(
        say("How well it went"),
        [
            sentence(
                "**The Effect** is the total less the number. "
                "At +{effect} it is a triumph, and at −{effect} a disaster.",
                effect=arithmetic.EXCEPTIONAL_EFFECT,
            ),
            sentence("**In a contest,** both throw, and the higher Effect wins."),
        ],
    )


def topics_of_a_fight(content: UppContent[CepheusOptions]) -> list[Topic]:
    labels = {name.lower(): content.label_of(name) for name in ("STR", "DEX", "END")}
    steps: list[Phrase | Table] = [
        sentence("**1. Act in order** of two dice + the {dex} bonus.", **labels),
        sentence(
            "**2. To hit,** add skill and the {dex} bonus, or {str} for a blow. "
            "Cover makes it up to 4 harder.",
            **labels,
        ),
        _throws_by_range(content),
        sentence("A foe’s own number is for the ranges in bold." if content.party.npcs else ""),
        sentence(
            "**3. Wounds** are the weapon’s dice, plus the Effect, less armour. "
            "An Effect of {effect} deals at least 1.",
            effect=arithmetic.EXCEPTIONAL_EFFECT,
        ),
        sentence("**4. The first come off {end}.** After that, the victim chooses.", **labels),
        sentence(
            "Wounds lower a score and its bonus. **Two scores at 0** is unconscious, and **three** is dead."
        ),
    ]
    return [Topic(say("A fight"), steps)]


def _throws_by_range(content: UppContent[CepheusOptions]) -> Table:
    """A row for each kind of weapon in the setting. It names all that are in play, or else one example."""
    rows = []
    in_play = weapons_in_play(content.party) if content.party.characters else []
    groups = weapons_grouped(content.party, lambda weapon: weapon.range_dms)
    for range_dms in sorted(filter(None, groups), key=lambda dms: (len(dms), sum(dms))):
        throws = [
            as_phrase(f"{arithmetic.AVERAGE_THROW - dm}+", "plain" if dm else "strong") for dm in range_dms
        ]
        out_of_reach = [()] * (len(arithmetic.RANGES) - len(throws))
        named = [weapon for weapon in groups[range_dms] if weapon in in_play] or groups[range_dms][:1]
        rows.append(Row([names_of(named), *throws, *out_of_reach]))
    columns = [
        Column(say("{metres}\xa0m", metres=spoken().number(metres, "g"))) for metres in arithmetic.RANGES
    ]
    return Table([Column(say("Up to"), "prose"), *columns], rows)
