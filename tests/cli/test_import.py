"""`import` as a GM runs it, docs/importing.md, and what copies do."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import cardsmith
from cardsmith.documents.editing import Editor
from cardsmith.project.reader import Reader
from cardsmith.turbo.tuning.foes.edits import write_edits

PAGE = (Path(__file__).parents[2] / "docs" / "importing.md").read_text("utf-8")
TEMPLATES = dict(re.findall(r"### `--as (\w+)`\n\n```csv\n(.*?)```", PAGE, re.DOTALL))
FOES = "name,style,medium,Qty\nThug,ryuketsu,2,3\nBoss,ryuketsu,4,\nSpare,ryuketsu,2,0\n"


def test_the_pages_commands_run(run):
    block = re.search(r"```console\n(.*?)```", PAGE, re.DOTALL)[1]
    for command, shown in re.findall(r"\$ cardsmith (.*)\n((?:(?!\$ ).*\n)*)", block):
        result = run(*shlex.split(command))
        assert result.exit_code == 0, result.output
        assert result.stdout.startswith(shown)
    printed = "".join(page.extract_text() for page in PdfReader("output/docks.pdf").pages)
    assert "Smuggler 3" in printed
    assert "Smuggler 4" not in printed


@pytest.mark.parametrize("kind", ["npc", "fighter", "contestant"])
def test_a_template_is_the_pages_and_imports_with_no_warning(run, kind):
    for name in ("text.csv", "book"):
        assert run("new", "spreadsheet", name, "--as", kind).exit_code == 0
    assert run("new", "spreadsheet", "book", "--as", kind).exit_code == 1
    assert Path("text.csv").read_text("utf-8-sig") == TEMPLATES[kind]
    text, book = (cardsmith.import_sheet(sheet, kind) for sheet in ("text.csv", "book.xlsx"))
    assert len(text.files) == 2
    assert [f.read_bytes() for f in text.files] == [f.read_bytes() for f in book.files]
    assert text.warnings == book.warnings == cardsmith.validate("book").diagnostics == ()


def test_json_and_exit_statuses(run):
    Path("foes.csv").write_text(FOES, "utf-8")
    first, again = (run("import", "foes.csv", "--as", "NPC", "--format", "json") for _ in "12")
    files = [str(Path("foes", f"{name}.yaml")) for name in ("thug", "boss", "spare")]
    assert json.loads(first.stdout) == {"folder": "foes", "files": files, "kept": []}
    assert json.loads(again.stdout) == {"folder": "foes", "files": [], "kept": files}
    assert run("import", "foes.csv", "--as", "style").exit_code == 2
    missing = run("import", "foes", "--as", "npc")
    assert (missing.exit_code, "did you mean 'foes.csv'?" in missing.stderr) == (1, True)
    Path("bare.csv").write_text("name,style\n", "utf-8")
    assert "no npc under them" in run("import", "bare.csv", "--as", "npc").stderr
    assert "is not a folder" in run("import", "foes.csv", "--as", "npc", "-o", "bare.csv").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, any letter may be in a file's name")
def test_a_name_that_the_locale_cannot_spell_is_explained(run):
    Path("foes.csv").write_text(FOES.replace("Boss", "Zoë"), "utf-8")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "cardsmith", "import", "foes.csv", "--as", "npc"]
    done = subprocess.run(command, env=os.environ | locale, capture_output=True)
    assert (done.returncode, b"use a UTF-8 locale" in done.stderr) == (1, True)
    assert not Path("foes").exists()


@pytest.fixture
def foes(run):
    Path("foes.csv").write_text(FOES, "utf-8")
    cardsmith.import_sheet("foes.csv", "npc")


def test_copies_are_printed_and_a_folder_passes_over_none(foes):
    # An NPC has its own card and two momentum cards.
    assert cardsmith.print_pack("foes").cards == 3 * (3 + 1)
    assert cardsmith.print_pack("foes/thug.yaml", copies=2).cards == 3 * 3 * 2
    assert cardsmith.print_pack("foes/spare.yaml").cards == 3
    assert len(cardsmith.render("foes/thug.yaml", to="svg").files) == 4


@pytest.mark.parametrize(
    ("entry", "thugs", "bosses"),
    [("foes", 3, 1), ("{source: foes, count: 2}", 6, 2), ("foes/thug", 1, 0)],
)
def test_an_encounter_that_lists_the_folder_brings_the_copies(foes, entry, thugs, bosses):
    text = f"kind: encounter\nname: Night\nparty: [kaede]\nfoes: [{entry}]\n"
    Path("night.yaml").write_text(text, "utf-8")
    names = [member.name.split()[0] for member in cardsmith.load_encounter("night.yaml").members]
    assert names == ["Kaede", *["Boss"] * bosses, *["Thug"] * thugs]


@pytest.mark.parametrize(
    ("edits", "counts"),
    [
        ([(0, "count", 2), (1, "count", 2)], [2, 2]),
        ([(0, "count", 2)], [2, 3]),
        ([(1, "count", 1)], [1, 1]),
        ([(0, "life", 10), (1, "life", 10)], [1, 3]),
    ],
)
def test_tuning_such_a_folder_writes_the_numbers_that_it_means(foes, edits, counts):
    text = "kind: encounter\nname: Night\nparty: [kaede]\nfoes: [foes]\n"
    found, editor = Reader().found(Path("night.yaml"), text), Editor(text)
    write_edits(editor, found.document, found.value, edits)
    tuned = Reader().found(Path("night.yaml"), editor.text).checked.require()
    assert [group.count for group in tuned.foes] == counts


def test_a_folder_of_no_copies_says_so(foes):
    for name in ("thug", "boss"):
        Path(f"foes/{name}.yaml").unlink()
    with pytest.raises(cardsmith.InputError, match="copies: 0"):
        cardsmith.print_pack("foes")
