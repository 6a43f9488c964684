"""The two ways of serving the page, each in a process of its own, for tests and benchmarks."""

import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self


class Server:
    """A command that prints its address, and then serves until it is stopped."""

    def __init__(
        self,
        *command: str,
        python: Sequence[str] = (sys.executable,),
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._process = subprocess.Popen(
            [*python, "-u", "-m", *command],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.process_id = self._process.pid
        self.port = int(re.findall(r"http://127.0.0.1:(\d+)", self._process.stdout.readline())[0])
        self.address = f"http://127.0.0.1:{self.port}/"

    def stop(self) -> None:
        if self._process.returncode is None:
            self._process.terminate()
            self._process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class CardgenWeb(Server):
    def __init__(self, *arguments: str, port: int = 0) -> None:
        super().__init__("cardgen", "web", "--no-open", "--port", str(port), *arguments)


class FileHost(Server):
    """Serves a built site from a sub-folder, with no special headers."""

    def __init__(self, site: Path, port: int = 0) -> None:
        super().__init__("http.server", "--bind", "127.0.0.1", "--directory", str(site.parent), str(port))
        self.address += f"{site.name}/"
