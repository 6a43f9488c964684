"""The Python that the built site runs: Pyodide, the libraries and cardgen, cut down, compiled and packed."""

import gzip
import io
import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from cardgen.words.language import language_with_code
from cardgen.words.language_files import ENGLISH, language_codes

CLONE = Path(__file__).parents[1]
SOURCES = CLONE / "tools" / "site"
PYODIDE = "pyodide@314.0.8"
PYTHON = "3.14"
# Those with no wheel for the browser also run as plain Python, so any wheel of theirs serves.
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")

LEFT_OUT_OF_THE_STANDARD_LIBRARY = (
    *("_pyrepl", "multiprocessing", "unittest", "xmlrpc", "wsgiref", "dbm", "sqlite3", "tomllib"),
    *("pdb.py", "doctest.py", "pydoc.py", "pickletools.py", "mailbox.py", "imaplib.py", "smtplib.py"),
    *("_pydatetime.py", "_pyio.py", "optparse.py", "ftplib.py", "configparser.py"),
    *("encodings/cp[035-9]*", "encodings/cp1[01]*", "encodings/iso*", "encodings/mac_[a-lt]*"),
)
LEFT_OUT_OF_THE_LIBRARIES = (
    *("**/*linux-gnu.so", "**/*_test.abi3.so", "**/*.pyi", "**/*.pyx", "**/*.pxd", "**/*.pxi", "**/*.c"),
    *("*.dist-info", "bidi", "pypdfium2_cli", "reportlab/fonts", "reportlab/graphics", "reportlab/platypus"),
    *("reportlab/pdfbase/_glyphlist.py", "reportlab/pdfbase/*cid*.py"),
    *("cardgen/cli", "cardgen/web/static", "cardgen/web/app.py", "cardgen/web/server.py", "**/__pycache__"),
)
# No first card needs these, so they follow it.
LATER = (
    *("pypdf/", "tinyhtml5/", "openpyxl/", "et_xmlfile/", "mammoth/", "cobble/", "pyphen/"),
    *(f"cardgen/fonts/{font}" for font in ("wqy", "DejaVu", "Libertinus", "Zilla", "Chakra")),
)
READ_IN_EVERY_LANGUAGE = ("language.yaml", "reading.yaml", "terms.yaml", "careers.yaml")


def download_python(folder: Path) -> None:
    """Pyodide into `package`, and the wheels, unpacked, into `wheels`."""
    subprocess.run(
        [shutil.which("npm") or "npm", "pack", "--silent", PYODIDE],
        cwd=folder,
        check=True,
        stdout=subprocess.DEVNULL,
    )
    with tarfile.open(next(folder.glob("pyodide-*.tgz"))) as package:
        package.extractall(folder, filter="data")
    platforms = [f"--platform={platform}" for platform in PLATFORMS]
    wanted = ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}", *platforms]
    pip = [sys.executable, "-m", "pip", "download", "-qq", "-r", SOURCES / "requirements.txt"]
    subprocess.run([*pip, *wanted, "--dest", folder], check=True)
    for wheel in folder.glob("*.whl"):
        shutil.unpack_archive(wheel, folder / "wheels", "zip")


def write_python(downloads: Path, target: Path) -> None:
    """They are compressed here, and named so that no host takes that for its own doing."""
    pyodide, source = downloads / "package", downloads / "source"
    standard, libraries = source / "standard", source / "libraries"
    shutil.unpack_archive(pyodide / "python_stdlib.zip", standard)
    _remove(standard, LEFT_OUT_OF_THE_STANDARD_LIBRARY)
    _gather_libraries(downloads / "wheels", libraries)
    subprocess.run(["node", SOURCES / "compile.js", pyodide, source], check=True)
    _add_bidi_as_source(downloads / "wheels", libraries)

    later = [
        path for path in _files_in(libraries) if path.relative_to(libraries).as_posix().startswith(LATER)
    ]
    of_languages = {code: _files_only_for(code, libraries) for code in language_codes() if code != ENGLISH}
    first = sorted(set(_files_in(libraries)).difference(later, *of_languages.values()))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    packs = {
        "interpreter": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "standard-library": _as_zip(standard),
        "lock": json.dumps({"info": lock["info"], "packages": {}}).encode(),  # it may load no others
        "first": _as_tar(first, libraries),
        "later": _as_tar(later, libraries),
        **{f"language-{code}": _as_tar(paths, libraries) for code, paths in of_languages.items()},
    }
    target.mkdir()
    for name, content in packs.items():
        (target / f"{name}.bin").write_bytes(gzip.compress(content, mtime=0))
    # Not every host knows that .mjs is a script.
    shutil.copy(pyodide / "pyodide.mjs", target / "pyodide.js")
    shutil.copy(pyodide / "pyodide.asm.mjs", target / "pyodide.asm.js")


def _gather_libraries(wheels: Path, libraries: Path) -> None:
    shutil.copytree(wheels, libraries)
    shutil.copytree(CLONE / "cardgen", libraries / "cardgen")
    for name in ("emblems", "fonts", "languages", "layouts"):
        shutil.copytree(CLONE / name, libraries / "cardgen" / name)
    shutil.copy(SOURCES / "python" / "pixels.py", libraries / "cardgen" / "paper")
    shutil.copy(SOURCES / "python" / "PIL.py", libraries)
    _remove(libraries, LEFT_OUT_OF_THE_LIBRARIES)
    for path in _files_in(libraries / "pyphen" / "dictionaries"):
        if path.name not in hyphenation_dictionaries():
            path.unlink()


def hyphenation_dictionaries() -> list[str]:
    """The names of pyphen's files for our languages."""
    names = (language_with_code(code).hyphenation for code in language_codes())
    return [f"hyph_{name}.dic" for name in names if name]


def _files_only_for(code: str, libraries: Path) -> list[Path]:
    files = _files_in(libraries / "cardgen" / "languages" / code)
    return [path for path in files if path.name not in READ_IN_EVERY_LANGUAGE]


def _add_bidi_as_source(wheels: Path, libraries: Path) -> None:
    """As the LGPL asks. Its own `__init__` would load a native library, which cardgen does not use."""
    (libraries / "bidi").mkdir()
    (libraries / "bidi" / "__init__.py").touch()
    for name in ("algorithm.py", "mirror.py"):
        shutil.copy(wheels / "bidi" / name, libraries / "bidi")


def _remove(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _as_zip(folder: Path) -> bytes:
    """With no dates, here and below, so that the same sources give the same version."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in _files_in(folder):
            archive.writestr(zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return content.getvalue()


def _as_tar(paths: list[Path], folder: Path) -> bytes:
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for path in paths:
            entry = tarfile.TarInfo(path.relative_to(folder).as_posix())
            entry.size = path.stat().st_size
            archive.addfile(entry, io.BytesIO(path.read_bytes()))
    return content.getvalue()
