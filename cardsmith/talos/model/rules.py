"""The `talos` section of a ruleset, typed. templates/rules/talos.yaml explains each value."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardsmith.documents.labels import ENGLISH, Labels
from cardsmith.documents.records import read_record
from cardsmith.documents.rulesets import Ruleset, read_once
from cardsmith.talos.model.injuries import injuries_text
from cardsmith.talos.model.terms import Distance, Rank, RollBand, Stat


@dataclass(frozen=True)
class BuildRules:
    points: int
    default_rank: Rank
    min_ability_cost: int
    max_ability_cost: int
    technique_cost: int


@dataclass(frozen=True)
class RankRules:
    cost: int
    dice: int
    keep: str
    deals: int
    blocks: int
    range: Distance


@dataclass(frozen=True)
class RollRules:
    die: int
    technique_bonus: int
    trait_bonus: int
    trait_penalty: int


@dataclass(frozen=True)
class MomentumRules:
    start: int
    limit: int
    swing: int
    predict_cost: int
    feint_gain: int
    clash_loss: int
    break_cost: int
    gambit_loss: int
    gambit_gain: int

    def clamped(self, momentum: int) -> int:
        return max(-self.limit, min(self.limit, momentum))


@dataclass(frozen=True)
class HarmRules:
    stamina: int
    light_per_heavy: int
    shake_off_penalty: int
    heavy_penalty: int
    heavy_stamina: int
    major_blow: int
    major_stamina: int
    action_stamina: int
    venture_stamina: int
    clash_stamina: int
    places: tuple[str, ...]


@dataclass(frozen=True)
class Effect:
    """What a condition does. With nothing set, it only colours the story."""

    check: Stat | None = None  # rolled before each action
    penalty: int = 0  # to the action, if the check fails
    loses_action: bool = False  # if the check fails
    modifier: int = 0  # to rolls, times the condition's value
    stats: tuple[Stat, ...] = ()  # the only stats that it hinders or helps; none means all
    injuries: int = 0  # each round, times the condition's value

    @property
    def lacks_check(self) -> bool:
        return not self.check and bool(self.penalty or self.loses_action)

    def touches(self, stat: Stat) -> bool:
        return not self.stats or stat in self.stats

    def describe(self, value: int | None = None, say: Labels = ENGLISH) -> str:
        """What it does at this value, or else for each point of its value."""
        points, parts = 1 if value is None else value, []
        stats = say.joined(say.word(f"talos.{stat}") for stat in self.stats)
        only = f" {say('talos.only', stats=stats)}" if stats else ""
        if self.modifier:
            parts.append(say("talos.modifier", modifier=f"{self.modifier * points:+}", only=only))
        if self.injuries:
            injuries = injuries_text(self.injuries * points, say)
            parts.append(say("talos.each-round", injuries=injuries))
        if value is None:
            parts = [say("talos.each-point", effect=part) for part in parts]
        if self.check:
            label = "talos.loses-action" if self.loses_action else "talos.gives"
            result, stat = (
                say(label, modifier=f"{-self.penalty:+}"),
                say.word(f"talos.{self.check}"),
            )
            parts.insert(0, say("talos.check", stat=stat, only=only, result=result))
        return say.joined(parts, "semicolon") or say("talos.no-effect")


@dataclass(frozen=True)
class GrowthRules:
    technique: int
    stat: int


@dataclass(frozen=True)
class ComputerRules:
    round_limit: int
    technique_every: int
    uses: Mapping[Stat, str]


@dataclass(frozen=True)
class TournamentRules:
    min_contestants: int
    boilers: int
    gas_tanks: int
    healing: bool


@dataclass(frozen=True, eq=False)
class TalosRules:
    """Compared by identity, so that caches keyed on it are quick: get it from `rules_of`."""

    build: BuildRules
    ranks: Mapping[Rank, RankRules]
    meters: Mapping[Distance, int]
    rolls: RollRules
    bands: Mapping[RollBand, int]  # the lowest roll of each band but the critical failure
    momentum: MomentumRules
    harm: HarmRules
    conditions: Mapping[str, Effect]
    growth: GrowthRules
    start_distance: Distance
    computer: ComputerRules
    tournament: TournamentRules

    @property
    def success(self) -> int:
        """The lowest adjusted roll that succeeds."""
        return self.bands[RollBand.MODERATE_SUCCESS]

    def band(self, total: int) -> RollBand:
        # Success is settled first, so that bands entered out of order cannot contradict it.
        if total >= self.success:
            if total >= self.bands[RollBand.CRITICAL_SUCCESS]:
                return RollBand.CRITICAL_SUCCESS
            definite = total >= self.bands[RollBand.DEFINITE_SUCCESS]
            return RollBand.DEFINITE_SUCCESS if definite else RollBand.MODERATE_SUCCESS
        if total >= self.bands[RollBand.MODERATE_FAILURE]:
            return RollBand.MODERATE_FAILURE
        definite = total >= self.bands[RollBand.DEFINITE_FAILURE]
        return RollBand.DEFINITE_FAILURE if definite else RollBand.CRITICAL_FAILURE

    def roll_text(self, rank: Rank, say: Labels = ENGLISH) -> str:
        """`best of 3 d20`."""
        row, die = self.ranks[rank], say("grammar.die", sides=self.rolls.die)
        label = "talos.one-die" if row.dice == 1 else f"talos.{row.keep}-of"
        return say(label, count=row.dice, die=die)

    def distance_text(self, distance: Distance, say: Labels = ENGLISH) -> str:
        """`mid, 40 m`."""
        name, meters = say(f"talos.{distance}"), self.meters.get(distance)
        return say("talos.meters", distance=name, count=meters) if meters else name


@read_once
def rules_of(ruleset: Ruleset) -> TalosRules:
    distance = Distance(ruleset.talos["fight"]["distance"])
    return read_record(TalosRules, ruleset.talos, start_distance=distance)
