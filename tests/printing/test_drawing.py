from pathlib import Path

import pdfplumber
import pypdf
import pytest
from paper_checks import ROOT


def test_a_roll_repeats_to_the_byte_and_so_does_its_file(run):
    run("roll 6 --seed 5 --paper a4 --title T -o a.pdf")
    run("roll 6 --seed 5 --paper a4 --title T -o b.pdf")
    run("print a.yaml -o c.pdf")
    data = Path("a.pdf").read_bytes()
    assert data == Path("b.pdf").read_bytes() == Path("c.pdf").read_bytes()
    assert (
        len(data) < 150_000
        and b"Helvetica" not in data
        and b".ttf" not in data
        and str(ROOT).encode() not in data
    )
    pdf = pypdf.PdfReader("a.pdf")
    assert pdf.metadata.title == "T" and len(pdf.pages) == 3
    assert all(
        "/FontFile2" in font.get_object()["/DescendantFonts"][0]["/FontDescriptor"]
        for font in pdf.pages[0]["/Resources"]["/Font"].values()
    )


def test_tick_boxes_reach_the_pdf(run, write):
    run("print --parts cards --paper card", write("p.yaml", "- {name: A, upp: 3F7777, traits: [Lucky]}"))
    with pdfplumber.open("p.pdf") as pdf:
        squares = [
            box for box in pdf.pages[0].rects if box["width"] == pytest.approx(box["height"], abs=0.02)
        ]
    assert len({(box["x0"], box["top"]) for box in squares}) == 3 + 15 + 7 + 1
    assert all(box["stroke"] and not box["fill"] and box["width"] > 5 for box in squares)


def test_a_ring_is_drawn_round_the_best_score(run, write):
    run("sheet --no-emblems -o p.pdf", write("p.yaml", "- {name: A, upp: X77777}\n- {name: B, upp: W77777}"))
    with pdfplumber.open("p.pdf") as pdf:
        [ring] = pdf.pages[0].curves
        inside = pdf.pages[0].crop((ring["x0"], ring["top"], ring["x1"], ring["bottom"]))
        assert inside.extract_text() == "31"
