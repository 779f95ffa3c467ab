"""The YAML parser's complaints in plain words, with the line as it should be.

The parser often stumbles some way past the slip. So each likely mend is tried on the text, and
the one shown is the one with which the file reads best.
"""

import math
import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

import yaml

from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.limits import MAX_NESTING
from cardsmith.documents.lines import MAX_SHOWN, write_as
from cardsmith.documents.mends import Mend, general_advice, likely_mends
from cardsmith.documents.parser import Loader
from cardsmith.documents.source import START, Position, Source

# How many faults a text has, given that it is YAML.
Judge = Callable[[Source], float]

_TAB_INDENT = re.compile(r"[ -]*\t")
_MAX_TABS = 50
_TAB_WIDTHS = (2, 4, 6, 8, 3, 10, 12, 1, 0)
_MAX_TRIES = 120
# The characters that may be read in trying mends, so that a huge file gets few tries.
_TRYING_BUDGET = 1_000_000


def too_deep(source: Source, at: Position) -> Diagnostic:
    message = f"the nesting here is deeper than the limit of {MAX_NESTING}"
    return source.fault(at, "limit", message, "look for brackets that are never closed")


def explain(error: yaml.YAMLError, source: Source, judge: Judge) -> tuple[Diagnostic, ...]:
    at = _position(getattr(error, "problem_mark", None), source)
    began = _position(getattr(error, "context_mark", None), source, at)
    problem = f"{getattr(error, 'context', '') or ''} {getattr(error, 'problem', error)}".strip()
    if "nesting" in problem or "depth" in problem:
        return (too_deep(source, at),)
    if _TAB_INDENT.match(source.line(at.line)):
        return _tabs(source, judge)
    if fence := re.search("(?m)^```", source.text):
        message = "this line of backticks is Markdown, not part of the file"
        fix = "remove each line that starts with ```"
        return (source.fault(source.position(fence.start()), "syntax", message, fix),)
    if mend := _best(source, likely_mends(source, problem, at, began), judge, past=at.line):
        return (source.fault(mend.at, "syntax", mend.message, mend.fix or write_as(mend.line)),)
    at, message, fix = general_advice(source, problem, at, began)
    return (source.fault(at, "syntax", message, fix),)


def _best(source: Source, mends: Iterator[Mend], judge: Judge, past: int) -> Mend | None:
    """Of the mends that take the parser past a line, the first that leaves the fewest faults."""
    best, least = None, (-float(past), 0.0)
    short = (mend for mend in mends if len(mend.line) <= MAX_SHOWN)
    for mend in islice(short, min(_MAX_TRIES, _TRYING_BUDGET // len(source.text))):
        if (faults := _left_after(source, {mend.at.line: mend.line, **mend.more}, judge)) < least:
            best, least = mend, faults
        if least == (-math.inf, 0):
            break
    return best


def _left_after(source: Source, changes: dict[int, str], judge: Judge) -> tuple[float, float]:
    """Less is better: first how early the parser now stumbles, then how many faults there are."""
    lines = (changes.get(number, line) for number, line in enumerate(source.lines, 1))
    mended = replace(source, text="\n".join(lines))
    try:
        deque(yaml.parse(mended.text, Loader), maxlen=0)
    except yaml.YAMLError as error:
        return -_stumbled_at(error, mended), 0
    return -math.inf, judge(mended)


def _stumbled_at(error: yaml.YAMLError, source: Source) -> int:
    """An open quote or bracket may carry the parser far, but the trouble is where it opens."""
    carried = re.search("flow|quoted", getattr(error, "context", "") or "")
    mark = getattr(error, "context_mark" if carried else "problem_mark", None)
    return _position(mark, source).line


def _tabs(source: Source, judge: Judge) -> tuple[Diagnostic, ...]:
    """A tab is as wide as makes the file read best."""
    tabs = {n: tab for n, line in enumerate(source.lines, 1) if (tab := _TAB_INDENT.match(line))}
    spacings = [{n: _spaced(source.line(n), width) for n in tabs} for width in _TAB_WIDTHS]
    tries = spacings[: max(1, _TRYING_BUDGET // len(source.text))]
    spaced = min(tries, key=lambda changes: _left_after(source, changes, judge))
    message = "this line is indented with a tab, and YAML needs spaces"
    return tuple(
        source.fault(
            Position(number, tab.end()),
            "syntax",
            message,
            f"use spaces, like this: '{spaced[number][:MAX_SHOWN]}'",
        )
        for number, tab in islice(tabs.items(), _MAX_TABS)
    )


def _spaced(line: str, width: int) -> str:
    text = line.lstrip(" -\t")
    return line[: len(line) - len(text)].replace("-\t", "- ").replace("\t", " " * width) + text


def _position(mark: yaml.Mark | None, source: Source, otherwise: Position = START) -> Position:
    if mark is None:
        return otherwise
    return Position(min(mark.line + 1, len(source.lines)), mark.column + 1)
