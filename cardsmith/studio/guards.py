"""Only the studio's own page gets an answer: on this computer, or on a device with the key."""

import re
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardsmith.documents.confinement import confined_to
from cardsmith.studio.network import Network

# Any port will do, so that the studio works through a forwarded one.
_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]{1,5})?", re.IGNORECASE)
_NO_KEY = (
    "This studio needs its key. Open the whole address that 'cardsmith studio --network' printed, "
    "which is new each time that it starts."
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types drawing"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Turns other sites away, and confines whatever a request reads to the folder."""

    def __init__(self, app: ASGIApp, root: Path, network: Network | None = None) -> None:
        self._app, self._root, self._network = app, root, network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        # By the socket that it came to: a device can call the studio by any name that it likes.
        remote = self._network and scope["server"][0] == self._network.address
        network = self._network if remote else None
        if reason := _refusal(scope, network):
            app: ASGIApp = JSONResponse({"error": reason}, 403)
        else:
            app = (network and _at_the_door(scope, network)) or self._app
        with confined_to(self._root):
            await app(scope, receive, send_with_headers)


def _at_the_door(scope: Scope, network: Network) -> Response | None:
    """Nothing for a device that has shown the key. The link trades its key for a cookie."""
    request = HTTPConnection(scope)
    # Cookies know no ports, and two studios may run at once.
    cookie = f"cardsmith-{scope['server'][1]}"
    if scope["path"] == "/" and network.opens_to(request.query_params.get("key", "")):
        welcome = RedirectResponse("/#/screen", 303)
        welcome.set_cookie(cookie, network.key, httponly=True, samesite="lax")
        return welcome
    if network.opens_to(request.cookies.get(cookie, "")):
        return None
    if scope["path"] == "/":
        return PlainTextResponse(_NO_KEY, 401)
    return JSONResponse({"error": _NO_KEY}, 401)


def _refusal(scope: Scope, network: Network | None) -> str:
    headers = Headers(scope=scope)
    host, origin = headers.get("host", ""), headers.get("origin")
    # A site can point its own name at 127.0.0.1, but cannot change the name that it is called by.
    if network and host.partition(":")[0] != network.address:
        return f"the studio answers other devices only at {network.address}"
    if not network and not _LOOPBACK.fullmatch(host):
        return "the studio answers only at 127.0.0.1 and localhost"
    reading = scope["method"] in ("GET", "HEAD")
    foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    link_followed = reading and scope["path"] == "/"
    if origin != f"http://{host}" and (origin is not None or not reading):
        return "the studio answers only its own page"
    return "the studio answers only its own page" if foreign and not link_followed else ""
