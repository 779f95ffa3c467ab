"""A stored file of every kind, and what the release made of it."""

import json
import re
import shutil
import tempfile
from html import unescape
from pathlib import Path
from typing import Any

import yaml

from tools.releases.driving import command
from tools.releases.scripts import TALOS_CALLS

_WRITERS = (
    "new style 'New Style' -o written/style.yaml",
    "new style Copy --from frozen-fang -o written/copied-style.yaml",
    "new fighter 'New Fighter' -o written/fighter.yaml",
    "new fighter Veteran --fate 300 --seed 1 --from heron.yaml -o written/veteran.yaml",
    "new npc 'New NPC' -o written/npc.yaml",
    "new npc Minion --fate 30 --seed 1 --from loose.yml -o written/minion.yaml",
    "new contestant 'New Contestant' -o written/contestant.yaml",
    "new theme 'New Theme' -o written/theme.yaml",
    "new ruleset 'New Ruleset' -o written/ruleset.yaml",
    "new project Homebrew -o written/project --install-from git+https://example.com/cardsmith",
    "new fighter Advanced --from heron.yaml -o written/advanced.yaml",
    "advance written/advanced.yaml --score 99000 --defeated ogre.yaml --buy life=4"
    " --buy insanity=20"
    " --skill 'Lockpicking, dice=2, fate=5' --item 'Lamp, fate=1' --advantage ageless"
    " --weapon 'venomous electric sword, wielded=true'",
    "new contestant Grown --from joanna.yaml -o written/grown.yaml",
    "talos grow written/grown.yaml --stat speed",
    "talos grow written/grown.yaml --ability Sparks --text 'From her boots.'",
    "tune club/flat.yaml --against club/flat.yaml --band 0.55,0.7 --seed 2 -o club/tuned.yaml",
    "print heron.yaml -o printed/cards.pdf",
    "talos fight start waiting.yaml joanna.yaml wren --seed 3",
    "talos fight set waiting.yaml joanna --momentum -1",
    "talos fight contest waiting.yaml wren --stats power,speed --rolls 15,4",
    *TALOS_CALLS,
)
# Each meets a rule that one of the sample rulesets changes.
_EXCHANGES = (
    "loose.yml loose.yml --attack '1a 2b 3c 4d 5e' --defend '1a 2a 3b 4b 5c'",
    "loose.yml heron.yaml --attack '1c 2d 3d 4e' --defend '1b 2b 3c 4d'",
    "loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a'",
    "mika.yaml ogre.yaml --attack '1b+2b 3c' --defend '1b 2b 3c'",
    "mika.yaml loose.yml --attack '1c 2d 3d 4e' --defend ''",
    "mika.yaml loose.yml --attack '1b 2b 3c 4c' --defend ''",
)
_OWN_WORDS = ("name", "author", "player", "description", "wish", "text")
_PRINTED = ("style", "fighter", "npc", "contestant")


def output_of(line: str) -> str:
    status, stdout, stderr = command(line)
    if status:
        raise AssertionError(f"cardsmith {line} failed:\n{stdout}{stderr}")
    return stdout


def json_of(line: str) -> Any:
    return json.loads(output_of(f"{line} --format json"))


def write_every_kind() -> None:
    """Add to the samples the files that cardsmith itself writes."""
    Path("written").mkdir()
    Path("rules/plain.yaml").write_text("kind: ruleset\n", "utf-8", newline="\n")
    for line in _WRITERS:
        output_of(line)
    # cardsmith never reads these back.
    Path("printed/cards.pdf").unlink()
    shutil.rmtree("written/project/.cardsmith")


def printed_words(source: str) -> set[str]:
    """The words on a file's cards and sheets."""
    with tempfile.TemporaryDirectory() as folder:
        output_of(f"render {source} --to svg -o '{folder}'")
        pictures = " ".join(path.read_text("utf-8") for path in Path(folder).iterdir())
    words = _words(unescape(" ".join(re.findall(r">([^<>]+)</(?:text|tspan)>", pictures))))
    return words | ({"(a picture)"} if "<image" in pictures else set())


def record() -> dict[str, Any]:
    shown, printed = {}, {}
    for path in sorted(Path().rglob("*.y*ml")):
        if ".github" in path.parts:
            continue
        source, data = path.as_posix(), yaml.safe_load(path.read_bytes())
        shown[source] = _lasting(json_of(f"show {source}"), data)
        if shown[source]["kind"] in _PRINTED:
            printed[source] = sorted(printed_words(source) & {*_own_words(data), "(a picture)"})
    played = {}
    for rules in ("plain", "stops", "counter", "damage", "spirit", "play"):
        for exchange in _EXCHANGES:
            line = f"resolve {exchange} --seed 1 --rules rules/{rules}.yaml"
            answer = json_of(line)
            played[line] = {
                role: {key: answer[role][key] for key in ("life", "spirit")}
                for role in ("attacker", "defender")
            }
    return {"shown": shown, "printed": printed, "played": played}


def _lasting(shown: dict[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    """What `show` gave, less what a later release may put otherwise."""
    if shown["kind"] == "ruleset":
        # The defaults are recorded once, for the ruleset that changes nothing. The solver's
        # prices are estimates, and last only where a file sets them.
        plain = "turbo" not in data and "talos" not in data
        kept = set(shown["turbo"]) - {"balance"} if plain else data.get("turbo", ())
        shown["turbo"] = {key: value for key, value in shown["turbo"].items() if key in kept}
        if not plain and "talos" not in data:
            del shown["talos"]
    for event in shown.get("events", ()):
        if len(event) > 2:
            del event["text"]
    return shown


def _own_words(data: Any, key: str = "") -> set[str]:
    if isinstance(data, dict):
        return set().union(*(_own_words(value, str(name).lower()) for name, value in data.items()))
    if isinstance(data, list):
        return set().union(*map(_own_words, data))
    return _words(str(data)) if key in _OWN_WORDS else set()


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.casefold()))
