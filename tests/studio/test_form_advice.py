"""Every fault that a form can show speaks of the form, and never of YAML."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path
from textwrap import indent

import pytest

from cardsmith.documents.confinement import confined_to
from cardsmith.documents.source import Source
from cardsmith.studio.drafts import Draft
from cardsmith.studio.folder import Folder
from tests.studio.helpers import HERON

# Whatever checks a style, a fighter, an NPC or a contestant, and the reader's check of any value.
CHECKS = [
    "documents.conform",
    "drawing.glyph_check",
    "project.gate",
    *(f"talos.{name}" for name in ("model.contestant_check", "art.print_check")),
    *(f"turbo.model.{name}_check" for name in ("budget", "entry", "fighter", "style", "weapon")),
    *(f"turbo.model.{name}_check" for name in ("inline", "move", "symbol")),
    *(f"turbo.{name}" for name in ("model.style_reference", "art.print_check")),
]
MAKERS = {"error", "warning", "fault", "note", "note_field", "missing_file", "artwork_faults"}
# Those of saved fights, and of rulesets.
NEVER_IN_A_FORM = {
    "artwork_faults(document, picture_keys(document, at), found.value)",
    "self.note(typed.at, (*path, key), 'unknown-key', message, fix)",
    "file.error((*_IN_RULESET, name), 'symbol-name', message, fix, at_key=True)",
}
YAML = re.compile(
    r"[{}\[\]#]|'\w[\w -]*:'|'\w+: |'- |YAML|\b(keys?|indent\w*|quotes|colon|comma|true|false)\b"
    r"|\bwrit(e|ten) (?!some text|it in digits|a whole|for other)|leave .*out|this line|on line"
    r"|'(text|fate|dice|advances|growth|description|name|erased|age)'"
)
FIGHTER = "kind: fighter\nname: Bo\nstyle: ryuketsu\n"
CONTESTANT = "kind: contestant\nname: Bo\n"
FILES = [
    *(
        FIGHTER + rest
        for rest in (
            "mass: 9\nstats: {move: 1, offense: 9, armor: 50}\nadvances: {life: 1}\nscore: 0",
            "disadvantages: [vow, {name: vow, level: huge}, Debts, dark past, dark past]",
            "advantages: [{name: ageless, fate: 1, bonus: offense}, augmented arm, agelss]",
            "advantages: [{name: agelss, fate: 1}]\nskills: [Parkour]",
            "rules: house.yaml\nskills: [{name: Parkour, dice: 1}]",
            "weapons: [{type: knife, wielded: true}, {type: ax, wielded: true}, club, great ax]",
            "weapons: [{type: knife, descriptions: [great, holy, holy, demonic, shiny]}]",
            "weapons: [{type: knife, descriptions: [great], approved: true, wielded: maybe}]",
            "portrait: none.png\ndescription: 漢𓀀\nage: -1\nmass: x\ngender: [a]\ncolour: red",
            "portrait: house.yaml\nage: 1\nage: 2\nplayer: Gain #1 spot\nmass:\ngender: #1",
            'description: "a\\x07"\nskills: [{fate: 1}]\nitems: [{name: "", fate: 1}]',
            "items: Rope, Lamp\nadvances: 3\nadvantages: [{name: a, bonus: offense defense}]",
            "stats:\n  medium 3\ntraits:\n  mercy=3",
            "skills: [a 2,000, {name: b, fate: 1,000}]\nweapons:\n  -knife\n  -ax",
            "weapons: knife, ax\nitems:\n  Rope\n  Lamp\nportrait: ../face.png",
            "skills:\n  -name: a\n  -name: b",
            "rules: none.yaml",
            "rules: broken.yaml",
        )
    ),
    *(
        FIGHTER.replace("ryuketsu", style)
        for style in ("none", "house.yaml", "odd.yaml", "broken.yaml", "../out.yaml", "''")
    ),
    FIGHTER.replace("ryuketsu", "housed.yaml") + "rules: plain.yaml",
    FIGHTER.replace("name: Bo", ""),
    FIGHTER.replace("ryuketsu", "{offense: ryuketsu, defense: ryuketsu, theme: mono}"),
    "kind: npc\nname: Bo\nstyle:\n  offense: ryuketsu\n  symbols: {nip: {like: light}}\n"
    + indent(HERON[HERON.index("\ndefense:") : HERON.index("author")], "  "),
    *(
        HERON + rest
        for rest in (
            "rules: plain.yaml\nsymbols: {heavy: {like: light}, 3: {like: light, thorns: 1}}",
            "rules: strict.yaml\nsymbols: {nip: {like: light, tier: 9, text: 'a :hevy:'}}",
            "symbols: {nip: {like: grab, damage: {stat: energy}}, ward: {like: dodge, stops: []}}",
            "moves: [{name: A, marking: 1a 3a}, {name: B, marking: '1a:mercy'}]",
            "moves: [{name: A, marking: 1a}, {name: A, marking: 1b}, {name: B, marking: 1a}]",
            "moves: [{name: A, side: defense, marking: '1c:mercy'}, {name: B, marking: 3e 1c}]",
        )
    ),
    *(
        CONTESTANT + rest
        for rest in (
            "techniques: [Jet]\ngoals: [Win, Win]",
            "abilities: [{name: A, cost: 20}]\ntechniques: [{name: Jet, ability: B}]",
            "abilities: [{cost: 1}, {name: B}]\nstats: {power: Z}",
            "growth: [{ranks: 1}, {stat: potential}, {ability: A, ranks: 4}]",
            "abilities: [{name: A, cost: 1, inflicts: burnng}, {name: B, cost: 1, moves: 1}]",
            "abilities: [{name: A, cost: 1, heals: 1}, {name: B, cost: 1}]\ntechniques: [Jet]",
            "portrait: house.yaml",
            "abilities: [{name: A, cost: 1, inflicts: burning for ever, range: long, ranks: A}]",
            "growth: [{ability: A, cost: 1, ranks: 1}]",
        )
    ),
    CONTESTANT.replace("Bo", "Bo " * 60),
    *(
        HERON.replace(*change)
        for change in (
            ("Iron Heron", "Iron " * 30),
            ("Iron Heron", "''"),
            ("author: Renée", "color: puce"),
            ("author: Renée", "art: house.yaml\nsymbols: {nip: {like: light, icon: house.yaml}}"),
            ("[light, heavy, light]", "[dodge, hevy, energy]"),
            ("[light, heavy, light]", "[light, light, light]"),
            ("[light, heavy, light]", "[erased, energy, energy]"),
            ("[light, heavy, light]", "[light]"),
            ("[light, heavy, light]", "[light, light, light, light]"),
            ("- [light, heavy, light]", ""),
            ("2b: [3b]", "{5a: [4a], 9z: [], 2b: [5c], 1a: [], 1b: []}"),
        )
    ),
]


def places_in(name):
    """The lines of each call that makes a fault, as (file, first, last)."""
    file = import_module(f"cardsmith.{name}").__file__
    for node in ast.walk(ast.parse(Path(file).read_text("utf-8"))):
        called = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
        if called in MAKERS and ast.unparse(node) not in NEVER_IN_A_FORM:
            yield file, node.lineno, node.end_lineno


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """The faults of all those files, and the lines of code that made them."""
    root, lines, fault = tmp_path_factory.mktemp("advice"), set(), Source.fault
    for name, text in {
        "house.yaml": "kind: ruleset\nturbo: {fighters: {skills: {parkour: {dice: 2, fate: 5}}}}",
        "plain.yaml": "kind: ruleset",
        "strict.yaml": "kind: ruleset\nturbo: {style-symbols: false}",
        "broken.yaml": "kind: ruleset\nturbo: [",
        "odd.yaml": HERON + "colour: [a]",
        "housed.yaml": HERON + "rules: house.yaml",
        ".github/workflows/cardsmith.yml": "run: cardsmith balance styles --strict",
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")

    def noted(*arguments):
        lines.update((frame.filename, frame.lineno) for frame in inspect.stack(0))
        return fault(*arguments)

    with pytest.MonkeyPatch.context() as patch, confined_to(root):
        patch.setattr(Source, "fault", noted)
        views = [Draft.read(Folder(root), "a.yaml", text).as_json() for text in FILES]
    assert [text for text, view in zip(FILES, views, strict=True) if not view["kind"]] == []
    return [fault for view in views for fault in view["faults"]], lines


def test_the_files_bring_out_every_fault_of_every_check(shown):
    missed = [
        (file, first)
        for name in CHECKS
        for file, first, last in places_in(name)
        if not any((file, line) in shown[1] for line in range(first, last + 1))
    ]
    assert missed == []


def test_no_advice_speaks_of_yaml(shown):
    advice = {"{message}; {fix}".format(**fault["form"]) for fault in shown[0]}
    assert sorted(filter(YAML.search, advice)) == []


def test_the_text_keeps_its_own_advice(shown):
    fault = next(fault for fault in shown[0] if fault["code"] == "no-disadvantage")
    assert "disadvantages: [" in fault["fix"]
    assert "Add disadvantage" in fault["form"]["fix"]


def test_what_no_field_can_mend_points_to_its_line_or_its_file(shown):
    unknown = next(fault for fault in shown[0] if fault["code"] == "unknown-key")
    assert unknown["form"]["in_text"] and f"line {unknown['line']} " in unknown["form"]["message"]
    others = [fault for fault in shown[0] if fault["file"] != "a.yaml"]
    assert {fault["form"]["fix"] for fault in others} == {
        "open broken.yaml to mend it",
        "open odd.yaml to mend it",
    }
