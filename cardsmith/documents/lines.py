"""One line of YAML as it was meant, for the fixes that show it."""

import json
import re
from collections.abc import Iterator

from cardsmith.documents.source import Position, Source
from cardsmith.words import counted

CLOSERS = {"[": "]", "{": "}"}
# A longer line is not worth showing, or the time that searching it would take.
MAX_SHOWN = 400
BULLETS = "‐‑‒–—−•●○◦▪■□‣⁃·・･►▶➢➤→\uf0b7\uf0a7"  # The last two are Word's.
# What starts an entry in a list that was typed for people to read.
BULLET = re.compile(rf"(?:-(?!-)|[{BULLETS}]|(?:[*+]|\d{{1,2}}[.)])(?=\s))\s*")
NO_COLON = "this line has no colon after its key"

_LEAD = re.compile(r"\s*(?:-\s+)*(?:\w[\w -]*:\s+)?")
_QUOTED = r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')"""
_CODE = re.compile(rf"(?:{_QUOTED}|(?!\s#).)*+")
# `Gain #1 spot` is text; `Heron  # my first style` ends in a comment.
_PLAIN_COMMENT = re.compile(r"\s\s+# |\s# (?!\d)|\s#$|$")
_BRACED_TEXT = re.compile(
    r"[{,]\s*[\w-]+:\s+(?![{\s]|\[(?![\w ]*\] +\w))(.+?)"
    r"(?=\s*,\s*[\w-]+:\s|\s*\}\s*(?:[\]},]|$))"
)
_LISTED_TEXT = re.compile(r"[\[,]\s*([^,\[\]{}\s][^,\[\]{}]*?)\s*(?=[,\]])")
_NO_SPACE = re.compile(r"(\s*(?:-\s+)?\w[\w-]*(?: [\w-]+)?)\s*(?::(?=\S)|[=：;])\s*(.*)")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def lead_of(line: str) -> str:
    """What comes before a line's value: indentation, dashes and the key."""
    lead = _LEAD.match(line)
    return lead[0] if lead else ""


def split_comment(line: str) -> tuple[str, str]:
    """What YAML reads of a line, and the rest with the spaces before it."""
    code = _CODE.match(line)
    end = len(code[0].rstrip()) if code else len(line)
    return line[:end], line[end:].rstrip()


def unclosed(code: str) -> str:
    """The brackets that would close those left open, innermost first."""
    closers: list[str] = []
    for mark in re.sub(_QUOTED, "", code):
        if mark in CLOSERS:
            closers.append(CLOSERS[mark])
        elif closers[-1:] == [mark]:
            closers.pop()
    return "".join(reversed(closers))


def write_as(line: str, otherwise: str = "put the text in quotes") -> str:
    return f"write it as: {line.strip()}" if len(line) <= MAX_SHOWN else otherwise


def spaces_fix(spaces: int) -> str:
    return f"start it with {counted(spaces, 'space') if spaces else 'no spaces'}"


def in_quotes(line: str, start: int, end: int) -> str:
    return line[:start] + json.dumps(line[start:end], ensure_ascii=False) + line[end:]


def quotings(line: str, column: int) -> Iterator[str]:
    """The line with quotes around the text at a column: its entry in brackets, then all of it."""
    if len(line) > MAX_SHOWN:
        return
    start = len(lead_of(line))
    # What looks like a key may be the start of the text, as in `- Win: at all costs`.
    start = column - 1 if line[: column - 1].strip() == "-" and line[column - 2] == " " else start
    comment = _PLAIN_COMMENT.search(line, start)
    end = len(line[: comment.start() if comment else None].rstrip())
    if line[start : start + 1] in CLOSERS and column - 1 > start:
        for pattern in (_BRACED_TEXT, _LISTED_TEXT):
            spans = (text.span(1) for text in pattern.finditer(line, start, end))
            yield from (in_quotes(line, a, b) for a, b in spans if a <= column - 1 <= b)
        if line[end - 1] in CLOSERS.values():
            return
    if start < end:
        yield in_quotes(line, start, end)


def quoting_fix(source: Source, at: Position) -> str:
    """The fix for text that YAML takes for something else: the same line, with quotes."""
    line = next(quotings(source.line(at.line), at.column), None)
    return write_as(line) if line else "put the text in quotes"


def dashed(line: str) -> str:
    """The line as a list's entry, whatever bullet it had."""
    text = line.lstrip()
    bullet = BULLET.match(text)
    return f"{' ' * indent_of(line)}- {text[bullet.end() if bullet else 0 :]}"


def with_colon(line: str) -> str | None:
    """The line with its first word made a key, unless it has one."""
    code, comment = split_comment(line)
    words = re.fullmatch(r"(\s*(?:- )?\w[\w-]*)((?:\s.*)?)", code)
    return f"{words[1]}:{words[2]}{comment}" if words else None


def line_slips(line: str, first_key: str = "name") -> Iterator[tuple[str, str]]:
    """What is wrong and the line as it should be, if it is a near miss of a key or an entry."""
    if len(line) > MAX_SHOWN:
        return
    code, comment = split_comment(line)
    if slip := re.fullmatch(r"(.*[\]}\"'])\s*[,;]", code):
        yield "a line needs no comma at its end", slip[1] + comment
    if slip := re.fullmatch(r"(\s*- )([^:,\[{]+)(, *\w+: .*)", code):
        yield (
            "an entry with details needs braces",
            f"{slip[1]}{{{first_key}: {slip[2]}{slip[3]}}}{comment}",
        )
    if (slip := re.fullmatch(r"(\s*- )(\w+: .*\})", code)) and code.count("{") < code.count("}"):
        yield "this '}' has no '{'", f"{slip[1]}{{{slip[2]}{comment}"
    if slip := re.fullmatch(r"(\s*\w[\w-]*) +([\[{].*)", code):
        yield NO_COLON, f"{slip[1]}: {slip[2]}{comment}"
    if BULLET.match(code.lstrip()) and not re.match(r"\s*-(\s|$)", code):
        yield "a list entry needs a plain dash and then a space", dashed(line)
    if slip := _NO_SPACE.fullmatch(code):
        yield "a key needs a colon and then a space", f"{slip[1]}: {slip[2]}".rstrip() + comment
