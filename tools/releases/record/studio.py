"""The studio's routes, with their methods and the keys of their answers."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tools.releases.driving import studio
from tools.releases.record.supersets import Keys
from tools.releases.scripts import studio_requests


def make_requests(requests: Iterable[Mapping[str, Any]]) -> tuple[list[dict[str, Any]], Keys]:
    """Each request with the status and type of its answer, and the keys of all the answers."""
    answered, keys = [], Keys()
    with studio(Path.cwd()) as server:
        for request in requests:
            route, body = request["route"], request["body"]
            answer = server.ask(route, body)
            answered.append({**request, "status": answer.status, "type": answer.media_type})
            if isinstance(answer.body, dict):
                group = route.partition("?")[0]
                for line in (*answer.news, answer.body):
                    keys.add(group, _without_echo(line))
    return answered, keys


def _without_echo(line: dict[str, Any]) -> dict[str, Any]:
    """A draft's `data` holds the keys of the file that was sent, not keys of the route."""
    return line | {"data": {}} if isinstance(line.get("data"), dict) else line


def record() -> dict[str, Any]:
    answered, keys = make_requests(
        {"about": about, "route": route, "body": body}
        for about, (route, body) in studio_requests().items()
    )
    return {"requests": answered, "keys": keys.as_record()}
