"""The ways to play by name, solved play among them."""

from cardsmith.documents.arguments import one_of, pair_of_words
from cardsmith.turbo.play.plain_ways import GreedyPlay, RandomPlay
from cardsmith.turbo.play.ways import Way

WAYS = ("solved", "greedy", "random")


def ways_named(play: str | tuple[str, str]) -> tuple[Way, Way]:
    """Each side's way to play. Sides that play alike share one, and so what it has solved."""
    first, second = way_names(play)
    ways = {name: _way(name) for name in {first, second}}
    return ways[first], ways[second]


def way_names(play: str | tuple[str, str]) -> tuple[str, str]:
    both = isinstance(play, str) and "," not in play
    first, second = pair_of_words((play, play) if both else play, "play", ("greedy", "random"))
    return one_of(first, WAYS, "way to play"), one_of(second, WAYS, "way to play")


def _way(name: str) -> Way:
    if name == "solved":
        from cardsmith.turbo.solver.solved_play import SolvedPlay

        return SolvedPlay()
    return GreedyPlay() if name == "greedy" else RandomPlay()
