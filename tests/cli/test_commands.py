import os
import subprocess
import sys
from pathlib import Path

from PIL import Image

from cardgen.cli.commands import main
from cardgen.core.party_formats import WRITERS
from cardgen.words.language_files import language_codes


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


def test_list_names_the_built_ins(run):
    listed = {line.split()[0] for line in run("list").stdout.splitlines() if line.startswith(" ")}
    assert {"saves", "cyberpunk", "scouts", "large-print", "poker", "avery-5388", "de"} <= listed
    assert len(listed) == 30 + len(language_codes())


def test_help_is_grouped_and_loads_no_pdf_library():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", "roll", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert all(words in result.stdout for words in ("Rolling:", "Paper:", "Examples:"))
    assert "Any of cards, sheet, tents, weapons" in " ".join(result.stdout.split())
    assert "click" in result.stderr and not any(
        name in result.stderr for name in ("reportlab", "pypdf", "jinja2")
    )


def test_the_list_of_commands_loads_no_reader():
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imported and "yaml" not in imported


def test_shell_completion_knows_the_values():
    asked = {"_CARDGEN_COMPLETE": "bash_complete", "COMP_WORDS": "cardgen roll --backs lo", "COMP_CWORD": "3"}
    result = subprocess.run(
        [sys.executable, "-m", "cardgen"], env=os.environ | asked, capture_output=True, text=True, check=True
    )
    assert result.stdout.strip() == "plain,long-edge"


def test_show_offers_every_format_that_can_be_written():
    [form] = [option for option in main.commands["show"].params if option.name == "form"]
    assert set(form.type.choices) == set(WRITERS)


def test_an_option_becomes_a_flag_but_a_users_backticks_stay(refusal):
    assert refusal("sheet --back-offset", "`size`,1").startswith('--back-offset "`size`" must be a number')
