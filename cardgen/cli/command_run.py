"""One run of a command: what it was given, what it has read, and how it saves what it made."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cardgen.cli.messages import tell_problems
from cardgen.core.arguments import GAME_ARGUMENTS, party_of_nobody, print_choices_from, sections_from
from cardgen.disk import Disk, save_files
from cardgen.formats.print_options.choices import PRINT_KEYS
from cardgen.model.party import Party
from cardgen.party_input import STANDARD_INPUT, read_party_file_or_input
from cardgen.printable.options import PrintChoices
from cardgen.problems import CardgenError, Report, error_in_file
from cardgen.reading.node import Source

PDF_START = b"%PDF"
OUR_PDF_MARK = b"/Creator (cardgen)"


class CommandRun:
    """What every job is handed."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.given = given  # the arguments and flags that were typed, by their names with underscores
        self.disk = Disk()
        self.report = Report()
        self.caller = Source(self.report, self.disk)

    def arguments_among(self, names: Iterable[str]) -> dict[str, object]:
        """Those of these arguments that were given."""
        return {name: self.given[name] for name in names if name in self.given}

    def output_or(self, default: str | Path) -> Path:
        """Where to write."""
        return Path(self.given.get("output", default))

    def read_party(self) -> Party:
        """The party that was named; or without one, a party of nobody under the given rules."""
        game_arguments = self.arguments_among(GAME_ARGUMENTS)
        if "party" not in self.given:
            return party_of_nobody(game_arguments, self.caller)
        if self.given["party"] == STANDARD_INPUT and self.given.get("watch"):
            raise CardgenError("`watch` needs a party in a file")
        overrides = sections_from(game_arguments, self.caller)
        return read_party_file_or_input(Path(self.given["party"]), overrides, self.caller)

    def print_choices(self) -> PrintChoices:
        """The print options among the flags."""
        return print_choices_from(self.arguments_among(PRINT_KEYS), self.caller)

    def stop_if_wrong(self) -> None:
        """Raise the errors so far, and under --strict the warnings too."""
        self.report.stop_if_wrong(strict=self.given.get("strict", False))

    def tell_warnings(self) -> None:
        """Write the warnings so far, and forget them."""
        tell_problems(self.report.warnings, prefix="warning: ")
        self.report.warnings.clear()

    def save_results(self, outputs: Mapping[Path, bytes], party_files: Mapping[Path, bytes] = {}) -> None:
        """Write all of the files or none. Only a party file may be one that this run has read."""
        self.stop_if_wrong()
        self.disk.refuse_inputs_as_outputs(outputs)
        for path in outputs:
            self._refuse_anothers_pdf(path)
        save_files({**outputs, **party_files})
        self.tell_warnings()

    def refuse_other_content(self, path: Path, content: bytes) -> None:
        """Stop, unless forced, where a file already holds something else."""
        if not self.given.get("force") and _content_of(path) not in (b"", content):
            raise error_in_file(
                path, "is already there, with other content; choose another name, or use `force`"
            )

    def _refuse_anothers_pdf(self, path: Path) -> None:
        """An adventure's own PDF often shares its stem with the party file."""
        content = _content_of(path)
        if content.startswith(PDF_START) and OUR_PDF_MARK not in content and not self.given.get("force"):
            advice = "choose another name with -o, or use `force`"
            raise error_in_file(path, f"is a PDF that cardgen did not make; {advice}")


def _content_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
