"""What the GM alone is told of a fight."""

from collections.abc import Iterable, Iterator

from cardsmith.talos.play.events import Event
from cardsmith.talos.play.searches import Finding, finding_of
from cardsmith.talos.reports.narration import is_secret, narrate


def secret_notes(events: Iterable[Event]) -> Iterator[str]:
    """Each search's roll and result."""
    for roll in filter(is_secret, events):
        yield " ".join(line.text for line in narrate([roll], secrets=True))


def finders(events: Iterable[Event]) -> list[str]:
    """Who found what they searched for, which may be something that a tournament has hidden."""
    rolls = filter(is_secret, events)
    return list(dict.fromkeys(roll.who for roll in rolls if finding_of(roll) is Finding.FOUND))
