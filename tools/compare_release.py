"""Run one corpus through a release and through this checkout, and report every difference.

    python tools/compare_release.py [COMMIT] [--only WORD]...

The exit status is 1 if anything differs. See docs/releases.md.
"""

import argparse
import base64
import difflib
import hashlib
import io
import json
import re
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

from fontTools.ttLib import TTFont

from tools.releases.corpus import PARTS
from tools.releases.trees import LATEST_RELEASE, ROOT, SAMPLES, full_hash, run_against, unpacked

_CORPUS = "tools.releases.corpus"
_LIBRARIES = ("click", "highspy", "numpy", "pillow", "pypdfium2", "pyyaml", "reportlab", "rich")
_FONT = re.compile(r"(?<=font/ttf;base64,)[\w+/=]+")
_FLOAT = re.compile(r"-?\d+(?:\.\d+)?e-\d+|-?\d+\.\d+")


def cache_of(commit: str) -> Path:
    """Where the commit's answers are kept, for as long as the corpus and libraries stay."""
    key = hashlib.sha256(f"{commit} {sys.version}".encode())
    tools = SAMPLES.parent
    for path in sorted([*SAMPLES.rglob("*.*"), *tools.glob("*.py"), *tools.glob("corpus/*.py")]):
        key.update(path.read_bytes())
    key.update(str([version(library) for library in _LIBRARIES]).encode())
    return Path(tempfile.gettempdir(), "cardsmith-compare", key.hexdigest()[:16])


def meaning(text: str) -> str:
    """The text less what nobody could see: floats' last bits, and how a font packs its map."""
    text = _FONT.sub(lambda font: _font_meaning(font[0]), text)
    return _FLOAT.sub(lambda number: str(round(float(number[0]), 8) + 0.0), text)


@cache
def _font_meaning(encoded: str) -> str:
    font = TTFont(io.BytesIO(base64.b64decode(encoded)))
    glyphs = {code: font.getGlyphID(name) for code, name in font.getBestCmap().items()}
    # `head` holds a checksum of the whole file.
    tables = {tag: font.reader[tag] for tag in font.reader.tables if tag not in ("cmap", "head")}
    facts = (sorted(glyphs.items()), sorted(tables.items()), font["head"].unitsPerEm)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def report(part: str, old: dict[str, str], new: dict[str, str], shown: int, lines: int) -> int:
    """Print how a part differs, and return in how many cases."""
    changed = {
        label: [meaning(side.get(label, "(no such case)")).splitlines() for side in (old, new)]
        for label in old | new
        if old.get(label) != new.get(label)
    }
    real = [label for label, (before, after) in changed.items() if before != after]
    unseen = len(changed) - len(real)
    note = f"; {unseen} more only past the 8th decimal or in a font's packing" if unseen else ""
    print(f"{part}: {len(real)} of {len(old)} differ{note}")
    for label in real[:shown]:
        before, after = changed[label]
        difference = list(difflib.unified_diff(before, after, lineterm="", n=2))[2:]
        print(f"\n  {label}", *(f"    {line[:200]}" for line in difference[:lines]), "", sep="\n")
    for label in real[shown:]:
        print(f"  also: {label[:200]}")
    return len(real)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", nargs="?", default=LATEST_RELEASE)
    parser.add_argument(
        "--only", action="append", metavar="WORD", help=f"parts to run: {', '.join(PARTS)}"
    )
    parser.add_argument("--cases", type=int, default=3, help="differences to show for each part")
    parser.add_argument("--lines", type=int, default=30, help="lines to show of each")
    options = parser.parse_args()
    parts = [part for part in PARTS if any(word in part for word in options.only or [""])]
    if not parts:
        parser.error(f"the parts are {', '.join(PARTS)}")

    commit = full_hash(options.commit)
    kept = cache_of(commit)
    if missing := [part for part in parts if not (kept / f"{part}.json").exists()]:
        print(f"Running {options.commit}", file=sys.stderr)
        kept.mkdir(parents=True, exist_ok=True)
        with unpacked(commit) as tree:
            run_against(tree, _CORPUS, kept, *missing)
    print("Running this checkout", file=sys.stderr)
    with tempfile.TemporaryDirectory() as fresh:
        run_against(ROOT, _CORPUS, fresh, *parts)
        differing = 0
        for part in parts:
            old, new = (json.loads(Path(at, f"{part}.json").read_bytes()) for at in (kept, fresh))
            differing += report(part, old, new, options.cases, options.lines)
    sys.exit(1 if differing else 0)


if __name__ == "__main__":
    main()
