"""A route is a plain function from a `Call` to something that JSON can hold."""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.reads import reads_reported_to
from cardsmith.documents.sizes import room_for
from cardsmith.documents.unsaved import standing_in
from cardsmith.studio.folder import Folder, Forbidden
from cardsmith.studio.lanes import Lanes
from cardsmith.words import listed

MAX_REQUEST_BYTES = 16_000_000
T = TypeVar("T")
_REQUIRED: Any = object()
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


class BadCall(InputError):
    """A request that the page would never send."""


@dataclass(frozen=True)
class Call:
    """One request: its JSON body, or for a GET its query."""

    folder: Folder
    lanes: Lanes
    values: Mapping[str, Any]

    def get(self, key: str, kind: type[T], default: T = _REQUIRED) -> T:
        """A value of the given type. Null counts as left out."""
        value = self.values.get(key)
        if value is None and default is not _REQUIRED:
            return default
        if type(value) is not kind:
            raise BadCall(f"'{key}' must be {_KINDS.get(kind, 'an object')}")
        return value

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def list_of(self, key: str, what: str, *kinds: type, needed: bool = False) -> list[Any]:
        """A list whose items are of the given types. Unless `needed`, it may be left out."""
        items = self.get(key, list, _REQUIRED if needed else [])
        if (needed and not items) or not all(type(item) in kinds for item in items):
            raise BadCall(f"'{key}' must be a list of {what}")
        return items

    def choice(self, key: str, choices: Mapping[str, T]) -> T:
        """What `choices` holds for the word under a key."""
        if (word := self.get(key, str)) not in choices:
            raise BadCall(f"'{key}' must be {listed(choices, 'or')}")
        return choices[word]

    def text(self, key: str) -> str:
        """A file's text, which is held to a file's limit."""
        text = self.get(key, str)
        if len(text) > (limit := room_for(text).size):
            raise InputError(f"the text is over the limit of {limit // 10**6} MB; shorten it")
        return text

    def unsaved(self) -> dict[Path, str]:
        """The tab's unsaved texts, which stand in for their files in a route and in its lane."""
        texts = Call(self.folder, self.lanes, self.get("unsaved", dict, {}))
        return {self.folder.path(name): texts.text(name) for name in texts.values}

    def part(self, key: str) -> "Call":
        """The object under a key, to read in the same way."""
        return Call(self.folder, self.lanes, self.get(key, dict))

    def parts(self, key: str) -> list["Call"]:
        """The objects in the list under a key, if there is one."""
        return [Call(self.folder, self.lanes, item) for item in self.list_of(key, "objects", dict)]


def route(
    method: str,
    path: str,
    handle: Callable[[Call], Any],
    read: Callable[[Request], Awaitable[Mapping[str, Any]]] | None = None,
) -> Route:
    """`handle` runs in a thread. It may return a `Response`, and raise `InputError`.

    `read` gives the values of a request that is not JSON.
    """

    def answer_to(call: Call) -> Any:
        with standing_in(call.unsaved()), reads_reported_to(call.folder.looked_for.add):
            return handle(call)

    async def endpoint(request: Request) -> Response:
        state = request.app.state
        try:
            call = Call(state.folder, state.lanes, await (read or _values)(request))
            answer = await run_in_threadpool(answer_to, call)
        except InputError as error:
            status = {Forbidden: 403, BadCall: 400}.get(type(error), 422)
            return json_response(error_json(error, state.folder), status)
        except ClientDisconnect:
            return Response(status_code=400)
        return answer if isinstance(answer, Response) else json_response(answer)

    return Route(path, endpoint, methods=[method])


def json_response(value: Any, status: int = 200) -> Response:
    # ASCII, so that even half of a character in a user's text can be sent.
    return Response(json.dumps(value), status, media_type="application/json")


def error_json(error: InputError, folder: Folder) -> dict[str, Any]:
    faults = [fault_json(fault, folder) for fault in error.diagnostics]
    first = next((f for f in faults if f["severity"] == "error"), None)
    message = error.message or (f"{first['file']}: {first['message']}" if first else "")
    return {"error": folder.in_own_names(message), "faults": faults}


def fault_json(fault: Diagnostic, folder: Folder) -> dict[str, Any]:
    plain = ("line", "column", "severity", "code", "message", "fix")
    return {
        "file": folder.name(folder.root / fault.file),
        **{key: getattr(fault, key) for key in plain},
        "keys": fault.key_path,
    }


async def _values(request: Request) -> Mapping[str, Any]:
    if request.method in ("GET", "HEAD"):
        return {**request.query_params, **request.path_params}
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise BadCall("send JSON")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_REQUEST_BYTES:
            raise BadCall(f"the request is over the limit of {MAX_REQUEST_BYTES // 10**6} MB")
    try:
        values = json.loads(body, parse_constant=int)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise BadCall("send one JSON object")
    return values
