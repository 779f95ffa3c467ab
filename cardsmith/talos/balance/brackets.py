"""Tournament matches decided by the computer."""

from cardsmith.talos.balance.simulation import play_fight
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.tournament import check_running, match_of, record, record_fight

# Two who cannot hurt each other might draw for ever.
REMATCHES = 10


def simulate_match(tournament: Tournament, name: str, *, seed: int | None = None) -> Tournament:
    """Play this contestant's match. A draw is fought again, and at last settled by lot."""
    match = match_of(tournament, name)
    first, second = map(tournament.standing, match.names)
    luck = f"{tournament.seed if seed is None else seed} {len(tournament.rounds)} {match.first}"
    for attempt in range(REMATCHES):
        fight = play_fight(
            (first.contestant, second.contestant),
            f"{luck} {attempt}",
            wounds=(first.wounds, second.wounds),
        )
        if fight.winner:
            return record_fight(tournament, fight, simulated=True)
    return record(tournament, match.names[SeededDice(luck).below(2)], simulated=True)


def simulate_round(tournament: Tournament, *, seed: int | None = None) -> Tournament:
    """Play every match that is still open in the current round."""
    check_running(tournament)
    for match in tournament.rounds[-1].matches:
        if match.open:
            tournament = simulate_match(tournament, match.first, seed=seed)
    return tournament
