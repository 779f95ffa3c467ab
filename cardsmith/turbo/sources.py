"""Styles, fighters and encounters from files, folders and bundled names."""

import os
from collections.abc import Iterable, Sequence

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.rulesets import Ruleset
from cardsmith.project.reader import Reader, Rules
from cardsmith.project.sources import SourceName, check_one, load_all, locate
from cardsmith.resources import bundled_styles, is_bundled
from cardsmith.shell import command_line
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.model.fighter import ENTRANT_KINDS as ENTRANT_KINDS
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.rules.corner import require_one_ruleset

Entrant = SourceName | Style | Fighter
ONE_CAST = "--fighter and --panel both say who plays the styles; give only one of them"


def load_style(source: SourceName | Style, *, rules: Rules = None) -> Style:
    """A style, from a file or a bundled name such as `ryuketsu`."""
    if isinstance(source, Style):
        return source
    style: Style = check_one(source, rules, ("style",)).checked.require()
    return style


def load_styles(sources: Sequence[SourceName | Style], rules: Rules = None) -> list[Style]:
    """At least one. A folder gives all of its styles, and a file counts once."""
    styles: dict[object, Style] = {}
    for place, source in enumerate(sources):
        if isinstance(source, Style):
            styles[place] = source
        elif (path := locate(source)) and path.is_dir():
            found = [file for file in load_all([path], rules) if file.kind == "style"]
            if not found:
                raise InputError(f"{source} holds no Turbo style; name one that does")
            styles |= {file.path.resolve(): file.checked.require() for file in found}
        else:
            styles[path and path.resolve()] = load_style(source, rules=rules)
    if not styles:
        raise InputError("name a style, or a folder of them")
    return list(styles.values())


def load_fighter(source: Entrant, *, rules: Rules = None) -> Fighter:
    """A fighter or an NPC. A style stands for the standard fighter using it."""
    if isinstance(source, Style | Fighter):
        return standard_fighter(source) if isinstance(source, Style) else source
    return load_fighter(check_one(source, rules, ENTRANT_KINDS).checked.require())


def load_encounter(source: SourceName | Encounter, *, rules: Rules = None) -> Encounter:
    """An encounter, from a file or a bundled name, with every fighter that it names."""
    if isinstance(source, Encounter):
        return source
    encounter: Encounter = check_one(source, rules, ("encounter",)).checked.require()
    return encounter


def load_entrants(sources: Iterable[Entrant], rules: Rules = None) -> list[Fighter]:
    """A folder gives its styles or, if it has none, its fighters and NPCs."""
    entrants: list[Fighter] = []
    files: set[object] = set()
    for source in sources:
        if isinstance(source, Style | Fighter):
            entrants.append(load_fighter(source))
            continue
        every = load_all([source], rules)
        if every[0].named and every[0].kind == "encounter":
            raise InputError(
                f"{source} is an encounter, and a style, fighter or NPC is needed here;"
                f" to see how hard it is, run: {command_line('simulate', os.fspath(source))}"
            )
        if not (found := [file for file in every if file.kind in ENTRANT_KINDS]):
            raise InputError(f"{source} holds no Turbo style, fighter or NPC; name one that does")
        has_styles = any(file.kind == "style" for file in found)
        for file in found:
            wanted = file.named or file.kind == "style" or not has_styles
            if wanted and file.path.resolve() not in files:
                files.add(file.path.resolve())
                entrants.append(load_fighter(file.value))
    return entrants


def load_cast(
    fighter: Entrant | None,
    panel: bool,
    entrants: Sequence[Fighter],
    rules: Rules = None,
) -> Cast:
    """Who plays the styles among the entrants, as `--fighter` and `--panel` say."""
    if fighter is not None and panel:
        raise InputError(ONE_CAST)
    if (fighter is not None or panel) and not any(entrant.standard for entrant in entrants):
        raise InputError(
            f"{'--panel' if panel else '--fighter'} says who plays the styles, but only fighters"
            " are named, and a fighter always plays as itself; name a style, or leave it out"
        )
    if fighter is None:
        return Cast(panel=panel)
    if not isinstance(fighter, Fighter | Style):
        # Like a bundled opponent, a bundled fighter comes to the entrants' table.
        ours = (path := locate(fighter)) and is_bundled(path)
        rules = entrants[0].ruleset if ours else rules
    build = load_fighter(fighter, rules=rules)
    require_one_ruleset([*entrants, build])
    return Cast() if build.standard else Cast(build)


def bundled_opponents(entrants: Sequence[Fighter]) -> list[Fighter]:
    """The five styles under the entrants' rules, less any that is among the entrants."""
    fighters = [standard_fighter(style) for style in legal_bundled(entrants[0].ruleset)]
    if len(fighters) < len(bundled_styles()):
        raise InputError(
            "the bundled styles are not legal under these rules, so they cannot be"
            " opponents; name styles of your own instead"
        )
    present = {_identity(entrant) for entrant in entrants if entrant.standard}
    return [fighter for fighter in fighters if _identity(fighter) not in present]


def all_bundled(fighter: Fighter) -> list[Fighter]:
    """The five styles as opponents. A fighter that is one of them meets itself last."""
    others = bundled_opponents([fighter])
    return others if len(others) == len(bundled_styles()) else [*others, fighter]


def legal_bundled(ruleset: Ruleset) -> list[Style]:
    """Those of the five styles that are legal under these rules."""
    checked = (Reader(ruleset).check(path) for path in bundled_styles())
    return [style.require() for style in checked if style.ok]


def _identity(fighter: Fighter) -> tuple[object, ...]:
    return fighter.name, *(fighter.track(side) for side in Side)
