"""The running cardsmith as a wheel, so that a project's CI can install this very version."""

import base64
import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution

from cardsmith.resources import PACKAGE, SCHEMAS, STYLES, TEMPLATES

_WHEEL = "Wheel-Version: 1.0\nGenerator: cardsmith\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """The wheel's file name and content."""
    installed = distribution("cardsmith")
    info = f"cardsmith-{installed.version}.dist-info"
    files = dict(_package_files())
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}" for name, data in files.items()]
    files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,\n"]).encode()
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as wheel:
        for name, data in files.items():
            wheel.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return f"cardsmith-{installed.version}-py3-none-any.whl", stream.getvalue()


def _package_files() -> Iterator[tuple[str, bytes]]:
    data = {f"cardsmith/_data/{folder.name}": folder for folder in (SCHEMAS, STYLES, TEMPLATES)}
    for prefix, folder in {"cardsmith": PACKAGE, **data}.items():
        for path in sorted(folder.rglob("*")):
            inner = path.relative_to(folder)
            if path.is_file() and not {"__pycache__", "_data"}.intersection(inner.parts):
                yield f"{prefix}/{inner.as_posix()}", path.read_bytes()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
