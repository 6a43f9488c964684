"""The commands that only give text: show and new."""

import shlex
from pathlib import Path

from cardgen.cli.command_run import CommandRun
from cardgen.cli.messages import say, show_result
from cardgen.core.print_party import options_for
from cardgen.disk import save_files
from cardgen.formats.party_formats import WRITERS, YAML_ENDINGS
from cardgen.printable.options import PrintChoices
from cardgen.problems import error_in_file

STARTERS = Path(__file__).with_name("starters")


def show_command(run: CommandRun) -> list[Path]:
    """A party as it was understood, in any format that can be written."""
    party = run.read_party()
    options_for(party, PrintChoices(), run.report)
    run.stop_if_wrong()
    run.tell_warnings()
    show_result(WRITERS[run.given["form"]](party))
    return []


def new_command(run: CommandRun) -> list[Path]:
    """A commented file to start from."""
    kind = run.given["kind"]
    path = Path(run.given.get("file", f"{kind}.yaml"))
    if path.suffix.lower() not in YAML_ENDINGS:
        raise error_in_file(path, "the file must end in .yaml")
    content = (STARTERS / f"{kind}.yaml").read_bytes()
    run.refuse_other_content(path, content)
    save_files({path: content})
    use = "print" if kind == "party" else f"roll --{kind}"
    say(f"Wrote {path}. Edit it, then try: cardgen {use} {shlex.quote(str(path))}")
    return [path]
