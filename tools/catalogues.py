"""Brings each language's paper.po and page.po up to date with the English, and makes any that it lacks.

A translation whose English has gone is dropped. A new file has English's Plural-Forms.
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import polib

from cardgen.files.own.trees import PARTY_KEYS
from cardgen.files.own.wishes import WISH_KEYS
from cardgen.files.print_options.choices import PRINT_ARGUMENTS
from cardgen.model.audience import EVERYONE
from cardgen.model.character import CHARACTER_KEYS
from cardgen.model.party import HANDOUT_KEYS
from cardgen.model.wishes import METHODS
from cardgen.rules.content.roster import label_of_key
from cardgen.rules.games import GAMES
from cardgen.web import forms, wording
from cardgen.words.language_files import ENGLISH, FOLDER, language_codes
from cardgen.words.our_own_yaml import read_our_own_yaml
from cardgen.words.voice import STATEMENTS

CLONE = Path(__file__).parents[1]
CATALOGUES = ("paper", "page")
# How many of a call's first arguments are its sentence, and which catalogue that is in.
CALLS = {
    "say": (1, "paper"),
    "sentence": (1, "paper"),
    "say_by_count": (2, "paper"),
    "sentence_by_count": (2, "paper"),
    "tell": (1, "page"),
    "tell_by_count": (2, "page"),
}
STRING = r'"(?:[^"\\]|\\.)*"'
CALL_IN_A_SCRIPT = re.compile(rf"\b(tell|step)\(\s*({STRING})|\btellByCount\(\s*({STRING}),\s*({STRING})")
WORDS_IN_HTML = re.compile(r'data-words(?: alt="([^"]*)"|>([^<]*)<)')
NEEDS_TRANSLATING = re.compile(r"[^\W\d]|:")  # French has a space before a colon
# No reader of the page can meet the problems under these headings of problems.yaml.
NOT_ON_THE_PAGE = re.compile(r"(?ms)^# The command line and Python$.*?(?=^# )")


class Sentence(NamedTuple):
    english: str
    for_others: str = ""  # than one, if it has a count
    context: str = ""


Found = Iterator[tuple[str, Sentence, Path]]  # with its catalogue, and its file


def sentences_in_the_source() -> dict[str, dict[Sentence, list[str]]]:
    """By catalogue, each with the files that it is in."""
    catalogues: dict[str, dict[Sentence, list[str]]] = {name: {} for name in CATALOGUES}
    for catalogue, sentence, path in (*_in_python(), *_in_data(), *_on_the_page(), *_in_messages()):
        if NEEDS_TRANSLATING.search(re.sub(r"\{[^{}]*\}", "", sentence.english)):
            files = catalogues[catalogue].setdefault(sentence, [])
            files += {path.relative_to(CLONE).as_posix()}.difference(files)
    return catalogues


def _in_python() -> Found:
    for path in sorted((CLONE / "cardgen").rglob("*.py")):
        if path.parent.name == "cli":  # whose own `say` is for the terminal
            continue
        calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", "")
            if name == "Message":
                context = _context_of(call)
                catalogue = "page" if path.parent.name == "web" else "paper"
                yield from (
                    (catalogue, Sentence(text, "", context), path) for text in _texts_in(call.args[0])
                )
            elif name in CALLS:
                count, catalogue = CALLS[name]
                for_others = "".join(_texts_in(call.args[1])) if count == 2 else ""
                yield from ((catalogue, Sentence(text, for_others), path) for text in _texts_in(call.args[0]))


def _context_of(call: ast.Call) -> str:
    [*_, last] = call.args
    if last is call.args[0]:
        return ""
    return getattr(wording, last.id) if isinstance(last, ast.Name) else "".join(_texts_in(last))


def _texts_in(argument: ast.expr) -> list[str]:
    if isinstance(argument, ast.IfExp):
        return _texts_in(argument.body) + _texts_in(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) and isinstance(argument.value, str) else []


def _in_data() -> Found:
    for path in sorted((CLONE / "layouts").rglob("*.yaml")):
        texts = _values_under(("text", "heading"), read_our_own_yaml(path).get("parts", {}))
        yield from (("paper", Sentence(text), path) for text in texts if not text.startswith("{{"))
    games = CLONE / "cardgen" / "rules" / "games"
    for path in sorted(games.glob("*/rules.yaml")):
        yield "paper", Sentence(read_our_own_yaml(path)["name"]), path
    for path in sorted(games.glob("*/skills.yaml")):
        yield from (("paper", Sentence(gloss), path) for gloss in read_our_own_yaml(path)["glosses"].values())
    for name, key in CHARACTER_KEYS.items():
        if key.audience is not EVERYONE:
            yield "paper", Sentence(label_of_key(name)), CLONE / "cardgen/rules/content/roster.py"


def _values_under(keys: tuple[str, ...], data: Any) -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from _values_under(keys, value)
        elif key in keys:
            yield value


def _on_the_page() -> Found:
    folders = (CLONE / "cardgen/web/static", CLONE / "tools/site")
    for path in sorted(
        path for folder in folders for path in folder.rglob("*.js") if path.parent.name != "vendor"
    ):
        for call, english, for_one, for_others in CALL_IN_A_SCRIPT.findall(path.read_text("utf-8")):
            context = "step to undo" if call == "step" else ""
            yield (
                "page",
                Sentence(json.loads(english or for_one), json.loads(for_others or '""'), context),
                path,
            )
    for path in sorted(path for folder in folders for path in folder.glob("*.html")):
        for alt, text in WORDS_IN_HTML.findall(path.read_text("utf-8")):
            yield "page", Sentence(" ".join(re.sub(r"\{\{.*?\}\}", "{size}", alt or text).split())), path
    written = [forms.written_forms(), forms.forms_file()["_first_choices"], forms.built_in_choices()]
    yield from (
        ("page", Sentence(text), forms.FORMS_FILE) for text in _values_under(forms.KEYS_OF_WORDS, written)
    )


def _in_messages() -> Found:
    [unmet] = NOT_ON_THE_PAGE.findall(STATEMENTS.read_text("utf-8"))
    for path in (STATEMENTS, wording.PageVoice.advice_file):
        for code, template in read_our_own_yaml(path).items():
            if f"\n{code}:" not in unmet:
                yield "page", Sentence(template) if isinstance(template, str) else Sentence(*template), path
    keys = (
        *PARTY_KEYS,
        *CHARACTER_KEYS,
        *HANDOUT_KEYS,
        *WISH_KEYS,
        *PRINT_ARGUMENTS,
        *GAMES,
        *METHODS,
        "Letter",
    )
    names = [key.replace("_", " ") for key in keys if key not in wording.NAMES_OF_KEYS]
    for name in (*names, *wording.NAMES_OF_KEYS.values(), *wording.NAMES_OF_OPTIONS.values()):
        yield "page", Sentence(name, context=wording.NAME_IN_A_MESSAGE), Path(wording.__file__)


def brought_up_to_date(path: Path, sentences: dict[Sentence, list[str]]) -> polib.POFile:
    """The catalogue at this path, which need not be there yet."""
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = old.header
    catalogue.metadata = old.metadata or {
        "Language": path.parent.name,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    entries = {Sentence(one.msgid, one.msgid_plural, one.msgctxt or ""): one for one in old}
    for sentence, files in sentences.items():
        english, for_others, context = sentence
        empty = polib.POEntry(msgid=english, msgid_plural=for_others, msgctxt=context or None)
        empty.msgstr_plural = {0: "", 1: ""} if for_others else {}
        entry = entries.get(sentence, empty)
        entry.occurrences = [(file, "") for file in files]
        catalogue.append(entry)
    return catalogue


def main() -> None:
    sentences = sentences_in_the_source()
    for path in (
        FOLDER / code / f"{name}.po" for code in language_codes() if code != ENGLISH for name in CATALOGUES
    ):
        catalogue = brought_up_to_date(path, sentences[path.stem])
        catalogue.save(str(path), newline="\n")
        print(
            f"{path.relative_to(CLONE)}: {len(catalogue.translated_entries())} of {len(catalogue)} translated"
        )


if __name__ == "__main__":
    main()
