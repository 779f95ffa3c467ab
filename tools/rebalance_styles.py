"""Make the five styles in styles/ again, from their tracks as first released.

    python tools/rebalance_styles.py [OPTION...]

It puts those tracks back, and runs the one `tune` command below. Options are passed on to that:
`--panel --band 0.4,0.6 --standard-band 0.45,0.55` holds the panel too, and takes much longer.
"""

import shlex
import subprocess
import sys
from pathlib import Path

from cardsmith.documents.editing import Editor
from cardsmith.project.sources import check_one
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track_writing import write_track
from cardsmith.turbo.sources import load_style

ROOT = Path(__file__).parents[1]
# The band is narrower than the 45% to 55% that the five promise, so that holds on other dice.
# The locks keep Cruel Dragon ahead in grabs, and its mirror match a guess.
COMMAND = (
    "cardsmith tune styles --keep-markings --band 0.465,0.535 --lock offense:2a,2d,3b"
    " --lock defense:1b,2b --seed 1 --budget 3600 -o styles"
)


def restore(path: Path) -> None:
    found, released = check_one(path), load_style(f"{path.stem}-1")
    assert found.document is not None
    editor = Editor.open(path)
    for side in Side:
        write_track(
            editor, found.document.data[side], found.value.track(side), released.track(side)
        )
    editor.save(path, overwrite=True)


def main() -> int:
    for path in sorted((ROOT / "styles").glob("*.yaml")):
        restore(path)
    print(f"$ {shlex.join([*shlex.split(COMMAND), *sys.argv[1:]])}", flush=True)
    return subprocess.call([sys.executable, "-m", *shlex.split(COMMAND), *sys.argv[1:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
