"""Turning a command or a call into a case."""

import hashlib
import json
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cardsmith
from tools.releases.driving import command

Case = tuple[str, str]
Cases = Iterator[Case]
_READABLE = (".yaml", ".yml", ".json", ".md", ".html", ".svg")


def digest(data: bytes) -> str:
    return f"{len(data)} bytes, {hashlib.sha256(data).hexdigest()[:16]}"


def as_text(value: Any) -> str:
    return json.dumps(value, indent=1, ensure_ascii=False, default=str)


def ran(line: str, typed: str = "") -> Case:
    """All that a command prints, and every file that it writes."""
    before = _stamps()
    try:
        status, stdout, stderr = command(line, typed)
    except Exception:
        return f"cardsmith {line}", traceback.format_exc()
    texts = [f"status {status}", stdout, "stderr:", stderr]
    for path, stamp in sorted(_stamps().items()):
        if before.get(path) != stamp:
            texts += [f"wrote {path.as_posix()}:", _content(path)]
    return f"cardsmith {line}", "\n".join(texts)


def each(lines: str) -> Cases:
    """One case for each line."""
    return (ran(line.strip()) for line in lines.strip().splitlines())


def each_with_json(lines: str) -> Cases:
    for line in lines.strip().splitlines():
        yield from each(f"{line}\n{line} --format json")


def called(call: Callable[..., Any], *arguments: Any, **options: Any) -> Case:
    return f"{call.__name__}{arguments} {options}", outcome(call, *arguments, **options)


def outcome(call: Callable[..., Any], *arguments: Any, **options: Any) -> str:
    """What a function gives, as JSON, or how it refuses."""
    try:
        result = call(*arguments, **options)
        return as_text(result.as_json() if hasattr(result, "as_json") else result)
    except cardsmith.InputError as error:
        return f"refused: {error}"
    except Exception:
        return traceback.format_exc()


def _stamps() -> dict[Path, tuple[int, int]]:
    found = ((path, path.stat()) for path in Path().rglob("*.*") if path.is_file())
    return {path: (status.st_mtime_ns, status.st_ino) for path, status in found}


def _content(path: Path) -> str:
    data = path.read_bytes()
    if path.suffix not in _READABLE:
        return digest(data)
    return data.decode().replace("><", ">\n<")
