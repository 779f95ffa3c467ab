"""What the GM can enter in a saved fight. Each word works at the prompt, and as a flag."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardsmith.cli.turbo.typed import answer_from
from cardsmith.documents.arguments import one_of
from cardsmith.documents.diagnostics import InputError
from cardsmith.project.sources import locate, not_found
from cardsmith.turbo.encounter_files.entries import counted_source
from cardsmith.turbo.model.encounter import SIDES
from cardsmith.turbo.model.fighter import ENTRANT_KINDS
from cardsmith.turbo.saved.naming import GROUPS, all_like, names_in, one_called
from cardsmith.turbo.saved.saved_fight import SavedFight
from cardsmith.turbo.sources import Entrant
from cardsmith.words import keyword, listed, match, quoted

_AMOUNT = r"[+\-−–]?[0-9]{1,6}"
_IS = r"(?:\s*=\s*|\s+)"


class Word(NamedTuple):
    """`enter` takes the groups of `pattern`. A word with no `form` takes nothing after it."""

    form: str
    about: str
    example: str
    pattern: str
    enter: Callable[..., SavedFight]


def entered(saved: SavedFight, word: str, text: str) -> SavedFight:
    form, _, example, pattern, enter = WORDS[word]
    if not (found := re.fullmatch(pattern, text.strip(), re.IGNORECASE | re.DOTALL)):
        usage = f"{form}, such as '{example}'" if form else "nothing after it"
        raise InputError(f"{word} takes {usage}" + f"; not {quoted(text)}" * bool(text.strip()))
    if form == "WHO=N" and "=" not in text and found[2].isdigit() and _is_a_name(saved, text):
        raise InputError(
            f"{quoted(text.strip())} is a fighter's name; put the {word} after it, or write"
            f" {word} {found[1]}={found[2]}"
        )
    return enter(saved, *found.groups())


def _is_a_name(saved: SavedFight, text: str) -> bool:
    return bool(all_like(text, saved.seats))


def _answer(saved: SavedFight, typed: str) -> SavedFight:
    saved = saved.played_on()
    return saved.answer(saved.question and answer_from(typed, saved.question, saved.fight))


def _number(typed: str) -> int:
    return int(re.sub("[−–]", "-", typed))


def _changed(typed: str, now: int, most: int) -> int:
    """A sign makes it a change, which stops at either end."""
    return int(typed) if typed.isdigit() else max(0, min(most, now + _number(typed)))


def _life(saved: SavedFight, who: str, amount: str, by: str | None) -> SavedFight:
    corner = saved.fight.corners[saved.named(who)]
    life = _changed(amount, corner.life, corner.fighter.stats.life)
    # A blow may or may not be the last, and the GM should not have to work out which.
    return saved.with_life(who, life, None if life and not amount.isdigit() else by)


def _spirit(saved: SavedFight, who: str, amount: str) -> SavedFight:
    corner = saved.fight.corners[saved.named(who)]
    return saved.with_spirit(who, _changed(amount, corner.spirit, corner.fighter.stats.spirit))


def _modifier(saved: SavedFight, who: str, amount: str, why: str | None) -> SavedFight:
    if keyword(amount) == "off":
        return saved.without_modifier(who, why)
    lasting = re.sub(r"(?i)^once\b|\bonce$", "", why or "", count=1)
    return saved.with_modifier(who, _number(amount), lasting, once=lasting != (why or ""))


def _side(typed: str) -> int:
    return GROUPS[keyword(typed) if match(typed, "ab") else one_of(typed, SIDES, "side")][0]


def _join(saved: SavedFight, side: str, source: str, options: str) -> SavedFight:
    pairs = re.findall(r"([a-z]+)\W*([0-9]+)", options.lower())
    given = {key: int(number) for key, number in pairs}
    source, count = source.strip('"'), 1
    if not (locate(source) or _is_a_name(saved, source)):
        source, count = counted_source(source) or (source, 1)
    team, comer = _side(side), _latecomer(saved, source)
    count, life, spirit = given.get("count", count), given.get("life"), given.get("spirit")
    return saved.joined(comer, team, count, life, spirit)


def _latecomer(saved: SavedFight, source: str) -> Entrant:
    """A file or a bundled name, or else another of a kind that is in the fight."""
    if locate(source):
        return source
    copies = {corner.fighter.name: corner.fighter for corner in saved.fight.corners.values()}
    if all_like(source, copies):
        fighter = copies[one_called(source, copies)]
    elif _is_a_name(saved, source):
        fighter = saved.fight.corners[saved.named(source)].fighter
    else:
        kinds = [name for name, copy in copies.items() if copy.npc]
        more = f"; for one more of those here, say {listed(kinds, 'or')}" * bool(kinds)
        fault = not_found(source, ENTRANT_KINDS)
        raise InputError(f"{quoted(source)} cannot join: {fault.advice}{more}")
    if not (fighter.npc or fighter.standard):
        raise InputError(f"{fighter.name} is in this fight already; life above 0 brings one back")
    return fighter


def _order(saved: SavedFight, typed: str) -> SavedFight:
    return saved.with_order(names_in(typed, saved.seats))


def _end(saved: SavedFight, winner: str) -> SavedFight:
    word = winner if match(winner, "ab") else one_of(winner, (*SIDES, "draw"), "winner")
    return saved.ended(None if word == "draw" else _side(word))


WORDS = {
    "answer": Word(
        "TEXT", "Answer the waiting question, as at the prompt.", "attack", "(.*)", _answer
    ),
    "auto": Word(
        "",
        "Let cardsmith roll or choose, for one question.",
        "",
        "",
        lambda saved: saved.played_on().leave_to_cardsmith(),
    ),
    "undo": Word(
        "",
        "Take back the last entry, and what cardsmith did after it.",
        "",
        "([0-9]{1,6})?",
        lambda saved, count: saved.undone(int(count or 1)),
    ),
    "plays": Word(
        "WHO=PLAYER",
        "Say who plays a fighter, party, foes or all: table or computer.",
        "party=table",
        rf"(.+?){_IS}(\w+)",
        lambda saved, who, player: saved.seated(who, plays=player),
    ),
    "rolls": Word(
        "WHO=ROLLER",
        "Say who rolls their dice: table or cardsmith.",
        "party=table",
        rf"(.+?){_IS}(\w+)",
        lambda saved, who, roller: saved.seated(who, rolls=roller),
    ),
    "order": Word(
        "WHO,WHO", "Set the turn order. Any others follow.", "Pip, thug 2, Kaede", "(.+)", _order
    ),
    "life": Word(
        "WHO=N",
        "Set life, or change it by +N or -N. Add 'by WHO' to credit a knock-out.",
        "thug 2=0 by Kaede",
        rf"(.+?){_IS}({_AMOUNT})(?:\s+by\s+(.+))?",
        _life,
    ),
    "spirit": Word(
        "WHO=N",
        "Set spirit, or change it by +N or -N.",
        "Kaede=2",
        rf"(.+?){_IS}({_AMOUNT})",
        _spirit,
    ),
    "modifier": Word(
        "WHO=DICE",
        "Add dice, then any reason, and 'once' for one roll. 'off' takes them off.",
        "Kaede=+2 high ground",
        # Only a sign or an = tells the dice from the number in a name.
        rf"(.+?)(?:\s*=\s*|\s+(?=[+\-−–]|off\b))({_AMOUNT}|off)(?:\s+(.+))?",
        _modifier,
    ),
    "out": Word("WHO", "Take a fighter out of the fight.", "thug 2", "(.+)", SavedFight.taken_out),
    "join": Word(
        "SIDE=SOURCE",
        "Bring a latecomer in to party or foes, with any 'count N', 'life N' and 'spirit N'.",
        "foes=dock-thug count 2 life 10",
        rf"(\w+){_IS}(.+?)((?:[\s,]+(?:count|life|spirit)[\s=:]+[0-9]{{1,6}})*)",
        _join,
    ),
    "end": Word("WINNER", "End the fight: party, foes or draw.", "party", r"(\w+)", _end),
}
