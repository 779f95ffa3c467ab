"""Records the cardsmith that Python finds: FOLDER, and the commit to name in each file."""

import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import yaml

from tools.releases.record import commands, files, names, python, studio
from tools.releases.trees import SAMPLES

_TOPICS = {
    "files": files.record,
    "flags": commands.flags,
    "commands": commands.record,
    "names": names.record,
    "python": python.record,
    "studio": studio.record,
}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


if __name__ == "__main__":
    folder, commit = Path(sys.argv[1]), sys.argv[2]
    with tempfile.TemporaryDirectory() as scratch:
        stored = shutil.copytree(SAMPLES, Path(scratch, "stored"))
        with chdir(stored):
            files.write_every_kind()
        records = {}
        for topic, record in _TOPICS.items():
            with chdir(shutil.copytree(stored, Path(scratch, topic))):
                records[topic] = record()
        shutil.copytree(stored, folder / "files")
    for topic, record in records.items():
        text = yaml.dump(
            record,
            None,
            _Dumper,
            default_flow_style=None,
            allow_unicode=True,
            width=100,
            sort_keys=False,
        )
        heading = f"# What commit {commit} gave, by tools/record_release.py. Do not edit.\n"
        (folder / f"{topic}.yaml").write_text(heading + text, "utf-8", newline="\n")
