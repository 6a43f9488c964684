"""Characters as referees and their tools really write them."""

import pytest
import yaml
from paper_checks import DATA

import cardgen
from cardgen.words.terms import id_of

EXPECTED = yaml.safe_load((DATA / "write-ups.yaml").read_text("utf-8"))


def words_on_card(one):
    texts = [one.name, one.player, one.profession, one.service, one.rank, one.upp, one.notes, one.goal]
    lists = [one.skills, one.gear, one.traits, one.history, one.bonds, one.details, one.details.values()]
    return " ".join([*texts, *(text for entries in lists for text in entries)]).casefold()


def check_character(found, wanted):
    searched = {
        "name_has": found.name,
        "profession_has": f"{found.profession} {found.service} {found.rank}",
        "gear_has": " ".join(found.gear),
    }
    for key, value in wanted.items():
        if key in searched:
            for text in value if isinstance(value, list) else [value]:
                assert text.casefold() in searched[key].casefold()
        elif key == "skills":
            assert {id_of(name): level for name, level in found.skills.items()} == {
                id_of(name): level for name, level in value.items()
            }
        else:
            assert str(getattr(found, key)).casefold() == str(value).casefold()


@pytest.mark.parametrize("name", EXPECTED)
def test_each_write_up_reads_rightly(name):
    party = cardgen.load(DATA / "write-ups" / name)
    for group in ("characters", "npcs"):
        for found, wanted in zip(getattr(party, group), EXPECTED[name].get(group, []), strict=True):
            check_character(found, wanted)
    cards = " ".join(map(words_on_card, party.characters))
    assert [word for word in EXPECTED[name].get("never_on_card", []) if word.casefold() in cards] == []


@pytest.mark.parametrize("name", EXPECTED)
def test_windows_saves_the_same(write, name):
    clean = DATA / "write-ups" / name
    saved = write(name.upper(), "\ufeff" + clean.read_text("utf-8").replace("\n", "\r\n") + "\r\n\r\n")
    assert cardgen.dumps(cardgen.load(saved)) == cardgen.dumps(cardgen.load(clean))
