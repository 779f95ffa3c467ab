"""Commands that change one file at the same time, as real processes."""

import json
import os
import random
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx
import pytest
import yaml

from cardsmith import InputError, advance, print_pack
from cardsmith.documents import locking
from cardsmith.publish import printing
from cardsmith.publish.printed import last_printed
from cardsmith.resources import bundled_files
from cardsmith.turbo import advancing
from tests.cli.printing import CARDSMITH, write_style
from tests.export.reading import page_texts
from tests.links import link
from tests.studio.helpers import PATIENCE, serving

# Each command dawdles between reading and saving, so that without turns they would overlap.
DAWDLE = "import os, time; sync = os.fsync; os.fsync = lambda fd: (time.sleep(0.3), sync(fd))\n"
# On a slow machine, a turn may be long in coming.
DAWDLE += "from cardsmith.documents import locking; locking.WAIT_SECONDS = 3600\n"
CONDITIONS = ("blinded", "magnetized", "burning")


def copy(bundled, name):
    Path(name).write_bytes(bundled_files()[bundled].read_bytes())


def read(name):
    return yaml.safe_load(Path(name).read_text("utf-8"))


def command(own_temp, line):
    """As from another account or a service, which has a temporary folder of its own."""
    own_temp.mkdir()
    env = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(own_temp))
    words = [*CARDSMITH[:2], DAWDLE + CARDSMITH[2], *line.split()]
    return subprocess.run(words, env=env, capture_output=True, text=True, check=False)


def test_several_writers_lose_nothing(run, tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(locking, "WAIT_SECONDS", 3600)
    luck, temps = random.Random(13), tmp_path_factory.mktemp("temps")
    copy("kaede", "ida.yaml")
    copy("odile", "odile.yaml")
    run("talos", "fight", "start", "duel.yaml", "odile", "tamsin", "--seed", 1)
    for number in range(8):
        Path(f"c{number}.yaml").write_text(f"kind: contestant\nname: Name{number}\n")
    run("talos", "tournament", "new", "cup.yaml", *(f"c{n}.yaml" for n in range(8)), "--seed", 1)
    grower = read("odile.yaml") | {"stats": {"potential": "B"}, "abilities": [], "techniques": []}
    Path("odile.yaml").write_text(yaml.safe_dump(grower))

    scores = [luck.randrange(1, 200) for _ in range(4)]
    winners = [luck.choice(match) for match in read("cup.yaml")["rounds"][0]["matches"]]
    styles = [write_style(f"s{number}.yaml", f"Style{number}") for number in range(3)]
    groups = [
        [f"advance ida.yaml --score {score}" for score in scores],
        [f"talos grow odile.yaml --ability Gift{number}" for number in range(3)],
        [f"talos fight condition duel.yaml odile {condition}" for condition in CONDITIONS],
        [f"talos tournament record cup.yaml {winner}" for winner in winners],
        [f"print {style} {style} --changed" for style in styles],
    ]
    luck.shuffle(groups)
    lines, first_score = [line for group in groups for line in group], read("ida.yaml")["score"]
    notes, done = {"ida.yaml": [], "odile.yaml": []}, threading.Event()

    def type_notes(client, name):
        while not done.wait(0.05) or not notes[name]:
            opened = client.get("/api/file", params={"path": name}).json()
            note = f"# note {len(notes[name])}\n"
            body = {"path": name, "text": note + opened["text"], "version": opened["version"]}
            status = (saved := client.put("/api/file", json=body)).status_code
            assert status in (200, 409), saved.text
            notes[name] += [note] * (status == 200)

    with (
        serving(tmp_path) as address,
        httpx.Client(
            base_url=address,
            headers={"Origin": address.rstrip("/")},
            timeout=10 * PATIENCE,
            trust_env=False,
        ) as client,
        ThreadPoolExecutor(8) as pool,
    ):
        typists = [pool.submit(type_notes, client, name) for name in notes]
        try:
            results = list(pool.map(command, (temps / str(n) for n in range(len(lines))), lines))
        finally:
            done.set()
        for typist in typists:
            typist.result()

    assert [result.stderr for result in results if result.returncode] == []
    assert read("ida.yaml")["score"] == first_score + sum(scores)
    assert sorted(g["ability"] for g in read("odile.yaml")["growth"]) == ["Gift0", "Gift1", "Gift2"]
    assert all(condition in str(read("duel.yaml")["calls"]) for condition in CONDITIONS)
    assert sorted(entry["who"] for entry in read("cup.yaml")["entries"]) == sorted(winners)
    for name, typed in notes.items():
        assert Path(name).read_text("utf-8").startswith("".join(reversed(typed)))
    on_paper = "".join(text for pdf in Path("output").glob("*.pdf") for text in page_texts(pdf))
    assert all(f"Style{number}" in on_paper for number in range(3))
    assert "Nothing has changed" in run("print", *styles, "--changed").stdout
    assert not [path for path in tmp_path.rglob(".cardsmith-*") if path.suffix != ".json"]


def test_of_several_that_start_one_file_only_one_succeeds(run, tmp_path_factory):
    temps = tmp_path_factory.mktemp("temps")
    lines = [f"new style Name{number} -o one.yaml" for number in range(3)]
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(command, (temps / str(n) for n in range(3)), lines))
    assert sorted(result.returncode for result in results) == [0, 1, 1]
    assert results[int(read("one.yaml")["name"][-1])].returncode == 0


def meanwhile(monkeypatch, module, name, action):
    """Does `action` when a function is first called."""
    function = getattr(module, name)

    def once(*arguments):
        monkeypatch.setattr(module, name, function)
        action()
        return function(*arguments)

    monkeypatch.setattr(module, name, once)


def test_a_save_from_an_editor_during_the_command_is_kept(run, monkeypatch):
    copy("kaede", "ida.yaml")
    edited = Path("ida.yaml").read_bytes() + b"# typed meanwhile\n"
    meanwhile(monkeypatch, advancing, "new_faults", partial(Path("ida.yaml").write_bytes, edited))
    with pytest.raises(InputError, match=r"another program changed ida\.yaml"):
        advance("ida.yaml", defeated=[100])
    assert Path("ida.yaml").read_bytes() == edited


def test_a_command_that_waits_too_long_refuses_whatever_name_it_uses(run, monkeypatch):
    copy("kaede", "ida.yaml")
    link(Path("link.yaml"), "ida.yaml")
    monkeypatch.setattr(locking, "WAIT_SECONDS", 0)
    with locking.changing(Path("ida.yaml")), ThreadPoolExecutor(1) as pool:
        refusal = pool.submit(advance, "link.yaml", defeated=[100]).exception()
        assert not pool.submit(advance, "ida.yaml", defeated=[1], dry_run=True).result().saved
    assert "another command is still working on link.yaml" in str(refusal)


def test_a_killed_command_holds_nobody_up(run):
    copy("kaede", "ida.yaml")
    score, trap = read("ida.yaml")["score"], "import os; os.fsync = lambda _: os._exit(9)\n"
    words = [*CARDSMITH[:2], trap + CARDSMITH[2], "advance", "ida.yaml", "--score", "5"]
    assert subprocess.run(words, check=False).returncode == 9
    assert advance("ida.yaml", defeated=[7]).after.score == score + 7
    assert not list(Path().glob("*.lock"))


def test_reprints_that_overlap_each_get_a_pdf(run, monkeypatch):
    other = partial(print_pack, "bloody-claw", "burning-mosquito", changed=True)
    meanwhile(monkeypatch, printing, "pieces_pdf", other)
    result = run("print", "ryuketsu", "frozen-fang", "--changed")
    assert "cards-changed-2.pdf" in result.stdout
    assert "Bloody Claw" in "".join(page_texts("output/cards-changed.pdf"))
    assert "Frozen Fang" in "".join(page_texts("output/cards-changed-2.pdf"))


@pytest.mark.parametrize("changed", [True, False])
def test_a_print_that_is_beaten_to_its_name_refuses_and_records_nothing(run, monkeypatch, changed):
    mine = partial(print_pack, output="a.pdf", changed=changed)
    meanwhile(monkeypatch, printing, "pieces_pdf", partial(mine, "bloody-claw"))
    with pytest.raises(InputError, match="another command has just written"):
        mine("frozen-fang")
    assert "Bloody Claw" in page_texts("a.pdf")[0]
    assert "Frozen" not in json.dumps(last_printed(Path()).looks)
