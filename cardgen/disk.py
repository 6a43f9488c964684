"""The user's disk: reading from it, and writing files whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from cardgen import limits
from cardgen.problems import error_in_file
from cardgen.reading.files import check_size


class Disk:
    """The files of one run. It remembers what was read, to watch it and to keep from writing over it."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self.inputs = set(inputs)

    def read_bytes(self, path: Path, most_bytes: int = limits.FILE_BYTES) -> bytes:
        """A file's content, or else a `CardgenError` that names it."""
        self.inputs.add(path)
        try:
            with path.open("rb") as file:
                data = file.read(most_bytes + 1)
        except FileNotFoundError:
            raise error_in_file(path, "there is no such file; check the name and the folder") from None
        except OSError as error:
            raise error_in_file(path, f"cannot be read ({error.strerror})") from None
        check_size(data, str(path), most_bytes)
        return data

    def has_file(self, path: Path) -> bool:
        """Whether there is such a file."""
        return os.path.isfile(path)

    def refuse_inputs_as_outputs(self, outputs: Iterable[Path]) -> None:
        """Stop before a file that this run has read is written over."""
        inputs = [path for path in self.inputs if os.path.exists(path)]
        for output in outputs:
            if os.path.exists(output) and any(output.samefile(path) for path in inputs):
                advice = "choose another `output`"
                raise error_in_file(output, f"is read by this run, so it cannot be its output too; {advice}")


def save_files(files: Mapping[Path, bytes]) -> None:
    """Draft every file beside its target before any takes its place."""
    drafts = {path: _draft_beside(path) for path in files}
    try:
        for path, content in files.items():
            _write_draft(drafts[path], path, content)
        for path, draft in drafts.items():
            _put_in_place(draft, path)
    finally:
        for draft in drafts.values():
            if os.path.exists(draft):
                draft.unlink()


def _draft_beside(path: Path) -> Path:
    if path.is_dir():
        raise error_in_file(path, "is a folder; give a file name")
    # A random name, since other threads and processes may be saving into the same folder.
    return path.resolve().with_name(f".cardgen-{secrets.token_hex(8)}.tmp")


def _write_draft(draft: Path, path: Path, content: bytes) -> None:
    try:
        draft.write_bytes(content)
    except OSError as error:
        problem = f"cannot write in the folder {draft.parent} ({error.strerror})"
        raise error_in_file(path, f"{problem}; choose another `output`") from None


def _put_in_place(draft: Path, path: Path) -> None:
    try:
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path.resolve())
    except OSError as error:
        advice = "if a viewer has it open, close it"
        raise error_in_file(path, f"cannot be replaced ({error.strerror}); {advice}") from None
