from pathlib import Path

from paper_checks import pdf_text

import cardgen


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
    assert cardgen.load("out/p.yaml").rules.options.slots == 4
