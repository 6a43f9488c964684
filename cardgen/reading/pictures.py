"""Portraits: a PNG or JPEG file, or the `data:` address that stands for one inside a PDF."""

import base64
import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen import disk, limits
from cardgen.problems import CardgenError, Mistake, Report
from cardgen.reading import fields
from cardgen.reading.node import Node

if TYPE_CHECKING:
    from PIL.Image import Image

DATA = "data:image/jpeg;base64,"
MOST_PIXELS_ACROSS = 700  # 300 dpi in the largest frame


def read_picture(node: Node) -> str:
    """Check a picture, and say where it is."""
    carried = isinstance(node.value, str) and node.value.startswith(DATA)
    where = str(node.value) if carried else str(fields.read_path(node))
    if not carried:
        node.source.report.inputs.add(Path(where))
    try:
        upright(where)
    except CardgenError as error:
        raise Mistake(str(error)) from None
    return where


def upright(where: str) -> "Image":
    """The picture as it was taken, on white, and no larger than print needs."""
    if where.startswith(DATA):
        return _decode(where, "in the PDF")
    return _decode(disk.read_bytes(Path(where), Report()), where)


@lru_cache(maxsize=8)
def _decode(data: bytes | str, name: str) -> "Image":
    from PIL import Image, ImageOps

    too_large = CardgenError(f"{name}: has more than the limit of {limits.PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            stream = io.BytesIO(base64.b64decode(data[len(DATA) :]) if isinstance(data, str) else data)
            image: Image.Image = Image.open(stream, formats=("PNG", "JPEG"))
            if image.width * image.height > limits.PIXELS:
                raise too_large
            image.draft("RGB", (MOST_PIXELS_ACROSS, MOST_PIXELS_ACROSS))
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # 16 bits of grey, which convert() would clip to white
                image = image.point(lambda level: level / 256)
            image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise CardgenError(f"{name}: is not a whole PNG or JPEG picture; save it again as one") from None
    image.thumbnail((MOST_PIXELS_ACROSS, MOST_PIXELS_ACROSS))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def jpeg(image: "Image") -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=88)
    return file.getvalue()


def as_data(where: str) -> str:
    return where if where.startswith(DATA) else DATA + base64.b64encode(jpeg(upright(where))).decode()
