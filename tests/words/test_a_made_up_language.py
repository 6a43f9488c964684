"""No English reaches the paper, and longer words are not lost."""

import re
from pathlib import Path
from statistics import mean

import polib
import pytest
import yaml
from made_up_language import CLOSES, CODE, OPENS, cardgen_with_the_made_up_language, english_in
from paper_checks import GAMES, pdf_text

import cardgen

ALL_PARTS = "all,full-page"


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return cardgen_with_the_made_up_language(tmp_path_factory.mktemp("made-up"))


def test_it_is_thirty_per_cent_longer(copy):
    folder = copy.package / "languages" / CODE
    sentences = polib.pofile(str(folder / "paper.po"))
    assert mean(len(one.msgstr) for one in sentences) >= 1.3 * mean(len(one.msgid) for one in sentences)
    hooks = yaml.safe_load((folder / "settings/space.yaml").read_text("utf-8"))["hooks"]
    assert mean(map(len, hooks)) >= 1.3 * mean(map(len, cardgen.roll(1).setting.lists.hooks))


@pytest.mark.parametrize(
    "flags",
    [
        *(f"--rules {game} --npcs 2 --beasts 2 --blanks 1" for game in GAMES),
        *(f"--rules {game} --method career --backs fold --blanks 1" for game in ("classic", "roll-under")),
        "--rules saves --setting fantasy --size a7 --backs long-edge",
        "--rules roll-under --setting cyberpunk --theme large-print --beasts 1",
        "--rules cepheus --method array --setting modern --theme little-black-book --size poker --npcs 1",
        "--setting anywhere --paper card --backs short-edge --npcs 1 --beasts 1 --blanks 1",
    ],
)
def test_a_rolled_kit_has_no_english_and_loses_no_text(copy, flags):
    copy.run(
        "roll",
        "6",
        "--seed",
        "3",
        "--bonds",
        "--language",
        CODE,
        "--parts",
        ALL_PARTS,
        "-o",
        "p.pdf",
        *flags.split(),
    )
    party = yaml.safe_load(Path("p.yaml").read_text("utf-8"))
    paper = " ".join(pdf_text("p.pdf"))
    assert english_in(paper, *(one["name"] for one in party["characters"] + party.get("npcs", []))) == set()
    assert paper.lower().count(OPENS) == paper.lower().count(CLOSES) > 100

    copy.run("print", "p.yaml", "--parts", "cards", "--paper", "card", "-o", "cards.pdf")
    cards = re.sub(r"[^а-я]", "", " ".join(pdf_text("cards.pdf")).lower())
    for character in party["characters"]:
        for key in ("profession", "skills", "gear", "notes", "goal", "bonds"):
            assert [
                word for word in re.findall("[а-я]+", str(character.get(key)).lower()) if word not in cards
            ] == []


def test_the_calibration_page_has_no_english(copy):
    copy.run("calibrate", "--language", CODE, "-o", "p.pdf")
    assert english_in(" ".join(pdf_text("p.pdf"))) == set()
