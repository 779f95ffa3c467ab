"""`cardsmith tune`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.balance_options import parse_win_rate
from cardsmith.cli.options import (
    Parsed,
    WholeNumber,
    format_option,
    output_option,
    rules_option,
    seed_option,
    workers_option,
)
from cardsmith.cli.terminal import print_json, progress_bar
from cardsmith.cli.turbo.balance_options import cast_options
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import read_document
from cardsmith.documents.limits import MAX_SEARCH_SECONDS
from cardsmith.documents.locking import changing
from cardsmith.documents.writing import check_outputs
from cardsmith.project.sources import check_sources, locate
from cardsmith.solving.rates import FAIR
from cardsmith.turbo.balancing import BUDGET, tune_encounter, tune_league
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.play.difficulty import DIFFICULTIES
from cardsmith.turbo.sources import load_encounter, load_styles
from cardsmith.words import listed, match, suggest


def _band(text: str) -> tuple[float, float]:
    parts = text.replace("–", ",").replace("-", ",").split(",")
    if len(parts) != 2:
        raise click.BadParameter(f"'{text}' is not two win rates; write 0.45,0.55 or 45-55%")
    unit = "%" if "%" in text else ""
    low, high = (parse_win_rate(part.strip(" %") + unit) for part in parts)
    if low >= high:
        raise click.BadParameter(f"'{text}' holds no rates; give the lower one first")
    return low, high


def _band_or_label(text: str) -> tuple[float, float] | str:
    if label := match(text, DIFFICULTIES):
        return label
    if text.strip().isalpha():
        fix = f"write 0.45,0.55 or 45-55%, or for an encounter {listed(DIFFICULTIES, 'or')}"
        raise click.BadParameter(
            f"'{text}' is not two win rates; {suggest(text, DIFFICULTIES, fix)}"
        )
    return _band(text)


@click.command("tune")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option(
    "--against",
    multiple=True,
    metavar="SOURCE",
    help="An opponent that stays as it is, or a folder of them. One style meets the five bundled"
    " styles by default. May be repeated.",
)
@cast_options
@click.option(
    "--band",
    type=Parsed("LOW,HIGH", _band_or_label),
    help=f"The win rates to reach against each opponent; {FAIR.low},{FAIR.high} by default. For an"
    f" encounter, the party's chance, or {listed(DIFFICULTIES, 'or')}; fair by default.",
)
@click.option(
    "--standard-band",
    type=Parsed("LOW,HIGH", _band),
    help="With --panel, win rates to reach on the standard fighter as well.",
)
@click.option(
    "--keep-markings",
    is_flag=True,
    help="Keep every legal marking legal: links, erased boxes, taunts and recycles stay as they"
    " are, and an attack stays an attack.",
)
@click.option(
    "--lock",
    "locks",
    multiple=True,
    metavar="WHAT",
    help="Boxes to leave as they are, with their links down: offense:1a,2b, or 2b for both"
    " tracks, or defense for a whole track. Or a move's name, an own symbol (leech-bite), or"
    " one of its numbers (leech-bite.drain). For an encounter, a foe, or count or life. May be"
    " repeated.",
)
@click.option(
    "--budget",
    type=click.FloatRange(0, MAX_SEARCH_SECONDS, min_open=True),
    default=BUDGET,
    metavar="SECONDS",
    help=f"The longest to search; {BUDGET:g} by default. Rating before and after takes more.",
)
@output_option(
    "PATH",
    "Write the tuned style or encounter to this file, comments and all, or several styles to this"
    " folder. It may be SOURCE itself.",
)
@click.option(
    "--pick",
    type=WholeNumber(1),
    metavar="N",
    help="For an encounter, the proposal that -o writes; the first by default.",
)
@click.option("--force", is_flag=True, help="Let -o replace a file that tune does not read.")
@seed_option
@workers_option("How many cores to use; by default all that help.")
@format_option()
@rules_option
def command(
    sources: tuple[str, ...],
    output: Path | None,
    force: bool,
    output_format: str,
    rules: Path | None,
    **options: Any,
) -> None:
    """Find a few legal edits that bring a style's win rates into a band, and keep its character.

    An edit changes one box, one link, or the tier or a number of one of the style's own symbols.
    Erasing is kept in step, and named moves stay legal. Several styles, or a folder of them, are
    balanced against each other. No file is changed without -o.

    For an encounter, it proposes changes to the foes' numbers and life that bring the party's
    chance into the band.

    \b
      cardsmith tune iron-heron.yaml --lock offense:1b -o iron-heron-fair.yaml
      cardsmith tune styles --keep-markings -o styles
      cardsmith tune ambush-at-the-docks --band hard
    """
    from cardsmith.turbo.tuning.proposal import copies_in

    if any(map(_is_encounter, sources)):
        _tune_foes(sources, output, force, output_format, rules, options)
        return
    # First, as an encounter that is misnamed or cannot be read comes this way too.
    styles = load_styles(sources, rules)
    if options.pop("pick"):
        raise click.UsageError("--pick chooses among an encounter's proposals; a style gets one")
    if isinstance(options["band"], str):
        message = f"{options['band']} is an encounter's difficulty; for a style, write 0.45,0.55"
        raise click.BadParameter(message, param_hint="--band")
    options["band"] = options["band"] or FAIR
    alone = len(styles) == 1
    if output and alone and output.is_dir():
        raise click.BadParameter(f"{output} is a folder; one style needs a file", param_hint="-o")
    paths = [] if output is None else [output] if alone else copies_in(output, styles)
    _check_paths(paths, styles, force, [*options["against"], options["fighter"]], rules)
    replacing = force or any(path.exists() for path in paths)
    with progress_bar("Tuning") as progress:
        league = tune_league(*styles, rules=rules, progress=progress, **options)
    first = league.tunings[0]
    result = first if alone else league
    try:
        if output:
            result.save(output, overwrite=replacing)
    finally:
        # A refused write must not lose a long search altogether.
        if output_format == "json":
            print_json(result.as_json())
        else:
            from cardsmith.cli.turbo.views.tuning import print_text

            print_text(league.tunings)
    if output:
        click.echo(f"Wrote {listed(map(str, paths))}.", err=output_format == "json")
    elif output_format != "json" and any(tuning.edits for tuning in league.tunings):
        _say_how_to_write(first.seed, "-o FILE" if alone else "-o FOLDER", first.out_of_time)


def _is_encounter(source: str) -> bool:
    """A folder stands for its styles."""
    path = locate(source)
    document = read_document(path).value if path and not path.is_dir() else None
    return document is not None and document.kind == "encounter"


def _tune_foes(
    sources: Sequence[str],
    output: Path | None,
    force: bool,
    output_format: str,
    rules: Path | None,
    options: dict[str, Any],
) -> None:
    from cardsmith.cli.turbo.views.foe_tuning import print_text

    if len(sources) > 1:
        raise click.UsageError("an encounter is tuned alone; name just one")
    for key in ("against", "fighter", "panel", "standard_band", "keep_markings"):
        if options.pop(key):
            raise click.UsageError(f"--{key.replace('_', '-')} is for styles, not for an encounter")
    pick, band = options.pop("pick"), options.pop("band") or "fair"
    if pick and not output:
        raise click.UsageError("--pick says which proposal to write; add -o FILE")
    if output and output.is_dir():
        raise click.BadParameter(
            f"{output} is a folder; an encounter needs a file", param_hint="-o"
        )
    encounter = load_encounter(sources[0], rules=rules)
    _check_paths([output] if output else [], [encounter], force, [], rules)
    replacing = force or bool(output and output.exists())
    with progress_bar("Tuning") as progress:
        tuning = tune_encounter(encounter, band=band, progress=progress, **options)
    try:
        if output:
            tuning.save(output, pick=pick or 1, overwrite=replacing)
    finally:
        if output_format == "json":
            print_json(tuning.as_json())
        else:
            print_text(tuning)
    if output:
        which = f", with proposal {pick or 1}" if tuning.proposals else ""
        click.echo(f"Wrote {output}{which}.", err=output_format == "json")
    elif output_format != "json" and tuning.proposals:
        _say_how_to_write(tuning.seed, "--pick N -o FILE", tuning.out_of_time)


def _say_how_to_write(seed: int, how: str, out_of_time: bool) -> None:
    rerun = f"run it again with: --seed {seed} {how}"
    if out_of_time:
        rerun += " (time cut this search short, so that run may find other edits)"
    click.echo(f"Nothing was written. Make the edits by hand, or {rerun}")


def _check_paths(
    paths: list[Path],
    styles: Sequence[Style | Encounter],
    force: bool,
    others: list[Any],
    rules: Path | None,
) -> None:
    """Refuse now what saving would refuse after the search. `others` are its other sources."""
    from cardsmith.turbo.tuning.proposal import is_own_file

    own = [path for path, style in zip(paths, styles, strict=False) if is_own_file(path, style)]
    taken = [path for path in paths if path not in own and path.exists()]
    if taken and not force:
        raise InputError(f"{taken[0]} already exists; choose another name, or add --force")
    if taken:
        list(check_sources(filter(None, others), rules))
    with changing(*own):
        check_outputs(paths)
