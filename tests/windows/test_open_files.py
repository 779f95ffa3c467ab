"""Files that another program really holds open."""

import _winapi
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
import yaml

from cardsmith.cli.turbo import fight, fight_log
from cardsmith.documents import in_use
from cardsmith.documents.writing import write_file
from cardsmith.project.watching import Watcher
from cardsmith.resources import bundled_files
from tests.cli.printing import CARDSMITH, files, write_style
from tests.export.reading import page_texts
from tests.studio.helpers import PATIENCE, serving

SHARE_NOTHING, SHARE_READING, SHARE_ALL = 0, 1, 7


@contextmanager
def held(path, share=SHARE_READING):
    handle = _winapi.CreateFile(
        str(path), _winapi.GENERIC_READ, share, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def kaede():
    Path("ida.yaml").write_bytes(bundled_files()["kaede"].read_bytes())
    return Path("ida.yaml")


@pytest.mark.parametrize("share", [SHARE_NOTHING, SHARE_READING, SHARE_ALL])
def test_a_pdf_in_a_viewer_is_named_and_nothing_counts_as_printed(run, impatient, share):
    run("print", write_style("a.yaml", "First"))
    before = files()
    with held("output/a.pdf", share):
        result = run("print", write_style("a.yaml", "Second"))
    assert result.exit_code == 1
    assert r"output\a.pdf while another program has it open" in result.stderr
    assert files() == before
    run("print", "a.yaml", "--changed")
    assert "Second" in page_texts("output/a-changed.pdf")[0]


def test_every_open_file_is_named_at_once_and_no_other_is_replaced(run, impatient):
    sources = [write_style(f"{name}.yaml") for name in "ab"]
    run("render", *sources, "--to", "svg")
    before = files()
    with held("output/a-defense.svg"), held("output/b-defense.svg"):
        result = run("render", *sources, "--to", "svg", "--theme", "mono")
    assert r"output\a-defense.svg and output\b-defense.svg while" in result.stderr
    assert files() == before


@pytest.mark.parametrize("share", [SHARE_NOTHING, SHARE_READING])
def test_an_open_fighter_is_left_as_it_is(run, impatient, share):
    before = kaede().read_bytes()
    with held("ida.yaml", share):
        result = run("advance", "ida.yaml", "--score", 10)
    assert result.exit_code == 1 and "another program has it open" in result.stderr
    assert files(".") == {"ida.yaml": before}


def test_a_brief_hold_is_waited_for(run, monkeypatch):
    monkeypatch.setattr(in_use, "WAIT_SECONDS", PATIENCE)
    with ExitStack() as scanner:
        monkeypatch.setattr(time, "sleep", lambda seconds: scanner.close())
        scanner.enter_context(held(kaede(), SHARE_NOTHING))
        assert run("validate", "ida.yaml").exit_code == 0
        scanner.enter_context(held("ida.yaml"))
        write_file(Path("ida.yaml"), "new")
    assert files(".") == {"ida.yaml": b"new"}


@pytest.mark.parametrize(
    ("file", "share"), [("output/a.pdf", SHARE_READING), ("a.yaml", SHARE_NOTHING)]
)
def test_a_watch_writes_once_the_file_is_closed(run, impatient, monkeypatch, file, share):
    run("print", write_style("a.yaml", "First"))
    write_style("a.yaml", "Second")
    woken = []

    def close_then_wait(watcher):
        assert not watcher.has_changed()
        if woken:
            raise KeyboardInterrupt
        viewer.close()
        woken.append(watcher.has_changed())

    monkeypatch.setattr(Watcher, "wait", close_then_wait)
    with ExitStack() as viewer:
        viewer.enter_context(held(file, share))
        result = run("print", "a.yaml", "--watch")
    assert woken == [True] and result.stderr.count("another program has it open") == 1
    assert "Second" in page_texts("output/a.pdf")[0]


def test_a_fight_that_people_played_waits_for_its_log_to_be_closed(run, impatient, monkeypatch):
    play = fight._play

    def open_the_log_and_play(*arguments, **options):
        editor.enter_context(held("log.json"))
        play(*arguments, **options)
        refused.append(Path("log.json").read_bytes())

    refused, line = [], "fight kaede dock-thug --play greedy --human b --seed 1 --log log.json"
    monkeypatch.setattr(fight, "_play", open_the_log_and_play)
    monkeypatch.setattr(fight_log, "print_refusal", lambda error: editor.close())
    with ExitStack() as editor:
        result = run(*line.split(), input="quit\ny\n")
    assert result.exit_code == 0 and "Try to save the log again?" in result.stderr
    assert Path("log.json").read_bytes() != refused[0]


def test_the_studio_says_the_same_and_saves_afterwards(run, impatient, monkeypatch, tmp_path):
    before = kaede().read_text("utf-8")
    with (
        serving(tmp_path) as address,
        httpx.Client(
            base_url=address,
            headers={"Origin": address.rstrip("/")},
            timeout=PATIENCE,
            trust_env=False,
        ) as client,
    ):
        version = client.get("/api/file", params={"path": "ida.yaml"}).json()["version"]
        edit = {"path": "ida.yaml", "text": f"# Mine\n{before}", "version": version}
        with held("ida.yaml"):
            refusal = client.put("/api/file", json=edit).json()["error"]
        assert refusal.startswith("cannot write ida.yaml while another program has it open")
        assert client.put("/api/file", json=edit).status_code == 200
    assert Path("ida.yaml").read_text("utf-8") == edit["text"]


def test_several_advances_at_once_all_count(run):
    scores, first = (1, 20, 300, 4000), yaml.safe_load(kaede().read_bytes())["score"]
    # Each dawdles before it saves, so that without turns they would overlap, and none gives up.
    prelude = (
        "import os, time; from cardsmith.documents import in_use, locking; "
        "in_use.WAIT_SECONDS = locking.WAIT_SECONDS = 3600; os.fsync = lambda fd: time.sleep(0.3); "
    )

    def advance(score):
        words = [*CARDSMITH[:2], prelude + CARDSMITH[2], "advance", "ida.yaml", f"--score={score}"]
        return subprocess.run(words, capture_output=True, check=False)

    with ThreadPoolExecutor(len(scores)) as pool:
        assert [done.stderr for done in pool.map(advance, scores) if done.returncode] == []
    assert yaml.safe_load(Path("ida.yaml").read_bytes())["score"] == first + sum(scores)
