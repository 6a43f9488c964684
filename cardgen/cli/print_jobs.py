"""The commands that print what is already there: print, sheet, blank and calibrate."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

import click

from cardgen.cli import summary
from cardgen.cli.command_run import CommandRun
from cardgen.cli.messages import say
from cardgen.cli.split_files import Split
from cardgen.core.output_files import check_output_ending, files_for_pdf, print_by_path
from cardgen.core.party_input import STANDARD_INPUT
from cardgen.core.print_party import options_for
from cardgen.core.printing_advice import how_to_print
from cardgen.core.split import REFEREES_FILE, names_for_files
from cardgen.files.own.wishes import WISH_KEYS, check_count
from cardgen.files.print_options.choices import settle_print_options
from cardgen.model.party import Party
from cardgen.model.wishes import AskedWishes
from cardgen.paper.pdf.seals import sealed
from cardgen.paper.pieces.options import PrintChoices
from cardgen.reading import fields
from cardgen.reading.node import node_of_arguments
from cardgen.reading.records import read_record
from cardgen.rules.games import game_of
from cardgen.words.language import language_with_code
from cardgen.words.problems import NOWHERE, error_in_run
from cardgen.words.speaking import speaking

LEAST_CARDS_FOR_A_PROGRESS_BAR = 500


def print_command(run: CommandRun) -> list[Path]:
    """A party's PDF. A reprint gets a name of its own."""
    is_reprint = "who" in run.given or run.given["party"].lower().endswith(".pdf")
    ending = "-reprint.pdf" if is_reprint else ".pdf"
    party = run.read_party()
    return print_and_save(party, run.print_choices(), run.output_or(_stem_of_party(run) + ending), run)


def sheet_command(run: CommandRun) -> list[Path]:
    """The referee's pages alone."""
    name = f"{_stem_of_party(run)}-sheet.pdf" if "party" in run.given else "sheet.pdf"
    party = run.read_party()
    choices = PrintChoices(parts=("sheet",), split=False) | run.print_choices()
    return print_and_save(party, choices, run.output_or(name), run)


def blank_command(run: CommandRun) -> list[Path]:
    """Cards to fill in by hand, and the sheet."""
    from cardgen.rules.rolling.wished_names import professions_wished

    party = run.read_party()
    readers = {**WISH_KEYS, "method": fields.one_of(("array", "quick"))}
    asked = read_record(node_of_arguments(run.arguments_among(readers), run.caller), readers)
    party = replace(party, wishes=cast(AskedWishes, asked))
    professions_wished(asked.get("profession", ()), party.setting, run.report)  # which warns of a slip
    game = game_of(party)
    if "method" in asked and asked["method"] not in game.blank_methods:
        run.report.error(NOWHERE, "no_such_blanks", game=game.name, method=asked["method"])
    check_count(run.given["count"], "cards", run.caller)
    run.report.stop_if_wrong()
    choices = PrintChoices(blanks=run.given["count"]) | run.print_choices()
    return print_and_save(party, choices, run.output_or("blanks.pdf"), run)


def calibrate_command(run: CommandRun) -> list[Path]:
    """The page that measures a printer's scale and back offset."""
    from cardgen.paper.pages.calibration import calibration_pages, calibration_title
    from cardgen.paper.pdf.drawing import draw_pdf  # ReportLab is slow to import

    output = run.output_or("calibration.pdf")
    check_output_ending(output)
    language = language_with_code(run.read_party().language)
    options = settle_print_options(PrintChoices(backs="long-edge"), run.print_choices(), run.report)
    run.report.stop_if_wrong()
    if not options.is_two_sided:
        raise error_in_run("calibration_of_one_side")
    with speaking(language):
        pdf = draw_pdf(calibration_pages(options), calibration_title(), options, run.disk)
    files = files_for_pdf(sealed(pdf), output)
    run.save_results(files)
    names = ", ".join(map(str, files))
    edge = options.backs.replace("-", " ")
    say(f"Wrote {names}. Print it at actual size, two-sided, flipped on the {edge}.")
    say("Hold it to the light, back toward you, and give the two readings as --back-offset X,Y.")
    return list(files)


def print_and_save(
    party: Party, asked: PrintChoices, output: Path, run: CommandRun, party_files: Mapping[Path, bytes] = {}
) -> list[Path]:
    """Print a party, and write the result together with any party files, or else write nothing."""
    check_output_ending(output)
    who = run.given.get("who", ())
    options = options_for(party, asked, run.report, is_reprint=bool(who))
    run.stop_if_wrong()
    printed = print_by_path(party, options, run.caller, output, who, _with_progress_bar)
    files_of_each = {path: files_for_pdf(one.pdf, path) for path, one in printed.items()}
    files = {path: content for of_one in files_of_each.values() for path, content in of_one.items()}
    party_file = run.given.get("party") or run.given.get("add")
    own_file = next(iter(party_files), party_file)
    if options.split and own_file and own_file != STANDARD_INPUT:
        split = Split(Path(own_file), output)
        run.save_results({path: split.sealed(path, content) for path, content in files.items()}, party_files)
        others = split.files_of_others([*names_for_files(party), REFEREES_FILE])
        run.clear_left_over(others, split.is_unchanged, "an earlier split of this party")
    else:
        run.save_results(files, party_files)
    last = list(printed)[-1]
    for path, one in printed.items():
        also_written = list(party_files)[:1] if path == last else []
        say(summary.what_was_written(list(files_of_each[path]), one.tally, also_written))
        if one.has_attachment and path in files:
            say(summary.what_is_attached(path, one))
    if party_file:
        for line in summary.files_from_elsewhere(run.disk.inputs, Path(party_file)):
            say(line)
    say(how_to_print(options, next(iter(printed.values())).tally))
    return list(files)


def _stem_of_party(run: CommandRun) -> str:
    if run.given["party"] == STANDARD_INPUT:
        return "party"
    return Path(run.given["party"]).stem


def _with_progress_bar(seats: Sequence[int]) -> Iterator[int]:
    if len(seats) < LEAST_CARDS_FOR_A_PROGRESS_BAR or not sys.stderr.isatty():
        yield from seats
        return
    with click.progressbar(seats, label="Cards", file=sys.stderr, update_min_steps=25) as bar:
        yield from bar
