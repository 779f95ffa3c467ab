"""A fight at the play table, replayed from its seed up to the next decision for a person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardsmith.processes import Report
from cardsmith.studio import table_lessons
from cardsmith.studio.keys import key_of
from cardsmith.turbo.api import start_fight
from cardsmith.turbo.art.wording import weapon_effects
from cardsmith.turbo.fight import Fight, advice_caveats, play_on, worded
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side, attacks_of
from cardsmith.turbo.play.actions import meanings
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.decisions import ChooseAction, ChooseMarking
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.play.names import called
from cardsmith.turbo.play.taunts import felt_by
from cardsmith.turbo.play.ways import Way
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.solver.named_ways import WAYS, ways_named

PERSON, TEACHER = "person", "teacher"
Json = dict[str, Any]


@dataclass(frozen=True)
class Replay:
    """`players` are `PERSON`, `TEACHER` or a way to play. `answers` are the people's, in order."""

    fighters: tuple[Fighter, Fighter]
    players: tuple[str, str]
    modifiers: tuple[int, int]
    seed: int
    answers: tuple[object, ...]
    since: int
    hint: bool

    @property
    def guided(self) -> bool:
        return TEACHER in self.players

    @property
    def design(self) -> str:
        """Changes when a fighter does, after which the same answers would tell another fight."""
        facts = [
            (
                (f.name, f.stats, f.mass, f.gender, f.traits, f.ruleset.turbo["play"]),
                [weapon.label for weapon in f.weapons],
                [(f.track(side).tiers, f.track(side).links) for side in Side],
                *_homebrew(f),
            )
            for f in self.fighters
        ]
        return key_of(facts)


def _homebrew(fighter: Fighter) -> Iterator[object]:
    """Nothing for a plain fighter. A move is there because the table counts the events it told."""
    for side in Side:
        yield from ((symbol, symbol.given) for symbol in fighter.track(side).own_in_use)
        yield from (move.groups for move in fighter.style(side).moves if move.side == side)


class _Log(list[Event]):
    """A fight's events, with how both fighters stood as each one happened."""

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight.events)
        self._corners = list(fight.corners.values())
        self.standings = [_standing(self._corners)] * len(self)

    def append(self, event: Event) -> None:
        super().append(event)
        self.standings.append(_standing(self._corners))


def _standing(corners: Iterable[Corner]) -> list[Json]:
    return [
        corner.as_json()
        | {"boosts": sorted(corner.boosts), "hexes": sorted({t for _, t in corner.hexes})}
        | {"taunts": [felt._asdict() for felt in felt_by(corner)]}
        for corner in corners
    ]


@lru_cache(maxsize=2)
def _kept(fighters: tuple[Fighter, Fighter]) -> tuple[tuple[Fighter, Fighter], dict[str, Way]]:
    """The solver knows fighters by identity, so the first copies are kept with what it solved."""
    return fighters, {name: ways_named(name)[0] for name in WAYS}


def replay(report: Report, asked: Replay) -> Json:
    """A marking is in the answer only once it has been revealed."""
    fighters, ways = _kept(asked.fighters)
    fight = start_fight(*fighters, seed=asked.seed, modifiers=asked.modifiers)
    fight.events = log = _Log(fight)
    seated = zip(fight.corners, asked.players, strict=True)
    computers = {name: _computer(player, ways) for name, player in seated if player != PERSON}

    def play_computers() -> None:
        for _ in play_on(fight, computers):
            report({})

    play_computers()
    for place, answer in enumerate(asked.answers):
        if asked.guided:
            table_lessons.require_step(fight, place, answer)
        fight.answer(answer)
        play_computers()
    notes = table_lessons.notes(log) if asked.guided else [{}] * len(log)
    told = list(zip(log, log.standings, notes, strict=True))[asked.since :]
    decision = decision_json(fight, hint=asked.hint)
    if decision and asked.guided:
        decision["step"] = table_lessons.step_json(fight, len(asked.answers))
    return {
        "seed": asked.seed,
        "design": asked.design,
        "success": fight.rules.die.success,
        "figures": [_figures(fighter) for fighter in fighters],
        "events": [event.as_json() | {"corners": corners} | note for event, corners, note in told],
        "decision": decision,
    }


def _computer(player: str, ways: dict[str, Way]) -> Computer:
    return table_lessons.Teacher(ways["random"]) if player == TEACHER else Computer(ways[player])


def _figures(fighter: Fighter) -> Json:
    """What goes into the sums of its hits, and of the hits that it takes."""
    attacks = [a for a in attacks_of(fighter.ruleset) if a.damage and a.damage.times]
    attacks += filter(fighter.damage, fighter.track(Side.OFFENSE).own_in_use)
    effects = weapon_effects(fighter.ruleset).items()
    return {
        "damage": {called(attack): fighter.damage(attack) for attack in attacks},
        "armor": fighter.stats.armor,
        "regain": fighter.stats.regain,
        "effects": {name: words for name, words in effects if name in fighter.effects},
    }


def decision_json(fight: Fight, *, hint: bool = False) -> Json | None:
    asked = fight.decision
    if asked is None:
        return None
    answer = asked.as_json()
    if isinstance(asked, ChooseAction):
        meant = meanings(fight.corners, asked.fighter)
        answer["meanings"] = {action: words.capitalize() for action, words in meant.items()}
    if hint:
        key = "marking" if isinstance(asked, ChooseMarking) else "answer"
        answer["hint"] = [
            {key: advised, "chance": chance, "text": worded(fight, advised)}
            for advised, chance in fight.advice()
        ]
        answer["caveats"] = advice_caveats(fight)
    return answer
