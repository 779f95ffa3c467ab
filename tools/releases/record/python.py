"""The Python API: its names, their parameters, and the documented attributes of results."""

import inspect
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

import cardsmith
from tools.releases.record.commands import flags
from tools.releases.record.supersets import Keys

# A script of the kind that the docs show. The expressions below use its names.
_SCRIPT = """
from itertools import islice
from pathlib import Path

style = cardsmith.load_style("heron.yaml")
fighter = cardsmith.load_fighter(Path("mika.yaml"))
stats = fighter.stats
contestant = cardsmith.load_contestant("joanna.yaml")
report = cardsmith.validate("heron.yaml", "ogre.yaml", rules="rules/template.yaml")
fault = report.diagnostics[0]
try:
    cardsmith.load_style("heron.yaml", rules="rules/template.yaml")
except cardsmith.InputError as caught:
    error = caught
rendered = cardsmith.render(style, output="pictures", to="svg", size="poker", add=["key"])
exported = cardsmith.export_cards("tts", "heron.yaml", dpi=30, theme="mono")
printed = cardsmith.print_pack(style, fighter, contestant, output="night.pdf", paper="a4")
advanced = cardsmith.advance("mika.yaml", defeated=["ogre.yaml", 100], buy={"life": 1})
test = cardsmith.roll(6, need=3, seed=1)
exchange = cardsmith.resolve("loose.yml", style, attack="1a 2a", defend="1b 2b", life=(60, 60))
countered = cardsmith.resolve("loose.yml", style, attack=["1a 2a"], defend=["1a 2a"])
fight = cardsmith.fight(fighter, ["ogre.yaml", "ogre.yaml"], play=("greedy", "random"), seed=7)
many = cardsmith.simulate(fighter, "ogre.yaml", fights=20, play="random", seed=1)
analysis = cardsmith.analyze("club/flat.yaml", "club/tuned.yaml", fights=50)
likeliest = analysis.duels[0].attacking.likeliest[:3][0]
league = cardsmith.balance("club/flat.yaml", "club/tuned.yaml", fights=50)
tuning = cardsmith.tune("club/flat.yaml", against=["club/flat.yaml"], band=(0.55, 0.7), seed=2)
tuning.save(Path("club/fair.yaml"))
odds = cardsmith.talos_odds(contestant, "joanna.yaml", stats=("speed", "power"))
tally = cardsmith.talos_simulate(contestant, "wren", fights=5, seed=1)

# Fights that ask every kind of question, and in which someone rests and someone runs.
asked, told, games = {}, [], []
for seed in range(4):
    game = cardsmith.start_fight(fighter, ["ogre.yaml", "ogre.yaml"], seed=seed)
    games.append(game)
    actions = iter(["recharge", "recover"] + ["attack"] * (3 + 3 * seed) + ["run"] * 999)
    while question := game.decision:
        asked[question.kind] = question
        if question.kind == "choose-action":
            answer = next(actions)
            answer = answer if answer in question.actions else "attack"
        elif question.kind == "choose-targets":
            answer = ["Ogre 1", "Ogre 2"]
        elif question.kind == "choose-split":
            answer = [question.successes, 0]
        elif question.kind == "choose-intellect":
            answer = True
        else:
            markings = list(islice(question.allowance.markings(), 500))
            wise = [f"{marking}".replace("1a", "1a:intellect") for marking in markings]
            ours = question.fighter == fighter.name and question.side == "offense"
            answer = wise[0] if ours else markings[-1]
        told += game.answer(answer)
"""


def _attributes(**names: str) -> list[str]:
    return [f"{name}.{word}" for name, words in names.items() for word in words.split()]


# What follows from the files and the rules alone.
_VALUES = (
    *_attributes(
        style="name author description color",
        fighter="name light heavy offense_pool defense_pool fate_left score rank",
        contestant="name stats",
        fault="line column severity code",
        report="ok checked skipped",
        rendered="files cards sheets warnings",
        exported="files cards sheets warnings",
        printed="file cards unchanged warnings",
        advanced="before.score after.score after.stats.life saved",
        test="chance odds",
        exchange="attacker.life attacker.spirit defender.life defender.spirit pending",
        many="fights seed",
        league="names",
        tuning="style.name",
        odds="outcomes",
        tally="fights seed",
    ),
    *(
        f"style.{side}.{name}"
        for side in ("offense", "defense")
        for name in ("tiers", "symbols", "links", "erased", "raised", "cost")
    ),
    *_attributes(stats="medium energy regain move offense defense spirit chain combo life armor"),
    "[(each.name, each.cost, each.text) for each in contestant.abilities]",
    "[(each.name, each.ability, each.text) for each in contestant.techniques]",
    "style.offense.symbols['1b'] == 'heavy'",
    "style.offense.tiers[0] == ('taunt', 'heavy', 'energy')",
    "f\"{style.offense.symbols['1b']} {contestant.stats['power']}\"",
    "{'heavy': 8}[style.offense.symbols['1b']]",
    "json.dumps(style.defense.tiers[0])",
    "style == cardsmith.load_style('heron.yaml') and style in {style}",
    "isinstance(style, cardsmith.Style) and isinstance(fighter, cardsmith.Fighter)",
    "isinstance(contestant, cardsmith.Contestant) and isinstance(fault, cardsmith.Diagnostic)",
    "isinstance(tuning.style, cardsmith.Style) and isinstance(advanced.after, cardsmith.Fighter)",
    "cardsmith.load_fighter(style).stats.life",
    "cardsmith.load_style('club/fair.yaml').name",
    "error.diagnostics[0].code",
    "Path(fault.file).name",
    "odds.outcomes['lands']",
    "len(exchange.beats)",
    "countered.pending is not None",
    "sum(many.wins) + many.draws",
    "fight.decision",
    "sorted(asked)",
    "all(isinstance(event.text, str) for event in [*told, *fight.events, *tuning.edits])",
    "cardsmith.analysis_page(analysis).lower().startswith('<!doctype html>')",
)
# What a later release may correct or reword.
_TYPES = (
    *_attributes(
        fault="message fix",
        report="diagnostics errors warnings",
        printed="pages sheets",
        test="successes passed",
        fight="events result.text",
        many="wins draws interval",
        analysis="value exchanges gap verdict",
        likeliest="attack_successes defense_successes",
        league="win_rates intervals",
        tuning="edits before after in_band",
        tally="wins draws interval",
    ),
    "exchange.beats[-1].text",
    "str(likeliest.attack[0].marking)",
    "league.win_rates[0][1]",
    "league.intervals[0][1][0]",
    "many.interval[0]",
    "tally.interval[0]",
    "tuning.before[0].rate",
)
_RESULTS = ("test", "exchange", "countered", "fight", "many", "analysis", "league")
_RESULTS += ("tuning", "odds", "tally", "games[0]", "games[1]", "games[2]", "games[3]")
_METHODS = ("game.answer", "tuning.save")


def run(script: str) -> dict[str, Any]:
    """The names that the script leaves."""
    names = {"cardsmith": cardsmith, "json": json}
    exec(script, names)
    return names


def plain(value: Any) -> Any:
    """The value as a record holds it. What only looks like text or a number does not pass."""
    match value:
        case None | bool():
            return value
        case str():
            return str.__str__(value)
        case int() | float():
            return value + 0
        case Fraction():
            return {"fraction": str(value)}
        case os.PathLike():
            return {"path": os.fspath(value).replace(os.sep, "/")}
        case Mapping():
            return {plain(key): plain(item) for key, item in value.items()}
        case Sequence():
            return [plain(item) for item in value]
    return "(an object)"


def type_of(value: Any) -> str:
    kinds = (bool, int, float, str, Mapping, Sequence)
    return next((kind.__name__ for kind in kinds if isinstance(value, kind)), "object")


def keys_of(results: Iterable[str], names: dict[str, Any]) -> Keys:
    keys = Keys()
    for result in results:
        keys.add(result, json.loads(json.dumps(eval(result, names).as_json())))
    return keys


def parameters(function: Callable[..., Any]) -> dict[str, dict[str, Any]]:
    """How each may be given. A function as a default says only that it may be left out."""
    found = {}
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is parameter.VAR_KEYWORD:
            found |= {name: {"by_name": True, "optional": True} for name in _options(function)}
            continue
        if parameter.kind is parameter.VAR_POSITIONAL:
            found["*"] = {"place": place}
            continue
        facts = found[parameter.name] = {}
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            facts["by_name"] = True
        if parameter.kind is not parameter.KEYWORD_ONLY:
            facts["place"] = place
        if parameter.default is not parameter.empty:
            facts["optional"] = True
            if not callable(parameter.default):
                facts["default"] = plain(parameter.default)
    return found


def _options(function: Callable[..., Any]) -> Iterator[str]:
    """Which of the commands' options a function with `**options` takes."""
    named = inspect.signature(function).parameters
    spelled = {flag for command in flags().values() for flag in command["options"]}
    for name in sorted(re.sub("^--", "", flag).replace("-", "_") for flag in spelled):
        try:
            if name not in named:
                function("tts", "no-such-file", **{name: ()})
        except TypeError as error:
            if "has no option" not in str(error):
                yield name
        except cardsmith.InputError:
            yield name


def record() -> dict[str, Any]:
    names = run(_SCRIPT)
    public = [f"cardsmith.{name}" for name in cardsmith.__all__]
    functions = [name for name in (*public, *_METHODS) if not inspect.isclass(eval(name, names))]
    return {
        "names": list(cardsmith.__all__),
        "parameters": {name: parameters(eval(name, names)) for name in functions},
        "script": _SCRIPT.strip().splitlines(),
        "values": {text: plain(eval(text, names)) for text in _VALUES},
        "types": {text: type_of(eval(text, names)) for text in _TYPES},
        "results": list(_RESULTS),
        "keys": keys_of(_RESULTS, names).as_record(),
    }
