"""Contestants, fights and tournaments as opponents may see them: to show, and never to save."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from cardsmith.talos.model.contestant import Contestant, Trait
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play.events import Event, Rolled, TraitStirred
from cardsmith.talos.play.saved_fight import Played, SavedFight
from cardsmith.talos.play.state import Fight


def public_contestant(contestant: Contestant, revealed: Collection[str] = ()) -> Contestant:
    """With no impulses or goals, but for the names of those that a post has `revealed`."""

    def known(traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
        return tuple(Trait(trait.name) for trait in traits if trait.name in revealed)

    impulses, goals = known(contestant.impulses), known(contestant.goals)
    return replace(contestant, impulses=impulses, goals=goals, secrets_hidden=True)


@dataclass(frozen=True)
class _PublicFight(SavedFight):
    """Its calls cannot be replayed without the traits, so it tells what the `whole` came to."""

    whole: SavedFight = field(kw_only=True, repr=False)

    def _replay(self) -> tuple[Fight, list[Played]]:
        fight, history = self.whole._replay()
        stirred = [event for event in self.whole.events() if isinstance(event, TraitStirred)]
        for side in fight.sides:
            revealed = {event.trait for event in stirred if event.who == side.name}
            side.contestant = public_contestant(side.contestant, revealed)
        return fight, [Played(step, _seen(stood), _seen(own)) for step, stood, own in history]


def _seen(events: list[Event]) -> list[Event]:
    return [event for event in events if not (isinstance(event, Rolled) and event.secret)]


def public_fight(saved: SavedFight) -> SavedFight:
    """With only the traits that play has revealed, and none of the GM's secret rolls."""
    first, second = map(public_contestant, saved.contestants)
    begun = (first, second), saved.seed, saved.distance, saved.wounds
    return _PublicFight(*begun, saved.steps, saved.path, whole=saved)


def public_tournament(tournament: Tournament) -> Tournament:
    """With no traits, and nothing of what lies hidden in the city."""
    standings = (
        replace(standing, contestant=public_contestant(standing.contestant))
        for standing in tournament.standings
    )
    contestants = tuple(map(public_contestant, tournament.contestants))
    return replace(tournament.public(), contestants=contestants, standings=tuple(standings))


def shown_seed(record: SavedFight | Tournament) -> int | None:
    """None in a public one: a player could work out the coming rolls and draws from it."""
    return None if record.contestants[0].secrets_hidden else record.seed
