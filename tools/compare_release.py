"""Run one corpus through a release and through this checkout, and report every difference.

    python tools/compare_release.py [COMMIT] [--only WORD]...

The exit status is 1 if anything differs. See docs/releases.md.
"""

import argparse
import difflib
import hashlib
import json
import re
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tools.releases.corpus import PARTS
from tools.releases.trees import LATEST_RELEASE, ROOT, SAMPLES, full_hash, run_against, unpacked

_CORPUS = "tools.releases.corpus"
_LIBRARIES = ("click", "highspy", "numpy", "pillow", "pypdfium2", "pyyaml", "reportlab", "rich")
_FLOAT = re.compile(r"-?\d+(?:\.\d+)?e-\d+|-?\d+\.\d+")


def cache_of(commit: str) -> Path:
    """Where the commit's answers are kept, for as long as the corpus and libraries stay."""
    key = hashlib.sha256(f"{commit} {sys.version}".encode())
    tools = SAMPLES.parent
    for path in sorted([*SAMPLES.rglob("*.*"), *tools.glob("*.py"), *tools.glob("corpus/*.py")]):
        key.update(path.read_bytes())
    key.update(str([version(library) for library in _LIBRARIES]).encode())
    return Path(tempfile.gettempdir(), "cardsmith-compare", key.hexdigest()[:16])


def rounded(text: str) -> str:
    return _FLOAT.sub(lambda number: str(round(float(number[0]), 8) + 0.0), text)


def report(part: str, old: dict[str, str], new: dict[str, str], shown: int, lines: int) -> int:
    """Print how a part differs, and return in how many cases."""
    labels = [label for label in old | new if old.get(label) != new.get(label)]
    real = [key for key in labels if rounded(old.get(key, "")) != rounded(new.get(key, ""))]
    last_bits = len(labels) - len(real)
    note = f"; {last_bits} more only past the 8th decimal" if last_bits else ""
    print(f"{part}: {len(real)} of {len(old)} differ{note}")
    for label in real[:shown]:
        before, after = (side.get(label, "(no such case)").splitlines() for side in (old, new))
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
    cache = cache_of(commit)
    if missing := [part for part in parts if not (cache / f"{part}.json").exists()]:
        print(f"Running {options.commit}", file=sys.stderr)
        cache.mkdir(parents=True, exist_ok=True)
        with unpacked(commit) as tree:
            run_against(tree, _CORPUS, cache, *missing)
    print("Running this checkout", file=sys.stderr)
    with tempfile.TemporaryDirectory() as fresh:
        run_against(ROOT, _CORPUS, fresh, *parts)
        differing = 0
        for part in parts:
            old, new = (json.loads(Path(at, f"{part}.json").read_bytes()) for at in (cache, fresh))
            differing += report(part, old, new, options.cases, options.lines)
    sys.exit(1 if differing else 0)


if __name__ == "__main__":
    main()
