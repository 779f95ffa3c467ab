"""The YAML parser's complaints in plain words, with the line as it should be."""

import json
import re

import yaml

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.limits import MAX_NESTING
from cardsmith.documents.source import START, Position, Source

_LEAD = re.compile(r"\s*(?:-\s+)*(?:[\w -]+:\s+)?")
_KEY = re.compile(r"\s*(?:- )?[\w-]+:(?: |$)")
_TAB_INDENT = re.compile(r"[ -]*\t")
_NO_SPACE = re.compile(r"(\s*(?:-\s+)?[\w-]+(?: [\w-]+)?)\s*(?::(?=\S)|[=：])\s*(.*)")
_DASH_NO_SPACE = re.compile(r"(\s*)(?:-(?=[^\s-])|[–—•])\s*(.*)")
_NO_COLON = re.compile(r"(\s*[\w-]+)\s*([^:]*)")
_CLOSERS = {"[": "]", "{": "}"}
_MAX_QUOTED = 200
_MAX_TABS = 50


def write_as(line: str) -> str:
    return f"write it as: {line.strip()}" if len(line) <= _MAX_QUOTED else "put the text in quotes"


def quoting_fix(source: Source, at: Position) -> str:
    """The fix for text that YAML takes for something else: the same line, with quotes."""
    line = source.line(at.line)
    lead = _lead(line)
    text, *comment = re.split(r"(\s\s+# .*)", line[len(lead) :].strip(), maxsplit=1)
    if not text or (text[-1] == _CLOSERS.get(text[0]) and at.column - 1 > len(lead)):
        return "put the text in quotes"
    return write_as(lead + json.dumps(text, ensure_ascii=False) + "".join(comment))


def unclosed_quote(source: Source, at: Position) -> tuple[str, str]:
    line = source.line(at.line)
    quote = line[at.column - 1 : at.column]
    fix = write_as(line.rstrip() + quote)
    if quote == "'":
        fix = f"close it; or, if it is an apostrophe, {quoting_fix(source, at)}"
    return "this quote is never closed", fix


def swallows_keys(source: Source, start: Position, last_line: int) -> bool:
    """Whether quoted text runs on over the keys below it, as far as some later quote."""
    indent = _start_of(source, start.line).column
    return any(
        _KEY.match(source.line(number)) and _start_of(source, number).column <= indent
        for number in range(start.line + 1, last_line + 1)
    )


def too_deep(source: Source, at: Position) -> Diagnostic:
    message = f"the nesting here is deeper than the limit of {MAX_NESTING}"
    return source.fault(at, "limit", message, "look for brackets that are never closed")


def explain(error: yaml.YAMLError, source: Source) -> tuple[Diagnostic, ...]:
    at = _position(getattr(error, "problem_mark", None), source)
    began = _position(getattr(error, "context_mark", None), source, at)
    problem = f"{getattr(error, 'context', '') or ''} {getattr(error, 'problem', error)}".strip()
    if "nesting" in problem or "depth" in problem:
        return (too_deep(source, at),)
    if _TAB_INDENT.match(source.line(at.line)):
        return _tabs(source)
    at, message, fix = _diagnose(source, problem, at, began)
    return (source.fault(at, "syntax", message, fix),)


def _tabs(source: Source) -> tuple[Diagnostic, ...]:
    message = "this line is indented with a tab, and YAML needs spaces"
    faults: list[Diagnostic] = []
    for number, line in enumerate(source.lines, 1):
        if len(faults) < _MAX_TABS and line.strip() and (tab := _TAB_INDENT.match(line)):
            alike = _indent_of_alike(source, number)
            spaced = " " * alike + line.lstrip() if alike else line.replace("\t", "  ")
            fix = f"use spaces, like this: '{spaced[:_MAX_QUOTED]}'"
            faults.append(source.fault(Position(number, tab.end()), "syntax", message, fix))
    return tuple(faults) or (source.fault(START, "syntax", message, "use spaces"),)


def _diagnose(
    source: Source, problem: str, at: Position, began: Position
) -> tuple[Position, str, str]:
    line = source.line(at.line)
    if fence := re.search("(?m)^```", source.text):
        message = "this line of backticks is Markdown, not part of the file"
        return source.position(fence.start()), message, "remove each line that starts with ```"
    if "escape" in problem or "hexdecimal" in problem:
        fix = write_as(line.replace('"', "'")) if "'" not in line else "double the backslash"
        return at, "a backslash has a special meaning between double quotes", fix
    if "quoted scalar" in problem:
        return began, *unclosed_quote(source, began)
    if "flow" in problem:
        return _brackets(source, problem, at, began)
    suspects = (began.line,) if "simple key" in problem else (at.line, _line_before(source, at))
    for number in suspects:
        if slip := line_slip(source.line(number)):
            return _start_of(source, number), *slip
    if "simple key" in problem:
        words = _NO_COLON.fullmatch(source.line(began.line))
        fix = write_as(f"{words[1]}: {words[2]}") if words else "write it as 'key: value'"
        if _KEY.match(source.line(_line_before(source, began))):
            fix = f"indent it if it continues the text above; or else {fix}"
        return began, "this line has no colon after its key", fix
    value = line[len(_lead(line)) :]
    if at.column > len(_lead(line)) and _lead(line).strip() and value:
        if "mapping values" in problem:
            message = "a colon and a space inside text are read as the start of another key"
        elif value[0] in "\"'":
            message = "the text goes on after its closing quote"
        else:
            message = f"YAML gives '{value[0]}' a special meaning at the start of text"
        return at, message, quoting_fix(source, at)
    if "block" in problem or "mapping values" in problem or "document start" in problem:
        return _indentation(source, at)
    return at, f"this is not valid YAML ({problem})", "put any text here in quotes"


def _brackets(
    source: Source, problem: str, at: Position, began: Position
) -> tuple[Position, str, str]:
    line = source.line(began.line)
    opener = line[began.column - 1 : began.column]
    if comment := re.search(r"\s#\S", line[began.column :]):
        at = Position(began.line, began.column + comment.start() + 2)
        message = "'#' starts a comment, which hides the closing bracket"
        return at, message, "put the text with the '#' in quotes"
    if opener in _CLOSERS and line.count(opener) > line.count(_CLOSERS[opener]):
        fix = write_as(line.rstrip() + _CLOSERS[opener])
        return began, f"this '{opener}' is never closed", fix
    if "flow node" in problem:
        return at, "a value is missing here", "remove the extra comma, dash or bracket"
    message = "inside brackets, this needs a comma before it, or quotes around its text"
    return at, message, "separate entries with commas, and quote text that holds : , [ ] { or }"


def _indentation(source: Source, at: Position) -> tuple[Position, str, str]:
    before = _line_before(source, at)
    if before and (words := _NO_COLON.fullmatch(source.line(before))) and words[1].strip() != "-":
        fix = write_as(f"{words[1]}: {words[2]}")
        return _start_of(source, before), "this line has no colon after its key", fix
    line, above = source.line(at.line), source.line(before)
    if line.lstrip().startswith("- [") and above.lstrip().startswith("["):
        return _start_of(source, before), "this row has no dash", write_as(f"- {above.strip()}")
    # The parser trusts the first of a run of lines, which may be the odd one out.
    odd = at.line
    below = _indent_of_alike(source, at.line, 1)
    if _indent_of_alike(source, before) == below == _indent(line) != _indent(above):
        odd = before
    fix = "indent it exactly as far as the lines that it belongs with"
    if (alike := _indent_of_alike(source, odd)) not in (None, _indent(source.line(odd))):
        fix = f"start it with {alike} spaces, like the line next to it"
    return _start_of(source, odd), "this line does not line up with its neighbours", fix


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _indent_of_alike(source: Source, number: int, *steps: int) -> int | None:
    """If a line is a list entry, the spaces before the entry above or below it."""
    for step in steps or (-1, 1):
        neighbour = source.line(number + step)
        if source.line(number).lstrip()[:2] == neighbour.lstrip(" ")[:2] == "- ":
            return _indent(neighbour)
    return None


def line_slip(line: str) -> tuple[str, str] | None:
    """A message and a fix, if the line is a near miss of a key or a list entry."""
    if slip := re.fullmatch(r"(\s*- [\[{].*[\]}])\s*[,;]\s*", line):
        return "a line of a list needs no comma at its end", write_as(slip[1])
    if slip := re.fullmatch(r"\s*- ([^:,\[{]+)(, *\w+: .*)", line):
        return "an entry with details needs braces", write_as(f"- {{name: {slip[1]}{slip[2]}}}")
    if slip := _NO_SPACE.fullmatch(line):
        return "a key needs a colon and then a space", write_as(f"{slip[1]}: {slip[2]}")
    if slip := _DASH_NO_SPACE.fullmatch(line):
        return "a list entry needs a plain dash and then a space", write_as(f"- {slip[2]}")
    return None


def _lead(line: str) -> str:
    """What comes before a line's value: indentation, dashes and the key."""
    lead = _LEAD.match(line)
    return lead[0] if lead else ""


def _line_before(source: Source, at: Position) -> int:
    earlier = range(at.line - 1, 0, -1)
    return next((n for n in earlier if source.line(n).strip()[:1] not in ("", "#")), 0)


def _start_of(source: Source, number: int) -> Position:
    return Position(number, _indent(source.line(number)) + 1)


def _position(mark: yaml.Mark | None, source: Source, otherwise: Position = START) -> Position:
    if mark is None:
        return otherwise
    return Position(min(mark.line + 1, len(source.lines)), mark.column + 1)
