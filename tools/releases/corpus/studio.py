"""The studio's routes."""

import base64
import io
import zipfile
from pathlib import Path
from typing import Any

from tools.releases.corpus.cases import Cases, as_text, digest
from tools.releases.driving import studio
from tools.releases.scripts import studio_requests

# The page only compares these with each other, and they differ from run to run.
_TOKENS = ("state", "rules", "design")


def routes() -> Cases:
    with studio(Path.cwd()) as server:
        for label, (route, body) in studio_requests().items():
            # It takes no seed.
            if route == "POST /api/tune":
                continue
            answer = server.ask(route, body)
            yield f"{route}: {label}", as_text([answer.status, _steady(answer.body)])


def _steady(value: Any, key: str = "") -> Any:
    match value:
        case dict():
            return {key: _steady(item, key) for key, item in value.items()}
        case list():
            return [_steady(item, key) for item in value]
        case bytes():
            return digest(value) if not value.startswith(b"<!") else "a page"
        case str() if key in _TOKENS:
            return "a token"
        case str() if key == "data" and value.startswith("UEsD"):
            # A zip file holds the time at which it was made.
            with zipfile.ZipFile(io.BytesIO(base64.b64decode(value))) as archive:
                return {name: digest(archive.read(name)) for name in archive.namelist()}
        case str() if key in ("data", "pictures"):
            return digest(value.encode())
        case str() if key == "svg":
            return value.split("><")
    return value
