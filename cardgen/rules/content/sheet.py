"""What the referee's pages say: the throw reference with the roster, and the fight page with the foes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardgen.model.character import Character
from cardgen.model.party import Party
from cardgen.model.rules import Rules
from cardgen.paper.pieces.kinds import Sheet
from cardgen.paper.pieces.phrases import Phrase, as_phrase, join_phrases, sentence
from cardgen.paper.pieces.tables import Topic
from cardgen.rules.content.npcs import write_npc_topics
from cardgen.rules.content.order import Order
from cardgen.rules.content.roster import write_private_matters, write_roster
from cardgen.rules.content.words import with_a_colon
from cardgen.words.speaking import say, spoken
from cardgen.words.typed_text import without_backticks

MOST_SEATS_WITH_BLANKS = 8  # blank cards add empty rows to the roster, up to this many rows in all


@dataclass(frozen=True, kw_only=True, eq=False)
class RefereePage(Sheet):
    title: str
    further_title: str = field(default_factory=lambda: say("Referee’s pages"))
    headline: str = ""
    occasion: Phrase = ()


def write_referee_sheet(order: Order) -> Iterator[RefereePage]:
    """The referee's pages for a party, with rows for those who will fill in blank cards."""
    content, party = order.content, order.party
    empty_seats = min(order.options.blanks, MOST_SEATS_WITH_BLANKS - len(party.characters))
    seated = [*party.characters, *[Character()] * empty_seats]
    kept_back = [
        sentence("**{title}:** {words}", title=title, words=words) for title, words in order.kept_back
    ]
    yield RefereePage(
        layout="sheet",
        title=say("Referee’s throws"),
        headline=content.headline(),
        occasion=_occasion_of(party),
        topics=[
            *content.topics_of_the_sheet(),
            Topic(say("In this setting"), [as_phrase(ruling) for ruling in party.setting.rulings]),
        ],
        wide_topics=[
            _house_rules(party.rules),
            Topic(say("The party"), [write_roster(seated, order.badges, content)]),
            Topic(say("For your eyes only"), [write_private_matters(party.characters, order.badges)]),
            Topic(say("Your notes"), _paragraphs_of(party.notes)),
            *([] if "fight" in order.options.parts else write_npc_topics(content)),
            Topic(say("Not on the handouts"), kept_back),
        ],
    )


def _paragraphs_of(notes: str) -> list[Phrase]:
    """Where no blank line parts them, each line is one."""
    return [as_phrase(words) for words in notes.split("\n\n" if "\n\n" in notes else "\n")]


def _occasion_of(party: Party) -> Phrase:
    title, event = without_backticks(party.title), without_backticks(party.event)
    return join_phrases([as_phrase(title, "strong"), as_phrase(event)], " · ")


def _house_rules(rules: Rules) -> Topic:
    """The topics above already follow them."""
    if rules.origin.is_built_in:
        return Topic("", [])
    name = as_phrase(rules.name, "strong")
    in_force = join_phrases([name, as_phrase(spoken().semicolon.join(rules.changes))], with_a_colon(""))
    return Topic(say("House rules"), [in_force, *map(as_phrase, rules.notes)])


def write_fight_pages(order: Order) -> Iterator[RefereePage]:
    """Where attacks have tables, the steps, the foes and the range bands each have a page."""
    content = order.content
    steps = RefereePage(
        layout="sheet",
        title=say("Running a fight"),
        occasion=_occasion_of(order.party),
        topics=content.topics_of_a_fight(),
    )
    npcs = [*write_npc_topics(content, has_all_throws=True), *content.tables_after_the_foes(order.badges)]
    if not content.has_weapon_tables:
        yield replace(steps, wide_topics=npcs)
        return
    yield steps
    yield replace(steps, title=say("Who is in the fight"), topics=(), wide_topics=npcs)
    yield RefereePage(layout="sheet", title=say("Range bands"), wide_topics=content.range_bands())
