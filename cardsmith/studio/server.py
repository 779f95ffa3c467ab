"""The studio's server."""

import asyncio
import errno
import mimetypes
import os
import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from cardsmith.documents.diagnostics import InputError
from cardsmith.studio import (
    ability_worth,
    balance,
    builders,
    desk_fights,
    desk_tournaments,
    difficulty,
    drawings,
    encounters,
    files,
    importing,
    portraits,
    prices,
    printing,
    screen,
    styles,
    table,
    table_seats,
)
from cardsmith.studio.folder import Folder
from cardsmith.studio.guards import Guard
from cardsmith.studio.lanes import Lanes
from cardsmith.studio.network import Network

HOST = "127.0.0.1"
DEFAULT_PORT = 8765
_SPARE_PORTS = 20
_MODULES = (
    files,
    drawings,
    styles,
    balance,
    prices,
    printing,
    builders,
    encounters,
    difficulty,
    portraits,
    importing,
    table,
    table_seats,
    screen,
    desk_fights,
    desk_tournaments,
    ability_worth,
)


def make_app(root: Path, network: Network | None = None) -> Starlette:
    # Windows' registry can call a script plain text, which no browser will then run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    routes = [route for module in _MODULES for route in module.routes]
    page = Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    folder = Folder(root)
    app = Starlette(routes=[*routes, page], middleware=[Middleware(Guard, folder.root, network)])
    app.state.folder, app.state.lanes = folder, Lanes(folder.root)
    return app


def listen(port: int | None = None, host: str = HOST) -> socket.socket:
    """A socket at `port`, or else at the first free one from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise InputError(
                    f"{host} is not this computer's address; see its network settings"
                ) from None
            busy = error.errno == errno.EADDRINUSE
            reason = "is in use" if busy else f"cannot be used ({os.strerror(error.errno or 0)})"
        else:
            # Without this, each small answer would wait 40 ms for the one before it.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(f"port {ports[0]} {reason}; choose another with --port, or 0 for any free one")


class Studio(uvicorn.Server):
    """Serves one folder until Ctrl-C, or until `should_exit` is set."""

    def __init__(
        self,
        root: Path,
        port: int | None = None,
        ready: Callable[[str], None] | None = None,
        network: Network | None = None,
    ) -> None:
        self._app, self._ready = make_app(root, network), ready
        with ExitStack() as opened:
            self._listeners = [opened.enter_context(listen(port))]
            port = self._listeners[0].getsockname()[1]
            if network:
                self._listeners.append(opened.enter_context(listen(port, network.address)))
            self._opened = opened.pop_all()
        self.address = f"http://{HOST}:{port}/"
        self.link_for_others = network.link(port) if network else ""
        config = uvicorn.Config(
            self._app,
            log_level="error",
            log_config=None,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=120,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    def open(self) -> None:
        try:
            # Windows' usual loop prints a traceback whenever a browser drops a connection.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self.serve(self._listeners))
        finally:
            self._app.state.lanes.close()
            self._opened.close()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._ready:
            # Opening a browser can block for as long as the browser runs.
            threading.Thread(target=self._ready, args=(self.address,), daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, so that the requests that wait on them end at once.
        self._app.state.lanes.close()
        await super().shutdown(sockets)
