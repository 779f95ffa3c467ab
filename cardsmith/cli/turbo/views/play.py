"""Events and fighters' standing, in the terminal."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from cardsmith.documents.house_rules import HouseRules, rules_sentences
from cardsmith.turbo.play.effects import stagger_words
from cardsmith.turbo.play.events import Beat, Event
from cardsmith.turbo.rules.corner import Corner

# By kind of event: its depth, and its look.
_LAYOUT = {
    "initiative-rolled": (0, ""),
    "ties-broken": (0, ""),
    "order-set": (0, ""),
    "round-began": (0, "bold underline"),
    "turn-began": (1, "bold"),
    "footing-tested": (1, ""),
    "rolled": (2, "dim"),
    "revealed": (2, "cyan"),
    "move-made": (3, "bold magenta"),
    "beat": (3, ""),
    "ruled": (1, "yellow"),
    "ended": (0, "bold"),
}
_BAR = 20


def print_events(out: Console, events: Iterable[Event], *, indent: int = 2) -> None:
    """`indent` is the depth at which an exchange stands."""
    for event in events:
        depth, style = _LAYOUT.get(event.kind, (2, ""))
        if event.kind in ("round-began", "ended"):
            out.print()
        margin = "  " * max(0, depth - 2 + indent)
        print_wrapped(out, Text(event.text, style), margin)
        for reason in event.reasons if isinstance(event, Beat) else ():
            print_wrapped(out, Text(reason.text, "dim"), margin + "  ")


def print_house_rules(out: Console, rules: HouseRules | None) -> None:
    for sentence in rules_sentences(rules):
        print_wrapped(out, Text(sentence, "yellow"), "")


def print_wrapped(out: Console, text: Text, margin: str) -> None:
    """A terminal gets a hanging indent, and a pipe gets whole lines."""
    lines = text.wrap(out, max(20, out.width - len(margin) - 4)) if out.is_terminal else [text]
    for place, line in enumerate(lines):
        line.rstrip()
        out.print(Text(margin + "    " * bool(place)) + line, soft_wrap=True)


def bar(share: float, width: int = _BAR) -> str:
    """Anything above nothing shows."""
    return "█" * max(round(share * width), share > 0)


def print_standing(out: Console, corners: Sequence[Corner]) -> None:
    widest = max(cell_len(corner.name) for corner in corners)
    digits = max(len(str(corner.fighter.stats.life)) for corner in corners)
    for corner in corners:
        stats = corner.fighter.stats
        share = corner.life / stats.life
        notes = {
            f"venom {corner.venom}": corner.venom,
            "frozen": corner.frozen,
            f"staggered ({stagger_words(corner.stagger)})": corner.stagger and corner.standing,
            "knocked out": not corner.life,
            "out of the fight": corner.left,
        }
        line = Text.assemble(
            (corner.name + " " * (widest - cell_len(corner.name)), "bold"),
            f"  life {corner.life:>{digits}}/{stats.life:<{digits}} ",
            (bar(share), "green" if share > 0.3 else "red"),
            ("░" * (_BAR - len(bar(share))), "dim"),
            f"  spirit {corner.spirit}/{stats.spirit}",
            "".join(f", {note}" for note, applies in notes.items() if applies),
        )
        out.print(line, soft_wrap=True)
