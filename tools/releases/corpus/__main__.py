"""One side of a comparison: writes the cases of each part named to FOLDER/PART.json."""

import json
import shutil
import sys
import tempfile
import time
import traceback
from contextlib import chdir
from pathlib import Path

from tools.releases.corpus import PARTS
from tools.releases.driving import TREE
from tools.releases.trees import SAMPLES


def cases_of(part: str) -> dict[str, str]:
    cases: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(SAMPLES, Path(scratch).resolve() / "samples")
        with chdir(folder):
            try:
                for label, text in PARTS[part]():
                    while label in cases:
                        label += " (again)"
                    cases[label] = text.replace(str(folder), "HERE").replace(str(TREE), "TREE")
            except Exception:
                cases["the part stopped early"] = traceback.format_exc()
    return cases


if __name__ == "__main__":
    output, *parts = sys.argv[1:]
    for part in parts:
        start = time.process_time()
        cases = cases_of(part)
        Path(output, f"{part}.json").write_text(json.dumps(cases), "utf-8")
        print(f"  {part}: {len(cases)} cases, {time.process_time() - start:.1f} s", file=sys.stderr)
