import ast
import io
import shutil
from operator import attrgetter

import pypdf
import pypdfium2
import pytest
from paper_checks import ROOT, pdf_text
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import cardgen
from cardgen.printable.bundled_fonts import BUNDLED_FONTS

OF_A_FONT = "state face._ttf_data face.name face.subfontNameX face.charToGlyph face.charWidths face.hmetrics"


@pytest.mark.parametrize("attribute", [*OF_A_FONT.split(), "face.numGlyphs", "face.unitsPerEm", "addObjects"])
def test_reportlab_still_has_this_attribute_of_a_font(attribute):
    assert attrgetter(attribute)(TTFont("plain", str(BUNDLED_FONTS["fira"]))) is not None


@pytest.mark.parametrize("attribute", ["_doc", "_doc.defaultStreamFilters", "_doc.idToObject"])
def test_reportlab_still_has_this_attribute_of_a_canvas(attribute):
    *path, name = attribute.split(".")
    canvas = Canvas(io.BytesIO())
    assert hasattr(getattr(canvas, path[0]) if path else canvas, name)


def test_no_other_module_reaches_into_another_objects_private_attributes():
    reaching = {
        path.name
        for path in (ROOT / "cardgen").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and not node.attr.startswith(("__", "_replace", "_asdict"))
        and ast.unparse(node.value) != "self"
    }
    assert reaching == {"reportlab_insides.py"}


def test_a_users_copy_of_a_bundled_font_prints_beside_it(run, write):
    shutil.copy(BUNDLED_FONTS["fira"], "own.ttf")
    write("theme.yaml", "fonts: {heading: own.ttf}")
    run("print --theme theme.yaml", write("p.yaml", "- {name: Ann Lee, gear: Rope}"))
    assert "Ann Lee" in pdf_text("p.pdf")[0] and "Rope" in pdf_text("p.pdf")[0]


def test_two_fonts_of_a_user_may_share_a_name(run, write):
    content = BUNDLED_FONTS["zilla-slab"].read_bytes()
    write(
        "theme.yaml",
        f"fonts: {{heading: {write('a.ttf', content)}, text: {write('b.ttf', content + bytes(4))}}}",
    )
    run("print --theme theme.yaml", write("p.yaml", "- {name: Ann Lee, gear: Rope}"))
    assert "Ann Lee" in pdf_text("p.pdf")[0] and "Rope" in pdf_text("p.pdf")[0]


@pytest.mark.parametrize("word", ["שרה", "שלום", "فاطمة", "سلام", "كريم"])
def test_hebrew_and_arabic_can_be_searched_for(word):
    party = cardgen.loads("- {name: שרה כהן, notes: Says שלום and سلام to كريم}\n- {name: فاطمة الزهراء}")
    page = pypdfium2.PdfDocument(cardgen.render_bytes(party, parts="cards"))[0]
    assert page.get_textpage().search(word).get_next()


def test_a_letter_above_the_basic_plane_is_extracted_as_itself():
    pdf = cardgen.render_bytes(cardgen.loads("- {name: Ann 😀, notes: 𝔸 plan}"), parts="cards")
    by_pdfium = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    for text in (by_pdfium, pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text()):
        assert "😀" in text and "𝔸" in text
