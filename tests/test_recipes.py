"""The recipes in docs/architecture.md that give code work to the letter, in a copy of the program."""

import re
import textwrap
from pathlib import Path

import pytest
from copy_of_cardgen import CopyOfCardgen
from paper_checks import GAMES, ROOT, pdf_text

PARTY = "characters: [{name: Ann, upp: 777777, motto: Onward}]\nnpcs: [{name: Thug, notes: Sings badly.}]"


def code_in_recipe(title):
    recipe = (
        (ROOT / "docs" / "architecture.md").read_text("utf-8").partition(f"### {title}\n")[2].split("###")[0]
    )
    return list(map(textwrap.dedent, re.findall(r"```\w+\n(.*?) *```", recipe, re.DOTALL)))


def add_after(line_start, code, file):
    text = Path(file).read_text("utf-8")
    line = re.search(rf"(?m)^( *){re.escape(line_start)}.*\n", text)
    indent = line[1] + {":": "  ", "{": "    "}.get(line[0].rstrip()[-1], "")
    Path(file).write_text(text.replace(line[0], line[0] + textwrap.indent(code, indent)), "utf-8")


@pytest.fixture
def print_with_the_copy(write):
    copy = CopyOfCardgen(Path())

    def print_with_the_copy(*flags):
        copy.run("print", write("p.yaml", PARTY), *flags)
        return pdf_text("p.pdf")

    return print_with_the_copy


def test_a_character_key(print_with_the_copy):
    declaration, block, _ = code_in_recipe("A character key")
    add_after("notes: str = key(", declaration, "cardgen/model/character.py")
    add_after("about_them:", block, "cardgen/layouts/card.yaml")
    for game in GAMES:
        card, page = print_with_the_copy("--rules", game, "--parts", "cards,full-page")
        assert "Onward" in card and "Onward" in page


def test_a_key_for_its_player_alone(print_with_the_copy):
    declaration, _, block = code_in_recipe("A character key")
    add_after("notes: str = key(", declaration.replace("EVERYONE", "PLAYER"), "cardgen/model/character.py")
    add_after('- {text: "{{ private.character.goal', block, "cardgen/layouts/parts/private_words.yaml")
    front, back, page = print_with_the_copy(
        "--parts", "cards,full-page", "--paper", "card", "--backs", "fold"
    )
    assert "Onward" not in front and all("FOR YOUR EYES ONLY Onward" in one for one in (back, page))


def test_a_kind_of_card(print_with_the_copy, write):
    module, layout, importing, part = code_in_recipe("A kind of card")
    write("cardgen/rules/content/foe_cards.py", module)
    write("cardgen/layouts/foe.yaml", layout)
    add_after("from cardgen.rules.content.order", importing, "cardgen/rules/content/parts.py")
    add_after("PARTS = {", part, "cardgen/rules/content/parts.py")
    [cards] = print_with_the_copy("--parts", "foes")
    assert "Thug" in cards and "Sings badly." in cards
