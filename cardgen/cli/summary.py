"""The lines that end a run, and the list of built-ins."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from cardgen.printing import stock
from cardgen.printing.options import Options
from cardgen.problems import counted
from cardgen.reading.extends import Library
from cardgen.rolling.careers import services
from cardgen.rolling.party import Rolled
from cardgen.rules import rule_set
from cardgen.settings import reader as setting
from cardgen.typeset import theme


def rolled(result: Rolled) -> str:
    line = f"Rolled {counted(len(result.characters), 'character')} with seed {result.seed}."
    if result.lives:
        line += f" Of {counted(result.lives, 'career')} tried, {result.deaths:,} ended in death."
    return line


def written(files: Sequence[Path], count: Counter[str], beside: Sequence[Path]) -> str:
    names = str(files[0]) + (f" to {files[-1]}" if len(files) > 1 else "")
    parts = [
        count["cards"] and f"{counted(count['cards'], 'card')} on {counted(count['Cards'], 'page')}",
        count["Referee"] and f"{counted(count['Referee'], 'page')} for the referee",
        count["tents"] and f"{counted(count['tents'], 'tent')} on {counted(count['Tents'], 'page')}",
    ]
    line = (
        f"Wrote {names} ({', '.join(part for part in parts if part)})"
        + "".join(f" and {path}" for path in beside)
        + "."
    )
    if count["continued"]:
        line += (
            f" {counted(count['continued'], 'character')} ran to a further card; a larger --size holds more."
        )
    return line


def how_to_print(options: Options, count: Counter[str]) -> str:
    paper = options.paper.capitalize()
    if count["cards"] and options.grid.paper == "card":
        paper = f"{stock.spoken(options.grid.card)} cards" + (
            ", the rest on Letter" if count["Referee"] or count["tents"] else ""
        )
    elif count["cards"] and options.perforated:
        paper += f" (pages 1 to {count['Cards']} on your perforated stock)"
    sides = f"two-sided, flipped on the {options.backs.replace('-', ' ')}" if options.duplex else "one-sided"
    if count["cards"] and options.backs == "fold":
        sides += (
            "; cut out, then fold on the dashes" if options.grid.fold else "; each back follows its front"
        )
    return f"Print at actual size (100%) on {paper}, {sides}."


def built_ins() -> str:
    def described(library: Library) -> dict[str, str]:
        return {name: library.built_in_data(name)["description"] for name in library.names()}

    groups = {
        "Rules": described(rule_set.LIBRARY),
        "Settings": described(setting.LIBRARY),
        "Services": {
            name: f"Ranks from {one.ranks[0]} to {one.ranks[-1]}" if one.ranks else "No ranks, and no pension"
            for name, one in services.edition("1981").services.items()
        },
        "Themes": described(theme.LIBRARY),
        "Sizes": {name: stock.spoken(size) for name, size in stock.SIZES.items()},
        "Stocks": described(stock.LIBRARY),
    }
    return "\n".join(
        f"{title}\n" + "".join(f"  {name:<19}{about}\n" for name, about in entries.items())
        for title, entries in groups.items()
    )
