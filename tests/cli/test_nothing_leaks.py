import shutil
from pathlib import Path

import pypdfium2
import pytest
from paper_checks import SAMPLES
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, ContentStream, DictionaryObject, NameObject, TextStringObject

ANN = "characters: [{name: Ann Lee, upp: 777A77, secret: A spy}]\n"


def mapping(**pairs):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in pairs.items()})


def write_handout_with_a_black_layer(name, view):
    """`view` gives the keys that say how the layer starts."""
    writer = PdfWriter()
    page = writer.add_blank_page(100, 100)
    layer = writer._add_object(mapping(Type=NameObject("/OCG"), Name=TextStringObject("Traps")))
    page[NameObject("/Resources")] = mapping(Properties=mapping(Traps=layer))
    content = ContentStream(None, writer)
    content.set_data(b"/OC /Traps BDC 0 0 100 100 re f EMC")
    page.replace_contents(content)
    writer.root_object[NameObject("/OCProperties")] = mapping(OCGs=ArrayObject([layer]), D=view(layer))
    writer.write(name)


def test_hidden_layers_stay_hidden_and_shown_ones_shown(run, write):
    write_handout_with_a_black_layer("off.pdf", lambda layer: mapping(OFF=ArrayObject([layer])))
    write_handout_with_a_black_layer("base.pdf", lambda _: mapping(BaseState=NameObject("/OFF")))
    write_handout_with_a_black_layer("on.pdf", lambda _: mapping())
    appended = "--append off.pdf --append base.pdf --append on.pdf"
    said = run(f"print --parts cards {appended}", write("p.yaml", ANN)).stderr
    with pypdfium2.PdfDocument("p.pdf") as pdf:
        middles = [page.render().to_pil().convert("L").getpixel((50, 50)) for page in pdf]
    assert middles[1:] == [255, 255, 0]
    assert "1 card on 1 page, 3 appended pages" in said


def test_an_encrypted_pdf_that_needs_no_password_is_appended(run, write):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    writer.encrypt("", "owner", algorithm="AES-256")
    writer.write("h.pdf")
    assert "1 appended page" in run("print --append h.pdf", write("p.yaml", ANN)).stderr


def test_secrets_attached_to_the_players_cards_are_told_of_even_under_strict(run, write):
    said = run("print --parts cards --strict", write("p.yaml", "print: {attach: true}\n" + ANN)).stderr
    assert "p.pdf carries the whole party, with its secrets" in said
    assert "p-ann-lee.pdf carries its own character, and no secret" in run("print p.yaml --split").stderr


def test_a_file_from_outside_the_partys_folder_is_named(run, write):
    Path("game").mkdir()
    for name in ("private.jpg", "game/face.jpg"):
        shutil.copy(SAMPLES / "portrait.jpg", name)
    party = write("game/p.yaml", "[{name: Ann, portrait: ../private.jpg}, {name: Bo, portrait: face.jpg}]")
    [line] = [line for line in run("print", party).stderr.splitlines() if "outside" in line]
    assert str(Path("private.jpg").resolve()) in line


@pytest.mark.parametrize("flags", ["", "--attach"])
def test_the_pdf_is_of_the_version_that_has_duplex(run, write, flags):
    run(f"print {flags}", write("p.yaml", ANN))
    assert Path("p.pdf").read_bytes().startswith(b"%PDF-1.7")
