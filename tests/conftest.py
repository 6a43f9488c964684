import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import Phase, settings

from cardgen.cli.commands import main

# No shrinking: it can take minutes, and a failure is repeatable as it stands.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, phases=[Phase.generate])
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CARDGEN_PAPER", raising=False)


@pytest.fixture
def run():
    """Run a command that must succeed."""

    def run(command, *more, stdin=None, fails=False):
        result = CliRunner().invoke(
            main, [*shlex.split(command), *map(str, more)], stdin, catch_exceptions=False
        )
        assert (result.exit_code != 0) == fails, result.output
        return result

    return run


@pytest.fixture
def refusal(run):
    """The message of a command that must fail."""
    return lambda command, *more: run(command, *more, fails=True).stderr


@pytest.fixture
def write():
    def write(name, text):
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    return write


@pytest.fixture
def read(run, write):
    """The characters that a text gives, and the warnings."""

    def read(text, name="p.yaml", flags=""):
        result = run(f"show {write(name, text)} --as json {flags}")
        return json.loads(result.stdout)["characters"], result.stderr

    return read
