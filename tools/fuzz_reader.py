"""Fuzzes the YAML reader and every kind's checks. Any exception is a fault of ours.

pip install atheris
python tools/fuzz_reader.py CORPUS_FOLDER -max_total_time=300
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardsmith"]):
    from cardsmith.documents.codes import known_codes
    from cardsmith.documents.document import parse_document
    from cardsmith.documents.rulesets import default_rule_files
    from cardsmith.documents.source import decode_source
    from cardsmith.documents.values import BadValue, parse_color, parse_integer
    from cardsmith.project.found import Found
    from cardsmith.project.reader import Reader
    from cardsmith.project.validate import all_faults
    from cardsmith.resources import TEMPLATES, bundled_files
    from cardsmith.talos.model import contestant_check  # noqa: F401
    from cardsmith.turbo.model import fighter_check  # noqa: F401

CORPUS = Path(sys.argv[1])
FILE = CORPUS / "fuzzed.yaml"
READER = Reader()


def read(data: bytes) -> None:
    for parse in (parse_color, parse_integer):
        with suppress(BadValue):
            parse(data[:40].decode(errors="replace"))
    if source := decode_source(FILE, data).value:
        document = parse_document(source.text, FILE)
        checked = READER.check_document(document)
        faults = all_faults(Found(FILE, checked, document.value))
        assert checked.ok or any(fault.severity == "error" for fault in faults)
        assert all(fault.code in known_codes() for fault in faults)


if __name__ == "__main__":
    CORPUS.mkdir(exist_ok=True)
    themes = (TEMPLATES / "themes").glob("*.yaml")
    for seed in (*bundled_files().values(), *default_rule_files(), *themes):
        (CORPUS / seed.name).write_bytes(seed.read_bytes())
    for number, color in enumerate(("#c00", "rgb(1, 2, 3)", "hsl(10, 50%, 50%)", "3,500")):
        (CORPUS / f"value-{number}").write_text(color)
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
