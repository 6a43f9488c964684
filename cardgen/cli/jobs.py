"""What each command does. A job returns the files that it wrote."""

import shlex
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

import click

from cardgen import pipeline
from cardgen.cli import summary
from cardgen.cli.messages import say
from cardgen.cli.running import Given, progress, tell_warnings
from cardgen.disk import save_files
from cardgen.formats import writing
from cardgen.formats.editing import PartyFile
from cardgen.formats.party_document import read_party
from cardgen.model.party import Party, empty_party
from cardgen.printing import options as print_options
from cardgen.printing.calibration import calibration_pages
from cardgen.problems import NOWHERE, CardgenError
from cardgen.reading import fields
from cardgen.reading.node import Source, node_of, node_of_arguments
from cardgen.reading.records import read_record
from cardgen.rolling import wishes
from cardgen.rolling.party import roll_party, roll_seats

GAME = ("rules", "setting", "title")
YAML = (".yaml", ".yml")
STARTERS = Path(__file__).with_name("starters")


def _some(given: Given, keys: Collection[str]) -> dict[str, object]:
    return {key: given[key] for key in keys if key in given}


def _party(given: Given, caller: Source) -> Party:
    game = _some(given, GAME)
    if "party" not in given:
        node = node_of_arguments(game, caller)
        return empty_party(fields.pairs_of(node), node)
    if given["party"] == "-" and given.get("watching"):
        raise CardgenError("--watch needs a party in a file")
    return read_party(Path(given["party"]), game, caller)


def _stem(given: Given) -> str:
    return "party" if given["party"] == "-" else Path(given["party"]).stem


def _print(
    party: Party, given: Given, caller: Source, output: Path, beside: Mapping[Path, bytes] = {}
) -> list[Path]:
    """Print, and write the result with the files that go `beside` it, or else nothing."""
    pipeline.check_output(output)
    who = given.get("who", ())
    options = pipeline.options_for(party, _some(given, print_options.KEYS), caller, reprint=bool(who))
    caller.report.stop_if_wrong(given.get("strict", False))
    printed = pipeline.print_party(party, options, caller, who, progress)
    files = pipeline.files_for(printed.pdf, output)
    _write(files, given, caller, beside)
    say(summary.written([*files], printed.count, [*beside]))
    say(summary.how_to_print(options, printed.count))
    return [*files]


def _write(
    files: Mapping[Path, bytes], given: Given, caller: Source, beside: Mapping[Path, bytes] = {}
) -> None:
    caller.report.stop_if_wrong(given.get("strict", False))
    pipeline.check_inputs(files, caller.files.inputs)
    for path in files:
        # An adventure's own PDF often shares its stem with the party file.
        if (
            not given.get("force")
            and _holds(path).startswith(b"%PDF")
            and b"/Creator (cardgen)" not in _holds(path)
        ):
            raise CardgenError(
                f"{path}: is a PDF that cardgen did not make; choose another name with -o, or use --force"
            )
    save_files({**files, **beside})
    tell_warnings(caller.report)


def _holds(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _check_free(path: Path, content: bytes, given: Given) -> None:
    if not given.get("force") and _holds(path) not in (b"", content):
        raise CardgenError(
            f"{path}: is already there, with other content; choose another name, or use --force"
        )


def print_party(given: Given, caller: Source) -> list[Path]:
    again = "who" in given or given["party"].lower().endswith(".pdf")
    output = given.get("output", f"{_stem(given)}{'-reprint' * again}.pdf")
    return _print(_party(given, caller), given, caller, Path(output))


def sheet(given: Given, caller: Source) -> list[Path]:
    output = given.get("output", f"{_stem(given)}-sheet.pdf" if "party" in given else "sheet.pdf")
    return _print(_party(given, caller), {"parts": "sheet"} | given, caller, Path(output))


def blank(given: Given, caller: Source) -> list[Path]:
    party, asked = _party(given, caller), node_of_arguments(_some(given, ["method"]), caller)
    method = read_record(asked, {"method": fields.one_of(("array", "quick"))})
    if method.get("method") == "array" and party.rules.game != "classic":
        caller.report.error(
            NOWHERE, f"only classic has blanks for the array; {party.rules.game} throws its numbers"
        )
    fields.try_reading(node_of(given["count"], asked.source, key="the number of cards"), wishes.COUNT)
    caller.report.stop_if_wrong()
    party = replace(party, sections={"rolled": node_of(method, asked.source)})
    return _print(party, {"blanks": given["count"]} | given, caller, Path(given.get("output", "blanks.pdf")))


def roll(given: Given, caller: Source) -> list[Path]:
    if given.get("watching"):
        raise CardgenError(
            "--watch would roll anew at each save; roll first, then use: cardgen print PARTY --watch"
        )
    if "add" in given:
        return _add(given, caller)
    party, rolled = roll_party(given["count"], _some(given, GAME), _some(given, wishes.KEYS), caller)
    output = Path(given.get("output", f"party-{rolled.seed}.pdf"))
    pipeline.check_output(output, *YAML)
    record = output if output.suffix.lower() in YAML else output.with_suffix(".yaml")
    asked = _some(given, print_options.KEYS)
    pipeline.options_for(party, asked, caller)
    caller.report.stop_if_wrong()
    party = replace(party, sections={"print": node_of_arguments(asked, caller), **party.sections})
    content = writing.as_yaml(party, record.parent, link=True).encode()
    pipeline.check_inputs([record], caller.files.inputs)
    _check_free(record, content, given)
    say(summary.rolled(rolled))
    if record != output:
        return _print(party, given, caller, output, {record: content})
    _write({record: content}, given, caller)
    say(f"Wrote {record}. Print it with: cardgen print {shlex.quote(str(record))}")
    return [record]


def _add(given: Given, caller: Source) -> list[Path]:
    if own := [*_some(given, ("rules", "setting"))]:
        raise CardgenError(f"--add rolls for the party's own game; leave out --{own[0]}, or change the file")
    file = PartyFile(Path(given["add"]), _some(given, GAME), caller)
    rolled = roll_seats(file.party, given["count"], _some(given, wishes.KEYS), caller)
    content, party = file.extended(rolled.characters)
    say(summary.rolled(rolled))
    output = Path(given.get("output", file.path.with_suffix(".pdf")))
    return _print(party, given, caller, output, {file.path: content})


def reroll(given: Given, caller: Source) -> list[Path]:
    file = PartyFile(Path(given["party"]), {}, caller)
    [seat] = pipeline.seats(file.party, [given["name"]])
    old, everyone = file.party.characters[seat], file.party.characters
    # The one who leaves still holds a name and a hook, so that neither comes straight back.
    others = replace(
        file.party, characters=everyone[:seat] + everyone[seat + 1 :], npcs=(*file.party.npcs, old)
    )
    [new] = roll_seats(others, 1, _some(given, ["seed"]), caller).characters
    content, party = file.replaced(seat, replace(new, player=old.player))
    _write({}, given, caller, {file.path: content})
    _show(writing.as_text(replace(party, characters=party.characters[seat : seat + 1], npcs=())))
    command = shlex.join(["cardgen", "print", str(file.path), "--who", new.name])
    say(f"Replaced {old.name or old.upp} with {new.name} in {file.path}. Print the new card with: {command}")
    say("Add --parts cards,sheet,tents for a fresh roster and tent as well.")
    return [file.path]


def _show(text: str) -> None:
    click.echo(text.encode(), nl=False)  # UTF-8 on any console, so that it reads back


def show(given: Given, caller: Source) -> list[Path]:
    party = _party(given, caller)
    pipeline.options_for(party, {}, caller)
    caller.report.stop_if_wrong(given.get("strict", False))
    tell_warnings(caller.report)
    _show(writing.FORMS[given["form"]](party))
    return []


def new(given: Given, caller: Source) -> list[Path]:
    kind = given["kind"]
    path, content = Path(given.get("file", f"{kind}.yaml")), (STARTERS / f"{kind}.yaml").read_bytes()
    if path.suffix.lower() not in YAML:
        raise CardgenError(f"{path}: the file must end in .yaml")
    _check_free(path, content, given)
    save_files({path: content})
    use = "print" if kind == "party" else f"roll --{kind}"
    say(f"Wrote {path}. Edit it, then try: cardgen {use} {shlex.quote(str(path))}")
    return [path]


def list_built_ins(given: Given, caller: Source) -> list[Path]:
    _show(summary.built_ins())
    return []


def calibrate(given: Given, caller: Source) -> list[Path]:
    from cardgen.printing.drawing import draw

    output = Path(given.get("output", "calibration.pdf"))
    pipeline.check_output(output)
    asked = node_of_arguments({"backs": "long-edge"} | _some(given, print_options.KEYS), caller)
    options = print_options.read_options(None, asked)
    caller.report.stop_if_wrong()
    if not options.duplex:
        raise CardgenError("calibration is for two-sided printing; use --backs long-edge or short-edge")
    files = pipeline.files_for(
        draw(calibration_pages(options), "Calibration", options.backs, caller.files), output
    )
    _write(files, given, caller)
    flip = options.backs.replace("-", " ")
    say(f"Wrote {', '.join(map(str, files))}. Print it at actual size, two-sided, flipped on the {flip}.")
    say("Hold it to the light, back toward you, and give the two readings as --back-offset X,Y.")
    return [*files]
