import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from cardsmith.drawing.faces import FONT_FOLDER
from cardsmith.drawing.fonts import BUNDLED_FONTS
from cardsmith.project.watching import Watcher
from tests.cli.printing import files, write_style
from tests.export.reading import bookmarks, page_texts
from tests.turbo.encounter_samples import encounter, npc, write


@pytest.fixture
def watch(run, monkeypatch):
    """Runs a command with --watch. Each edit is made while it waits, and must wake it."""

    def watch(arguments, *edits):
        steps, wait = iter(edits), Watcher.wait

        def edit_then_wait(watcher):
            assert not watcher.has_changed(), "its own output woke it"
            if (edit := next(steps, None)) is None:
                raise KeyboardInterrupt
            edit()
            assert watcher.has_changed()
            wait(watcher)

        monkeypatch.setattr(Watcher, "wait", edit_then_wait)
        result = run(*arguments.split(), "--watch")
        assert result.exit_code == 0
        return result

    return watch


def test_it_outlives_a_broken_save_and_a_save_by_renaming(watch):
    write_style("a.yaml", "First")

    def mend():
        assert "First" in page_texts("output/a.pdf")[0]
        Path(write_style(".a.yaml.swp", "Second")).replace("a.yaml")

    result = watch(
        "print a.yaml", lambda: Path("a.yaml").write_text("name: ["), Path("a.yaml").unlink, mend
    )
    assert "error" in result.stderr and "Second" in page_texts("output/a.pdf")[0]


def test_it_follows_the_files_that_a_source_names_even_before_they_exist(watch):
    Path("ann.yaml").write_text("kind: npc\nname: Ann\nstyle: heron.yaml\n")
    write_style("far/heron.yaml", "Second")
    watch(
        "render ann.yaml --to pdf",
        lambda: write_style("heron.yaml", "First"),
        lambda: Path("ann.yaml").write_text("kind: npc\nname: Ann\nstyle: far/heron.yaml\n"),
        lambda: write_style("far/heron.yaml", "The third"),
    )
    assert "The third" in page_texts("output/ann-offense.pdf")[0]


def test_it_sees_new_files_in_a_folder_and_new_settings(watch):
    write_style("in/a.yaml")
    watch(
        "render in --dpi 30 -o in",
        lambda: write_style("in/deep/b.yaml"),
        lambda: Path("cardsmith.yaml").write_text("theme: mono\n"),
    )
    assert Path("in/b-offense.png").exists()


def test_changes_gather_in_the_pdf_while_watching(run, watch):
    for name in "abc":
        # The edits keep the size, and on a coarse clock a quick run would keep the time too.
        os.utime(write_style(f"in/{name}.yaml", name), (1, 1))
    run("print", "in")
    watch(
        "print in --changed", *(lambda n=n: write_style(f"in/{n}.yaml", n, "taunt") for n in "ab")
    )
    assert [title for _, title, _ in bookmarks("output/in-changed.pdf")] == [
        "a",
        "Offense",
        "b",
        "Offense",
    ]
    assert "in.pdf" in files()


def test_a_save_during_the_run_is_not_missed(run):
    watcher = Watcher([write_style("a.yaml")])
    with watcher.recording():
        Path("a.yaml").read_text()
        write_style("a.yaml", "Saved meanwhile")
    assert watcher.has_changed()


@pytest.mark.parametrize("cached", [False, True])
def test_it_follows_a_themes_base_font_and_picture_even_if_they_were_cached(run, watch, cached):
    def write_font(name):
        shutil.copy(FONT_FOLDER / BUNDLED_FONTS[name], "far/title.ttf")

    def write_icon(side):
        Image.new("RGB", (side, side)).save("far/light.png")

    def write_base(more=""):
        files = "fonts: {title: title.ttf}\nicons: {light: light.png}\n"
        Path("far/base.yaml").write_text(f"kind: theme\n{files}{more}")

    write_style("a.yaml")
    Path("far").mkdir()
    Path("mine.yaml").write_text("kind: theme\nextends: far/base.yaml\n")
    write_font("cinzel")
    write_icon(4)
    write_base()
    command = "render a.yaml --to svg --theme mine.yaml"
    if cached:
        assert run(*command.split()).exit_code == 0
    result = watch(
        command,
        lambda: write_font("russo-one"),
        lambda: write_icon(40),
        lambda: write_base("name: Base\n"),
    )
    assert "error" not in result.stderr


def test_it_follows_a_portrait_and_a_ruleset(watch):
    write_style("far/heron.yaml")
    Image.new("RGB", (4, 4)).save("far/ann.png")
    Path("far/house.yaml").write_text("kind: ruleset\n")
    Path("cardsmith.yaml").write_text("rules: far/house.yaml\n")
    Path("ann.yaml").write_text(
        "kind: npc\nname: Ann\nstyle: far/heron.yaml\nportrait: far/ann.png\n"
    )
    result = watch(
        "render ann.yaml --to pdf",
        lambda: Image.new("RGB", (40, 40)).save("far/ann.png"),
        lambda: Path("far/house.yaml").write_text("kind: ruleset\nname: House\n"),
    )
    assert "error" not in result.stderr


def test_it_follows_an_encounters_fighters_and_a_newcomer_to_its_folder(watch):
    write({"night.yaml": encounter("[party]", "[npcs/ogre.yaml]")})
    write({"party/ann.yaml": npc("Ann"), "npcs/ogre.yaml": npc("Ogre")})
    watch(
        "print night.yaml",
        lambda: write({"npcs/ogre.yaml": npc("Cave Troll")}),
        lambda: write({"party/guests/bo.yaml": npc("Newcomer")}),
    )
    page = page_texts("output/night.pdf")[0]
    assert "Cave Troll" in page and "Newcomer" in page
