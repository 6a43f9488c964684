from pathlib import Path

import pytest

import cardgen


def test_the_python_interface(write):
    assert cardgen.__all__ == [
        "CardgenError",
        "Character",
        "Party",
        "Problem",
        "dumps",
        "load",
        "loads",
        "render",
        "render_bytes",
        "roll",
    ]
    party = cardgen.load(write("p.yaml", "- {name: 🦄, motive: Greed}"), title="T")
    assert party.title == "T" and "motive" in party.warnings[0]
    assert "no font has" in cardgen.render(party, "p.pdf", back_offset=(1, 2), parts=["cards"])[0]
    for mistake in ({"strict": True}, {"papr": "a4"}):
        with pytest.raises(cardgen.CardgenError):
            cardgen.render(party, "q.pdf", **mistake)
    assert not Path("q.pdf").exists()
