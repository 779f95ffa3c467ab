"""The file of a fight: edited wrongly, among other files, and shared."""

import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import yaml
from jsonschema import Draft202012Validator

from cardsmith import InputError
from cardsmith.documents.schemas import schema_of
from cardsmith.turbo.saved.files import change_fight, create_fight, open_fight
from tests.studio.helpers import PATIENCE, serving
from tests.turbo.saved.helpers import brawl

pytestmark = pytest.mark.usefixtures("replaying")


@pytest.fixture
def path(tmp_path):
    saved = brawl(tmp_path, "attack", ["Ogre"], [6, 5, 1], 1, "1a 2a", "1b").with_life("Bo", 9)
    return create_fight(tmp_path / "fight", saved).path


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[6, 5, 1]", "[6, 5]", "entry 4 cannot be replayed: that is 2 faces, for 3 dice"),
        ("[6, 5, 1]", "[6, 5, 9]", "a d6 cannot show 9"),
        ("[6, 5, 1]", "[6, 5, 1], successes: 2", "does not answer the question"),
        ("successes: 1", "successes: 3", "0 to 2 successes"),
        ("who: Ogre, purpose", "who: Bo, purpose", "Ogre: roll 2 dice for defense"),
        ("action: attack", "intellect: true", "Ann: attack, recharge, recover or run?"),
        ("action: attack", "action: dance", "unknown action"),
        ('"1a 2a"', '"1a 2d"', "no link leads from 1a to 2d"),
        ("{life: {who: Bo", "{life: {who: Boo", "did you mean 'Bo'"),
        ("to: 9", "to: 99", "from 0 to 25"),
        ("{life: {who: Bo, to: 9}}", "{}", "exactly one thing"),
        ("{life: {", "{lief: {", "unknown key"),
        ("fighter: ogre", "fighter: troll", "no copy of the fighter"),
        ("{name: Bo,", "{name: Ann,", "two fighters are called"),
        ("life: 30, spirit", "life: 31, spirit", "from 1 to 30"),
        ("type: knife", "type: knif", "did you mean 'knife'"),
        ("{offense: plain", "{offense: fancy", "no copy of the style"),
        ("[light, light, light]", "[light, light, lite]", "unknown symbol"),
    ],
)
def test_a_wrong_edit_is_placed_and_nothing_is_lost(path, old, new, words):
    text = path.read_text("utf-8")
    path.write_text(edited := text.replace(old, new, 1), "utf-8")
    with pytest.raises(InputError) as raised:
        change_fight(path, lambda saved: saved.undone())
    (fault,) = raised.value.diagnostics
    assert words in f"{fault.message} {fault.fix}"
    assert fault.line == text[: text.index(old)].count("\n") + 1
    assert path.read_text("utf-8") == edited


def test_a_file_that_was_cut_short_is_known(path):
    path.write_text(path.read_text("utf-8").removesuffix("complete: true\n"), "utf-8")
    with pytest.raises(InputError, match="cut short"):
        open_fight(path)


def test_deleting_entries_from_the_end_leaves_a_sound_fight(path):
    lines = path.read_text("utf-8").splitlines(keepends=True)
    kept = (line for line in lines if "marking:" not in line and "{life:" not in line)
    path.write_text("".join(kept), "utf-8")
    assert open_fight(path).question.text.startswith("Ann: mark 2 successes")


def test_any_yaml_reader_finds_it_true_to_its_schema(path):
    Draft202012Validator(schema_of("turbo-fight")).validate(yaml.safe_load(path.read_bytes()))


@pytest.mark.parametrize("text", ["No", "1e3", "a: b # c", "[x], {y}", "影 \"q\" 's'"])
def test_the_gms_text_stays_text(tmp_path, text):
    brawl(tmp_path)
    (tmp_path / "x.yaml").write_text(
        f"kind: npc\nname: {json.dumps(text)}\nstyle: plain.yaml\n", "utf-8"
    )
    saved = brawl(tmp_path).joined(tmp_path / "x.yaml", 1).with_modifier(text, 1, text)
    assert create_fight(tmp_path / "f", saved).modifiers == ((text, 1, text, False),)


def test_an_undone_latecomer_leaves_no_copy(path):
    change_fight(path, lambda saved: saved.joined("kaede", 0))
    assert "Ryuketsu" in path.read_text("utf-8")
    change_fight(path, lambda saved: saved.undone())
    assert "Ryuketsu" not in path.read_text("utf-8")


def test_writers_take_turns(path):
    def add(dice):
        change_fight(path, lambda saved: saved.with_modifier("Ann", dice))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, (1, 2, 3, 4)))
    assert sorted(modifier.dice for modifier in open_fight(path).modifiers) == [1, 2, 3, 4]


def test_commands_on_a_folder_take_it_in_their_stride(run, path):
    assert "no faults" in run("validate", path, "--strict").output
    assert json.loads(run("show", path, "--format", "json").output)["turn"] == "Bo"
    assert "> Bo      party  life 9/25" in run("show", path).output
    for name in ("ann", "bo", "ogre", "thug", "brawl"):
        (path.parent / f"{name}.yaml").unlink()
    assert "2 cards" in run("print", ".", "-o", "out/all.pdf").output
    assert run("export", "zip", path, "-o", "out").exit_code == 0
    (archive,) = path.parent.glob("out/**/*.zip")
    assert any(name.endswith("fight.yaml") for name in zipfile.ZipFile(archive).namelist())


def test_the_studios_front_page_lists_it_sound_or_not(path):
    path.with_name("cut.yaml").write_bytes(path.read_bytes().removesuffix(b"complete: true\n"))
    with serving(path.parent) as address:
        answer = httpx.get(httpx.URL(address).join("/api/files"), timeout=PATIENCE, trust_env=False)
    files = {file["path"]: file for file in answer.json()["files"]}
    assert (files["fight.yaml"]["kind"], files["fight.yaml"]["name"]) == ("turbo-fight", "Brawl")
    assert (files["fight.yaml"]["errors"], files["cut.yaml"]["errors"]) == (0, 1)
