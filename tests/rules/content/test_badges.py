import pdfplumber
import pypdf
import pytest
from paper_checks import ROOT, boxes_in, cards_of, pdf_text, sheets_of

import cardgen
from cardgen.paper.pieces.emblems import emblem_names, load_emblem
from cardgen.paper.typeset.elements import ACCENT, Emblem
from cardgen.rules.content.badges import NEUTRAL_EMBLEM, emblem_of
from cardgen.rules.games import GAMES
from cardgen.words.language_files import language_codes, language_file

SETTINGS = ("space", "fantasy", "modern", "cyberpunk", "anywhere")


def emblems_on(*faces):
    """Each in the colour that it prints in."""
    return [
        mark._replace(colour=face.accent_colour) if mark.colour == ACCENT else mark
        for face in faces
        for mark, _ in boxes_in(face)
        if isinstance(mark, Emblem)
    ]


def emblems_of_fronts(party, **flags):
    return [emblems_on(faces[0])[0] for faces in cards_of(party, **flags)[: len(party.characters)]]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("setting", SETTINGS)
def test_every_profession_and_weapon_has_an_emblem(setting, game):
    party = cardgen.roll(1, seed=1, setting=setting, rules=game)
    emblems = [profession.emblem for profession in party.setting.professions.values()]
    assert len(set(emblems)) == (26 if setting == "anywhere" else 36)
    assert {*emblems, *(weapon.emblem for weapon in party.armoury.values())} <= set(emblem_names())


@pytest.mark.parametrize("language", language_codes())
def test_every_service_and_word_has_an_emblem(language):
    party = cardgen.roll(1, seed=1, language=language)
    services = language_file(language, "settings/careers")["services"].values()
    emblems = {emblem_of(cardgen.Character(service=service["name"]), party) for service in services}
    assert len(emblems - {NEUTRAL_EMBLEM}) == 6
    for words_by_emblem in language_file(language, "emblems").values():
        assert set(words_by_emblem) <= set(emblem_names())


def test_every_emblem_is_credited():
    credits = (ROOT / "emblems" / "README.md").read_text(encoding="utf-8")
    artists = {load_emblem(name).artist for name in emblem_names()}
    assert [artist for artist in artists if artist not in credits] == []


@pytest.mark.parametrize(
    ("keys", "emblem"),
    [
        ("profession: Disgraced army doctor", "stethoscope"),
        ("profession: Cheesemonger", "person"),
        ("profession: Doctor, emblem: anvil", "anvil"),
        ("profession: Doctor, emblem: none", ""),
    ],
)
def test_a_typed_character_gets_a_fitting_emblem(keys, emblem):
    party = cardgen.loads(f"- {{name: A, {keys}}}")
    assert emblem_of(party.characters[0], party) == emblem


def test_an_unknown_emblem_or_colour_is_warned_of(read):
    _, warnings = read("- {name: A, emblem: anvel, colour: bloo}")
    assert 'did you mean "anvil"' in warnings and "bloo" in warnings


@pytest.mark.parametrize("seed", range(10))
def test_a_party_of_eight_differs_in_every_emblem_and_colour(seed):
    party = cardgen.roll(8, seed=seed)
    emblems = emblems_of_fronts(party)
    assert len({emblem.name for emblem in emblems}) == len({emblem.colour for emblem in emblems}) == 8
    on_the_sheet = emblems_on(*sheets_of(party))
    assert [(one.name, one.colour) for one in on_the_sheet] == [(one.name, one.colour) for one in emblems]


def test_a_reprinted_card_keeps_its_seats_colour(run, write):
    def colours_on_last_card(flags):
        run(f"print p.yaml --paper card --parts cards -o p.pdf {flags}")
        with pdfplumber.open("p.pdf") as pdf:
            return {letter["non_stroking_color"] for letter in pdf.pages[-1].chars}

    write("p.yaml", "[Ann, Bo, Cy]")
    assert colours_on_last_card("") == colours_on_last_card("--who Cy") != colours_on_last_card("--who Ann")


@pytest.mark.parametrize(
    "command", ["roll 2 --parts all --backs fold --theme little-black-book", "calibrate"]
)
def test_every_accent_is_given_its_colour(run, command):
    run(f"{command} -o p.pdf")
    operators = b"".join(page.get_contents().get_data() for page in pypdf.PdfReader("p.pdf").pages)
    assert b" rg" in operators
    assert ACCENT.encode() not in operators


def test_a_typed_colour_beats_the_seats():
    assert emblems_of_fronts(cardgen.loads("- {name: A, colour: '#123456'}"))[0].colour == "123456"


@pytest.mark.parametrize(
    ("theme", "colours"),
    [
        ("colours: {accent: '#123456'}", ["123456", "123456", "123456"]),
        ("seats: ['#111111', '#222222']", ["111111", "222222", "111111"]),
    ],
)
def test_a_theme_gives_its_own_colours(write, theme, colours):
    emblems = emblems_of_fronts(cardgen.roll(3, seed=1), theme=write("own.yaml", theme))
    assert [emblem.colour for emblem in emblems] == colours


def test_mono_is_pure_black_even_with_a_typed_colour(run, write):
    run(
        "print --theme mono --backs fold --paper card",
        write("p.yaml", "- {name: A, upp: 777777, colour: red}\n- B"),
    )
    with pdfplumber.open("p.pdf") as pdf:
        marks = [mark for page in pdf.pages for mark in page.chars + page.curves + page.rects + page.lines]
    inks = [mark[key] for mark in marks for key in ("stroking_color", "non_stroking_color") if mark[key]]
    assert {level for ink in inks for level in ink} <= {0, 1}


def test_the_credit_is_in_the_margin_on_the_sheet_and_in_the_metadata(run):
    run("roll 2 --seed 1 -o a.pdf")
    assert all("game-icons.net, CC BY 3.0" in page for page in pdf_text("a.pdf"))
    run("print a.yaml --paper card --parts cards -o b.pdf")
    assert "game-icons.net" in pypdf.PdfReader("b.pdf").metadata.subject


def test_without_emblems_there_is_no_credit(run):
    run("roll 2 --seed 1 --no-emblems -o a.pdf")
    assert "game-icons" not in "".join(pdf_text("a.pdf"))
    assert not emblems_on(*cards_of(cardgen.load("a.yaml"), emblems=False)[0])


@pytest.mark.parametrize("colour", ["white", "'#ffff00'"])
def test_a_colour_too_pale_to_read_gives_way_to_the_seats(colour):
    party = cardgen.loads(f"- {{name: A, colour: {colour}}}")
    assert "too pale" in party.warnings[0]
    assert emblems_of_fronts(party) == emblems_of_fronts(cardgen.loads("- A"))
