"""What a run writes, what it leaves alone, and what it says."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from paper_checks import pdf_text
from PIL import Image

import cardgen


def test_default_names(run):
    run("roll --seed 7")
    run("sheet")
    run("sheet party-7.yaml")
    run("blank")
    run("print -", stdin="Ann 777777")
    run("sheet -o page.png")
    assert {path.name for path in Path().iterdir()} == {
        "party-7.pdf",
        "party-7.yaml",
        "sheet.pdf",
        "party-7-sheet.pdf",
        "blanks.pdf",
        "party.pdf",
        "page-1.png",
    }
    assert Image.open("page-1.png").size == (1700, 2200)


def test_a_missing_file(refusal):
    assert refusal("print gone.yaml") == "gone.yaml: there is no such file; check the name and the folder\n"


def test_a_folder_that_cannot_be_written(refusal, write):
    assert "cannot write in the folder" in refusal("sheet -o nowhere/sheet.pdf")
    assert "cannot write in the folder" in refusal("sheet -o", write("file", "") + "/sheet.pdf")


def test_a_pdf_locked_by_a_viewer_survives(run, refusal, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Access is denied")

    run("sheet -o a.pdf")
    earlier = Path("a.pdf").read_bytes()
    monkeypatch.setattr(os, "replace", locked)
    assert "a.pdf: cannot be replaced (Access is denied); if a viewer has it open, close it" in refusal(
        "roll -o a.pdf"
    )
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"a.pdf": earlier}


def test_an_earlier_output_survives_a_bad_party(run, refusal, write):
    run("print", write("p.yaml", "- name: Ann"))
    refusal("print", write("p.yaml", ""))
    assert "Ann" in pdf_text("p.pdf")[0]


def test_a_party_file_is_overwritten_only_by_force(run, refusal):
    run("roll --seed 1 -o a.pdf")
    run("roll --seed 1 -o a.pdf")
    earlier = [Path(name).read_bytes() for name in ("a.pdf", "a.yaml")]
    assert "a.yaml: is already there" in refusal("roll --seed 2 -o a.pdf")
    assert "a.yaml: is already there" in refusal("new party a.yaml")
    assert [Path(name).read_bytes() for name in ("a.pdf", "a.yaml")] == earlier
    run("roll --seed 2 -o a.pdf --force")
    assert "seed: 2" in Path("a.yaml").read_text()


def test_somebody_elses_pdf_is_overwritten_only_by_force(run, refusal, write):
    write("sheet.pdf", "%PDF-1.4 an adventure")
    assert "cardgen did not make" in refusal("sheet")
    run("sheet -o handout.pdf")
    run("sheet --force --append handout.pdf")
    run("sheet")  # still known as ours, after pypdf has rewritten it


def test_no_output_replaces_its_own_input(run, refusal, write):
    run("roll --attach -o kit.pdf")
    assert "cannot be its output too" in refusal("print kit.pdf -o kit.pdf --force")
    assert "cannot be its output too" in refusal(
        "roll --force -o house.pdf --rules", write("house.yaml", "extends: saves")
    )


def test_a_rolled_file_finds_its_rules_from_another_folder(run, write):
    Path("out").mkdir()
    run("roll -o out/p.yaml --rules", write("house.yaml", "extends: saves\nslots: 4"))
    assert "rules: ../house.yaml" in Path("out/p.yaml").read_text()
    assert cardgen.load("out/p.yaml").rules.options["slots"] == 4


def test_list_names_the_built_ins(run):
    listed = {line.split()[0] for line in run("list").stdout.splitlines() if line.startswith(" ")}
    assert {"saves", "cyberpunk", "scouts", "large-print", "poker", "avery-5388"} <= listed and len(
        listed
    ) == 28


def test_open_opens_the_result(run, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", opened.append)
    run("sheet --open")
    assert opened == ["sheet.pdf"]


def test_watch_survives_a_broken_save(run, write, monkeypatch):
    saves, printed = ["- name: Bo", "- name: [broken"], []

    def sleep(_):
        """Stands in for the time in which the referee saves the file."""
        if (Path("p.yaml").read_text() == "- name: Bo") and "Bo" in pdf_text("p.pdf")[0]:
            raise KeyboardInterrupt
        printed.append(pdf_text("p.pdf")[0].split()[0])
        if len(printed) % 2:
            write("p.yaml", saves.pop())
            os.utime("p.yaml", (len(printed), len(printed)))

    monkeypatch.setattr("time.sleep", sleep)
    result = run("print --watch --paper card", write("p.yaml", "- name: Ann"))
    assert (
        "p.yaml:1: the bracket" in result.stderr
        and result.stderr.count("Wrote") == 2
        and {*printed} == {"Ann"}
    )


def test_help_is_grouped_and_loads_no_pdf_library():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", "roll", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert all(words in result.stdout for words in ("Rolling:", "Paper:", "Examples:"))
    assert "click" in result.stderr and not any(
        name in result.stderr for name in ("reportlab", "pypdf", "jinja2", "yaml")
    )


def test_shell_completion_knows_the_values():
    asked = {"_CARDGEN_COMPLETE": "bash_complete", "COMP_WORDS": "cardgen roll --backs lo", "COMP_CWORD": "3"}
    result = subprocess.run(
        [sys.executable, "-m", "cardgen"], env=os.environ | asked, capture_output=True, text=True, check=True
    )
    assert result.stdout.strip() == "plain,long-edge"


def test_the_python_interface(write):
    assert cardgen.__all__ == ["CardgenError", "Character", "Party", "load", "render", "roll"]
    party = cardgen.load(write("p.yaml", "- {name: 🦄, motive: Greed}"), title="T")
    assert party.title == "T" and "motive" in party.warnings[0]
    assert "no font has" in cardgen.render(party, "p.pdf", back_offset=(1, 2), parts=["cards"])[0]
    for mistake in ({"strict": True}, {"papr": "a4"}):
        with pytest.raises(cardgen.CardgenError):
            cardgen.render(party, "q.pdf", **mistake)
    assert not Path("q.pdf").exists()
