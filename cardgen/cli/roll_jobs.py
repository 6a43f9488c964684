"""The commands that throw dice: roll and reroll."""

from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from cardgen.cli.command_run import CommandRun
from cardgen.cli.earlier_files import kit_in, options_in
from cardgen.cli.messages import command_line, say, show_result
from cardgen.cli.print_jobs import print_and_save
from cardgen.cli.roll_summary import what_to_print_for, what_was_renamed, what_was_rolled
from cardgen.core.arguments import GAME_ARGUMENTS, sections_from
from cardgen.core.output_files import PRINTED_ENDINGS, check_output_ending
from cardgen.core.party_formats import YAML_ENDINGS
from cardgen.core.print_party import options_for
from cardgen.core.renaming import Renaming
from cardgen.core.roll_party import USUAL_COUNT, parties_in, roll_newcomers, roll_party, roll_replacement
from cardgen.core.seats import seat_named
from cardgen.files.own.party_document import with_print_section
from cardgen.files.own.text_form import write_stat_blocks
from cardgen.files.own.wishes import WISH_KEYS, read_wishes
from cardgen.files.own.yaml_and_json_writer import write_yaml
from cardgen.files.print_options.choices import PRINT_KEYS
from cardgen.files.saving import backup_names_for
from cardgen.model.wishes import AskedWishes
from cardgen.paper.pieces.options import PrintChoices
from cardgen.reading.node import node_of_arguments
from cardgen.words.problems import Report, error_in_run
from cardgen.words.voice import Option


def roll_command(run: CommandRun) -> list[Path]:
    """A new party's file and its PDF; or with --add, more characters for a party."""
    if run.given.get("watch"):
        raise error_in_run("watch_while_rolling")
    if "add" in run.given:
        return _add_to_party(run)
    game_arguments = run.arguments_among(GAME_ARGUMENTS)
    like = parties_in([Path(name) for name in run.given.get("like", ())], game_arguments, run.caller)
    wish_arguments = run.arguments_among(WISH_KEYS)
    party, rolled = roll_party(run.given.get("count"), game_arguments, wish_arguments, run.caller, like)
    output = run.output_or(f"party-{rolled.seed}.pdf")
    check_output_ending(output, (*PRINTED_ENDINGS, *YAML_ENDINGS))
    party_path = output if output.suffix.lower() in YAML_ENDINGS else output.with_suffix(".yaml")

    # The print flags go into the party file, so that printing it gives the same PDF.
    party = with_print_section(party, node_of_arguments(run.arguments_among(PRINT_KEYS), run.caller))
    options_for(party, run.print_choices(), run.report)
    run.report.stop_if_wrong()
    party_file = {party_path: write_yaml(party, party_path.parent, links_files=True).encode()}
    run.disk.refuse_inputs_as_outputs(party_file)
    run.refuse_other_content(party_path, party_file[party_path])
    say(what_was_rolled(rolled))
    if output != party_path:
        return print_and_save(party, run.print_choices(), output, run, party_file)
    run.save_results(party_file)
    say(f"Wrote {party_path}. Print it with: {command_line('print', party_path)}")
    return [party_path]


def _add_to_party(run: CommandRun) -> list[Path]:
    for name in ("rules", "setting", "language", "like"):
        if name in run.given:
            raise error_in_run("game_with_add", option=Option(name))
    overrides = sections_from(run.arguments_among(GAME_ARGUMENTS), run.caller)
    file = run.open_for_editing(Path(run.given["add"]), overrides)
    rolled = roll_newcomers(file.party, run.given.get("count", USUAL_COUNT), _wishes_asked(run), run.caller)
    edited = file.with_added("characters", rolled.characters).with_added("npcs", rolled.npcs)
    say(what_was_rolled(rolled))
    output = run.output_or(file.path.with_suffix(".pdf"))
    kit, files_own_kit = (
        options_in(options_for(edited.party, choices, Report()).kit_in_words)
        for choices in (run.print_choices(), PrintChoices())
    )
    if kit_in(output) not in (None, kit):
        run.files_to_keep.append(output)
    written = print_and_save(edited.party, run.print_choices(), output, run, {file.path: edited.content})
    backups = list(takewhile(Path.exists, backup_names_for(output)))
    on_the_table = (kit_in(backups[-1]) if backups else None) or kit  # this walk-in or an earlier one kept it
    for line in what_to_print_for(rolled.characters, file.path, on_the_table, files_own_kit):
        say(line)
    return written


def reroll_command(run: CommandRun) -> list[Path]:
    """Another character for one seat of a party file."""
    # Nothing is printed, so a handout or a theme that has gone missing need not stop it.
    no_print_options = sections_from({"print": {}}, run.caller)
    file = run.open_for_editing(Path(run.given["party"]), no_print_options)
    seat = seat_named(file.party, run.given["name"])
    old = file.party.characters[seat]
    newcomer = roll_replacement(file.party, seat, _wishes_asked(run), run.caller)
    edited = file.with_seat_replaced(seat, newcomer)
    renaming = Renaming(file.party, seat, newcomer)
    edited = edited.with_bonds_reworded(renaming.applied_to_text)
    run.save_results({}, {file.path: edited.content})

    new = edited.party.characters[seat]
    show_result(write_stat_blocks(replace(edited.party, characters=(new,), npcs=())))
    command = command_line("print", file.path, "--who", new.name)
    say(f"Replaced {old.name or old.upp} with {new.name} in {file.path}.")
    say(f"Print the new card with: {command}")
    say("Add --parts cards,sheet,tents for a fresh roster and tent as well.")
    for line in what_was_renamed(file.party, edited.party, seat, renaming):
        say(line)
    return [file.path]


def _wishes_asked(run: CommandRun) -> AskedWishes:
    return read_wishes(node_of_arguments(run.arguments_among(WISH_KEYS), run.caller))
