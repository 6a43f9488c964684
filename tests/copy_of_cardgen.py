"""A copy of the program, for a test to change."""

import os
import shutil
import subprocess
import sys
import sysconfig

from paper_checks import ROOT


class CopyOfCardgen:
    def __init__(self, folder):
        self.package = shutil.copytree(ROOT / "cardgen", folder.resolve() / "cardgen")
        for data in ("layouts", "fonts", "emblems", "languages"):
            shutil.copytree(ROOT / data, self.package / data)
        folders = [str(self.package.parent), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
        self.environment = os.environ | {"PYTHONPATH": os.pathsep.join(folders)}
        self.python = [sys.executable, "-S"]  # without `site`, the editable install is out of sight

    def run(self, *arguments):
        command = [*self.python, "-m", "cardgen", *arguments]
        result = subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stderr
        return result
