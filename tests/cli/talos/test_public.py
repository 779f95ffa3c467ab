"""`--public`: every output is searched for the secret words, which begin with `Zq`."""

import io
import json
import re
import zipfile
from pathlib import Path

import pypdf
import pypdfium2
import pytest

import cardsmith

ADA = """\
kind: contestant
name: Ada  # Zqcomment: she is after her brother
stats: {power: B, speed: C, durability: C, precision: A, range: C, potential: E}
abilities: [{name: Rivet Storm, cost: 3}]
impulses: [{name: Zqproud, text: Zqdares}, Zqtimid]
goals: [{name: Zqbrother, text: Zqlost}]
"""
# On one line, so that its warning about unspent points would quote all of it.
BO = "{kind: contestant, name: Bo, stats: {power: A}, impulses: [Zqvain], goals: [Zqfame]}\n"
SOURCES = ("ada.yaml", "bo.yaml", "duel.yaml", "cup.yaml")


@pytest.fixture
def event(run):
    Path("ada.yaml").write_text(ADA)
    Path("bo.yaml").write_text(BO)
    for words in (
        "fight start duel.yaml ada.yaml bo.yaml --seed 918273",
        "fight search duel.yaml ada",
        "tournament new cup.yaml ada.yaml bo.yaml imre wren --seed 918273",
        "tournament hide cup.yaml Zqcellar",
    ):
        assert run("talos", *words.split()).exit_code == 0
    return run


def readable(name, data):
    """All the text in a file: a PDF's pages, fields, bookmarks and metadata, or a zip's files."""
    if name.endswith(".zip"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        return " ".join(f"{n} {readable(n, archive.read(n))}" for n in archive.namelist())
    if name.endswith(".pdf"):
        pdf = pypdf.PdfReader(io.BytesIO(data))
        pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]
        return str([*pages, pdf.get_fields(), pdf.outline, dict(pdf.metadata)])
    return "" if name.endswith(".png") else re.sub("base64,[^\"')]*", "", data.decode())


def secrets_in(result):
    assert result.exit_code == 0, result.stderr
    files = [path for path in Path("output").rglob("*") if path.is_file()]
    texts = [result.stdout, result.stderr, *(readable(f.name, f.read_bytes()) for f in files)]
    for file in files:
        file.unlink()
    return set(
        re.findall(
            r"zq(?:proud|dares|timid|brother|lost|vain|fame|comment|cellar)|918273",
            " ".join(texts).lower(),
        )
    )


@pytest.mark.parametrize("form", ["text", "json", "markdown", "bbcode", "discord"])
def test_show_hides_them_in_every_format(event, form):
    assert {"zqproud", "zqlost"} <= secrets_in(event("show", "ada.yaml", "--format", form))
    for source in SOURCES:
        assert secrets_in(event("show", source, "--format", form, "--public")) == set()


@pytest.mark.parametrize(
    "command", ["render --to svg", "render --fillable", "print", "print --fillable", "export zip"]
)
def test_nothing_that_is_drawn_or_packed_holds_them(event, command):
    assert {"zqproud", "zqlost", "zqfame"} <= secrets_in(event(*command.split(), "duel.yaml"))
    assert secrets_in(event(*command.split(), *SOURCES, "--public")) == set()


def test_a_public_picture_is_the_same_whatever_the_secrets(event):
    def picture():
        event("render", "ada.yaml", "--public", "--dpi", 40)
        return Path("output/ada-sheet.png").read_bytes()

    before = picture()
    Path("ada.yaml").write_text(ADA.partition("impulses")[0])
    assert picture() == before


def test_python_hides_them_in_a_loaded_contestant(event):
    ada = cardsmith.load_contestant("ada.yaml")
    for file in (
        cardsmith.print_pack(ada, public=True).file,
        cardsmith.render(ada, ada, to="svg", public=True).files[0],
    ):
        text = readable(file.name, file.read_bytes())
        assert "Rivet" in text
        assert "Zqproud" not in text
    assert len(ada.traits) == 3


@pytest.mark.parametrize(
    "ending",
    ["goals: [Zqfame, Zqfame]", "goals: [Zqfame: {", "goal: Zqfame", "goals: [{name: A, Zqfame}]"],
)
@pytest.mark.parametrize("command", ["show", "print", "export zip"])
def test_a_fault_is_located_but_not_quoted(run, command, ending):
    Path("cy.yaml").write_text(f"kind: contestant\nname: Cy\n{ending}\n")
    assert "Zqfame" in run(*command.split(), "cy.yaml").stderr
    told = run(*command.split(), "cy.yaml", "--public").stderr
    assert re.search(r"cy.yaml:[34]:", told)
    assert "cardsmith validate cy.yaml" in told
    assert "zq" not in told.lower()


def test_a_mistyped_source_still_gets_its_suggestion(event):
    assert "did you mean 'ada.yaml'" in event("show", "adda.yaml", "--public").stderr


def test_a_trait_that_play_revealed_keeps_its_name_alone(event):
    assert (
        event("talos", "fight", "gambit", "duel.yaml", "ada", "--resists", "Zqproud").exit_code == 0
    )
    for command in ("show", "show --format json", "print"):
        assert secrets_in(event(*command.split(), "duel.yaml", "--public")) == {"zqproud"}


def test_a_public_fight_has_no_secret_roll_and_is_otherwise_the_same(event):
    whole, public = (
        json.loads(event("show", "duel.yaml", "--format", "json", *more).stdout)
        for more in ([], ["--public"])
    )
    seen = [each for each in whole["events"] if not each.get("secret")]
    assert len(seen) == len(whole["events"]) - 1
    assert public == whole | {"events": seen, "seed": None}


def test_the_contestants_of_a_public_zip_can_be_used(event):
    event("export", "zip", "ada.yaml", "--public")
    zipfile.ZipFile("output/zip/ada-public.zip").extractall("sent")
    sent, own = map(cardsmith.load_contestant, ("sent/ada.yaml", "ada.yaml"))
    assert (sent.build, sent.traits) == (own.build, ())


def test_public_prints_and_the_gms_are_remembered_apart(event):
    def printed(*more):
        return event("print", "ada.yaml", "--changed", *more).stdout

    assert "2 sheets and 1 card" in printed()
    assert "ada-public-changed.pdf: 2 sheets and 1 card" in printed("--public")
    assert "Nothing has changed" in printed()
    Path("ada.yaml").write_text(ADA.replace("Zqlost", "Zqfound"))
    assert "Nothing has changed" in printed("--public")
    assert ": 1 sheet on" in printed()


@pytest.mark.parametrize("verb", ["status", "log"])
def test_a_fights_own_reports_can_be_public(event, verb):
    whole, public = (
        json.loads(event("talos", "fight", verb, "duel.yaml", "--format", "json", *more).stdout)
        for more in ([], ["--public"])
    )
    seen = [each for each in whole["events"] if not each.get("secret")]
    assert whole["seed"] is not None
    assert public == whole | {"events": seen, "seed": None}
