"""Help, starters, `show`, `validate` and `advance`."""

import random
import re
from pathlib import Path

from tools.releases.corpus.cases import Cases, each, each_with_json, ran
from tools.releases.driving import command, help_pages

BUNDLED = """
    ryuketsu bloody-claw burning-mosquito cruel-dragon frozen-fang kaede vesper pip sigrun
    baron-grimm dock-thug ferrous imre juniper kazimir odile sable tamsin wren
"""
_SLIPS = ("", "0", "-1", "7", "999", "2.5", "x", "heavy", "erased", "dodge", "3c", "[]", "{}", "😀")
_BROKEN = {
    "empty": b"",
    "list": b"- a\n- b\n",
    "tabs": b"kind: style\noffense:\n\ttiers: []\n",
    "colon": b"kind: style\nname: a: b\n",
    "twice": b"kind: npc\nname: A\nname: B\nstyle: ryuketsu\n",
    "tag": b"kind: npc\nname: !!binary QQ==\n",
    "newer": b"kind: style\nformat: 99\n",
    "two": b"kind: theme\nname: A\n---\nkind: theme\n",
    "alias": b"kind: npc\nname: *a\n",
    "merge": b"kind: npc\nname: A\nstyle: ryuketsu\nstats: {<<: &s {life: 9}, move: 2}\n",
    "deep": b"kind: npc\nname: " + b"[" * 80 + b"]" * 80,
    "latin": "kind: npc\nname: Renée\nstyle: ryuketsu\n".encode("cp1252"),
    "wide": "kind: npc\r\nname: Renée\r\nstyle: ryuketsu\r\n".encode("utf-16"),
    "circle": b"kind: ruleset\nrules: circle.yaml\n",
    "foreign": b"on: push\njobs: {}\n",
    "long": b"kind: npc\nstyle: ryuketsu\nname: " + b"Wm " * 200,
}


def help_texts() -> Cases:
    for name, page in help_pages():
        yield f"cardsmith {name} --help", page
    yield from each("""
        --version
        prnt
        new
        talos fihgt
        show
        new style Iron Heron
        show heron.yaml --format xml
        roll 3 --seed -1
    """)


def starters() -> Cases:
    for kind in ("style", "fighter", "npc", "contestant", "theme", "ruleset"):
        yield ran(f"new {kind} 'Ånother {kind}'")
        yield ran(f"new {kind} 'Ånother {kind}'")
        yield ran(f"new {kind} Wrong --from club/cardsmith.yaml")
    for seed, fate in enumerate((0, 60, 100, 150, 400, 2000)):
        yield ran(f"new npc N{seed} --fate {fate} --seed {seed}")
        yield ran(f"new fighter F{seed} --fate {fate} --seed {seed} --from heron.yaml")
    yield from each("""
        new style A --from frozen-fang
        new style B --from loose.yml -o club
        new style C --rules rules/template.yaml
        new style D --rules rules/tiers.yaml
        new fighter E --from mika.yaml
        new fighter G --rules rules/fighters.yaml
        new fighter H --rules rules/fighters.yaml --fate 200 --seed 1
        new npc I --from ogre.yaml
        new npc J -o club
        new contestant K --from odile --rules rules/talos.yaml
        new theme L --from night.yaml
        new ruleset M --from rules/play.yaml
        new project O --from ryuketsu --install-from git+https://example.com/cardsmith
    """)


def shown() -> Cases:
    for source in (*_every_kind(), *BUNDLED.split(), "nothing", "rules"):
        yield from each_with_json(f"show {source}")
    for rules in ("tiers", "template", "damage", "fighters", "talos"):
        for source in ("heron.yaml", "kaede", "ogre.yaml", "wren"):
            yield ran(f"show {source} --rules rules/{rules}.yaml")


def faults() -> Cases:
    """Each sample with one slip after another, and files that are hardly YAML."""
    sources = _every_kind()
    yield from each_with_json(f"validate . {' '.join(BUNDLED.split())}")
    for source in sources:
        path, chance = Path(source), random.Random(source)
        text = path.read_text("utf-8")
        count = 8 if len(text) > 2000 else 12 if "ruleset" in text else 50
        for number in range(count):
            path.write_text(_slipped(text, chance), "utf-8")
            status, stdout, stderr = command(f"validate {source}")
            yield f"{source}, slip {number}", f"{status}\n{stdout}{stderr}"
        path.write_text(text, "utf-8")
    Path("broken").mkdir()
    for name, data in _BROKEN.items():
        Path("broken", f"{name}.yaml").write_bytes(data)
    yield from each("""
        validate broken
        validate broken --format json
        validate broken --format github
        validate broken --format sarif
        validate broken/foreign.yaml
        validate broken/foreign.yaml heron.yaml --skip-foreign
        validate broken/latin.yaml --strict
        validate . --rules rules/template.yaml
        validate heron.yaml --rules rules/tiers.yaml --ignore nothing
        show broken/colon.yaml --format json
    """)


def _every_kind() -> list[str]:
    command("talos fight run joanna.yaml wren --seed 1 --save duel.yaml")
    command("talos tournament new cup.yaml joanna.yaml wren imre odile --seed 1")
    return sorted(path.as_posix() for path in Path().rglob("*.y*ml"))


def _slipped(text: str, chance: random.Random) -> str:
    for _ in range(chance.choice((1, 1, 2, 4))):
        word = chance.choice(list(re.finditer(r"\w[\w.-]*", text)))
        others = re.findall(r"\w[\w.-]*", text)
        slip = chance.choice((word[0][:-1], chance.choice(others), *chance.sample(_SLIPS, 2)))
        text = text[: word.start()] + slip + text[word.end() :]
    return text


def advances() -> Cases:
    yield from each_with_json("""
        advance mika.yaml --dry-run --score 100
        advance mika.yaml --defeated ogre.yaml --defeated kaede --buy offense=1 --buy life=4
        advance mika.yaml --score 60000 --skill "Lockpicking, dice=2, fate=5" --buy mercy=2
        advance mika.yaml --item "Motorbike, fate=5" --advantage multilingual
        advance mika.yaml --weapon "great sword, wielded=true"
        advance mika.yaml --buy offense=99
        advance mika.yaml --buy mass=1
        advance mika.yaml --buy chain=1 --rules rules/fighters.yaml --dry-run
        advance ogre.yaml --buy life=1
        advance kaede --score 1
        advance heron.yaml --score 1
    """)
    yield from each("""
        new fighter Ana
        advance ana.yaml --buy life=1
        advance ana.yaml --score 50000 --weapon "holy spear, wielded=true"
        show ana.yaml
    """)
