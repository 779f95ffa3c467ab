"""`cardsmith validate` on 1,000 styles, beside check-jsonschema checking the schema alone.

    python benchmarks/validate.py [PATH_TO_CHECK_JSONSCHEMA]

Both run as whole processes, in turns, and the best of three counts.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cardsmith.documents.schemas import schema_file
from cardsmith.resources import bundled_styles

COUNT = 1000


def write_styles(folder: Path) -> list[str]:
    texts = [path.read_text("utf-8") for path in bundled_styles()]
    for number in range(COUNT):
        text = texts[number % len(texts)].replace("\nname: ", f"\nname: No. {number} ", 1)
        (folder / f"style-{number}.yaml").write_text(text, "utf-8")
    return sorted(path.name for path in folder.iterdir())


def seconds(command: list[str], folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    peer = shutil.which(sys.argv[1] if len(sys.argv) > 1 else "check-jsonschema")
    if peer is None:
        sys.exit("Install the peer first: pip install check-jsonschema")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = write_styles(folder)
        ours = [sys.executable, "-m", "cardsmith", "validate", *files]
        theirs = [str(Path(peer).absolute()), "--schemafile", str(schema_file("style")), *files]
        runs = [(seconds(ours, folder), seconds(theirs, folder)) for _ in range(3)]
    our_time, their_time = (min(times) for times in zip(*runs, strict=True))
    print(f"cardsmith validate, {COUNT:,} styles: {our_time:.2f} s")
    print(f"check-jsonschema, schema alone:   {their_time:.2f} s")
    print(f"cardsmith is {their_time / our_time:.1f} times as fast")


if __name__ == "__main__":
    main()
