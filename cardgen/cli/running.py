"""What surrounds every job: messages, exit codes, progress, --open and --watch."""

import atexit
import gc
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.cli.messages import say, tell_problems
from cardgen.disk import Disk
from cardgen.problems import CardgenError, Report
from cardgen.reading.node import Source

T = TypeVar("T")
Given = dict[str, Any]
Job = Callable[[Given, Source], Sequence[Path]]

LONG_RUN = 500
POLL_SECONDS = 0.3


def tell_warnings(report: Report) -> None:
    tell_problems(report.warnings, "warning: ")
    report.warnings.clear()


def progress(items: Sequence[T]) -> Iterator[T]:
    quiet = len(items) < LONG_RUN or not sys.stderr.isatty()
    with click.progressbar(items, label="Cards", file=sys.stderr, hidden=quiet, update_min_steps=25) as bar:
        yield from bar


def _attempt(job: Job, given: Given, caller: Source) -> Sequence[Path] | None:
    report = caller.report
    try:
        return job(dict(given), caller)
    except CardgenError as error:
        report.warnings = [warning for warning in report.warnings if warning not in error.details]
        tell_warnings(report)
        tell_problems([*report.errors, *error.details])
        return None


def run(job: Job, given: Given) -> None:
    gc.set_threshold(100_000)  # a deck makes many small objects and few cycles
    atexit.register(gc.freeze)  # and collecting them on the way out would take a fifth of the run
    watch, show = given.pop("watch", False), given.pop("open", False)
    while True:
        disk, began = Disk(), time.time_ns()
        written = _attempt(job, given | ({"watching": True} if watch else {}), Source(files=disk))
        if written and show:
            show = False
            if click.launch(str(written[0])):
                say(f"warning: found no program to open {written[0]}")
        if not watch or not disk.inputs:
            sys.exit(written is None)
        say("Watching for changes; press Ctrl-C to stop.")
        try:
            _wait_for_change(disk.inputs, began)
        except KeyboardInterrupt:
            return


def _wait_for_change(paths: Iterable[Path], began: int) -> None:
    def stamps() -> list[int]:
        return [path.stat().st_mtime_ns if path.exists() else 0 for path in paths]

    before = stamps()
    saved_meanwhile = any(began < stamp <= time.time_ns() for stamp in before)
    while not saved_meanwhile and stamps() == before:
        time.sleep(POLL_SECONDS)
    time.sleep(POLL_SECONDS)  # an editor may save in several steps
