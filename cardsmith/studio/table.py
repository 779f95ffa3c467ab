"""The play table's routes. The page keeps a seed and its answers, which replay the whole fight."""

from dataclasses import replace
from typing import Any

from cardsmith.dice import seed_or_fresh
from cardsmith.documents.arguments import within
from cardsmith.documents.diagnostics import InputError
from cardsmith.studio.background import Background
from cardsmith.studio.calls import BadCall, Call, route
from cardsmith.studio.drafts import found_of
from cardsmith.studio.drawings import SIDES, card_json, symbol_json
from cardsmith.studio.folder import setup_of
from cardsmith.studio.screen_fights import fighter_in
from cardsmith.studio.table_fight import PERSON, TEACHER, Replay, replay
from cardsmith.studio.table_homebrew import homebrew_json
from cardsmith.studio.table_lessons import CAST, cast_member, course
from cardsmith.studio.table_marking import clicked, marking_json
from cardsmith.turbo.art.cards import theme_of
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.rule_flaws import house_rules
from cardsmith.turbo.model.symbols import all_symbols
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.marking import parse_marking
from cardsmith.turbo.solver.named_ways import WAYS
from cardsmith.turbo.sources import ENTRANT_KINDS, load_fighter

_PLAYERS = {player: player for player in (PERSON, TEACHER, *WAYS)}
_MAX_COUNT = 1000


def _fighter(call: Call) -> Fighter:
    source = call.part("source")
    if "lesson" in source.values:
        return cast_member(source.choice("lesson", CAST))
    if "fighter" in source.values:
        return fighter_in(source)
    return load_fighter(found_of(source, *ENTRANT_KINDS).checked.require())


def _fight(call: Call) -> Background:
    """`seats` are two of `{source, player, modifier}`. The answer's events start at `since`."""
    seats = call.parts("seats")
    if len(seats) != 2:
        raise BadCall("'seats' must hold two")
    first, second = seats
    asked = Replay(
        fighters=(_fighter(first), _fighter(second)),
        players=(first.choice("player", _PLAYERS), second.choice("player", _PLAYERS)),
        modifiers=(first.get("modifier", int, 0), second.get("modifier", int, 0)),
        seed=within(call.get("seed", int, seed_or_fresh()), 0, 2**53 - 1, "the seed"),
        answers=tuple(call.get("answers", list, [])),
        since=call.get("since", int, 0),
        hint=call.get("hint", bool, False),
    )
    if asked.guided:
        asked = replace(asked, seed=course().seed)
    if call.get("design", str, asked.design) != asked.design:
        raise InputError("a file of this fight has changed since it began; start a new fight")
    return Background(call, "table", replay, asked)


def _card(call: Call) -> dict[str, Any]:
    """A card under a `marking`. With `successes` it is being marked, and `box` is a click on it."""
    fighter, side = _fighter(call), call.choice("side", SIDES)
    marking, answer = parse_marking(call.get("marking", str, "")), {}
    successes = call.get("successes", int, len(marking.boxes))
    allowance = Allowance.of(fighter, side, within(successes, 0, _MAX_COUNT, "the successes"))
    # An attack on several opponents shares the card and its combos among them.
    taken, combos = call.list_of("taken", "boxes", str), call.get("combos", int, allowance.combos)
    allowance = replace(allowance, taken=frozenset(taken), combos=combos)
    if box := call.get("box", str, ""):
        marking = clicked(marking, box)
    # So far, it must be a whole marking for as many successes as it has boxes.
    replace(allowance, successes=min(successes, len(marking.boxes))).check(marking)
    if "successes" in call.values:
        spirit = call.get("spirit", int, fighter.stats.spirit)
        answer = marking_json(fighter, allowance, marking, spirit)
    delay = within(call.get("delay", int, 0), 0, _MAX_COUNT, "the delay")
    style, setup = fighter.style(side), setup_of(call.folder)
    card = card_json(style, side, setup, marked=marking.groups, first_beat=1 + delay)
    return {"card": card, **answer}


def _profile(call: Call) -> dict[str, Any]:
    """What the table shows of a fighter, with the symbols as its rules have them."""
    fighter, theme = _fighter(call), theme_of(setup_of(call.folder))
    figures = {
        "life": fighter.stats.life,
        "offense dice": fighter.offense_pool,
        "defense dice": fighter.defense_pool,
        "medium hit": fighter.stats.medium,
        "spirit": fighter.stats.spirit,
        "armor": fighter.stats.armor,
    }
    symbols = {
        symbol: symbol_json(symbol, fighter.track(symbol.side), theme, evades=symbol.evades)
        for symbol in all_symbols(fighter.ruleset)
    }
    weapon = f", with {fighter.weapon.label}" if fighter.weapon else ""
    about = "The standard fighter (a house design)" if fighter.standard else fighter.style_name
    house = house_rules(fighter.ruleset)
    under = f", under {house.title}" if house else ""
    profile = {"about": about + weapon + under, "figures": figures, "symbols": symbols}
    return profile | homebrew_json(fighter, theme)


routes = [
    route("POST", "/api/table", _fight),
    route("POST", "/api/table/card", _card),
    route("POST", "/api/table/fighter", _profile),
]
