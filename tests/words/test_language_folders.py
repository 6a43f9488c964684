"""Each language's folder is whole, and a gap in one does no harm."""

from pathlib import Path

import polib
import pytest
import yaml
from catalogues import CATALOGUES, brought_up_to_date, sentences_in_the_source
from copy_of_cardgen import CopyOfCardgen
from paper_checks import pdf_text

import cardgen
from cardgen.files.importing.text.values import is_a_thing
from cardgen.rules.rolling.careers.services import load_edition
from cardgen.rules.settings.reader import SETTINGS
from cardgen.words.catalogues import has_the_same_places
from cardgen.words.language import language_with_code
from cardgen.words.language_files import FOLDER, language_codes, language_file
from cardgen.words.terms import id_of, id_of_score, scores_in_language, things_in_language

OTHER_LANGUAGES = language_codes()[1:]
SEATS_AT_THREE_TABLES = 18
each_language = pytest.mark.parametrize("language", OTHER_LANGUAGES)


@pytest.fixture(scope="module")
def sentences():
    return sentences_in_the_source()


@each_language
@pytest.mark.parametrize("name", CATALOGUES)
def test_a_catalogue_has_every_sentence_with_the_same_places(sentences, name, language):
    path = FOLDER / language / f"{name}.po"
    catalogue = brought_up_to_date(path, sentences[name])
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []
    assert [entry.msgid for entry in catalogue if not has_the_same_places(entry)] == []
    forms = [form for entry in catalogue for form in entry.msgstr_plural.values() or [entry.msgstr]]
    assert [form for form in forms if form.count("**") % 2] == []
    assert len(polib.pofile(str(path))) == len(catalogue), "run python tools/catalogues.py"


@pytest.mark.parametrize(
    ("translation", "is_usable"),
    [("{b} und {a}", True), ("{a}", False), ("{a} und {c}", False), ("{a}, {b} und {a.__class__}", False)],
)
def test_places_are_compared_in_any_order(translation, is_usable):
    assert has_the_same_places(polib.POEntry(msgid="{a} and {b}", msgstr=translation)) == is_usable


def test_a_sentence_that_is_missing_or_broken_is_english(tmp_path):
    copy = CopyOfCardgen(tmp_path / "copy")
    catalogue = polib.pofile(str(copy.package / "languages/de/paper.po"))
    catalogue.remove(catalogue.find("Referee’s throws"))
    catalogue.find("age {count}").msgstr_plural = {0: "{Zahl} Jahr", 1: "{Zahl} Jahre"}
    catalogue.save()
    copy.run("roll", "1", "--seed", "1", "--language", "de", "-o", "p.pdf")
    card, sheet = pdf_text("p.pdf")
    assert "age " in card and "Stärke" in card and sheet.startswith("Referee’s throws")


def test_a_language_needs_only_its_name_and_rolls_only_what_it_has(tmp_path):
    copy = CopyOfCardgen(tmp_path / "copy")
    folder = copy.package / "languages" / "it"
    (folder / "settings").mkdir(parents=True)
    (folder / "language.yaml").write_text("name: Italiano")
    (folder / "settings/space.yaml").write_text("{professions: {Marine: Fante}, hooks: [Cerca tua sorella.]}")
    copy.run("roll", "1", "--language", "it", "-o", "p.pdf")
    [character] = yaml.safe_load(Path("p.yaml").read_text("utf-8"))["characters"]
    assert (character["profession"], character["notes"]) == ("Fante", "Cerca tua sorella.")
    assert not {"skills", "gear"} & character.keys()


@each_language
def test_every_thing_has_a_name_and_no_name_means_two_things(language):
    things = things_in_language(language)
    assert things.keys() == things_in_language("en").keys()
    assert [one for thing, term in things.items() for one in term.spellings if id_of(one) != thing] == []
    scores = scores_in_language(language)
    assert scores.keys() == scores_in_language("en").keys()
    assert {score: id_of_score(term.short) for score, term in scores.items()} == {one: one for one in scores}


@each_language
def test_every_service_has_its_words_and_its_ranks(language):
    words = language_file(language, "settings/careers")["services"]
    for edition in ("1977", "1981"):
        for key, service in load_edition(edition).services.items():
            assert {"name", "joined", "drafted", "unranked"} <= words[key].keys()
            assert set(filter(None, service.ranks)) <= words[key].get("ranks", {}).keys()


@each_language
@pytest.mark.parametrize("name", SETTINGS.names())
def test_a_setting_seats_three_tables_with_no_repeat(name, language):
    english, setting = (cardgen.roll(1, setting=name, language=code).setting for code in ("en", language))
    assert len(setting.lists.hooks) >= 60
    for group in ("professions", "foes", "patrons"):
        ours, theirs = getattr(setting, group), getattr(english, group)
        assert {key: len(one.skills + one.gear) for key, one in ours.items()} == {
            key: len(one.skills + one.gear) for key, one in theirs.items()
        }
    for key, beast in english.lists.beasts.items():
        words = {beast.kind, beast.notes, beast.attack, beast.flee} - {"", "always", "never"}
        assert [one for one in setting.lists.beasts[key] if one in words and not one.isdigit()] == []
    assert {id_of(skill) for skill in setting.skills} == {id_of(skill) for skill in english.skills}

    tables = []
    for seed in range(3):
        wishes = {"like": tables} if tables else {"setting": name, "language": language, "bonds": True}
        tables.append(cardgen.roll(6, seed=seed, **wishes))
    everyone = [character for party in tables for character in party.characters]
    for key in ("name", "notes", "goal"):
        assert len({getattr(character, key) for character in everyone}) == SEATS_AT_THREE_TABLES
    for key in ("keepsakes", "epithets"):
        assert len(set(getattr(setting.lists, key))) >= SEATS_AT_THREE_TABLES
    assert [item for item in setting.lists.keepsakes if not is_a_thing(item)] == []
    assert len(set(setting.lists.bonds)) >= 2 * SEATS_AT_THREE_TABLES


@pytest.mark.parametrize(
    ("language", "money", "three", "order"),
    [
        ("en", "Cr12,500", "A, B and Ida", "Äther Azur Ñu Nuez"),
        ("de", "12.500\xa0Cr", "A, B und Ida", "Äther Azur Ñu Nuez"),
        ("fr", "12\xa0500\xa0Cr", "A, B et Ida", "Äther Azur Ñu Nuez"),
        ("es", "12.500\xa0Cr", "A, B e Ida", "Äther Azur Nuez Ñu"),
    ],
)
def test_money_lists_and_order(language, money, three, order):
    customs = language_with_code(language)
    assert customs.money(12_500, "Cr").replace(" ", "\xa0") == money
    assert customs.listed(["A", "B", "Ida"]) == three
    assert customs.in_order(["Nuez", "Azur", "Ñu", "Äther"]) == order.split()


def test_spanish_joins_by_the_sound_that_follows():
    listed = language_with_code("es").listed
    assert [listed(["agua", last]) for last in ("hielo", "hilo", "sal")] == [
        "agua y hielo",
        "agua e hilo",
        "agua y sal",
    ]
    assert listed(["siete", "ocho"], "or") == "siete u ocho"


@pytest.mark.parametrize(
    ("language", "units"), [("de", "Fuß Yards"), ("fr", "pieds yards"), ("es", "pies yardas")]
)
def test_the_distance_of_a_meeting_keeps_the_games_own_units(language, units):
    english = "**For distance,** add those dice and multiply by 10: feet indoors, and yards outdoors."
    words = language_with_code(language).paper.gettext(english)
    assert all(word in words for word in ("10", *units.split()))
