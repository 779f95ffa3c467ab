"""The league table of whole-fight win rates between styles or fighters."""

from collections.abc import Iterable, Sequence

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.rulesets import Ruleset
from cardsmith.resources import bundled_styles
from cardsmith.solving.matches import Progress
from cardsmith.turbo.balance.league import FIGHTS, SEED, League, play_league
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.workflows.kinds import Rules
from cardsmith.workflows.sources import SourceName, load_all, load_fighter

Entrant = SourceName | Style | Fighter


def balance(
    *sources: Entrant,
    with_bundled: bool = False,
    fights: int = FIGHTS,
    seed: int = SEED,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> League:
    """Each style or fighter against each other, under solved play. With none, the five styles.

    `with_bundled` adds the five as opponents. `workers=None` uses every core; a script that does so
    needs the usual `if __name__ == "__main__":` guard.
    """
    if fights < 1:
        raise InputError(f"cannot play {fights} fights; give 1 or more")
    entrants = load_entrants(sources or bundled_styles(), rules)
    opponents = bundled_opponents(entrants) if with_bundled else []
    if len(entrants) + len(opponents) < 2:
        raise InputError(
            f"{entrants[0].name} has nobody to fight; name another style, or add --with-bundled"
        )
    return play_league(
        entrants, opponents, fights=fights, seed=seed, workers=workers, progress=progress
    )


def load_entrants(sources: Iterable[Entrant], rules: Rules = None) -> list[Fighter]:
    """A folder gives its styles or, if it has none, its fighters and NPCs."""
    entrants: list[Fighter] = []
    files: set[object] = set()
    for source in sources:
        if isinstance(source, Style | Fighter):
            entrants.append(load_fighter(source))
            continue
        found = [f for f in load_all([source], rules) if f.kind in ("style", "fighter", "npc")]
        if not found:
            raise InputError(f"{source} holds no Turbo style, fighter or NPC; name one that does")
        has_styles = any(file.kind == "style" for file in found)
        for file in found:
            wanted = file.named or file.kind == "style" or not has_styles
            if wanted and file.path.resolve() not in files:
                files.add(file.path.resolve())
                entrants.append(load_fighter(file.value))
    return entrants


def bundled_opponents(entrants: Sequence[Fighter]) -> list[Fighter]:
    """The five styles under the entrants' rules, less any that is among the entrants."""
    fighters = _bundled_under(entrants[0].ruleset)
    present = {_identity(entrant) for entrant in entrants if entrant.standard}
    return [fighter for fighter in fighters if _identity(fighter) not in present]


def _bundled_under(ruleset: Ruleset) -> list[Fighter]:
    try:
        return [load_fighter(path, rules=ruleset) for path in bundled_styles()]
    except InputError:
        raise InputError(
            "the bundled styles are not legal under these rules, so they cannot be"
            " opponents; name styles of your own instead"
        ) from None


def _identity(fighter: Fighter) -> tuple[object, ...]:
    return fighter.name, *(fighter.track(side) for side in Side)
