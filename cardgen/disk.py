"""Reading a file, and writing files whole or not at all."""

import io
import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from cardgen import limits
from cardgen.problems import CardgenError, Report


def read_bytes(path: Path, report: Report) -> bytes:
    report.inputs.add(path)
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except FileNotFoundError:
        raise CardgenError(f"{path}: there is no such file; check the name and the folder") from None
    except OSError as error:
        raise CardgenError(f"{path}: cannot be read ({error.strerror})") from None


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        raise CardgenError(f"{name}: is larger than the limit of {limits.FILE_BYTES // 10**6} MB")
    return data


def decode(data: bytes, name: str) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CardgenError(
            f'{name}:{line}: is not UTF-8 text; save it again as UTF-8 (in a spreadsheet, "CSV UTF-8")'
        ) from None
    if "\0" in text:
        raise CardgenError(f"{name}: is not plain text; save it again as UTF-8")
    return text


def lines_of(text: str) -> list[str]:
    """Lines as an editor counts them."""
    return io.StringIO(text, newline=None).read().split("\n")


def save(files: Mapping[Path, bytes]) -> None:
    """Draft every file beside its target before any takes its place."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if path.is_dir():
                raise CardgenError(f"{path}: is a folder; give a file name")
            drafts[path] = path.resolve().with_name(f".cardgen-{os.getpid()}-{len(drafts)}.tmp")
            try:
                drafts[path].write_bytes(data)
            except OSError as error:
                raise CardgenError(
                    f"{path}: cannot write in the folder {path.parent.resolve()} ({error.strerror}); "
                    "choose another with -o"
                ) from None
        for path, draft in drafts.items():
            try:
                if path.exists():
                    shutil.copymode(path, draft)
                os.replace(draft, path.resolve())
            except OSError as error:
                raise CardgenError(
                    f"{path}: cannot be replaced ({error.strerror}); if a viewer has it open, close it"
                ) from None
    finally:
        for draft in filter(os.path.exists, drafts.values()):
            draft.unlink()
