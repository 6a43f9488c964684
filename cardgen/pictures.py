"""Portraits: a PNG or JPEG file, or the `data:` address that stands for one inside a PDF."""

from __future__ import annotations

import base64
import io
import threading
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen import limits
from cardgen.problems import error_in_file
from cardgen.reading.files import Files

if TYPE_CHECKING:
    from PIL.Image import Image

DATA_ADDRESS = "data:image/jpeg;base64,"
MOST_PIXELS_ACROSS = 1650  # 300 dpi across a 4×6 card
PIXELS_ACROSS_A_PORTRAIT = 700
JPEG_QUALITY = 88
_WARNING_FILTERS_LOCK = threading.Lock()  # Python keeps one list of filters for all threads


def is_data_address(address: str) -> bool:
    """Whether the picture itself is in the address, rather than in a file."""
    return address.startswith(DATA_ADDRESS)


def open_picture(address: str, files: Files) -> Image:
    """The picture upright, on white, and no larger than print needs."""
    if is_data_address(address):
        return _decode_picture(address, "in the PDF")
    return _decode_picture(files.read_bytes(Path(address)), address)


def as_data_address(address: str, files: Files, key: str) -> str:
    """An address that needs no file, for the picture under this key."""
    if is_data_address(address):
        return address
    picture = open_picture(address, files).copy()
    if key == "portrait":
        picture.thumbnail((PIXELS_ACROSS_A_PORTRAIT, PIXELS_ACROSS_A_PORTRAIT))
    return DATA_ADDRESS + base64.b64encode(as_jpeg(picture)).decode()


def as_jpeg(picture: Image) -> bytes:
    """The content of a JPEG file."""
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=JPEG_QUALITY)
    return file.getvalue()


@lru_cache(maxsize=8)
def _decode_picture(content: bytes | str, name: str) -> Image:
    from PIL import Image

    try:
        if isinstance(content, str):
            content = base64.b64decode(content.removeprefix(DATA_ADDRESS))
        with _WARNING_FILTERS_LOCK, warnings.catch_warnings(action="ignore"):
            picture = _upright_in_colour(content)
    except Image.DecompressionBombError:
        raise error_in_file(name, "too_many_pixels", millions=limits.PIXELS // 10**6) from None
    except (OSError, ValueError, SyntaxError):
        raise error_in_file(name, "not_a_picture") from None
    picture.thumbnail((MOST_PIXELS_ACROSS, MOST_PIXELS_ACROSS))
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _upright_in_colour(content: bytes) -> Image:
    from PIL import ExifTags, Image, ImageOps

    picture: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
    if picture.width * picture.height > limits.PIXELS:
        raise Image.DecompressionBombError
    picture.draft("RGB", (MOST_PIXELS_ACROSS, MOST_PIXELS_ACROSS))
    exif = picture.getexif()
    for tag in set(exif) - {ExifTags.Base.Orientation}:  # Pillow would write them anew, and fail on a bad one
        del exif[tag]
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # 16 bits of grey, which convert() would clip to white
        picture = picture.point(lambda level: level / 256)
    return picture.convert("RGBA")
