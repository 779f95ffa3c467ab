"""A gambit that aims at an impulse or goal which the opponent does not have."""

from difflib import SequenceMatcher

from cardsmith.talos.model.names import unaccented
from cardsmith.talos.play.calls import Guess
from cardsmith.talos.play.events import GuessedWrong
from cardsmith.talos.play.state import Fight, IllegalCall
from cardsmith.words import keyword, quoted

# Saved fights are replayed through this, so it may rise but never fall.
_ALIKE = 0.75


def guess_wrong(fight: Fight, call: Guess) -> None:
    side = fight.named(call.who)
    if any(_may_mean(call.guess, trait.name) for trait in side.contestant.traits):
        # It names no trait, since a GM may pass an error on to the player.
        raise IllegalCall(
            f"{quoted(call.guess)} may be a slip for a right guess, so check {side.name}'s entry. "
            "If the guess is wrong all the same, leave its words out, or put them in the note"
        )
    fight.events.append(GuessedWrong(side.name, call.guess, fight.other(side).name))


def _may_mean(guess: str, trait: str) -> bool:
    """Whether either is the other, or some of its words, give or take a slip of the keys."""
    fewer, more = sorted((_words(guess), _words(trait)), key=len)
    runs = [more, *(more[start : start + len(fewer)] for start in range(len(more)))]
    return bool(fewer) and any(
        SequenceMatcher(None, "".join(fewer), "".join(run), autojunk=False).ratio() >= _ALIKE
        for run in runs
    )


def _words(text: str) -> list[str]:
    return (keyword(unaccented(text)) or text).replace("-", " ").split()
