from pathlib import Path

from paper_checks import pdf_text

import cardgen


def test_a_walk_in_keeps_the_kit_and_gets_a_command_for_their_own_pieces(run):
    run("roll 3 --bonds --seed 1 -o p.yaml")
    Path("p.yaml").write_text(Path("p.yaml").read_text().replace("bonds: true", "fair: false"))
    run("print p.yaml --parts all --backs fold --size a6")
    kit = Path("p.pdf").read_bytes()

    for walk_in in range(2):
        said = run("roll 1 --add p.yaml").stderr
        newcomer = cardgen.load("p.yaml").characters[-1]
        assert Path("p.pdf.bak").read_bytes() == kit and not Path("p.pdf.bak.bak").exists()
        assert ("kept as p.pdf.bak" in said) == (walk_in == 0)
        assert f"Added {newcomer.name}" in said and newcomer.name in " ".join(pdf_text("p.pdf"))
        assert newcomer.goal and len(newcomer.bonds) == 2
        command = said.splitlines()[-1].partition("cardgen ")[2]
        assert command.endswith("--parts cards,tents,weapons --backs fold --size a6")
        assert "1 tent" in run(command).stderr


def test_a_pdf_with_the_same_parts_needs_no_backup(run):
    run("roll 2 --seed 1 --parts all -o p.pdf")
    run("roll 1 --add p.yaml")
    assert not Path("p.pdf.bak").exists() and not cardgen.load("p.yaml").characters[-1].bonds
