"""`cardsmith import`, and the template that `new spreadsheet` writes for it."""

from pathlib import Path

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.options import Keyword, format_option, output_option, path_option
from cardsmith.cli.terminal import print_json, progress_bar
from cardsmith.documents.writing import write_file
from cardsmith.project.importing.importer import Imported, import_sheet
from cardsmith.project.importing.template import template_bytes, template_path
from cardsmith.project.registry import KINDS, importable_kinds
from cardsmith.shell import command_line
from cardsmith.words import counted, inert

_MOST_LISTED = 12
_kind_option = click.option(
    "--as", "kind", type=Keyword(importable_kinds()), required=True, help="What each row is."
)


@click.command("import")
@click.argument("sheet", type=click.Path(path_type=Path))
@_kind_option
@output_option("DIR", "The folder to write in. By default it is named after SHEET.")
@click.option(
    "--worksheet",
    multiple=True,
    metavar="NAME",
    help="The worksheet to read, if several would do. It may be given more than once.",
)
@click.option(
    "--skip-existing", is_flag=True, help="Pass over a row whose file is there, even if it differs."
)
@path_option("--rules", "FILE", "A ruleset file for every row, which the new files then name.")
@format_option()
def command(
    sheet: Path,
    kind: str,
    output: Path | None,
    worksheet: tuple[str, ...],
    skip_existing: bool,
    rules: Path | None,
    output_format: str,
) -> None:
    """Make one file for each row of a CSV or xlsx spreadsheet.

    The headings are the keys of the kind's file, such as Name, Style and Life. A Copies column says
    how many of each `print` gives. No file is ever replaced, and if any row has an error, nothing
    is written. `cardsmith new spreadsheet` writes a sheet to fill in.
    """
    with progress_bar("Importing") as progress:
        imported = import_sheet(
            sheet,
            kind,
            output=output,
            worksheet=worksheet,
            skip_existing=skip_existing,
            rules=rules,
            progress=progress,
        )
    print_faults(imported.warnings, err=True)
    if output_format == "json":
        files, kept = ([str(path) for path in paths] for paths in (imported.files, imported.kept))
        print_json({"folder": str(imported.folder), "files": files, "kept": kept})
    else:
        _report(imported, KINDS[kind].noun or kind)


def _report(imported: Imported, noun: str) -> None:
    files = imported.files
    if files:
        click.echo(inert(f"Wrote {counted(len(files), noun)} in {imported.folder}:"))
    for file in files[:_MOST_LISTED]:
        click.echo(f"  {file.name}")
    if files[_MOST_LISTED:]:
        click.echo(f"  and {len(files) - _MOST_LISTED:,} more")
    if imported.kept:
        click.echo(f"Left {counted(len(imported.kept), 'file')} that the folder had already.")
    click.echo(inert(f"To print them all: {command_line('print', imported.folder)}"))


@click.command("spreadsheet")
@click.argument("name")
@_kind_option
@output_option("FILE", "The file to write, or a folder to write it in.")
def starter(name: str, kind: str, output: Path | None) -> None:
    """Start a spreadsheet called NAME to fill in and import: an xlsx, unless NAME ends in .csv."""
    path = template_path(name, output)
    write_file(path, template_bytes(kind, as_csv=path.suffix.lower() == ".csv"), overwrite=False)
    then = command_line("import", path, "--as", kind)
    click.echo(inert(f"Wrote {path}. Put your own rows in place of its two, then run: {then}"))
