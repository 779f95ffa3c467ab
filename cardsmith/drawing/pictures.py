"""Users' portraits and artwork, read once into a form that every writer can embed."""

import hashlib
import io
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.reads import report_read

MAX_PIXELS = 50_000_000
# A full page at 300 dpi; more would only make files large.
_LONGEST_SIDE = 3600


@dataclass(frozen=True)
class Picture:
    key: str
    width: int
    height: int
    format: Literal["jpeg", "png"]
    data: bytes = field(compare=False, repr=False)


def load_picture(path: Path) -> Picture:
    """A PNG, JPEG, WebP, GIF or BMP file, turned the way its camera meant."""
    report_read(path)
    try:
        if not path.is_file():
            raise InputError(f"there is no picture at {path}")
        status = path.stat()
    except OSError as error:
        raise InputError(f"cannot read the picture {path}: {error.strerror}") from error
    return _load(path.absolute(), (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def _load(path: Path, version: tuple[int, int]) -> Picture:
    from PIL import Image, ImageOps

    too_large = InputError(f"the picture {path} is over the limit of {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(path, formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")) as opened:
                if opened.width * opened.height > MAX_PIXELS:
                    raise too_large
                photograph = opened.format in ("JPEG", "MPO")
                image = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError(f"cannot read the picture {path}; use a PNG or JPEG file") from error
    if image.mode.startswith("I"):
        # A plain conversion clips 16-bit greys to white.
        image = image.point(lambda value: value / 257).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.info.clear()
    kind: Literal["jpeg", "png"] = "jpeg" if photograph else "png"
    stream = io.BytesIO()
    image.save(stream, kind, quality=92, compress_level=3)
    data = stream.getvalue()
    return Picture(hashlib.sha256(data).hexdigest()[:20], image.width, image.height, kind, data)
