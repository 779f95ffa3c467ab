"""`cardsmith studio`."""

import webbrowser
from contextlib import chdir, suppress
from pathlib import Path

import click

from cardsmith.cli.options import WholeNumber
from cardsmith.documents.diagnostics import InputError

_WARNING = (
    "Warning: whoever has that link can read and change the files in this folder, and nothing is\n"
    "encrypted. Use it only on a network that you trust, never on public Wi-Fi."
)


@click.command("studio")
@click.argument("folder", type=click.Path(path_type=Path), default=".")
@click.option(
    "--port",
    type=WholeNumber(0, 65535),
    help="The port to listen on, or 0 for any. By default 8765, or the next free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and open no browser.")
@click.option(
    "--network", is_flag=True, help="Let a tablet on your own network in too, by a link with a key."
)
@click.option(
    "--address",
    metavar="ADDRESS",
    help="The same, at this one of the computer's addresses, such as 192.168.1.20.",
)
def command(
    folder: Path, port: int | None, no_browser: bool, network: bool, address: str | None
) -> None:
    """Design, play and print in your browser.

    The studio edits the files in FOLDER, by default the current one, and nothing outside it.
    Only this computer can reach it, unless you give --network. Stop it with Ctrl-C.
    """
    if folder.is_file():
        raise InputError(f"{folder} is a file; give the folder that holds it: {folder.parent}")
    if not folder.is_dir():
        raise InputError(f"there is no folder {folder}; make it first, or give another")
    root = folder.resolve()

    def ready(address: str) -> None:
        click.echo(f"The studio is open at {address}\nIts folder is {root}")
        if link := studio.link_for_others:
            click.echo(f"On a device on the same network, open {link}\n{_WARNING}")
        click.echo("Press Ctrl-C to stop.")
        if not no_browser:
            webbrowser.open(address)

    # Bundled styles follow the settings of the current folder, as they do for every command.
    with suppress(KeyboardInterrupt), chdir(root):
        from cardsmith.studio.network import network_at
        from cardsmith.studio.server import Studio

        shared = network_at(address) if network or address is not None else None
        studio = Studio(root, port, ready, shared)
        studio.open()
