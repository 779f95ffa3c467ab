"""Record what a release promises, as one more folder of tests/release.

    python tools/record_release.py COMMIT VERSION

See docs/releases.md.
"""

import argparse

from tools.releases.trees import ROOT, full_hash, run_against, unpacked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("version", help="the new folder's name, such as 0.2.0")
    options = parser.parse_args()
    folder, commit = ROOT / "tests" / "release" / options.version, full_hash(options.commit)
    if folder.exists():
        parser.error(f"{folder} is recorded already, and a record is never changed")
    with unpacked(commit) as tree:
        run_against(tree, "tools.releases.record", folder, commit[:7])
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
