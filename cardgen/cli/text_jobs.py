"""The commands that only give text: show, new and list."""

import shlex
from collections.abc import Mapping
from pathlib import Path

from cardgen.cli.command_run import CommandRun
from cardgen.cli.messages import say, show_result
from cardgen.core.print_party import options_for
from cardgen.disk import save_files
from cardgen.formats.party_formats import WRITERS, YAML_ENDINGS
from cardgen.formats.print_options.stocks import STOCKS
from cardgen.formats.print_options.themes import THEMES
from cardgen.formats.rules import RULES
from cardgen.model.wishes import EDITIONS
from cardgen.printable.options import PrintChoices
from cardgen.printable.paper import CARD_SIZES
from cardgen.problems import error_in_file
from cardgen.reading.extends import Library
from cardgen.rolling.careers.services import Service, load_edition
from cardgen.settings.reader import SETTINGS

STARTERS = Path(__file__).with_name("starters")
LISTED_NAME_WIDTH = 19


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


def list_command(run: CommandRun) -> list[Path]:
    """The built-ins, each with a few words."""
    groups = {
        "Rules": _descriptions_in(RULES),
        "Settings": _descriptions_in(SETTINGS),
        "Services": {
            name: _describe_service(one) for name, one in load_edition(EDITIONS[0]).services.items()
        },
        "Themes": _descriptions_in(THEMES),
        "Sizes": {name: size.in_words() for name, size in CARD_SIZES.items()},
        "Stocks": _descriptions_in(STOCKS),
    }
    show_result("\n".join(_listing_of(title, entries) for title, entries in groups.items()))
    return []


def _descriptions_in(library: Library) -> dict[str, str]:
    return {name: library.built_in_data(name)["description"] for name in library.names()}


def _describe_service(service: Service) -> str:
    if not service.ranks:
        return "No ranks, and no pension"
    return f"Ranks from {service.ranks[0]} to {service.ranks[-1]}"


def _listing_of(title: str, entries: Mapping[str, str]) -> str:
    lines = [f"  {name:<{LISTED_NAME_WIDTH}}{description}\n" for name, description in entries.items()]
    return f"{title}\n" + "".join(lines)
