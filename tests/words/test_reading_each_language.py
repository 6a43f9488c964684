"""A file is read in every language, whatever the party's own."""

import json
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


@pytest.mark.parametrize(
    "notes",
    [
        *(
            "Para el árbitro: Zq",
            "Pour le maître du jeu : Zq",
            "Zq (pour le MJ)",
            "Zq (für den SL)",
            "Zq (para el DJ)",
        ),
        *(
            "MJ\xa0: Zq",
            "MJ\u202f: Zq",
            "Le MJ : Zq",
            "Meneur : Zq",
            "Hinweis Spielleiter: Zq",
            "SL-Anmerkung: Zq",
        ),
        *(
            "Zq (privat)",
            "Zq (privé)",
            "Zq (privado)",
            "Zq (uniquement MJ)",
            "Zq (réservé MJ)",
            "Zq (nur für GM)",
        ),
        *(
            "Zq (no lo sabe)",
            "Zq (no revelar)",
            "Zq (nicht verraten)",
            "Geheimauftrag: Zq",
            "Ist Pilot. SL: Zq",
        ),
    ],
)
def test_a_marker_withholds_its_value(notes):
    [ann] = cardgen.loads(json.dumps([{"name": "Ann", "notes": notes}]), "json").characters
    assert ann.notes == "" and "Zq" in ann.secret


@pytest.mark.parametrize(
    "notes",
    [
        *(
            "Détective privé depuis vingt ans.",
            "Darf die Gruppe nicht verraten.",
            "Trabaja para el narrador del pueblo.",
        ),
        *("Owes Hans Meister a drink.", "No sabe nadar.", "Ein Meister der Verkleidung."),
    ],
)
def test_ordinary_words_print(notes):
    [ann] = cardgen.loads(json.dumps([{"name": "Ann", "notes": notes}]), "json").characters
    assert ann.notes == notes


@pytest.mark.parametrize(
    ("form", "text"),
    [
        *(
            ("markdown", f"## Ann Lee\nUPP: 777777\n\n## {heading}\n### Orlo Kross\nUPP: 888888")
            for heading in (
                "NSC-Liste",
                "Nichtspielerfiguren",
                "PNJ importants",
                "Liste des PNJ",
                "Lista de PNJ",
            )
        ),
        *(
            ("csv", f"Name,UPP,{column}\nAnn Lee,777777,\nOrlo Kross,888888,{cell}")
            for column, cell in [
                *(("Spieler", "der SL"), ("Joueur", "le MJ"), ("Jugador", "el DJ"), ("Rolle", "Gegner")),
                *(("Statut", "PNJ"), ("Nur SL", "ja")),
            ]
        ),
        ("text", "Ann Lee 777777\n\nNSC: Orlo Kross 888888"),
        ("text", "Ann Lee 777777\n\nPNJ\xa0: Orlo Kross 888888"),
    ],
)
def test_an_npc_gets_no_card(form, text):
    party = cardgen.loads(text, form)
    assert ([one.name for one in party.characters], [one.name for one in party.npcs]) == (
        ["Ann Lee"],
        ["Orlo Kross"],
    )


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("text", "Hans Meister 789765\nPilot-1\n\nBob Ray 888888\nRifle-1"),
        ("text", "Ann Lee\nSTR 7 DEX 8 END 9 INT 7 EDU 6 SOC 5 RES 11\nPilot-1"),
        ("csv", "Name,STR,DEX,END,INT,EDU,SOC,Status,Skills\nAnn,7,8,9,7,6,5,2,Pilot-1"),
        ("markdown", "# The Cache\n## Ann Lee\nUPP: 789765\nSkills: Pilot-1"),
    ],
)
def test_english_is_not_taken_for_another_language(form, text):
    party = cardgen.loads(text, form)
    assert (party.characters[0].upp, dict(party.characters[0].skills), party.npcs) == (
        "789765",
        {"Pilot": 1},
        (),
    )


def test_an_english_climbers_karabiner_is_no_carbine():
    text = "characters: [{name: Ann, upp: 777777, gear: Karabiner}]"
    assert "dice of wounds" not in words_on(*cards_of(cardgen.loads(text))[0])
    assert "3 Würfel" in words_on(*cards_of(cardgen.loads("language: de\n" + text))[0])


@pytest.mark.parametrize(
    ("typed", "amount"), [("2 Mio. Cr", 2_000_000), ("1,5 Mio Cr", 1_500_000), ("3 Tsd.", 3000)]
)
def test_german_sums(typed, amount):
    assert (
        cardgen.loads(f"{{language: de, characters: [{{name: A, cash: '{typed}'}}]}}").characters[0].cash
        == amount
    )


def test_a_dot_among_millions_is_never_guessed_to_part_thousands():
    text = "- {name: Ann, cash: MCr1.250}"
    assert cardgen.loads(text).characters[0].cash == 1_250_000
    with pytest.raises(cardgen.CardgenError, match="may mean thousands or a fraction"):
        cardgen.loads(text, language="de")


@pytest.mark.parametrize("words", ["pro Jahr", "par an", "al año", "per year"])
def test_a_sum_for_each_year_is_a_pension(words):
    [ann] = cardgen.loads(f"Ann Lee 777777\n4000 Cr {words}", "text").characters
    assert (ann.pension, ann.cash) == (4000, None)


@pytest.mark.parametrize(
    "line",
    [
        "language: Vilani",
        "language: [Anglic, Vilani]",
        "Regeln: keine Handys",
        "Gegner: viele",
        "Figuren: [Bo]",
    ],
)
def test_an_older_files_own_key_still_costs_only_a_warning(line):
    party = cardgen.loads(f"format: 1\n{line}\ncharacters: [Ann]")
    assert ([one.name for one in party.characters], party.language, len(party.warnings)) == (["Ann"], "en", 1)
    assert [*party.unread_keys] == [line.partition(":")[0]]
