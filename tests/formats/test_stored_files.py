import os
import shutil

import pypdf
from paper_checks import DATA, SAMPLES, pdf_text

import cardgen


def test_an_attached_party_comes_back_whole_anywhere(run, write):
    shutil.copy(SAMPLES / "portrait.jpg", "face.jpg")
    write("house.yaml", "extends: roll-under\nbleeding: true")
    write(
        "p.yaml",
        "rules: house.yaml\nprint: {size: a6}\ncharacters: [{name: Ann, portrait: face.jpg, secret: Spy}]",
    )
    run("print p.yaml --attach -o kit.pdf")
    for name in ("face.jpg", "house.yaml", "p.yaml"):
        os.remove(name)
        assert name.encode() not in pypdf.PdfReader("kit.pdf").attachments["party.yaml"][0]
    run("print kit.pdf")
    assert pdf_text("kit-reprint.pdf") == pdf_text("kit.pdf")
    assert len(pypdf.PdfReader("kit-reprint.pdf").pages[0].images) == 1


def test_files_of_the_first_format_still_open(run):
    folder = DATA / "format-1"
    rolled, attached = cardgen.load(folder / "rolled.yaml"), cardgen.load(folder / "attached.pdf")
    assert rolled.characters == attached.characters and len(rolled.characters) == 2
    assert attached.rules.options.zeros_to_die == 2 and "Ice hauler" in attached.setting.professions
    for name in ("party.yaml", "rolled.yaml", "attached.pdf"):
        run("print --strict -o p.pdf", folder / name)
