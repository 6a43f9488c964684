"""What is rolled and printed in German, French and Spanish."""

import io
import subprocess
import sys
from itertools import product

import pypdf
import pytest
from paper_checks import (
    GAMES,
    SAMPLES,
    assert_fits,
    cards_of,
    pdf_text,
    sheets_of,
    smallest_type_on,
    words_on,
)

import cardgen
from cardgen.rules.settings.reader import SETTINGS
from cardgen.words.language_files import language_codes

OTHER_LANGUAGES = language_codes()[1:]
each_language = pytest.mark.parametrize("language", OTHER_LANGUAGES)
WAYS_TO_ROLL = [
    *({"rules": game, "setting": name} for game, name in product(GAMES, SETTINGS.names())),
    {"method": "array"},
    {"method": "career"},
]


@each_language
@pytest.mark.parametrize("wishes", WAYS_TO_ROLL, ids=lambda wishes: "-".join(wishes.values()))
def test_ninety_five_of_a_hundred_fit_one_front_and_the_sheet_is_one_page(wishes, language):
    cards = cards_of(cardgen.roll(100, seed=7, language=language, **wishes))[:100]
    assert sum(len(faces) == 1 for faces in cards) >= 95
    for faces in cards[:5]:
        assert_fits(faces[0])
    for paper in ("a4", "letter"):
        [sheet] = sheets_of(cardgen.roll(6, seed=7, language=language, **wishes), paper=paper)
        assert smallest_type_on(sheet) >= 8


@each_language
def test_a_whole_kit_prints_in_large_type(language):
    party = cardgen.roll(4, seed=3, language=language, npcs=1, beasts=1, bonds=True)
    pdf = cardgen.render_bytes(party, theme="large-print", parts="all,full-page", backs="fold", strict=True)
    assert pypdf.PdfReader(io.BytesIO(pdf)).root_object["/Lang"] == language


def test_a_long_word_breaks_between_syllables():
    word = "Raumschiffsantriebswartungsanleitungssammlung"
    party = cardgen.loads(f"{{language: de, characters: [{{name: Ann, skills: Pilot-1, gear: {word}}}]}}")
    assert "Raumschiffsantriebswartungsanleitungs- sammlung" in words_on(*cards_of(party)[0])


def test_french_keeps_a_colon_and_a_question_mark_with_their_word():
    for length in range(30, 60):
        party = cardgen.loads(
            f"{{language: fr, characters: [{{name: A, notes: '{'a ' * length}mot ? fin'}}]}}"
        )
        assert "mot ?" in next(one for one in lines_of(party) if "mot" in one)


def lines_of(party):
    return (
        pypdf.PdfReader(io.BytesIO(cardgen.render_bytes(party, parts="cards")))
        .pages[0]
        .extract_text()
        .split("\n")
    )


@pytest.mark.parametrize(
    ("language", "his", "hers"),
    [
        ("de", "Kundschafter", "Kundschafterin"),
        ("fr", "Éclaireur", "Éclaireuse"),
        ("es", "Explorador", "Exploradora"),
    ],
)
def test_a_profession_is_in_the_gender_of_the_name(language, his, hers):
    party = cardgen.roll(30, seed=1, language=language, profession="Scout")
    names = party.setting.lists.names
    for given_names, profession in ((names.male, his), (names.female, hers)):
        assert {one.profession for one in party.characters if one.name.split()[-2] in given_names} == {
            profession
        }


@each_language
@pytest.mark.parametrize("wishes", WAYS_TO_ROLL[::3], ids=lambda wishes: "-".join(wishes.values()))
def test_a_roll_has_nothing_from_the_english_lists_and_reads_back_in_silence(wishes, language):
    party = cardgen.roll(60, seed=2, language=language, bonds=True, npcs=8, beasts=4, **wishes)
    english = cardgen.roll(1, **wishes).setting.lists
    dealt = str((party.characters, party.npcs)).casefold()
    lists = (*english.hooks, *english.goals, *english.bonds, *english.foes_want, *english.patrons_want)
    assert [words for words in lists if words.casefold() in dealt] == []
    for form in ("yaml", "json"):
        again = cardgen.loads(cardgen.dumps(party, form), form)
        assert (again.characters, again.npcs, again.language) == (party.characters, party.npcs, language)
        assert again.warnings == ()
    assert "``" not in cardgen.dumps(party)
    for form in ("csv", "text"):
        assert cardgen.loads(cardgen.dumps(party, form), form).characters == party.characters


def test_a_users_own_lists_are_dealt_as_typed():
    own = {"extends": "space", "replace": ["professions"], "hooks": ["Find the Rifle."]}
    own["professions"] = {"Cook": {"skills": ["Rifle", "Pilot"], "gear": ["ladle"]}}
    [cook] = cardgen.roll(1, seed=1, setting=own, language="de").characters
    assert (
        cook.profession,
        cook.notes,
    ) == ("Cook", "Find the Rifle.")
    assert "Rifle" in cook.skills and set(cook.skills) <= {"Rifle", "Pilot"}
    assert "ladle" in cook.gear


TYPED = (
    "characters: [{name: Ann, gender: female, profession: Scout, upp: 777777, skills: 'Rifle-2, Knitting-1', "
)
TYPED += "gear: [Rifle, Old sock], notes: Hates the cold.}]"


def test_a_party_in_its_own_language_prints_as_typed():
    party = cardgen.loads("language: de\n" + TYPED)
    card = words_on(*cards_of(party)[0])
    assert all(words in card for words in ("Scout", "Rifle-2", "Old sock", "Stärke")) and not party.warnings


def test_in_another_language_known_terms_are_translated_and_one_notice_says_what_stayed(run, write):
    [ann] = cardgen.loads(TYPED, language="de").characters
    assert (ann.profession, dict(ann.skills)) == ("Kundschafterin", {"Gewehr": 2, "Knitting": 1})
    assert (ann.gear, ann.notes) == (("Gewehr", "Old sock"), "Hates the cold.")
    said = run("print --language de", write("p.yaml", TYPED)).stderr
    [notice] = [line for line in said.splitlines() if line.startswith("notice")]
    assert notice.endswith("under gender, skills, gear and notes stay as they were typed")


@each_language
def test_translating_changes_no_number(language):
    path = SAMPLES / "marigold.yaml"
    english, other = cardgen.load(path), cardgen.load(path, language=language)
    assert [[*one.skills.values()] for one in other.characters] == [
        [*one.skills.values()] for one in english.characters
    ]
    assert weapon_numbers(other) == weapon_numbers(english) != []


def weapon_numbers(party):
    pages = pypdf.PdfReader(io.BytesIO(cardgen.render_bytes(party, parts="weapons", paper="card"))).pages
    return [
        sorted(word for word in page.extract_text().split() if word[:-1].isdigit() and word[-1] == "+")
        for page in pages
    ]


def test_an_unknown_language_is_refused_by_name(refusal):
    assert "en, de, es" in refusal("roll --language klingon")


def test_a_run_opens_no_other_languages_sentences_or_lists():
    code = """if True:
        import sys, cardgen
        sys.addaudithook(lambda event, given: event == "open" and print(str(given[0]).replace("\\\\", "/")))
        cardgen.render_bytes(cardgen.roll(6, language="fr"))"""
    opened = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    files = {path.partition("/languages/")[2] for path in opened.splitlines()}
    others = {file.partition("/")[2] for file in files if file.startswith(("de/", "es/"))}
    assert "fr/paper.po" in files and others <= {"language.yaml", "reading.yaml", "terms.yaml"}


@pytest.mark.parametrize(
    ("language", "service"), [("de", "Scoutdienst"), ("fr", "Éclaireurs"), ("es", "Exploradores")]
)
def test_a_card_does_not_name_a_service_that_the_profession_says(language, service):
    party = cardgen.roll(4, seed=1, language=language, service="scouts")
    assert {one.service for one in party.characters} == {service}
    assert all(service not in words_on(*faces) for faces in cards_of(party))


def test_a_partys_own_weapon_keeps_its_name_and_its_numbers():
    text = """
        weapons: {Lance: {like: Pike, damage: 6}}
        characters: [{name: A, upp: 777777, skills: Lance-1, gear: Lance}]"""
    card = words_on(*cards_of(cardgen.loads(text, language="de"))[0])
    assert "Lance-1" in card and "6 Würfel" in card


def test_the_same_game_again_in_another_language_keeps_its_wishes():
    first = cardgen.roll(2, seed=1, language="de", profession="Kundschafter", npcs=1)
    again = cardgen.roll(like=first, seed=2, language="fr")
    assert {one.profession for one in again.characters} <= {"Éclaireur", "Éclaireuse"}
    assert "Éclaireur" in cardgen.dumps(again).partition("characters:")[0]
    [notice] = again.warnings
    assert "stay as they were typed" in notice


def test_a_wished_skill_on_a_blank_is_in_the_language(run):
    run("blank 1 --language de --skill Rifle-1 --parts cards -o b.pdf")
    assert "Gewehr-1" in pdf_text("b.pdf")[0] and "Rifle" not in pdf_text("b.pdf")[0]
