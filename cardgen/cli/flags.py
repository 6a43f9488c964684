"""The options, in the groups that `--help` shows. Values stay text: the readers of files check them too."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


class Flag(click.Option):
    """An option with a group in the help. The words in backticks in its help are offered to the shell."""

    def __init__(self, names: list[str], group: str, help: str = "", **kwargs: Any) -> None:
        super().__init__(names, help=help.replace("`", ""), **kwargs)
        self.group = group
        self.suggestions = help.split("`")[1::2]

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        words = [CompletionItem(word) for word in self.suggestions if word.startswith(incomplete)]
        return words or [CompletionItem(incomplete, type="file")]


class PartsFlag(Flag):
    """Its words are the declared parts. They are imported only when asked for, so that --help stays quick."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        from cardgen.rules.content.parts import PARTS
        from cardgen.words.language import IN_ENGLISH

        self.help = f"Any of {IN_ENGLISH.listed(list(PARTS))}, or all (default: cards,sheet)."
        return super().get_help_record(ctx)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from cardgen.rules.content.parts import ALL_PARTS, PARTS

        self.suggestions = [*PARTS, ALL_PARTS]
        return super().shell_complete(ctx, incomplete)


class GroupedHelpCommand(click.Command):
    """A command whose help shows its options under headings."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        for option in self.get_params(ctx):
            record = option.get_help_record(ctx) if isinstance(option, click.Option) else None
            if record:
                groups.setdefault(getattr(option, "group", "This run"), []).append(record)
        for title, records in groups.items():
            with formatter.section(title):
                formatter.write_dl(records, col_max=24)


def flag(group: str, usage: str, help: str, **kwargs: Any) -> Callable[[Any], Any]:
    """`usage` is its names, and then any value that it takes, as in "-o --output FILE"."""
    *names, last = usage.split()
    if last.startswith("-"):
        return click.option(*names, last, cls=Flag, group=group, help=help, is_flag=True, default=None)
    return click.option(*names, cls=Flag, group=group, help=help, metavar=last, **kwargs)


def together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    """Several options as one decorator, in this order."""

    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


of_game, of_rolling, of_paper = partial(flag, "The game"), partial(flag, "Rolling"), partial(flag, "Paper")
of_parts, of_look, of_run = (partial(flag, heading) for heading in ("What to print", "The look", "This run"))

LANGUAGE = of_game("--language CODE", "Of the paper and of rolls: `en` (default), `de`, `fr` or `es`.")
RULES_AND_SETTING = together(
    of_game("--rules NAME|FILE", "`classic` (default), `cepheus`, `roll-under`, `saves`, or house rules."),
    of_game(
        "--setting NAME|FILE", "`space` (default), `fantasy`, `modern`, `cyberpunk`, `anywhere`, or your own."
    ),
    LANGUAGE,
)
GAME = together(RULES_AND_SETTING, of_game("--title TEXT", "The game's title, for the cards and the sheet."))
SEED = of_rolling("--seed N", "Repeat a roll exactly.")
ROLL = together(
    SEED,
    of_rolling("--method NAME", "`quick` (default), `array` or `career`."),
    of_rolling("--profession NAME", "For everyone; with several, they take turns.", multiple=True),
    of_rolling("--skill SKILL", "For everyone, such as Rifle-1. Repeatable.", multiple=True),
    of_rolling("--need SKILLS", "For someone in the party, such as Pilot,Medical-2.", multiple=True),
    of_rolling("--fair", "Keep characteristic totals within 4 of each other."),
    of_rolling(
        "--service NAMES", "Any of `navy`, `marines`, `army`, `scouts`, `merchants`, `other`.", multiple=True
    ),
    of_rolling("--terms N|N-M", "Careers of so many terms, such as 3 or 2-5."),
    of_rolling("--edition YEAR", "The career tables: `1981` (default) or `1977`."),
    of_rolling("--equip/--no-equip", "Veterans buy gear with their cash (default), or keep it all."),
    of_rolling("--bonds", "Give each character a private goal, and bonds with two others."),
    of_rolling("--npcs N", "Also roll so many foes and patrons."),
    of_rolling("--beasts N", "Also roll so many beasts or monsters."),
    of_rolling(
        "--like PARTY", "The same game as this party, with new characters. Repeatable.", multiple=True
    ),
    of_rolling("--add PARTY", "Add the characters to this party file."),
)
PAPER = together(
    of_paper("--paper NAME", "`letter` (default), `a4`, or `card` for a page to each card."),
    of_paper("--size SIZE", "`3x5` (default), `4x6`, `a7`, `a6`, `poker`, or such as 90x140mm."),
    of_paper("--stock NAME|FILE", "Perforated sheets, such as avery-5388; see 'cardgen list'."),
    of_paper("--backs HOW", "`none` (default), `fold`, `long-edge` or `short-edge`."),
    of_paper("--back-offset X,Y", "Move the backs right and down, in mm; see 'cardgen calibrate'."),
)
OUTPUT = of_run("-o --output FILE", "Where to write: a .pdf, or .png for pictures of the pages.")
STRICT = of_run("--strict", "Treat warnings as errors.")
FORCE = of_run("--force", "Overwrite a party file, or a PDF that cardgen did not make.")
OVERWRITE = of_run("--force", "Overwrite the file if it is there.")
OPEN = of_run("--open", "Open the result.")
WHO = of_parts("--who NAME", "Only this character, or this handout. Repeatable.", multiple=True)
PRINT = together(
    PAPER,
    of_paper("--marks KIND", "Where to cut: `crop` (default), `lines` or `none`."),
    of_paper("--sheet-paper NAME", "With --paper card, for all but the cards: `letter` or `a4`."),
    of_paper("--skip N", "Leave the first N places of the first sheet empty, for part-used stock."),
    click.option("--parts", cls=PartsFlag, group="What to print", metavar="PARTS"),
    WHO,
    of_parts("--split/--no-split", "Write a PDF for each player, and one for the referee."),
    of_parts("--copies N", "Of each character's card."),
    of_parts("--blanks N", "Spare cards to fill in by hand."),
    of_parts("--attach/--no-attach", "Carry the party, secrets and all, inside the PDF."),
    of_parts("--append FILE", "Add a PDF of your own at the end. Repeatable.", multiple=True),
    of_look("--theme NAME|FILE", "`paper` (default), `little-black-book`, `mono`, `large-print`."),
    of_look("--emblems/--no-emblems", "Head each card with an emblem (default), or plainly."),
    of_look("--landscape/--no-landscape", "Turn the referee's sheet."),
    of_look("--font FILE", "An extra .ttf font, tried for letters that print as boxes."),
    OUTPUT,
    of_run("--watch", "Print again whenever a file that was read is saved."),
    OPEN,
    STRICT,
    FORCE,
)
