"""The commands that only give text: show and new."""

import codecs
import shlex
from collections.abc import Sequence
from pathlib import Path

from cardgen.cli.command_run import CommandRun
from cardgen.cli.messages import say, show_result
from cardgen.core.for_players import only_chosen, party_for_players
from cardgen.core.print_party import options_for
from cardgen.core.seats import Chosen, choose_by_name
from cardgen.disk import save_files
from cardgen.formats.party_formats import FORMATS, WRITERS, YAML_ENDINGS
from cardgen.model.party import Party
from cardgen.printable.options import PrintChoices
from cardgen.problems import counted, error_in_file

STARTERS = Path(__file__).with_name("starters")


def show_command(run: CommandRun) -> list[Path]:
    """A party as it was understood, in any format that can be written."""
    party = run.read_party()
    options_for(party, PrintChoices(), run.report)
    run.stop_if_wrong()
    run.tell_warnings()
    party = _as_much_as_asked(party, run.given.get("who", ()), run.given.get("for_players", False))
    party_format = FORMATS[run.given["form"]]
    show_result(WRITERS[party_format.name](party))
    if party.handouts and not party_format.holds_handouts:
        say(f"This form leaves out {counted(len(party.handouts), 'handout')}; --as yaml has everything.")
    return []


def _as_much_as_asked(party: Party, who: Sequence[str], for_players: bool) -> Party:
    chosen = choose_by_name(party, who)
    if not for_players:
        return only_chosen(party, chosen) if who else party
    if not who:
        chosen = Chosen(chosen.seats)  # a handout is the referee's until it is handed out
    return party_for_players(party, chosen, keeps_goal_and_bonds=bool(who) and len(chosen.seats) == 1)


def new_command(run: CommandRun) -> list[Path]:
    """A commented file to start from."""
    kind = run.given["kind"]
    path = Path(run.given.get("file", f"{kind}.yaml"))
    if kind == "party" and path.suffix.lower() == ".csv":
        content = codecs.BOM_UTF8 + (STARTERS / "party.csv").read_bytes()  # or Excel guesses another encoding
    elif path.suffix.lower() in YAML_ENDINGS:
        content = (STARTERS / f"{kind}.yaml").read_bytes()
    else:
        raise error_in_file(path, "the file must end in .yaml" + (" or .csv" if kind == "party" else ""))
    run.refuse_other_content(path, content)
    save_files({path: content})
    use = "print" if kind == "party" else f"roll --{kind}"
    say(f"Wrote {path}. Edit it, then try: cardgen {use} {shlex.quote(str(path))}")
    return [path]
