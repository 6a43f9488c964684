from pathlib import Path

import pytest

import cardgen
from cardgen.core.split import names_for_files


def test_names_are_safe_and_distinct():
    names = [
        "Ann Lee",
        "ann lee",
        "Änn Lee",
        "Referee",
        "../../etc",
        'A:*?"<>|B',
        "???",
        "O'Neil",
        "李 雷",
        "x" * 300,
    ]
    party = cardgen.loads("\n".join(f"- name: {name!r}".replace("'\"", "''") for name in names))
    assert names_for_files(party) == [
        *(
            "ann-lee",
            "ann-lee-2",
            "ann-lee-3",
            "referee-4",
            "etc",
            "a-b",
            "player",
            "oneil",
            "李-雷",
            "x" * 40,
        )
    ]


def test_split_writes_a_file_for_each_in_place_of_one(run, write):
    run("print --split", write("p.yaml", "[Ann, Bo]"))
    assert {path.name for path in Path().glob("*.pdf")} == {"p-ann.pdf", "p-bo.pdf", "p-referee.pdf"}


def test_python_splits_too_but_not_into_bytes():
    party = cardgen.loads("[Ann]")
    cardgen.render(party, "kit.png", split=True, parts="cards")
    assert [path.name for path in Path().iterdir()] == ["kit-ann-1.png"]
    with pytest.raises(cardgen.CardgenError, match="several files"):
        cardgen.render_bytes(party, split=True)
