"""Running this checkout's tools against another commit's cardsmith."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).with_name("samples")
LATEST_RELEASE = "87a69a8"
_SHIPPED = ("cardsmith", "schemas", "styles", "templates", "action.yml", ".pre-commit-hooks.yaml")


def _git(*arguments: str) -> bytes:
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode(errors="replace").strip())
    return done.stdout


def full_hash(commit: str) -> str:
    return _git("rev-parse", "--verify", f"{commit}^{{commit}}").decode().strip()


@contextmanager
def unpacked(commit: str) -> Iterator[Path]:
    """A temporary folder with what the commit ships."""
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(_git("archive", commit, *_SHIPPED))) as archive:
            archive.extractall(folder, filter="data")
        yield Path(folder).resolve()


def run_against(tree: Path, module: str, *arguments: object) -> None:
    """Run one of our modules in a process in which `import cardsmith` finds the tree's."""
    settings = {
        "PYTHONPATH": os.pathsep.join((str(tree), str(ROOT))),
        "PYTHONUTF8": "1",
        # The order of a set decides the last bits of some sums.
        "PYTHONHASHSEED": "0",
        "OPENBLAS_NUM_THREADS": "1",
        "COLUMNS": "100",
    }
    words = [sys.executable, "-P", "-m", module, *map(str, arguments)]
    if subprocess.run(words, env=os.environ | settings).returncode:
        sys.exit(f"{module} failed against {tree}")
