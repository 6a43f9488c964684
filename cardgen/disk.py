"""The user's disk: reading from it, and writing files whole or not at all."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from cardgen import limits
from cardgen.problems import error_in_file
from cardgen.reading.files import check_size

ANYONE_MAY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
ANYONE_MAY_USE = 0o666


class Disk:
    """The files of one run. It remembers what was read, to watch it and to keep from writing over it."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self.inputs = set(inputs)

    def read_bytes(self, path: Path, most_bytes: int = limits.FILE_BYTES) -> bytes:
        self.inputs.add(path)
        try:
            _refuse_all_but_a_file(path)
            with path.open("rb") as file:
                data = file.read(most_bytes + 1)
        except FileNotFoundError:
            raise error_in_file(path, "no_such_file") from None
        except OSError as error:
            raise error_in_file(path, "unreadable_file", reason=error.strerror) from None
        check_size(data, str(path), most_bytes)
        return data

    def has_file(self, path: Path) -> bool:
        return os.path.isfile(path)

    def has_read(self, path: Path) -> bool:
        return os.path.exists(path) and any(os.path.exists(one) and path.samefile(one) for one in self.inputs)

    def refuse_inputs_as_outputs(self, outputs: Iterable[Path]) -> None:
        for output in outputs:
            if self.has_read(output):
                raise error_in_file(output, "output_is_an_input")


def content_of(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""


def _refuse_all_but_a_file(path: Path) -> None:
    """A pipe would hang the run, and a device would be replaced."""
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        raise error_in_file(path, "folder_for_a_file")
    if not stat.S_ISREG(mode):
        raise error_in_file(path, "pipe_for_a_file")


@contextmanager
def while_unchanged(path: Path, content_read: bytes) -> Iterator[None]:
    """For saving an edit: stop if the file has changed, and meanwhile keep other runs from editing it."""
    import hashlib
    import tempfile

    from filelock import FileLock

    digest = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()
    # Anyone may take the lock, since two users of a machine may edit one file.
    lock = FileLock(Path(tempfile.gettempdir(), f"cardgen-edit-{digest[:16]}.lock"), mode=ANYONE_MAY_USE)
    try:
        held = lock.acquire()
    except OSError as error:
        raise error_in_file(path, "cannot_be_locked", lock=lock.lock_file, reason=error.strerror) from None
    with held:
        if content_of(path) != content_read:
            raise error_in_file(path, "changed_meanwhile")
        yield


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
    try:
        _refuse_all_but_a_file(path)
        if not (path.stat().st_mode & ANYONE_MAY_WRITE and os.access(path, os.W_OK)):
            raise error_in_file(path, "read_only")
    except (FileNotFoundError, NotADirectoryError):
        pass  # writing the draft will say if its folder is at fault
    except OSError as error:
        raise error_in_file(path, "unwritable_file", reason=error.strerror) from None
    # A random name, since other threads and processes may be saving into the same folder.
    return path.resolve().with_name(f".cardgen-{os.urandom(8).hex()}.tmp")


def _write_draft(draft: Path, path: Path, content: bytes) -> None:
    try:
        draft.write_bytes(content)
    except OSError as error:
        raise error_in_file(path, "unwritable_folder", folder=draft.parent, reason=error.strerror) from None


def _put_in_place(draft: Path, path: Path) -> None:
    try:
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path.resolve())
    except OSError as error:
        raise error_in_file(path, "irreplaceable_file", reason=error.strerror) from None
