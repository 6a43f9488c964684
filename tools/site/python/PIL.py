"""A stand-in for Pillow, which has no build for the browser.

It exists only because ReportLab imports `PIL.Image`, and pypdf reads `PIL.__version__`. Any use of it fails.
"""

from typing import NoReturn

__version__ = "0"


class _Absent:
    def __getattr__(self, name: str) -> NoReturn:
        raise RuntimeError(f"PIL.Image.{name} was used, but there is no Pillow in the browser")


Image = _Absent()
