"""Times each feature, as a whole command and as a call in a Python that has already made one like it.

Each run rolls new parties, so nothing can be tuned to them. Give a seed to repeat one. Needs Linux or macOS.
"""

import compileall
import csv
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

import openpyxl
from benchmark_printing import CARDGEN, medians

import cardgen

COUNTS = (6, 200)
RUNS = 3
Job = tuple[str, Callable[[], object]]  # a command, and the call that does the same


def write_inputs(count: int, seed: int) -> cardgen.Party:
    party = cardgen.roll(count, method="career", bonds=True, npcs=4, seed=seed)
    for form, ending in (("yaml", "yaml"), ("json", "json"), ("csv", "csv"), ("text", "txt")):
        Path(f"party.{ending}").write_text(cardgen.dumps(party, form), "utf-8")
    cardgen.render(party, "party.pdf", attach=True)
    blocks = [
        (
            one.name,
            f"{one.upp}, age {one.age}",
            ", ".join(f"{name}-{level}" for name, level in one.skills.items()),
        )
        for one in party.characters
    ]
    Path("party.md").write_text("".join("## {}\n{}\n\n{}\n\n".format(*one) for one in blocks), "utf-8")
    Path("party.html").write_text(
        "".join("<h2>{}</h2><p>{}</p><p>{}</p>".format(*one) for one in blocks), "utf-8"
    )
    workbook = openpyxl.Workbook()
    for row in csv.reader(Path("party.csv").read_text("utf-8").splitlines()):
        workbook.active.append(row)
    workbook.save("party.xlsx")
    return party


def jobs_for(party: cardgen.Party, seed: int) -> dict[str, Job]:
    count = len(party.characters)

    def rolling(method: str) -> Job:
        command = f"roll {count} --method {method} --seed {seed} -o rolled.yaml --force"
        return command, lambda: cardgen.roll(count, method=method, seed=seed)

    def printing(output: str = "out.pdf", **options: str | bool) -> Job:
        flags = [f"--{name}" if value is True else f"--{name} {value}" for name, value in options.items()]
        return f"print party.yaml -o {output} {' '.join(flags)}", lambda: cardgen.render(
            party, output, **options
        )

    def reading(ending: str) -> Job:
        return f"show party.{ending}", lambda: cardgen.load(f"party.{ending}")

    parts = ("cards", "sheet", "tents", "weapons", "fight", "full-page")
    endings = ("yaml", "json", "csv", "txt", "md", "html", "xlsx", "pdf")
    return {
        **{f"Roll, {method}": rolling(method) for method in ("quick", "array", "career")},
        "Roll, `--like`": (
            f"roll --like party.yaml --seed {seed} -o rolled.yaml --force",
            lambda: cardgen.roll(like=party, seed=seed),
        ),
        "`--rules cepheus`": (
            "print party.yaml --rules cepheus -o out.pdf",
            lambda: cardgen.render(cardgen.load("party.yaml", rules="cepheus"), "out.pdf"),
        ),
        **{f"`--parts {part}`": printing(parts=part) for part in parts},
        "`--backs fold`": printing(backs="fold"),
        "`--split`": printing(split=True),
        "`--language de`": printing(parts="cards", language="de"),
        "`--attach`": printing(attach=True),
        "PNG": printing("out.png", backs="fold"),
        **{f"Read `.{ending}`": reading(ending) for ending in endings},
    }


def seconds_for(call: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS + 1):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def main() -> None:
    seed = int(sys.argv[1]) if sys.argv[1:] else random.randrange(10**6)
    compileall.compile_dir(Path(cardgen.__file__).parent, quiet=1)
    cells: dict[str, list[str]] = {}
    for count in COUNTS:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            for name, (command, call) in jobs_for(write_inputs(count, seed), seed).items():
                [(seconds, megabytes)] = medians([[*CARDGEN, *command.split()]], RUNS, folder)
                cells.setdefault(name, []).extend(
                    [f"{seconds:.2f} s, {megabytes:.0f} MB", f"{seconds_for(call):.2f} s"]
                )
    print(f"Seed {seed}")
    print("| Feature |" + "".join(f" {count}, command | {count}, Python |" for count in COUNTS))
    for name, figures in cells.items():
        print(f"| {name} | {' | '.join(figures)} |")


if __name__ == "__main__":
    main()
