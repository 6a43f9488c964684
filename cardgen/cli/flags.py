"""The options, in the groups that `--help` shows. Values stay text: the readers of files check them too."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


class Flag(click.Option):
    def __init__(self, *args: Any, group: str, suggestions: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.group = group
        self.suggestions = suggestions.split()

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        words = [CompletionItem(word) for word in self.suggestions if word.startswith(incomplete)]
        return words or [CompletionItem(incomplete, type="file")]


class PartsFlag(Flag):
    """Its words are the declared parts. They are imported only when asked for, so that --help stays quick."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        from cardgen.content.parts import PARTS
        from cardgen.typed_text import join_with_and

        self.help = f"Any of {join_with_and(list(PARTS))}, or all (default: cards,sheet)."
        return super().get_help_record(ctx)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from cardgen.content.parts import ALL_PARTS, PARTS

        self.suggestions = [*PARTS, ALL_PARTS]
        return super().shell_complete(ctx, incomplete)


class GroupedHelpCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        for option in self.get_params(ctx):
            record = option.get_help_record(ctx) if isinstance(option, click.Option) else None
            if record:
                groups.setdefault(getattr(option, "group", "This run"), []).append(record)
        for title, records in groups.items():
            with formatter.section(title):
                formatter.write_dl(records, col_max=24)


def flag(
    group: str, names: str, metavar: str, help: str, suggestions: str = "", **kwargs: Any
) -> Callable[[F], F]:
    """One option. With no metavar it is a switch."""
    if metavar:
        kwargs.update(metavar=metavar)
    else:
        kwargs.update(is_flag=True, default=None)
    return click.option(*names.split(), cls=Flag, group=group, help=help, suggestions=suggestions, **kwargs)


def together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


RULES_AND_SETTING = together(
    flag(
        "The game",
        "--rules",
        "NAME|FILE",
        "classic (default), roll-under, saves, or house rules.",
        "classic roll-under saves",
    ),
    flag(
        "The game",
        "--setting",
        "NAME|FILE",
        "space (default), fantasy, modern, cyberpunk, or your own.",
        "space fantasy modern cyberpunk",
    ),
)
GAME = together(
    RULES_AND_SETTING,
    flag("The game", "--title", "TEXT", "The game's title, for the cards and the sheet."),
)
SEED = flag("Rolling", "--seed", "N", "Repeat a roll exactly.")
ROLL = together(
    SEED,
    flag("Rolling", "--method", "NAME", "quick (default), array or career.", "quick array career"),
    flag("Rolling", "--profession", "NAME", "For everyone; with several, they take turns.", multiple=True),
    flag("Rolling", "--skill", "SKILL", "For everyone, such as Rifle-1. Repeatable.", multiple=True),
    flag("Rolling", "--need", "SKILLS", "For someone in the party, such as Pilot,Medical-2.", multiple=True),
    flag("Rolling", "--fair", "", "Keep characteristic totals within 4 of each other."),
    flag(
        "Rolling",
        "--service",
        "NAMES",
        "Careers in these services, such as navy,scouts.",
        "navy marines army scouts merchants other",
        multiple=True,
    ),
    flag("Rolling", "--terms", "N|N-M", "Careers of so many terms, such as 3 or 2-5."),
    flag("Rolling", "--edition", "YEAR", "The career tables: 1981 (default) or 1977.", "1981 1977"),
    flag("Rolling", "--equip/--no-equip", "", "Veterans buy gear with their cash (default), or keep it all."),
    flag("Rolling", "--bonds", "", "Give each character a private goal, and bonds with two others."),
    flag("Rolling", "--npcs", "N", "Also roll so many foes and patrons."),
    flag("Rolling", "--beasts", "N", "Also roll so many beasts or monsters."),
    flag("Rolling", "--add", "PARTY", "Add the characters to this party file."),
)
PAPER = together(
    flag(
        "Paper", "--paper", "NAME", "letter (default), a4, or card for a page to each card.", "letter a4 card"
    ),
    flag(
        "Paper",
        "--size",
        "SIZE",
        "3x5 (default), 4x6, a7, a6, poker, or such as 90x140mm.",
        "3x5 4x6 a7 a6 poker",
    ),
    flag("Paper", "--stock", "NAME|FILE", "Perforated sheets, such as avery-5388; see 'cardgen list'."),
    flag(
        "Paper",
        "--backs",
        "HOW",
        "none (default), fold, long-edge or short-edge.",
        "none fold long-edge short-edge",
    ),
    flag("Paper", "--back-offset", "X,Y", "Move the backs right and down, in mm; see 'cardgen calibrate'."),
)
OUTPUT = flag("This run", "-o --output", "FILE", "Where to write: a .pdf, or .png for pictures of the pages.")
STRICT = flag("This run", "--strict", "", "Treat warnings as errors.")
FORCE = flag("This run", "--force", "", "Overwrite a party file, or a PDF that cardgen did not make.")
OPEN = flag("This run", "--open", "", "Open the result.")
WHO = flag(
    "What to print", "--who", "NAME", "Only this character, or this handout. Repeatable.", multiple=True
)
PRINT = together(
    PAPER,
    flag("Paper", "--marks", "KIND", "Where to cut: crop (default), lines or none.", "crop lines none"),
    flag(
        "Paper",
        "--sheet-paper",
        "NAME",
        "With --paper card, for all but the cards: letter or a4.",
        "letter a4",
    ),
    flag("Paper", "--skip", "N", "Leave the first N places of the first sheet empty, for part-used stock."),
    click.option("--parts", cls=PartsFlag, group="What to print", metavar="PARTS"),
    WHO,
    flag("What to print", "--split/--no-split", "", "Write a PDF for each player, and one for the referee."),
    flag("What to print", "--copies", "N", "Of each character's card."),
    flag("What to print", "--blanks", "N", "Spare cards to fill in by hand."),
    flag("What to print", "--attach/--no-attach", "", "Carry the party, secrets and all, inside the PDF."),
    flag("What to print", "--append", "FILE", "Add a PDF of your own at the end. Repeatable.", multiple=True),
    flag(
        "The look",
        "--theme",
        "NAME|FILE",
        "paper (default), little-black-book, mono, large-print.",
        "paper little-black-book mono large-print",
    ),
    flag("The look", "--emblems/--no-emblems", "", "Head each card with an emblem (default), or plainly."),
    flag("The look", "--landscape/--no-landscape", "", "Turn the referee's sheet."),
    flag("The look", "--font", "FILE", "An extra .ttf font, tried for letters that print as boxes."),
    OUTPUT,
    flag("This run", "--watch", "", "Print again whenever a file that was read is saved."),
    OPEN,
    STRICT,
    FORCE,
)
