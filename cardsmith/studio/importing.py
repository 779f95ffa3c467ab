"""A spreadsheet from the user's computer, imported into the folder. The sheet is not kept."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.project.importing.importer import Import
from cardsmith.project.importing.opening import MAX_SHEET_BYTES, grids_of
from cardsmith.project.importing.template import template_bytes
from cardsmith.project.registry import importable_kinds
from cardsmith.studio.calls import BadCall, Call, fault_json, json_response, route
from cardsmith.studio.folder import Forbidden
from cardsmith.words import file_stem, quoted

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


async def _sheet_and_query(request: Request) -> dict[str, Any]:
    if request.headers.get("content-type") != "application/octet-stream":
        raise BadCall("send the spreadsheet's bytes")
    data = bytearray()
    # Read to the end, since a browser that is cut off while it sends never sees the answer.
    async for chunk in request.stream():
        data += chunk[: MAX_SHEET_BYTES + 1 - len(data)]
    return {**request.query_params, "sheet": bytes(data)}


def _kind(call: Call) -> str:
    return call.choice("kind", {kind: kind for kind in importable_kinds()})


def _import(call: Call) -> dict[str, Any] | Response:
    """As if the sheet called `name` lay at the top of the folder, where its paths then start."""
    folder, data = call.folder, call.values["sheet"]
    sheet = folder.root / (PureWindowsPath(call.get("name", str)).name or "spreadsheet")
    into = call.get("into", str, "").strip() or file_stem(sheet.stem)
    try:
        output = folder.path(f"{into}/any.yaml").parent
    except Forbidden:
        raise Forbidden(f"{quoted(into)} is not a folder inside the studio's") from None
    worksheets = [name] if (name := call.get("worksheet", str, "")) else []
    job = Import(sheet, _kind(call), output, worksheets, call.get("keep", str, "") == "true")
    try:
        imported = job.run(data)
    except InputError as error:
        answer: dict[str, Any] = {
            "error": error.message or "nothing was imported",
            "faults": _faults(error.diagnostics, call),
        }
        if any(fault.code == "which-worksheet" for fault in error.diagnostics):
            answer["worksheets"] = [g.worksheet for g in grids_of(sheet, data) if g.worksheet]
        return json_response(answer, 422)
    files, kept = (list(map(folder.name, paths)) for paths in (imported.files, imported.kept))
    return {"files": files, "kept": kept, "faults": _faults(imported.warnings, call)}


def _faults(faults: tuple[Diagnostic, ...], call: Call) -> list[dict[str, Any]]:
    """The sheet's faults have a form's words only where they speak of the command's options."""
    name = call.get("name", str)
    worded = (
        replace(f, fix=f.form_words[1]) if f.form_words and f.file.endswith(name) else f
        for f in faults
    )
    return [fault_json(fault, call.folder) for fault in worded]


def _template(call: Call) -> Response:
    return Response(template_bytes(_kind(call)), media_type=_XLSX)


routes = [
    route("POST", "/api/import", _import, _sheet_and_query),
    route("GET", "/api/import/template", _template),
]
