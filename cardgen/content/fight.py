"""What the fight page says: the game's order of play, and then each foe."""

from collections.abc import Iterator

from cardgen.content.npcs import foes_in, rules_for_beasts, write_npc_table
from cardgen.content.order import Order
from cardgen.content.sheet import RefereePages, occasion_of
from cardgen.printable.pieces import Section


def write_fight_page(order: Order) -> Iterator[RefereePages]:
    """The fight page for a party's game and foes."""
    content, party = order.content, order.party
    foes = foes_in(party)
    table = write_npc_table(foes, content, has_all_throws=True)
    yield RefereePages(
        layout=f"{party.rules.game}/fight",
        sections=content.fight_sections(Section("foes", len(table.rows))),
        occasion=occasion_of(party),
        foes=table,
        beast_rules=rules_for_beasts(foes, content),
        game=content.fight_values(order.badges),
        rules=content.options,
    )
