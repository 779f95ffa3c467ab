"""Files for the tests of `render`, `print` and `export`."""

import json
import sys
from pathlib import Path

CARDSMITH = [sys.executable, "-c", "from cardsmith.cli.main import main; main()"]


def write_style(path, name="Iron Heron", first="light"):
    """Legal as it stands; with `first="heavy"` it cannot pay its tier cost."""
    tracks = {
        side: {"tiers": [[symbol] * width for width in range(3, 8)]}
        for side, symbol in (("offense", "light"), ("defense", "light-block"))
    }
    tracks["offense"]["tiers"][0][0] = first
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    lines = [
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in {"name": name, **tracks}.items()
    ]
    Path(path).write_text("".join(lines), encoding="utf-8")
    return path


def files(folder="output"):
    return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
