import os
from pathlib import Path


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
