"""The commands that only give text: show and new."""

import codecs
from collections.abc import Sequence
from pathlib import Path

from cardgen.cli.command_run import CommandRun
from cardgen.cli.messages import command_line, counted, say, show_result
from cardgen.core.audiences import only_chosen, party_for_players
from cardgen.core.party_formats import FORMATS, WRITERS, YAML_ENDINGS, PartyFormat
from cardgen.core.print_party import options_for
from cardgen.core.seats import Chosen, choose_by_name
from cardgen.model.audience import EVERYONE, PLAYER
from cardgen.model.party import Party
from cardgen.paper.pieces.options import PrintChoices
from cardgen.words.language import IN_ENGLISH
from cardgen.words.problems import error_in_file

STARTERS = Path(__file__).with_name("starters")
# .jsonl and .tsv are read, but are not what is written.
FORMATS_BY_ENDING = {
    ending: name for name in WRITERS for ending in FORMATS[name].endings if ending not in (".jsonl", ".tsv")
}


def show_command(run: CommandRun) -> list[Path]:
    """A party as it was understood, in any format that can be written."""
    party = run.read_party()
    options_for(party, PrintChoices(), run.report)
    run.stop_if_wrong()
    run.tell_warnings()
    party = _as_much_as_asked(party, run.given.get("who", ()), run.given.get("for_players", False))
    party_format = _format_asked_for(run)
    if "output" in run.given:
        _save_conversion(party, party_format, Path(run.given["output"]), run)
    else:
        show_result(WRITERS[party_format.name](party, Path()))
    left_out = ["the party's notes"] if party.notes else []
    left_out += [counted(len(party.handouts), "handout")] if party.handouts else []
    if left_out and not party_format.holds_whole_party:
        say(f"This form leaves out {IN_ENGLISH.listed(left_out)}; --as yaml has everything.")
    return []


def _format_asked_for(run: CommandRun) -> PartyFormat:
    if "output" not in run.given:
        return FORMATS[run.given.get("form", "text")]
    output = Path(run.given["output"])
    name = FORMATS_BY_ENDING.get(output.suffix.lower())
    if not name:
        raise error_in_file(output, "wrong_output_ending", endings=FORMATS_BY_ENDING)
    if run.given.get("form", name) != name:
        raise error_in_file(output, "ending_of_another_format", format=name, asked=run.given["form"])
    return FORMATS[name]


def _save_conversion(party: Party, party_format: PartyFormat, output: Path, run: CommandRun) -> None:
    """Paths in it lead from its own folder."""
    content = WRITERS[party_format.name](party, output.parent).encode()
    if party_format.name == "csv":
        content = codecs.BOM_UTF8 + content  # or Excel guesses another encoding
    run.disk.refuse_inputs_as_outputs([output])
    run.refuse_other_content(output, content)
    run.save_results({output: content})
    say(f"Wrote {output}.")


def _as_much_as_asked(party: Party, who: Sequence[str], for_players: bool) -> Party:
    chosen = choose_by_name(party, who)
    if not for_players:
        return only_chosen(party, chosen) if who else party
    if not who:
        chosen = Chosen(chosen.seats)  # a handout is the referee's until it is handed out
    is_for_one_player = bool(who) and len(chosen.seats) == 1
    return party_for_players(party, chosen, PLAYER if is_for_one_player else EVERYONE)


def new_command(run: CommandRun) -> list[Path]:
    """A commented file to start from."""
    kind = run.given["kind"]
    path = Path(run.given.get("file", f"{kind}.yaml"))
    if kind == "party" and path.suffix.lower() == ".csv":
        content = codecs.BOM_UTF8 + (STARTERS / "party.csv").read_bytes()  # or Excel guesses another encoding
    elif path.suffix.lower() in YAML_ENDINGS:
        content = (STARTERS / f"{kind}.yaml").read_bytes()
    else:
        endings = [".yaml", ".csv"] if kind == "party" else [".yaml"]
        raise error_in_file(path, "wrong_starter_ending", endings=endings)
    run.refuse_other_content(path, content)
    run.save_results({path: content})
    use = ["print"] if kind == "party" else ["roll", f"--{kind}"]
    say(f"Wrote {path}. Edit it, then try: {command_line(*use, path)}")
    return [path]
