"""A file is read in every language, whatever the party's own."""

import re

import polib
import pytest
from paper_checks import ROOT, cards_of, words_on

import cardgen
from cardgen.words.language_files import FOLDER, language_codes

NOTES = {
    "de": """Name: Ana Berg
        Beruf: Freihändlerin
        STÄ 9 GES 8 AUS 7 INT 8 BIL 9 SOZ 6
        Alter: 34 Jahre
        Fertigkeiten: Gewehr-2, Medizin-1
        Ausrüstung: Gewehr, Seil
        Geld: 2500 Cr
        Farbe: grün
        Nur für den Spielleiter: Zq ist der Verräter.

        Name: Orlo Vex (NSC)
        UPP: 777777""",
    "fr": """Nom : Ana Berg
        Métier : Marchande
        FOR 9 DEX 8 END 7 INT 8 ÉDU 9 SOC 6
        Âge : 34 ans
        Compétences : Fusil-2, Médecine-1
        Équipement : Fusil, corde
        Argent : 2 500 Cr
        Couleur : vert
        Réservé au MJ : Zq est le traître.

        Nom : Orlo Vex (PNJ)
        UPP : 777777""",
    "es": """Nombre: Ana Berg
        Profesión: Comerciante
        FUE 9 DES 8 RES 7 INT 8 EDU 9 SOC 6
        Edad: 34 años
        Habilidades: Fusil-2, Medicina-1
        Equipo: Fusil, cuerda
        Dinero: 2500 Cr
        Color: verde
        Solo para el DJ: Zq es el traidor.

        Nombre: Orlo Vex (PNJ)
        UPP: 777777""",
}


@pytest.mark.parametrize("language", language_codes()[1:])
def test_labelled_notes(language):
    party = cardgen.loads(re.sub(r"(?m)^ +", "", NOTES[language]), "text")
    [ana], [orlo] = party.characters, party.npcs
    assert (ana.name, ana.upp, ana.age, ana.cash, orlo.name) == ("Ana Berg", "987896", 34, 2500, "Orlo Vex")
    assert ([*ana.skills.values()], len(ana.gear)) == ([2, 1], 2) and ana.profession and ana.colour
    assert "Zq" in ana.secret and "Zq" not in words_on(*cards_of(party)[0])
    assert party.warnings == ()


@pytest.mark.parametrize("rifle", ["Gewehr", "Fusil"])
@pytest.mark.parametrize("game", ["classic", "cepheus", "roll-under"])
def test_a_weapon_has_the_same_numbers_by_any_name(game, rifle):
    def card(skill, weapon):
        party = cardgen.loads(f"- {{name: A, upp: 7A7777, skills: {skill}-2, gear: {weapon}}}", rules=game)
        return words_on(*cards_of(party)[0]).replace(rifle, "Rifle")

    assert card(rifle, rifle) == card("Rifle", rifle) == card("Rifle", "Rifle") != card("Rifle", "Rope")


def test_a_party_files_keys_may_be_in_another_language():
    party = cardgen.loads("{Titel: Nacht, Sprache: de, Charaktere: [{Name: Ann, Fertigkeiten: Pilot-1}]}")
    assert (party.title, party.language, dict(party.characters[0].skills)) == ("Nacht", "de", {"Pilot": 1})


def test_an_english_word_that_is_also_another_languages_keeps_its_meaning():
    party = cardgen.loads("""
        weapons: {Sabre: {like: Dagger, damage: 5}}
        characters:
          - {name: Ann, upp: 777777, skills: "Astrogation-2, Navigation-1", gear: [Sabre, Cutlass]}""")
    card = words_on(*cards_of(party)[0])
    assert dict(party.characters[0].skills) == {"Astrogation": 2, "Navigation": 1} and not party.warnings
    assert re.search(r"Sabre hits on \S+ for 5 dice.*Cutlass hits on \S+ for 3 dice", card)


@pytest.mark.parametrize("language", language_codes()[1:])
def test_the_pages_example_is_read_whole(language):
    catalogue = polib.pofile(str(FOLDER / language / "page.po"))
    [example] = [one for one in catalogue if one.msgid.startswith("Ann Lee  777A77")]
    party = cardgen.loads(example.msgstr, "text")
    [ann] = party.characters
    assert (ann.upp, ann.age, len(ann.skills), len(ann.gear), ann.secret) == ("777A77", 34, 2, 2, "")
    assert ann.profession


def test_the_manuals_example_is_read_whole():
    [example] = re.findall(r"```text\n(.*?)```", (ROOT / "docs/languages.md").read_text("utf-8"), re.DOTALL)
    party = cardgen.loads(example, "text")
    [anna] = party.characters
    assert (anna.upp, anna.profession, party.warnings) == ("987896", "Freihändlerin", ())
    assert anna.secret.endswith("Sie ist die Verräterin.")


def test_a_dot_parts_thousands_in_a_party_whose_language_writes_them_so():
    text = "characters: [{name: Ann, cash: 2.500 Cr}]"
    assert cardgen.loads("language: de\n" + text).characters[0].cash == 2500
    with pytest.raises(cardgen.CardgenError, match="may mean thousands or a fraction"):
        cardgen.loads(text)
