"""`cardsmith fight`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from cardsmith.cli.options import (
    Keyword,
    WholeNumber,
    format_option,
    path_option,
    rules_option,
    seed_option,
)
from cardsmith.cli.terminal import console, print_json
from cardsmith.cli.turbo.fight_log import check_log, save_log
from cardsmith.cli.turbo.fight_saved import Call, EntriesInOrder, entry_options
from cardsmith.cli.turbo.play_options import fight_options, kind_at, require_no_duellist
from cardsmith.cli.turbo.player import Player, Quit
from cardsmith.cli.turbo.views.play import print_events, print_house_rules, print_standing
from cardsmith.dice import seed_or_fresh
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import read_document
from cardsmith.documents.writing import check_outputs
from cardsmith.project.keeping import yaml_path
from cardsmith.project.sources import check_one
from cardsmith.shell import command_line
from cardsmith.turbo.fight import Fight, computers, fight_between, play_on
from cardsmith.turbo.model.encounter import Encounter, Group, encounter_of
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.conditions import conditions_of, fight_limits
from cardsmith.turbo.rules.corner import corners_of
from cardsmith.turbo.saved.files import KIND, begin_fight, open_fight
from cardsmith.turbo.saved.naming import GROUPS
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.turbo.sources import load_fighter
from cardsmith.words import quoted

# The options that say how a fight begins.
_SET_UP = (
    *("ally_a", "ally_b", "rounds", "modifiers", "skills", "possessed"),
    *("ring_out", "seed", "number", "rules", "save"),
)


@click.command("fight", cls=EntriesInOrder)
@click.argument("a")
@click.argument("b", required=False)
@path_option("--save", "FILE", "Keep the fight in a new file, to go on with at any time.")
@click.option(
    "--human",
    type=Keyword(["a", "b", "both", "party", "foes"]),
    help="The side that you play yourself. The party is a.",
)
@click.option("--ally-a", multiple=True, metavar="SOURCE", help="Another fighter on A's side.")
@click.option("--ally-b", multiple=True, metavar="SOURCE", help="Another fighter on B's side.")
@click.option("--split", is_flag=True, help="The computer always attacks all its opponents.")
@fight_options
@click.option(
    "--ring-out",
    type=WholeNumber(0),
    default=0,
    help="After each round, everyone needs N successes on move to stay in the ring.",
)
@path_option("--log", "FILE", "Save the fight to a .json file, even if it is left unfinished.")
@seed_option
@click.option(
    "--number",
    type=WholeNumber(1),
    default=1,
    help="Play the seed's N-th fight, the one that `cardsmith simulate` played.",
)
@format_option()
@rules_option
@click.option("--status", is_flag=True, help="Show how a saved fight stands, and ask nothing.")
@entry_options
def command(
    a: str,
    b: str | None,
    human: str | None,
    entries: list[tuple[str, str]],
    status: bool,
    log: Path | None,
    output_format: str,
    **options: Any,
) -> None:
    """Play a fight or watch the computer play it, keep it in a file, and go on with it.

    A and B are fighters, or styles for the standard fighter. A alone is an encounter, or a saved
    fight. The same seed, with the same answers from any people, replays a fight exactly.

    The options from --status on are for a saved fight. They are entered in the order given, and
    all or none. With none, you are asked at a prompt, where the same words work.

    \b
    Examples:
      cardsmith fight ryuketsu frozen-fang --human a
      cardsmith fight kaede dock-thug --ally-b dock-thug --seed 7 --log fight.json
      cardsmith fight ambush-at-the-docks --save tonight.yaml --human party --rolls party=table
      cardsmith fight tonight.yaml --modifier "Kaede=+2 high ground" --join foes=dock-thug
      cardsmith fight tonight.yaml
    """
    if log:
        check_log(log)
    call = Call(entries, GROUPS[human] if human else (), status, log, output_format == "json")
    found = _fight_or_encounter(a, b, options["rules"])
    if isinstance(found, SavedFight):
        call.resume(found, _new_ways(found, options))
        return
    encounter = _with_allies(found, options)
    party, foes = ([member.fighter for member in encounter.side(team)] for team in (0, 1))
    word = [options[key] for key in ("modifiers", "skills", "possessed")]
    conditions, seed = conditions_of(party, foes, *word), seed_or_fresh(options["seed"])
    limits = fight_limits(*(options[key] for key in ("number", "rounds", "ring_out")))
    ways = {key: options[key] for key in ("play", "split")}
    if options["save"]:
        _require_free(yaml_path(options["save"]), log)
        saved = begin_fight(
            encounter, seed=seed, conditions=conditions, paused=True, **limits, **ways
        )
        call.begin(options["save"], saved)
    elif entries or status:
        flag = entries[0][0] if entries else "status"
        raise click.UsageError(f"--{flag} is for a fight that is kept in a file; add --save FILE")
    else:
        fight = fight_between(corners_of(encounter, conditions), seed=seed, **limits)
        _play_unsaved(fight, computers(fight, **ways), call)


def _fight_or_encounter(a: str, b: str | None, rules: Path | None) -> SavedFight | Encounter:
    if b is not None and kind_at(a) in ("encounter", KIND):
        raise click.UsageError(
            f"{a} holds both sides, so {quoted(b)} is a word too many; put double quotes around"
            ' all that follows an option, as in --life "thug 2=10"'
        )
    if b is not None:
        return encounter_of([load_fighter(a, rules=rules)], [load_fighter(b, rules=rules)])
    require_no_duellist(a)
    if kind_at(a) == KIND:
        return open_fight(a)
    found: SavedFight | Encounter = check_one(a, rules, ("encounter", KIND)).checked.require()
    return found


def _with_allies(encounter: Encounter, options: dict[str, Any]) -> Encounter:
    """Those who join an encounter's file come under its rules."""
    rules = encounter.ruleset if encounter.path else options["rules"]
    party, foes = (
        tuple(Group(load_fighter(source, rules=rules)) for source in options[key])
        for key in ("ally_a", "ally_b")
    )
    return replace(encounter, party=encounter.party + party, foes=encounter.foes + foes)


def _new_ways(saved: SavedFight, options: dict[str, Any]) -> dict[str, Any]:
    """Of the options that begin a fight, only the computer's way of play can change."""
    ctx = click.get_current_context()
    given = {key for key in options if ctx.get_parameter_source(key) != ParameterSource.DEFAULT}
    for param in ctx.command.params:
        same = param.name == "seed" and options["seed"] == saved.seed
        if param.name in given.intersection(_SET_UP) and not same:
            raise click.UsageError(
                f"{param.opts[0]} is for beginning a fight, and {saved.path} has begun"
            )
    return {key: options[key] for key in given & {"play", "split"}}


def _require_free(file: Path, log: Path | None) -> None:
    """Before the computer spends any time on the fight."""
    document = read_document(file).value if file.is_file() else None
    if document and document.kind == KIND:
        raise InputError(
            f"{file} already holds a fight, and was left as it is; choose another name, or go on"
            f" with it: {command_line('fight', file)}"
        )
    check_outputs([file], overwrite=False)
    check_outputs([log] if log else [])


def _play_unsaved(fight: Fight, players: dict[str, Computer], call: Call) -> None:
    players = {n: p for n, p in players.items() if fight.corners[n].team not in call.human}
    # A file that cannot be written is better found now than after an hour.
    save_log(fight.as_json(), call.log)
    try:
        _play(fight, players, as_json=call.as_json, shared=len(call.human) > 1)
    finally:
        save_log(fight.as_json(), call.log, may_ask=bool(call.human))
    if call.as_json:
        print_json(fight.as_json())


def _play(fight: Fight, players: dict[str, Computer], *, as_json: bool, shared: bool) -> None:
    """With JSON on standard output, people play on standard error."""
    out = console()
    out.stderr = as_json
    replay = f"--seed {fight.seed}" + f" --number {fight.number}" * (fight.number > 1)
    replay = f"Replay this fight with {replay}."
    # The seed gives away every roll to come, so people who play see it only at the end.
    watched = len(players) == len(fight.corners)
    out.quiet = as_json and watched
    if watched:
        out.print(replay, style="dim")
    print_house_rules(out, fight.house_rules)
    person = Player(fight, out, shared=shared)
    print_events(out, fight.events)
    print_events(out, play_on(fight, players))
    try:
        while fight.decision:
            print_events(out, person.take_turn())
            print_events(out, play_on(fight, players))
    except Quit:
        out.print(f"\nThe fight is left unfinished in round {fight.round}.", style="bold")
    print_standing(out, list(fight.corners.values()))
    if not watched:
        out.print(replay, style="dim")
