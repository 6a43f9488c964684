from paper_checks import boxes_in, cards_of, sheets_of, words_on

import cardgen
from cardgen.typeset.elements import Shape


def test_npcs_come_with_weapons_and_boxes_but_no_card(write):
    party = cardgen.load(
        write("p.yaml", "npcs: [{name: Guard, upp: 997654, skills: Revolver-1, secret: Bribable}]")
    )
    [page] = sheets_of(party)
    assert all(
        words in words_on(page)
        for words in ("Guard", "Revolver hit on 6+ , 3 dice of wounds", "Secret: Bribable")
    )
    assert sum(isinstance(mark, Shape) for mark, _ in boxes_in(page)) == 9 + 9 + 7
    assert len(cards_of(party)) == 1  # the blank alone


def test_an_unarmed_npc_has_hands_and_all_that_was_typed():
    party = cardgen.loads(
        "npcs: [{name: Clerk, profession: Scribe, upp: 977654, skills: Admin-2, gear: [Pen], notes: Dull}]"
    )
    words = words_on(*sheets_of(party))
    assert "Hands hit on 7+ , 1 die of wounds" in words
    assert all(typed in words for typed in ("Scribe", "977654", "Admin-2", "Pen", "Dull"))
