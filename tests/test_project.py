"""The package installs, and its docs and samples are true."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from importlib import metadata
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from paper_checks import ROOT, SAMPLES, pdf_text

import cardgen
from cardgen.words.language_files import language_codes

SAMPLE_PARTIES = [SAMPLES / name for name in ("marigold.yaml", "marsh-house.yaml", "pasted-crew.txt")]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "CONTRIBUTING.md",
    *sorted((ROOT / "docs").glob("*.md")),
]


def test_the_wheel_prints_from_another_folder(run):
    shutil.copytree(
        ROOT,
        "source",
        ignore=shutil.ignore_patterns(".*", "node_modules", "build", "*.egg-info", "__pycache__"),
    )
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "-o", "dist", "source"],
        check=True,
        capture_output=True,
    )
    [wheel] = Path("dist").glob("*.whl")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--no-deps", "--target", "installed", wheel],
        check=True,
        capture_output=True,
    )
    shutil.rmtree("source")
    # Without `site`, the editable install of this checkout is out of sight.
    path = os.pathsep.join(
        [str(Path("installed").resolve()), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    )
    command = [sys.executable, "-S", "-m", "cardgen", "roll", "6", "--seed", "5", "-o", "a.pdf"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
    run("print a.yaml -o here.pdf")
    assert len(pdf_text("a.pdf")) == 3 and Path("a.pdf").read_bytes() == Path("here.pdf").read_bytes()
    command = [sys.executable, "-S", "-m", "cardgen", "web", "--no-open", "--port", "0"]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": path}, stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().decode().strip()
            for route in ("", "static/main.js", "fonts/fira.ttf", "emblems/anchor.svg"):
                assert build_opener(ProxyHandler({})).open(address + route).status == 200
        finally:
            server.terminate()
    for sample in SAMPLE_PARTIES:
        command = [sys.executable, "-S", "-m", "cardgen", "print", sample, "--strict"]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
    for language in language_codes():
        command = [sys.executable, "-S", "-m", "cardgen", "roll", "6", "--seed", "5", "--language", language]
        subprocess.run([*command, "-o", f"{language}.pdf"], env=os.environ | {"PYTHONPATH": path}, check=True)
        run(f"roll 6 --seed 5 --language {language} -o here-{language}.pdf")
        assert pdf_text(f"{language}.pdf") == pdf_text(f"here-{language}.pdf")
    [sdist] = Path("dist").glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        in_sdist = {name.partition("/")[2] for name in archive.getnames()}
    for folder in ("tests", "samples", "docs"):
        needed = [file for file in (ROOT / folder).rglob("*.*") if file.suffix != ".pyc"]
        assert {file.relative_to(ROOT).as_posix() for file in needed} <= in_sdist
    for folder, place in (
        ("cardgen", "cardgen"),
        ("layouts", "cardgen/layouts"),
        ("fonts", "cardgen/fonts"),
        ("emblems", "cardgen/emblems"),
        ("languages", "cardgen/languages"),
    ):
        files = [file for file in (ROOT / folder).rglob("*.*") if file.suffix != ".pyc"]
        assert {f"{place}/{file.relative_to(ROOT / folder).as_posix()}" for file in files} <= {
            *zipfile.ZipFile(wheel).namelist()
        }
    [installed] = metadata.distributions(path=["installed"])
    licences = [*ROOT.glob("LICENSE"), *ROOT.glob("fonts/*LICENSE*"), *ROOT.glob("emblems/*LICENSE*")]
    assert {licence.relative_to(ROOT).as_posix() for licence in licences} <= {
        *installed.metadata.get_all("License-File")
    }


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(console|python)", page.read_text("utf-8"))],
    ids=lambda page: page.name,
)
def test_the_docs_commands_run(run, write, page):
    shutil.copytree(SAMPLES, "samples")
    text = page.read_text("utf-8")
    for line in re.findall(r"^\$ cardgen (.*)", text, re.MULTILINE):
        command, _, target = line.partition(" > ")
        result = run(command)
        assert "warning" not in result.stderr, line
        if target:
            write(target, result.stdout)
    for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(code, {})
    assert [*Path().glob("*.pdf")]


def test_the_docs_party_files_are_read(write):
    for page, kind, name, count in (("party-file", "yaml", "p.yaml", 1), ("importing", "text", "p.txt", 2)):
        text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
        party = cardgen.load(write(name, re.search(rf"```{kind}\n(.*?)```", text, re.DOTALL)[1]))
        assert len(party.characters) == count and not party.warnings


def test_the_convention_pages_entries_are_read():
    text = (ROOT / "docs" / "convention.md").read_text("utf-8")
    party = cardgen.loads(re.search(r"```yaml\n(.*?)```", text, re.DOTALL)[1])
    assert (len(party.npcs), len(party.handouts), party.warnings) == (2, 1, ())


def test_the_docs_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)


def test_the_list_of_options_is_current():
    written = runpy.run_path(str(ROOT / "tools" / "refresh_docs.py"))["options_page"]()
    assert (ROOT / "docs" / "commands.md").read_text("utf-8") == written, "run python tools/refresh_docs.py"


def test_the_sample_pdf_is_current(run):
    run("print", SAMPLES / "kestrel-station.yaml")
    assert pdf_text("kestrel-station.pdf") == pdf_text(SAMPLES / "kestrel-station.pdf"), (
        "run python tools/refresh_docs.py"
    )


@pytest.mark.parametrize(
    "sample",
    [path for path in sorted(SAMPLES.iterdir()) if path.suffix not in (".pdf", ".jpg")],
    ids=lambda path: path.name,
)
def test_every_sample_prints_strictly(run, sample):
    command = f"roll --seed 1 --{sample.suffixes[0][1:]}" if len(sample.suffixes) == 2 else "print"
    run(command, sample, "--strict", "-o", "out.pdf")
    assert any("Referee’s throws" in page for page in pdf_text("out.pdf"))


def test_the_files_that_the_docs_name_exist():
    paths = [
        path.as_posix()
        for folder in ("cardgen", "layouts", "languages", "tests", "docs")
        for path in (ROOT / folder).rglob("*.*")
    ]
    paths += [path.as_posix() for path in (ROOT / "tools").glob("*.py")]
    of_a_recipe = ("foe_cards.py", "foe.yaml")
    for page in (ROOT / "docs" / "architecture.md", ROOT / "CONTRIBUTING.md"):
        for named in re.findall(r"`(\w+/[\w/]+\.(?:py|yaml|md))`", page.read_text("utf-8")):
            assert named.endswith(of_a_recipe) or any(path.endswith(named) for path in paths), named
