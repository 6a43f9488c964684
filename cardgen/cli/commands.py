"""The commands and their help. The work is in the `_jobs` modules."""

import gc
from importlib import import_module
from typing import Any

import click

from cardgen.cli import flags

LISTED_KINDS = (
    *("rules", "settings", "services", "themes", "sizes", "stocks", "languages"),
    *("professions", "skills", "weapons", "armour", "emblems"),
)
OBJECTS_BETWEEN_COLLECTIONS = 100_000
USUAL_PORT = 7747  # always the same, since a browser keeps a party for each port
PARTY = click.argument("party", type=click.Path(readable=False))
PARTY_IF_ANY = click.argument("party", type=click.Path(readable=False), required=False)
PORTS = click.IntRange(0, 65535)


def examples(*lines: str) -> str:
    """The end of a command's help. The backspace keeps click from rewrapping it."""
    return "\b\nExamples:\n" + "\n".join(f"  cardgen {line}" for line in lines)


class Commands(click.Group):
    """Lists the commands in the order that they are written."""

    command_class = flags.GroupedHelpCommand

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        "web", "roll", "print party.yaml --backs fold", "blank 6 --setting fantasy --paper a4", "roll --help"
    ),
)
@click.version_option(package_name="traveller-cardgen")
def main() -> None:
    """Index cards and a one-page throw reference for Classic Traveller and its light descendants."""


def run_job_in(module: str, job: str, given: dict[str, Any]) -> None:
    """Import a job only now, so that --help stays quick."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # imports and decks make many small objects and few cycles
    from cardgen.cli.running import run_job

    run_job(getattr(import_module(f"cardgen.cli.{module}"), job), given)


@main.command(
    epilog=examples(
        "roll 8 --profession Marine --skill Rifle-1 --fair",
        "roll 4 --method career --terms 2-5 --need Pilot,Engineering,Medical-2",
        "roll 1 --add party.yaml",
        "roll --like saturday.yaml -o sunday.pdf",
    )
)
@click.argument("count", metavar="[N]", required=False, type=int)
@flags.GAME
@flags.ROLL
@flags.PRINT
def roll(**given: Any) -> None:
    """Roll N characters, and write their PDF and party file.

    N is 6 if left out, or with --like as many as that party has.
    With -o ending in .yaml, only the party file is written.
    """
    run_job_in("roll_jobs", "roll_command", given)


@main.command(epilog=examples("web", "web party.yaml"))
@PARTY_IF_ANY
@flags.of_run("--port N", f"Default: {USUAL_PORT}. With 0, any that is free.", type=PORTS, default=USUAL_PORT)
@flags.of_run("--no-open", "Only print the address; do not open a browser.")
def web(**given: Any) -> None:
    """Roll, edit and print a party in your browser.

    The party is kept in the browser. PARTY is only read, and never changed.
    """
    run_job_in("web_jobs", "web_command", given)


@main.command(
    "print", epilog=examples("print party.yaml --parts cards,sheet,tents", "print party.yaml --who Ann")
)
@PARTY
@flags.GAME
@flags.PRINT
def print_party(**given: Any) -> None:
    """Print a party's cards and the referee's sheet.

    PARTY is YAML, JSON, CSV, text, Markdown, HTML, .xlsx, .docx or a PDF. Give - to pipe it in.
    """
    run_job_in("print_jobs", "print_command", given)


@main.command(epilog=examples("sheet --rules saves --landscape", "sheet party.yaml"))
@PARTY_IF_ANY
@flags.GAME
@flags.PRINT
def sheet(**given: Any) -> None:
    """Print the throw reference alone, or with a party's roster."""
    run_job_in("print_jobs", "sheet_command", given)


@main.command(
    epilog=examples("blank 6 --setting fantasy --paper a4", "blank 8 --profession Marine --skill Rifle-1")
)
@click.argument("count", metavar="[N]", default=6, type=int)
@flags.GAME
@flags.of_game("--method NAME", "How scores are found: `array`, or `quick` to throw them.")
@flags.of_game("--profession NAME", "Already written in; with several, they take turns.", multiple=True)
@flags.of_game("--skill SKILL", "Already written in, such as Rifle-1. Repeatable.", multiple=True)
@flags.PRINT
def blank(**given: Any) -> None:
    """Print N cards to fill in by hand, and the sheet."""
    run_job_in("print_jobs", "blank_command", given)


@main.command(
    epilog=examples("show crew.txt", "show crew.txt -o crew.yaml", "show crew.yaml --who Ann --for-players")
)
@PARTY
@flags.GAME
@click.option("--as", "form", type=click.Choice(["text", "yaml", "json", "csv"]), help="Default: text.")
@flags.of_run("-o --output FILE", "Write a file, in the format of its ending: .yaml, .json, .csv or .txt.")
@flags.WHO
@flags.of_parts("--for-players", "Leave out secrets, NPCs, and others' goals and bonds.")
@flags.STRICT
@flags.OVERWRITE
def show(**given: Any) -> None:
    """Check a party and show what was understood, or convert it."""
    run_job_in("text_jobs", "show_command", given)


@main.command(epilog=examples('reroll party.yaml "Ann Lee"'))
@PARTY
@click.argument("name")
@flags.SEED
@flags.STRICT
def reroll(**given: Any) -> None:
    """Replace one character in a party file.

    The party's recorded wishes still hold, and the rest of the file stays as it is. The file as it was is
    kept beside it, with .bak added to its name.
    """
    run_job_in("roll_jobs", "reroll_command", given)


@main.command(epilog=examples("new party", "new party crew.csv", "new rules my-table.yaml"))
@click.argument("kind", type=click.Choice(["party", "rules", "setting", "theme"]))
@click.argument("file", type=click.Path(readable=False), required=False)
@flags.OVERWRITE
def new(**given: Any) -> None:
    """Write a commented file, or a spreadsheet, to start from."""
    run_job_in("text_jobs", "new_command", given)


@main.command("list", epilog=examples("list", "list professions --setting fantasy", "list emblems"))
@click.argument(
    "kind", metavar="[KIND]", type=click.Choice(LISTED_KINDS, case_sensitive=False), required=False
)
@flags.RULES_AND_SETTING
def list_built_ins(**given: Any) -> None:
    """List the built-in rules, settings, themes, stocks and more.

    KIND is rules, settings, services, themes, sizes, stocks, languages, professions, skills, weapons,
    armour or emblems.
    """
    run_job_in("list_jobs", "list_command", given)


@main.command(
    epilog=examples("calibrate --backs short-edge", "calibrate --stock avery-5388 --back-offset 1,-0.5")
)
@flags.LANGUAGE
@flags.PAPER
@flags.OUTPUT
@flags.OPEN
@flags.FORCE
def calibrate(**given: Any) -> None:
    """Print a test page for your printer's scale and back offset.

    Give the same paper options as for your cards. Here --backs is long-edge if left out.
    """
    run_job_in("print_jobs", "calibrate_command", given)
