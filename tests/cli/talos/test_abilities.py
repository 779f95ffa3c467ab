"""Abilities from the command line: the game's three examples, growth, and bad input."""

import json
from pathlib import Path

import pytest
import yaml

PLAIN = "stats: {power: C, speed: C, durability: C, precision: C}"


def write(name, ability, more=""):
    text = f"kind: contestant\nname: {name.title()}\n{PLAIN}\nabilities:\n  - {ability}\n{more}"
    Path(f"{name}.yaml").write_text(text)


@pytest.fixture
def fight(talos, report):
    """Starts a fight of Ada, who has this ability, against Bonnie."""

    def start(ability, *options):
        write("ada", ability)
        assert talos("fight start f.yaml ada.yaml bonnie.yaml --seed 1", *options).exit_code == 0
        return lambda verb, text, *more: report(f"fight {verb} f.yaml {text}", *more)

    return start


def test_organic_magnetization(fight, talos):
    call = fight("{name: Organic Magnetization, cost: 2, inflicts: magnetized for 2 rounds}")
    state = call("contest", "ada --stats precision,speed --ability organic --harmless --rolls 15,4")
    bonnie = state["contestants"][1]
    assert bonnie["conditions"] == [{"name": "magnetized", "value": 1, "rounds": 2}]
    assert bonnie["light"] == 0
    state = call("contest", "bonnie --stats power,speed --check 3")
    assert "action_lost" in [event["kind"] for event in state["events"]]
    post = talos("fight log f.yaml --format markdown").stdout
    assert "**Ada uses Organic Magnetization: inflicts magnetized for 2 rounds.**" in post


def test_surface_travel(fight):
    call = fight("{name: Surface Travel, cost: 1, moves: 2}", "--distance", "long")
    assert call("act", "ada --ability travel")["distance"] == "close"
    dodge = "--stats power,speed --target-ability travel --target-move-to long --rolls 15,15"
    assert call("contest", f"bonnie {dodge}")["distance"] == "long"


def test_light_absorption(fight, report):
    call = fight("{name: Light Absorption, cost: 3, ranks: {power: A, speed: A}, strain: 2}")
    odds = report("odds ada.yaml bonnie.yaml --ability light")
    assert (odds["exact"]["lands"], odds["injuries"]) == ("7/16", 6)
    ada, bonnie = call("contest", "ada --stats speed,power --ability light --rolls 15,4")[
        "contestants"
    ]
    assert (ada["light"], bonnie["light"], bonnie["stamina"]) == (2, 2, 9)
    state = call("contest", "bonnie --stats power,speed --target-ability light --rolls 15,15")
    ada = state["contestants"][0]
    assert (ada["light"], ada["stamina"]) == (0, 9)


def test_a_single_contest_ends_before_anything_burns(report):
    write("ada", "{name: Torch, cost: 2, inflicts: burning 4 for 1 round, moves: 1}")
    result = report("contest ada.yaml bonnie.yaml --ability torch --rolls 15,4")
    assert (result["stamina"], result["distance"]) == ([10, 10], "touch")
    assert result["contestants"][1]["conditions"] == [{"name": "burning", "value": 4, "rounds": 1}]


def test_an_ability_with_no_effects_changes_no_number(report):
    plain, used = (
        report(f"contest joanna.yaml bonnie.yaml --seed 4 {more}")
        for more in ("", "--ability rivet")
    )
    assert used["events"].pop(1)["text"] == "Joanna uses Rivet Storm."
    assert used == plain


def test_an_ability_grown_in_a_fight_keeps_its_effects(fight, talos, run):
    call = fight("{name: Knack, cost: 1}")
    call("pass", "bonnie")
    call("set", "ada --momentum -3")
    effects = "--range b --own-ranks power=A --heals 1 --moves 1 --strain 2 --inflicts"
    call("grow", f"ada --ability Nova {effects}", "burning 2 for 3 rounds")
    state = call("contest", "ada --stats power,speed --venture --rolls 15,4")
    assert state["contestants"][1]["conditions"] == [{"name": "burning", "value": 2, "rounds": 2}]
    assert talos("grow ada.yaml --from f.yaml").exit_code == 0
    nova = json.loads(run("show", "ada.yaml", "--format", "json").stdout)["abilities"][1]
    assert nova.items() >= {"cost": 1, "range": "B", "ranks": {"power": "A"}, "strain": 2}.items()
    assert nova["inflicts"] == {"condition": "burning", "value": 2, "rounds": 3}


def test_the_gm_hears_why_nothing_was_inflicted(fight, talos):
    fight("{name: Glare, cost: 2, inflicts: blinded}")
    assert "outside a contest" in talos("fight act f.yaml ada --ability glare").stderr
    counter = "fight contest f.yaml bonnie --stats power,speed --target-ability glare --rolls 2,15"
    assert "without --counterattack" in talos(counter).stderr


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("fight contest f.yaml ada --stats power,speed --ability garsp", "did you mean 'Grasp'"),
        ("fight contest f.yaml ada --stats power,speed --ability grasp", "range E stops at touch"),
        ("fight act f.yaml ada --ability grasp --move-to mid", "does not move Ada"),
        ("odds ada.yaml bonnie.yaml --ability grasp --distance mid", "range E stops at touch"),
        ("grow ada.yaml --ability Glare --inflicts blind", "did you mean 'blinded'"),
        ("grow ada.yaml --ability Nova --own-ranks power=S", "use A, B, C, D or E"),
        ("grow ada.yaml --ability Nova --own-ranks powr=A", "did you mean 'power'"),
        ("grow ada.yaml --technique Jab --heals 2", "only a new ability has effects"),
    ],
)
def test_a_bad_command_changes_no_file(fight, talos, command, message):
    fight("{name: Grasp, cost: 1, range: E}")
    before = {path: path.read_bytes() for path in Path().glob("*.yaml")}
    result = talos(command)
    assert result.exit_code and message in result.stderr
    assert before == {path: path.read_bytes() for path in before}


@pytest.mark.parametrize(
    ("effect", "at", "fix"),
    [
        ("inflicts: burnig", "burnig", "did you mean 'burning'"),
        ("inflicts: {rounds: 2, condition: blind}", "blind", "did you mean 'blinded'"),
        ("inflicts: burning 0", "burning", "'burning 2 for 3 rounds'"),
        ("inflicts: {condition: dazed, effect: {penalty: 3}}", "dazed", "'check: power'"),
        ("range: F", "F", "use A, B, C, D or E"),
        ("ranks: {powr: A}", "powr", "did you mean 'power'"),
        ("moves: 4", "4", "use 3 or less"),
    ],
)
@pytest.mark.parametrize("grown", [False, True], ids=["bought", "grown"])
def test_a_bad_effect_is_located(run, effect, at, fix, grown):
    entry = f"{{{'ability' if grown else 'name'}: Gift, cost: 1, {effect}}}"
    write("ada", *(("{name: Knack, cost: 1}", f"growth:\n  - {entry}") if grown else (entry,)))
    result = run("validate", "ada.yaml")
    assert result.exit_code == 1 and fix in result.output
    assert f"ada.yaml:{7 if grown else 5}:{entry.index(at) + 5}: error" in result.output


@pytest.mark.parametrize(
    ("price", "message"),
    [
        ("ranks: 9", "use 4 or less"),
        ("ranks: x", "not a number"),
        ("ranks: 1, cost: 1", "both give"),
    ],
)
def test_a_number_after_ranks_is_a_grown_abilitys_price(run, price, message):
    write("ada", "{name: Knack, cost: 1}", f"growth: [{{ability: Gift, {price}}}]")
    result = run("validate", "ada.yaml")
    assert result.exit_code == 1 and message in result.output


def test_a_tournament_keeps_effects(talos):
    write("ada", "{name: Torch, cost: 2, range: B, inflicts: burning 2 for 3 rounds}")
    started = talos("tournament new cup.yaml ada.yaml joanna.yaml bonnie.yaml wren --seed 1")
    assert started.exit_code == 0, started.output
    kept = yaml.safe_load(Path("cup.yaml").read_text())["contestants"][0]["abilities"][0]
    assert kept["range"] == "B"
    assert kept["inflicts"] == {"condition": "burning", "value": 2, "rounds": 3}


def test_a_technique_that_names_none_of_several_abilities(run):
    more = "  - {name: Knack, cost: 1}\ntechniques: [Trick]"
    write("ada", "{name: Gift, cost: 2, heals: 1}", more)
    assert "warning[loose-technique]" in run("validate", "ada.yaml").output


def test_effects_in_a_spreadsheet(run):
    Path("all.csv").write_text(
        "Name,Range,Ability 1,Cost,Ability 1 range,Ranks,Inflicts,Strain,Abilities\n"
        'Ada,C,Flare,2,b,"power A, speed b",burning 2,0,'
        '"Plan (B), cost=1; Nova, cost=3, ranks=power A, speed B, moves=1"\n'
    )
    assert run("import", "all.csv", "--as", "contestant").exit_code == 0
    plan, nova, flare = json.loads(run("show", "all/ada.yaml", "--format", "json").stdout)[
        "abilities"
    ]
    assert (plan["name"], "range" in plan) == ("Plan (B)", False)
    assert nova["ranks"] == flare["ranks"] == {"power": "A", "speed": "B"}
    assert (nova["moves"], flare["range"]) == (1, "B")
    assert flare["inflicts"] == {"condition": "burning", "value": 2}
