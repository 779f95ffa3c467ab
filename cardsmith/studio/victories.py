"""Wins and growth, recorded in a draft by the code of `advance` and `talos grow`."""

from cardsmith.documents.diagnostics import InputError
from cardsmith.studio.calls import BadCall, Call
from cardsmith.studio.drafts import Draft, found_of
from cardsmith.talos.growing import RECORD_KINDS, add_growth, growth_in
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.ledger import growth_text
from cardsmith.turbo.advancing import add_wins, wins_over
from cardsmith.turbo.model.fighter import Fighter, fate_gained
from cardsmith.turbo.sources import ENTRANT_KINDS, load_fighter
from cardsmith.words import listed


def with_win(draft: Draft, loser: Call) -> tuple[Draft, str]:
    """`loser` is a source, or `{score}` for one who has no file. Gives what happened, too."""
    if draft.document().kind != "fighter":
        raise BadCall("only a player's fighter records wins")
    before = draft.found.value
    if not isinstance(before, Fighter) or draft.document().faulty("score"):
        raise InputError("mend this fighter's style and score first")
    beaten = (
        loser.get("score", int)
        if "score" in loser.values
        else load_fighter(found_of(loser, *ENTRANT_KINDS).checked.require())
    )
    ((name, score),) = wins = wins_over([beaten], before)
    draft = draft.edited(lambda editor: add_wins(editor, before, wins))
    if draft.document().faulty("score"):
        raise InputError("that would take the score past its limit; nothing was changed")
    after: Fighter = draft.found.value
    note = f"Beat {name}: {before.score:,} + {score:,} makes a score of {after.score:,}."
    if after.rank != before.rank:
        note += f" That is rank {after.rank}, and {fate_gained(before, after)} more fate."
    return draft, note


def with_growth(draft: Draft, source: Call) -> tuple[Draft, str]:
    """Whatever the contestant gained in a saved fight or tournament, and still lacks."""
    if not isinstance(contestant := draft.found.value, Contestant):
        raise BadCall("only a contestant grows")
    record = found_of(source, *RECORD_KINDS)
    name = draft.folder.name(record.path)
    gains = growth_in(record.checked.require(), contestant, name)
    if not gains:
        return draft, f"{name} holds no growth that {contestant.name} lacks."
    draft = draft.edited(lambda editor: add_growth(editor, contestant, gains))
    return draft, f"{contestant.name} gains {listed(map(growth_text, gains))}."
