"""The command line: its arguments, flags and choices, and what calls of it give."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tools.releases.driving import command, help_pages
from tools.releases.record.supersets import Keys
from tools.releases.scripts import TALOS_CALLS

_OPTION = re.compile(r"^  (-[\w-]+(?:(?:,| /) -[\w-]+)*)(?: (\S+))?(.*(?:\n   .*)*)", re.M)
_CHOICES = re.compile(r"[\[{](\S+\|\S+)[\]}]")

# These must give the same keys however well the computer plays, and whatever the bundled tracks.
_WITH_JSON = (
    "validate . --rules rules/template.yaml",
    "validate heron.yaml",
    *(f"show {name}.yaml" for name in ("heron", "mika", "ogre", "written/grown", "night")),
    *(f"show {name}.yaml" for name in ("club/cardsmith", "duel", "waiting", "run", "cup")),
    "advance mika.yaml --defeated ogre.yaml --score 9000 --buy life=1 --buy mercy=1 --dry-run",
    "advance mika.yaml --skill 'Darts, dice=1, fate=1' --item 'Map, fate=1'",
    "roll 6 --need 3 --seed 1 --modifier -1",
    "roll 6 --odds",
    "roll move --fighter mika.yaml --skill 'knife work' --addiction --need 1 --odds",
    "roll cruelty --fighter mika.yaml --possessed cruelty --need 9 --seed 1",
    "resolve mika.yaml ogre.yaml --attack '1a:intellect 2a+3a' --defend '1c 2c 3c' --seed 1",
    "resolve ogre.yaml mika.yaml --attack '1a+2a 3a' --defend '1a 2a 3a' --frozen --life 40,5",
    "resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --doubled --spirit 1,0",
    "resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --attack 1b --defend 1a",
    *(f"fight mika.yaml ogre.yaml --play random --seed {seed}" for seed in range(4)),
    *(f"fight written/advanced.yaml ogre.yaml --play random --seed {seed}" for seed in range(4)),
    "fight ogre.yaml ogre.yaml --play greedy,solved --rounds 1 --seed 1 --log fight.json",
    "fight mika.yaml ogre.yaml --ally-b ogre.yaml --split --play random --seed 1 --number 2",
    "fight mika.yaml ogre.yaml --ring-out 2 --modifiers 1,-1 --play random --seed 1"
    " --skill 'a=knife work' --possessed a=cruelty",
    "simulate mika.yaml ogre.yaml -n 50 --play random,greedy --seed 1 --workers 1",
    "simulate club/flat.yaml club/tuned.yaml -n 50 --play solved --seed 1 --workers 1",
    "analyze club/flat.yaml club/tuned.yaml -n 50 -o report.html",
    "analyze club/flat.yaml club/tuned.yaml -n 0 --spirit-value 0 --taunt-value 0",
    "analyze written/minion.yaml -n 20",
    "balance club/flat.yaml club/tuned.yaml -n 50 --workers 1 -o league.html",
    "balance club/flat.yaml club/tuned.yaml -n 500 --workers 1 --max-win-rate 0.01",
    "tune club/flat.yaml --against club/flat.yaml --band 0.3,0.45 --seed 2 --lock defense"
    " -o club/fair.yaml",
    "talos odds joanna.yaml wren --stats precision,speed --technique pin",
    "talos odds joanna.yaml --stats speed",
    "talos odds joanna.yaml wren --momentum 0,1 --predict power",
    "talos odds joanna.yaml wren --momentum 3,0 --venture",
    "talos odds joanna.yaml wren --momentum 3,-3 --clash",
    "talos contest joanna.yaml wren --rolls 18,3 --aim head",
    "talos contest joanna.yaml wren --momentum 0,1 --predict power --rolls 18,3",
    "talos simulate joanna.yaml wren -n 10 --seed 1 --workers 1",
    # The stored games go on.
    "talos fight accept waiting.yaml",
    "talos fight undo duel.yaml --calls 2",
    "talos fight auto duel.yaml",
    "talos tournament simulate cup.yaml --all",
    "talos fight joanna.yaml wren --seed 1",
    *(re.sub(r"(duel|run|stopped|cup|match)\.yaml", r"\1-2.yaml", line) for line in TALOS_CALLS),
)
_WITH_FILES = (
    *(f"new {kind} 'A {kind}'" for kind in ("style", "fighter", "npc", "contestant", "theme")),
    "new ruleset House",
    "new project Brew --install-from git+https://example.com/cardsmith",
    "print heron.yaml",
    "print mika.yaml joanna.yaml cup.yaml --size tarot --gap 0.2in --bleed 3mm -o night.pdf",
    "print --calibration --offset 1.5mm,-1mm",
    "render heron.yaml --dpi 30 --size poker",
    "render mika.yaml joanna.yaml --to svg --size 63x88mm --add key --blank card",
    "render loose.yml --to pdf --size jumbo --theme night.yaml",
    "export tts heron.yaml --dpi 30 --size large",
    "export tgc loose.yml --size poker --theme mono",
    "export mpc loose.yml --size poker --theme mono",
    "resolve loose.yml loose.yml --attack 1a --defend 1a --picture marks.svg",
    "talos grow joanna.yaml --from duel.yaml",
    "--version",
    "show nothing",
    "show",
)
_SARIF = "validate . --rules rules/template.yaml --format sarif"


def flags() -> dict[str, dict[str, Any]]:
    """For each command, what its help lists."""
    commands = {}
    for name, page in help_pages():
        usage = page.partition("\n\n")[0].partition("[OPTIONS]")[2].split()
        options = {}
        for spellings, value, about in _OPTION.findall(page.partition("\nOptions:")[2]):
            option = {"takes_value": bool(value), "required": "required]" in about}
            for flag in re.split(", | / ", spellings):
                options[flag] = option | {"choices": _choices(value)}
        arguments = [
            {"required": word[0] != "[", "many": word.endswith("..."), "choices": _choices(word)}
            for word in usage
            if "\nCommands:" not in page
        ]
        commands[f"cardsmith {name}".strip()] = {"arguments": arguments, "options": options}
    return commands


def _choices(word: str) -> str:
    listed = _CHOICES.match(word)
    return listed[1] if listed else ""


def make_calls(lines: Iterable[str]) -> tuple[list[dict[str, Any]], Keys]:
    """The exit status of each call and the files that it adds, and the keys of their JSON."""
    calls, keys = [], Keys()
    for line in lines:
        before = set(Path().rglob("*"))
        status, stdout, _ = command(line)
        added = sorted(p.as_posix() for p in set(Path().rglob("*")) - before if p.is_file())
        calls.append({"line": line, "status": status, "adds": added})
        if re.search("--format (json|sarif)", line) and stdout:
            answer = json.loads(stdout)
            talos = line.startswith("talos") or answer.get("kind") == "talos-fight"
            keys.add(_group(line), answer, "Talos" if talos else "Turbo")
        for name in added:
            if name.endswith(".json") and not name.endswith(".schema.json"):
                keys.add(f"the file {Path(name).name}", json.loads(Path(name).read_bytes()))
    return calls, keys


def _group(line: str) -> str:
    """The command's name, and whatever else decides which keys it gives."""
    words = line.split()
    if words[0] == "show" or words[-1] == "sarif":
        return line.removesuffix(" --format json")
    if words[0] == "talos":
        return " ".join(words[: 3 if words[1] in ("fight", "tournament") else 2])
    return "analyze, with no B" if words[0] == "analyze" and words[2] == "-n" else words[0]


def record() -> dict[str, Any]:
    lines = [*(f"{line} --format json" for line in _WITH_JSON), _SARIF, *_WITH_FILES]
    calls, keys = make_calls(lines)
    return {"calls": calls, "keys": keys.as_record()}
