"""A zip, unpacked anywhere, validates and prints what its sources did."""

import os
import re
import shlex
import shutil
import zipfile
from pathlib import Path, PurePosixPath

import pytest
from PIL import Image

import cardsmith
from cardsmith.project.bundling.places import Places
from cardsmith.resources import TEMPLATES, bundled_files
from tests.samples import BITE_SVG, HERON, LEECH, edited, write_leech
from tests.turbo.encounter_samples import HOUSE_RULES, encounter, write

CHEAP_HEAVY = "kind: ruleset\nturbo: {tiers: {offense: {heavy: 1}}}\n"
# Legal only under CHEAP_HEAVY.
GREEDY = edited(("[light, heavy, light]", "[heavy, heavy, heavy]"))


def npc(style, *lines):
    return "\n".join(["kind: npc", "name: Thug", f"style: {style}", *lines, ""])


@pytest.fixture
def unpacked(run, tmp_path_factory, monkeypatch):
    """Exports, removes the originals, and unpacks inside a project that would break them."""

    def unpacked(*arguments, like_print=True):
        outer, origin = tmp_path_factory.mktemp("elsewhere"), Path.cwd()
        result = run("export", "zip", *arguments, "-o", outer)
        assert result.exit_code == 0, result.output
        run("print", *arguments, "-o", outer / "before.pdf")
        (outer / "cardsmith.yaml").write_text("rules: r.yaml\npaper: a4\n")
        (outer / "r.yaml").write_text("kind: ruleset\nturbo: {template: {widths: [2, 3]}}\n")
        with zipfile.ZipFile(next(outer.glob("*.zip"))) as archive:
            archive.extractall(outer / "here")
            files = {name: archive.read(name) for name in archive.namelist()}
        monkeypatch.chdir(outer / "here")
        shutil.rmtree(origin)
        assert not any(origin.name in name for name in files)
        assert not any(origin.name.encode() in content for content in files.values())
        assert cardsmith.validate(".").errors == 0, run("validate", ".").output
        (pdf,) = (content for name, content in files.items() if name.endswith(".pdf"))
        call = re.search("cardsmith (print .*)\r", files["README.txt"].decode())[1]
        assert run(*shlex.split(call), "-o", outer / "after.pdf").exit_code == 0
        assert (outer / "after.pdf").read_bytes() == pdf
        assert not like_print or (outer / "before.pdf").read_bytes() == pdf
        return files

    return unpacked


def test_a_folder_keeps_its_layout_and_its_bytes(unpacked):
    text = write_leech(Path("school", "marsh")).read_bytes()
    write({"school/notes.txt": "private", "school/other.yaml": "jobs: {}\n"})
    files = unpacked("school")
    named = {"marsh/bite.svg", "marsh/leech.png", "marsh/marsh-leech.yaml", "marsh/swamp.yaml"}
    assert files.keys() == named | {"README.txt", "cardsmith.yaml", "school.pdf"}
    assert files["marsh/marsh-leech.yaml"] == text


def test_files_from_anywhere_are_followed_in_depth_and_renamed_in_place(unpacked, tmp_path):
    write_leech(Path("far"))
    shutil.copy(TEMPLATES / "fonts" / "Cinzel-Black.ttf", "far/title.ttf")
    Path("near").mkdir()
    Image.new("RGB", (300, 400), "red").save("near/leech.png")
    style = LEECH.replace(
        "symbols:",
        f"art: '{tmp_path / 'far' / 'leech.png'}'  # the cover\n"
        "theme: ..\\look\\wet.yaml\nsymbols:",
    ).replace("drain: 2,", "drain: 2, icon: ../far/bite.svg,")
    write(
        {
            "styles/leech.yaml": style,
            "look/wet.yaml": "extends: ../far/swamp.yaml\nfonts: {title: ../far/title.ttf}\n",
            "npcs/thug.yaml": npc("../styles/leech", "portrait: ../near/LEECH.png"),
        }
    )
    files = unpacked("npcs/thug.yaml")
    assert files["thug.yaml"].decode() == npc("files/leech.yaml", "portrait: files/leech.png")
    copy = files["files/leech.yaml"].decode()
    assert "art: 'leech-2.png'  # the cover\ntheme: wet.yaml\n" in copy and "icon: bite.svg" in copy
    assert {"files/title.ttf", "files/swamp.yaml"} <= files.keys()


def test_a_project_brings_its_settings_its_rules_and_their_icons(unpacked):
    shared = "kind: ruleset\nturbo:\n  symbols:\n    jab: {like: light, icon: art/jab.svg}\n"
    write(
        {
            "cardsmith.yaml": "rules: rules/house.yaml\ntheme: wet\nsize: poker\npaper: a4\n",
            "wet.yaml": "kind: theme\nextends: mono\n",
            "mono.yaml": "kind: theme\ncolors: [broken\n",
            "rules/house.yaml": "kind: ruleset\nrules: base.yaml\n",
            "rules/base.yaml": shared,
            "rules/art/jab.svg": BITE_SVG,
            "styles/heron.yaml": "# yaml-language-server: $schema=../s.json\n"
            + edited(("[light, heavy", "[jab, heavy")),
        }
    )
    files = unpacked("styles/heron.yaml")
    assert {"wet.yaml", "rules/base.yaml", "rules/art/jab.svg"} <= files.keys()
    assert "mono.yaml" not in files and files["styles/heron.yaml"].startswith(b"kind: style")


def test_each_source_stays_under_its_own_projects_rules(unpacked):
    dear = "kind: ruleset\nturbo: {tiers: {offense: {heavy: 5}}}\n"
    write(
        {
            "a/cardsmith.yaml": "rules: rules.yaml\n",
            "a/rules.yaml": CHEAP_HEAVY,
            "a/jab.yaml": GREEDY,
            "b/cardsmith.yaml": "name: Dear\nrules: rules.yaml\n",
            "b/rules.yaml": dear,
            "b/jab.yaml": HERON.replace("heavy,", "light,").replace("heavy]", "light]"),
            "c/jab.yaml": HERON,
        }
    )
    unpacked("a/jab.yaml", "b/jab.yaml", "c/jab.yaml", like_print=False)
    places = ("jab.yaml", "dear/jab.yaml", "default-rules/jab.yaml")
    tiers = [cardsmith.load_style(place).offense.palette["heavy"].tier for place in places]
    assert tiers == [1, 5, 3]


def test_a_style_that_needs_its_fighters_rules_is_given_them(unpacked):
    write({"r.yaml": CHEAP_HEAVY, "s.yaml": GREEDY, "t.yaml": npc("s.yaml", "rules: r.yaml")})
    assert b"name: Iron Heron\nrules: r.yaml\n" in unpacked("t.yaml")["s.yaml"]


def test_options_travel_with_it(unpacked):
    write_leech(Path("leech"))
    write(
        {"r/r.yaml": CHEAP_HEAVY, "s.yaml": GREEDY + "rules: gone.yaml\n", "t.yaml": "slant: 3\n"}
    )
    options = ["--rules", "r/r.yaml", "--theme", "t.yaml", "--size", "poker", "--add", "key"]
    files = unpacked("s.yaml", "leech/marsh-leech.yaml", *options)
    assert b"rules: files/r.yaml" in files["s.yaml"] and b"size: poker" in files["cardsmith.yaml"]


def test_a_newcomer_does_not_take_over_a_bundled_name(unpacked):
    write({"a/thug.yaml": npc("ryuketsu"), "b/ryuketsu.yaml": HERON})
    unpacked("a/thug.yaml", "b/ryuketsu.yaml")
    assert cardsmith.load_fighter("thug.yaml").style_name == "Ryuketsu"


def test_both_games_and_bundled_names(unpacked):
    entrant = bundled_files()["ferrous"].read_text("utf-8")
    write({"x/j.yaml": f"{entrant}rules: ../r.yaml\n", "r.yaml": "kind: ruleset\nname: Ours\n"})
    files = unpacked("x/j.yaml", "kaede", "ryuketsu", "ryuketsu")
    assert {"j.yaml", "files/r.yaml", "kaede.yaml", "ryuketsu.yaml"} <= files.keys()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot hold the originals")
def test_names_that_windows_refuses_or_confuses(unpacked):
    names = ["Jab.yaml", "jab.yaml", "con.yaml", "why?.yaml", "Sub/a.yaml", "sub/a.yaml"]
    write({f"in/{name}": edited(("Iron Heron", f"S{n}")) for n, name in enumerate(names)})
    count = len(list(Path("in").rglob("*.yaml")))
    files = unpacked("in")
    assert len({name.lower() for name in files}) == count + 3
    assert {"my-con.yaml", "why-.yaml"} <= files.keys()


@pytest.mark.parametrize(
    ("wishes", "given"),
    [
        (["é.png", "e\u0301.png"], ["é.png", "é-2.png"]),
        (["a.yaml.txt", "A.YAML.TXT"], ["a.yaml.txt", "A-2.YAML.TXT"]),
        ([".hidden.png", "dot. ", "NUL.tar.gz"], ["hidden.png", "dot", "my-NUL.tar.gz"]),
        (["a:b\\c.svg", "x" * 300 + ".png"], ["a-b-c.svg", "x" * 120 + ".png"]),
    ],
)
def test_portable_names(wishes, given):
    places = Places()
    assert [str(places.file(PurePosixPath(wish))) for wish in wishes] == given


def test_the_same_input_gives_the_same_bytes_wherever_and_whenever(run):
    zips = []
    for number, folder in enumerate(("one", "two/deeper")):
        style = write_leech(Path(folder))
        os.utime(style, (10**9 + number * 10**6,) * 2)
        made = cardsmith.export_cards("zip", style.absolute(), output=f"out{number}")
        zips.append(made.files[0].read_bytes())
    assert zips[0] == zips[1] and made.files[0].name == "marsh-leech.zip"


def test_with_nothing_to_draw_there_is_no_pdf(run):
    write({"rules.yaml": CHEAP_HEAVY})
    assert run("export", "zip", "rules.yaml").exit_code == 0
    with zipfile.ZipFile("output/zip/rules.zip") as archive:
        assert archive.namelist() == ["README.txt", "cardsmith.yaml", "rules.yaml"]


def test_a_fault_writes_nothing(run):
    write_leech(Path())
    Path("bite.svg").unlink()
    result = run("export", "zip", "marsh-leech.yaml")
    assert result.exit_code == 1 and "no icon file 'bite.svg'" in result.output
    assert not Path("output").exists()
    assert run("export", "zip", "ryuketsu", "--dpi", "300").exit_code == 2
    with pytest.raises(cardsmith.InputError, match="a zip holds files"):
        cardsmith.export_cards("zip", cardsmith.load_style("ryuketsu"))


def test_an_encounter_brings_its_folders_fighters_and_no_other_file_there(unpacked):
    text = encounter("[../party/, ../boss]")
    write({"cardsmith.yaml": "kind: project\n", "nights/one.yaml": text, "heron.yaml": HERON})
    write({"party/a.yaml": npc("../heron.yaml"), "party/more/b.yaml": npc("ryuketsu")})
    write({"party/secret.yaml": encounter("[pip]"), "boss.yaml": npc("ryuketsu")})
    files = unpacked("nights/one.yaml")
    named = {"nights/one.yaml", "party/a.yaml", "party/more/b.yaml", "heron.yaml", "boss.yaml"}
    assert files.keys() == named | {"README.txt", "cardsmith.yaml", "one.pdf"}
    assert files["nights/one.yaml"].decode() == text.replace("../boss", "../boss.yaml")


def test_folders_from_elsewhere_hold_what_they_did_and_stay_apart(unpacked):
    sources = "[../a/party/x.yaml, ../a/party/sub, ../a/party, ../b/party]"
    write({"gm/one.yaml": encounter(sources)})
    places = ("a/party/x", "a/party/sub/y", "b/party/x")
    write({f"{p}.yaml": npc("ryuketsu", f"age: {n}") for n, p in enumerate(places, 20)})
    unpacked("gm/one.yaml")
    party = cardsmith.load_encounter("one.yaml").party
    assert [group.fighter.age for group in party] == [20, 21, 20, 21, 22]


def test_fighters_keep_the_rules_of_a_project_that_they_leave(unpacked):
    write({"club/cardsmith.yaml": "kind: project\nrules: r.yaml\n", "club/r.yaml": HOUSE_RULES})
    write({"club/party/a.yaml": npc("ryuketsu"), "gm/one.yaml": encounter("[../club/party]")})
    unpacked("gm/one.yaml")
    assert cardsmith.load_encounter("one.yaml").ruleset.turbo["play"]["fight"]["rounds"] == 7
