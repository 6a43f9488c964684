"""Writes the page as static files, which need no Python to run.

Needs cardgen installed from this clone, and Node.js with npm. It copies the page of `cardgen web`, and adds
these from tools/site/:

    static/backend.js, static/worker.js    Call `answer` in a worker, under Pyodide. The worker keeps nothing,
                                           so to cancel a job is to start another.
    service_worker.js, static/offline.js   Keep the files for offline use
    python/pixels.py                       Takes the place of ours, since Pillow has no build for the browser
    requirements.txt                       Pins the libraries. site_python.py pins Pyodide.
"""

import argparse
import hashlib
import json
import re
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from site_python import CLONE, SOURCES, download_python, hyphenation_dictionaries, write_python

import cardgen
from cardgen.core.print_party import options_for
from cardgen.files.disk import Disk
from cardgen.model.party import Party
from cardgen.paper.pages.imposing import Page
from cardgen.paper.pdf.drawing import draw_pdf
from cardgen.paper.pdf.page_pictures import previews_of_pages
from cardgen.paper.pieces.bundled_fonts import BUNDLED_FONTS
from cardgen.paper.typeset.elements import Emblem, Group, Placed
from cardgen.web.languages import language_file_for_the_page, names_of_language_files
from cardgen.words.language_files import ENGLISH, language_codes
from cardgen.words.problems import Report

STATIC = CLONE / "cardgen" / "web" / "static"
TEMPLATES = Environment(loader=FileSystemLoader(SOURCES), autoescape=True, undefined=StrictUndefined)
NAME_OF_A_BUILT_FILE = re.compile(r"index\.html|manifest\.json|service_worker\.js|[0-9a-f]{12}")
PACKS_BEFORE_THE_FIRST_CARD = ("interpreter", "standard-library", "lock", "first")
CARD_PIXELS = 1000
ICON_PIXELS = 512


def build_site(folder: Path, notice: str) -> None:
    """All but three files go in a folder that is named after their content, so versions cannot mix."""
    _refuse_other_files_in(folder)
    with tempfile.TemporaryDirectory() as scratch:
        downloads, files = Path(scratch), Path(scratch, "files")
        download_python(downloads)
        _write_the_page(files)
        write_python(downloads, files / "python")
        _write_licences(downloads / "wheels", files)
        shutil.rmtree(folder, ignore_errors=True)
        publish(files, folder, notice)


def publish(files: Path, folder: Path, notice: str = "") -> None:
    """Gives some finished files their version, and the three files that lead to them."""
    paths = sorted(path.relative_to(files).as_posix() for path in files.rglob("*") if path.is_file())
    digest = hashlib.sha256(notice.encode())
    for path in [*(files / path for path in paths), *sorted(SOURCES.glob("*.*")), STATIC / "index.html"]:
        digest.update(path.name.encode() + path.read_bytes())
    version = digest.hexdigest()[:12]
    shutil.copytree(files, folder / version)

    size = sum((files / "python" / f"{name}.bin").stat().st_size for name in PACKS_BEFORE_THE_FIRST_CARD)
    page = _page_with_additions(version=version, size=size, megabytes=round(size / 1e6), notice=notice)
    (folder / "index.html").write_text(page, "utf-8")
    (folder / version / "page.html").write_text(page, "utf-8")
    (folder / "manifest.json").write_text(TEMPLATES.get_template("manifest.json").render(version=version))
    build = json.dumps({"version": version, "files": sorted({"page.html", *paths})})
    worker = (SOURCES / "service_worker.js").read_text("utf-8")
    (folder / "service_worker.js").write_text(f"const BUILD = {build};\n\n{worker}", "utf-8")


def _refuse_other_files_in(folder: Path) -> None:
    if folder.is_file():
        sys.exit(f"{folder} is a file; name a folder.")
    for path in folder.glob("*"):
        if not (NAME_OF_A_BUILT_FILE.fullmatch(path.name) and (folder / "service_worker.js").exists()):
            sys.exit(f"{folder} holds {path.name}, which is from no earlier build; name another folder.")


def _write_the_page(files: Path) -> None:
    shutil.copytree(STATIC, files / "static", ignore=shutil.ignore_patterns("*.ts", "index.html"))
    shutil.copytree(
        SOURCES / "static", files / "static", ignore=shutil.ignore_patterns("*.ts"), dirs_exist_ok=True
    )
    shutil.copytree(
        CLONE / "emblems", files / "emblems", ignore=shutil.ignore_patterns("_*", "*.md", "*.txt")
    )
    (files / "fonts").mkdir()
    for name in ("fira", "fira-bold"):
        shutil.copy(BUNDLED_FONTS[name], files / "fonts" / f"{name}.ttf")

    party = cardgen.load(CLONE / "samples" / "kestrel-station.yaml")
    _write_languages(replace(party, characters=party.characters[1:2]), files)
    emblem = Group(64, 64, [Emblem(64, "spaceship", "a8201a")])
    icon = draw_pdf(
        [Page(Group(100, 100, [Placed(18, 18, emblem)]))], "", options_for(party, {}, Report()), Disk()
    )
    (files / "icon.png").write_bytes(previews_of_pages(icon, 0, 1, ICON_PIXELS).pngs[0])


def _write_languages(english_sample: Party, files: Path) -> None:
    """Their sentences, and a card in each to look at while the page starts."""
    (files / "languages").mkdir()
    for name in names_of_language_files():
        (files / "languages" / f"{name}.json").write_text(json.dumps(language_file_for_the_page(name)))
    for code in language_codes():
        party = english_sample if code == ENGLISH else cardgen.roll(1, seed=1, language=code)
        card = cardgen.render_bytes(party, paper="card", parts="cards", backs="none")
        (files / f"card-{code}.png").write_bytes(previews_of_pages(card, 0, 1, CARD_PIXELS).pngs[0])


def _page_with_additions(**values: object) -> str:
    """The very page of `cardgen web`, with each block of additions.html at the comment of its name."""
    additions = TEMPLATES.get_template("additions.html")
    context = additions.new_context(values)
    page = (STATIC / "index.html").read_text("utf-8")
    for name, render in additions.blocks.items():
        before, after = page.split(f"<!-- site: {name} -->")
        page = before + "".join(render(context)) + after
    return page


def _write_licences(wheels: Path, files: Path) -> None:
    texts = {"cardgen": [CLONE / "LICENSE"]}
    for path in sorted((SOURCES / "licences").iterdir()):
        texts[path.stem] = [path]
    for library in sorted(wheels.glob("*.dist-info")):
        name = library.stem.replace("-", " ").replace("_", "-")
        files_of_it = [*(library / "licenses").rglob("*"), *library.glob("LICEN*")]
        texts[name] = sorted(path for path in files_of_it if path.is_file()) or [library / "METADATA"]
    for name in hyphenation_dictionaries():
        language = name.removesuffix(".dic").split("_")[1]
        texts[f"Hyphenation ({language})"] = sorted(
            wheels.glob(f"pyphen/dictionaries/README_hyph_{language}*")
        )
    for pattern in (
        "cardgen/web/static/vendor/*-LICENSE.txt",
        "fonts/*-LICENSE.txt",
        "emblems/*-LICENSE.txt",
    ):
        texts |= {path.stem.removesuffix("-LICENSE"): [path] for path in sorted(CLONE.glob(pattern))}
    licences = {
        name: {path.name: path.read_text("utf-8", "replace") for path in paths}
        for name, paths in texts.items()
    }
    words = (CLONE / "cardgen" / "reading" / "real_words.txt").read_text("utf-8").splitlines()
    licences["The list of real words"] = {
        "Notice": "\n".join(line[2:] for line in words if line.startswith("#"))
    }
    artists = (CLONE / "emblems" / "README.md").read_text("utf-8")
    licences["The emblems' artists"] = {"Credits": artists}
    (files / "licences.html").write_text(
        TEMPLATES.get_template("licences.html").render(licences=licences), "utf-8"
    )
    for name in ("algorithm", "mirror"):
        shutil.copy(wheels / "bidi" / f"{name}.py", files / "python" / f"bidi-{name}.txt")


def notice_in(path: str) -> str:
    """The host's own text, for the foot of the page."""
    try:
        notice = Path(path).read_text("utf-8-sig").strip()
    except (OSError, UnicodeDecodeError):
        notice = ""
    if not notice:
        raise argparse.ArgumentTypeError(f"{path} must be a UTF-8 text file with the notice; see docs/web.md")
    return notice


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the page as static files, for any file host.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--notice", type=notice_in, default=None, metavar="FILE", help=notice_in.__doc__)
    given = parser.parse_args()
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("Building the site needs Node.js and npm, and they are not on PATH.")
    build_site(given.folder, given.notice or "")
    print(
        f"Wrote {given.folder}. To try it: python -m http.server --bind 127.0.0.1 --directory {given.folder}"
    )


if __name__ == "__main__":
    main()
