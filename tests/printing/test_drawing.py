from pathlib import Path

import pypdf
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
        "/FontFile2" in font.get_object()["/FontDescriptor"]
        for font in pdf.pages[0]["/Resources"]["/Font"].values()
    )
