"""`cardsmith show`."""

from pathlib import Path

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.options import format_option, public_option, rules_option
from cardsmith.cli.terminal import print_json, print_parts
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.references import with_article
from cardsmith.project.game import MARKUPS
from cardsmith.project.public import as_public, quoting_nothing, secret_keys, unquoted
from cardsmith.project.registry import KINDS
from cardsmith.project.sources import check_one
from cardsmith.words import listed


@click.command("show")
@click.argument("source")
@format_option(*MARKUPS)
@public_option
@rules_option
def command(source: str, output_format: str, public: bool, rules: Path | None) -> None:
    """Show a file as cardsmith reads it, with what follows from it.

    A style's tracks are drawn with their costs. A fighter or a contestant gets its ledger. With
    --format markdown, bbcode or discord, a contestant's entry is a post to paste.
    """
    with quoting_nothing(public):
        found = check_one(source, rules)
        thing = found.checked.require()
    kind, faults = KINDS[str(found.kind)], found.checked.diagnostics
    if public:
        thing, faults = as_public(kind, thing), unquoted(faults)
    if output_format == "json":
        print_json(kind.view.as_json(thing))
    elif output_format == "text":
        print_parts(kind.view.as_text(thing))
    elif kind.post:
        click.echo(kind.post(thing, output_format))
        if kind.secrets and not public and (keys := secret_keys(found, kind.secrets)):
            click.echo(
                f"note: this post gives away its {listed(keys)}; --public hides them", err=True
            )
    else:
        posted = listed((name for name, each in KINDS.items() if each.post), "or")
        raise InputError(
            f"--format {output_format} writes a post of {with_article(posted)} file, and this is "
            f"{with_article(kind.name)} file; use --format text or json"
        )
    print_faults(faults, err=True)
