"""What may be wrong where the YAML parser stumbles, each guess as one line put right."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice, takewhile
from typing import NamedTuple

from cardsmith.documents.formats import FORMATS
from cardsmith.documents.lines import (
    CLOSERS,
    MAX_SHOWN,
    NO_COLON,
    dashed,
    indent_of,
    lead_of,
    line_slips,
    quoting_fix,
    quotings,
    spaces_fix,
    split_comment,
    unclosed,
    with_colon,
    write_as,
)
from cardsmith.documents.schemas import Schema, schema_of
from cardsmith.documents.source import Position, Source

_KEY = re.compile(r"\s*(?:- )?[\w-]+:(?: |$)")
_OPEN_QUOTE = re.compile(r"""(?:[:,-] |[\[{])(["'])(?=(?:(?!\1).)*(?:$|[:,] \1))""")
_LINES_BACK = 14
_TWO_FORMS = "a list has brackets or dashes, and this one has both"
_MISALIGNED = "this line does not line up with its neighbours"


class Mend(NamedTuple):
    at: Position
    message: str
    line: str  # in place of the line at fault
    fix: str = ""  # if it is not to write that line
    more: Mapping[int, str] = {}  # in place of other lines, by number


def unclosed_quote(source: Source, at: Position) -> tuple[str, str]:
    mend = next(_quote_mends(source, at))
    return mend.message, mend.fix or write_as(mend.line, "close it")


def swallows_keys(source: Source, start: Position, last_line: int) -> bool:
    """Whether quoted text runs on over the keys below it, even those in comments."""
    indent = indent_of(source.line(start.line))
    return any(
        _KEY.match(source.line(number).replace("# ", "", 1))
        and indent_of(source.line(number)) <= indent
        for number in range(start.line + 1, last_line + 1)
    )


def likely_mends(source: Source, problem: str, at: Position, began: Position) -> Iterator[Mend]:
    """The likelier ones come first."""
    stumbled = began.line if "simple key" in problem else at.line
    earlier = (n for n in range(stumbled - 1, 0, -1) if _is_code(source.line(n)))
    above = list(islice(earlier, _LINES_BACK))
    suspects = [stumbled, *above[:1]]
    if "escape" in problem or "hexdecimal" in problem:
        line = source.line(at.line)
        single = line.replace("\\", "\\\\") if "'" in line else line.replace('"', "'")
        yield Mend(at, "a backslash has a special meaning between double quotes", single)
    if "quoted scalar" in problem:
        yield from _quote_mends(source, began)
    if "flow" in problem:
        yield from _bracket_mends(source, _opening(source, began), at)
        yield from _comma_mends(source, at)
    if _dash_under_brackets(source, at):
        code, comment = split_comment(source.line(above[0]))
        bare = code.removesuffix("[]").rstrip() + comment
        yield Mend(Position(above[0], code.index("[") + 1), _TWO_FORMS, bare)
    if above:
        yield from _detail_mends(source, above[0])
    for number in (stumbled, *above):
        for message, line in line_slips(source.line(number)):
            yield Mend(_start_of(source, number), message, line)
    for quote in _open_quotes(source, at):
        yield from _quote_mends(source, quote)
    yield from _text_mends(source, problem, at)
    if began.line == at.line and began != at:
        yield from _text_mends(source, problem, began)
    for number in suspects:
        yield from _missing_marks(source, number)
    yield from _indent_mends(source, suspects)
    # The parser trusts the first of a run of lines, which may be the odd one out.
    for number in above[1:]:
        yield from _missing_marks(source, number)
        yield from _indent_mends(source, [number])


def _quote_mends(source: Source, at: Position) -> Iterator[Mend]:
    line, message = source.line(at.line), "this quote is never closed"
    quote = line[at.column - 1 : at.column]
    text, comment = split_comment(line[at.column :])
    inside = unclosed(line[: at.column - 1])
    ends = re.finditer(r"\s*(?:,\s*[\w-]+:\s|[\]}])|,", text[:MAX_SHOWN]) if inside else ()
    stops = sorted(ends, key=lambda end: end[0] == ",")
    for stop in (*(end.start() for end in stops), len(text)):
        closed = line[: at.column] + text[:stop] + quote + text[stop:] + comment
        apostrophe = f"close it; or, if it is an apostrophe, {quoting_fix(source, at)}"
        yield Mend(at, message, closed, apostrophe if quote == "'" else "")


def _open_quotes(source: Source, at: Position) -> Iterator[Position]:
    """Quotes up to here that some later text's opening quote may have closed."""
    for number in range(at.line, 0, -1):
        line = source.line(number)[:MAX_SHOWN].partition(" # ")[0]
        for quote in _OPEN_QUOTE.finditer(line if _is_code(line) else ""):
            yield Position(number, quote.start(1) + 1)


def _opening(source: Source, began: Position) -> Position:
    """The bracket that the parser was inside, which it does not always name."""
    if source.line(began.line)[began.column - 1 : began.column] in CLOSERS:
        return began
    for number in range(began.line, max(0, began.line - _LINES_BACK), -1):
        code = split_comment(source.line(number))[0]
        if unclosed(code) and (bracket := re.search(r"[\[{]", code)):
            return Position(number, bracket.end())
    return began


def _bracket_mends(source: Source, began: Position, at: Position) -> Iterator[Mend]:
    line = source.line(began.line)
    code, comment = split_comment(line)
    if unclosed(code) and not unclosed(code + comment.replace("#", "")):
        mark = Position(began.line, line.index("#", len(code)) + 1)
        message = "'#' starts a comment, which hides the closing bracket"
        yield from (Mend(mark, message, quoted) for quoted in quotings(line, mark.column))
    if (opener := line[began.column - 1 : began.column]) in CLOSERS:
        message = f"this '{opener}' is never closed"
        if closers := unclosed(code):
            yield Mend(began, message, code.rstrip(",") + closers + comment)
        if began.line == at.line and code[at.column - 1 : at.column] in CLOSERS.values():
            before, closer = code[: at.column - 1], CLOSERS[opener]
            yield Mend(began, message, before + closer + line[at.column - 1 :])
            yield Mend(began, message, before + closer + line[at.column :])
        last = _line_before(source, at.line) if began.line < at.line else at.line
        code, comment = split_comment(source.line(last))
        if last > began.line:
            end = Position(last, len(code) + 1)
            message = f"the '{opener}' on line {began.line} is never closed"
            yield Mend(end, message, code.rstrip(",") + CLOSERS[opener] + comment)


def _comma_mends(source: Source, at: Position) -> Iterator[Mend]:
    line = source.line(at.line)
    before = line[: at.column - 1]
    if gap := re.search(
        r"(?<=[^\s,:\[{])\s+[\w-]+$|(?<=[\]}\"'])\s*$|\s*;\s*[\w-]+$", before[:MAX_SHOWN]
    ):
        comma = f"{before[: gap.start()]}, {line[gap.start() :].lstrip('; ')}"
        yield Mend(at, "inside brackets, a comma is missing before this", comma)
    if re.search(r",\s*$", before) and line[len(before) :].startswith(","):
        yield Mend(at, "there is a comma too many here", before.rstrip() + line[at.column :])
    if start := re.search(r"(?<=[\[,])\s*(?=[\w-]+: [^:]*$)", before[:MAX_SHOWN]):
        opened = f"{line[: start.end()]}{{{line[start.end() :]}"
        yield Mend(at, "this entry has no '{' at its start", opened)


def _text_mends(source: Source, problem: str, at: Position) -> Iterator[Mend]:
    line = source.line(at.line)
    lead = lead_of(line)
    value = line[len(lead) :]
    if at.column <= len(lead) or not lead.strip() or not value:
        return
    if "mapping values" in problem:
        message = "a colon and a space inside text are read as the start of another key"
    elif value[0] in CLOSERS and not unclosed(value) and value.rstrip()[-1] in CLOSERS.values():
        message = "inside brackets, text with a colon or a symbol needs quotes"
    elif value[0] in "\"'":
        message = "the text goes on after its closing quote"
    else:
        message = f"YAML gives '{value[0]}' a special meaning at the start of text"
    code, comment = split_comment(line)
    if code.endswith(("]]", "}}", "]}", "}]")):
        yield Mend(at, "there is a closing bracket too many here", code[:-1] + comment)
    for opener, closer in CLOSERS.items():
        if code.endswith(closer) and value[0] not in CLOSERS:
            yield Mend(at, f"this '{closer}' has no '{opener}'", lead + opener + value)
    yield from (Mend(at, message, quoted) for quoted in quotings(line, at.column))


def _detail_mends(source: Source, number: int) -> Iterator[Mend]:
    """For an entry that is a bare name, with details such as `count: 3` on the lines below."""
    code, comment = split_comment(source.line(number))
    if not (entry := re.fullmatch(r"( *- +)([^\s\[{](?:(?!: ).)*)(?<!:)", code)):
        return
    dash = indent_of(code)
    before = (source.line(n) for n in range(number - 1, 0, -1) if _is_code(source.line(n)))
    heads = (line for line in before if indent_of(line) <= dash and _KEY.match(line))
    head = next((line for line in heads if not line.lstrip().startswith("-")), "")
    after = (n for n in range(number + 1, len(source.lines) + 1) if _is_code(source.line(n)))
    details = takewhile(lambda n: _is_detail(source.line(n), indent_of(head)), after)
    more = {n: " " * len(entry[1]) + source.line(n).lstrip() for n in details}
    typed = {line.partition(":")[0].strip() for line in more.values()}
    for group in _entry_groups(source, head.partition(":")[0].strip()):
        key = next(iter(group.get("required", ())), "")
        # An entry that starts with a key only lacks its colon.
        bare = re.split(r"[\s:=：;]", entry[2])[0].lower() not in group["properties"]
        if bare and key and key not in typed and typed & set(group["properties"]):
            line = f"{entry[1]}{key}: {entry[2]}{comment}"
            message = f"an entry with details below it needs '{key}:' before its name"
            fix = f"write it as '{line.strip()}', and start each detail straight below '{key}'"
            yield Mend(_start_of(source, number), message, line, fix, more)


def _is_detail(line: str, head: int) -> bool:
    return bool(_KEY.match(line)) and indent_of(line) > head and line.lstrip()[0] != "-"


def _entry_groups(source: Source, key: str) -> Iterator[Schema]:
    """How an entry of this list is written in full, in the kind that the file says it is."""
    said = re.search(r"(?m)^kind: +([\w-]+)", source.text)
    if said and (kind := said[1].lower()) in FORMATS:
        items = schema_of(kind)["properties"].get(key, {}).get("items", {})
        yield from (way for way in items.get("anyOf", [items]) if "properties" in way)


def _missing_marks(source: Source, number: int) -> Iterator[Mend]:
    line, at = source.line(number), _start_of(source, number)
    if keyed := with_colon(line):
        yield Mend(at, NO_COLON, keyed)
    if not line.lstrip().startswith("-"):
        yield Mend(at, "this entry has no dash", dashed(line))
        above = source.line(_line_before(source, number))
        if _KEY.match(above) and not _KEY.match(line):
            indented = " " * (indent_of(above) + 2) + line.lstrip()
            fix = f"if it continues the text above, indent it, like this: '{indented}'"
            yield Mend(at, NO_COLON, indented, fix)


def _indent_mends(source: Source, numbers: list[int]) -> Iterator[Mend]:
    moves = sorted(
        (abs(spaces - indent_of(source.line(number))), -number, spaces)
        for number in numbers
        for spaces in _indents_near(source, number) - {indent_of(source.line(number))}
    )
    for _, negated, spaces in moves:
        line = " " * spaces + source.line(-negated).lstrip()
        yield Mend(_start_of(source, -negated), _MISALIGNED, line, spaces_fix(spaces))


def _indents_near(source: Source, number: int) -> set[int]:
    """Where a line may be meant to start, to judge by those around it."""
    near = (source.line(n) for n in range(number - 20, number + 20) if n != number)
    lines = list(filter(_is_code, near))
    after_dash = {len(line) - len(line.lstrip(" -")) for line in lines}
    one_deeper = indent_of(source.line(_line_before(source, number))) + 2
    return {0, *map(indent_of, lines), *after_dash, one_deeper}


def general_advice(
    source: Source, problem: str, at: Position, began: Position
) -> tuple[Position, str, str]:
    """For a slip that no change to one line would mend."""
    if "quoted scalar" in problem and "escape" not in problem:
        return began, "this quote is never closed", "close it, or put the whole text in quotes"
    if "flow" in problem:
        message = "inside brackets, a comma, a closing bracket or a pair of quotes is missing"
        return at, message, "separate entries with commas, and quote text that holds : , [ ] { or }"
    if _dash_under_brackets(source, at):
        return at, _TWO_FORMS, "move this entry between the brackets above, after a comma"
    if "simple key" in problem:
        return began, NO_COLON, "write it as 'key: value'"
    line = source.line(at.line)
    if at.column <= len(lead_of(line)) + 1 and re.search("block|mapping values|document", problem):
        fix = "indent it exactly as far as the lines that it belongs with"
        return _start_of(source, at.line), _MISALIGNED, fix
    return at, f"this is not valid YAML ({problem})", "put any text here in quotes"


def _dash_under_brackets(source: Source, at: Position) -> bool:
    above = split_comment(source.line(_line_before(source, at.line)))[0]
    return source.line(at.line).lstrip().startswith("- ") and bool(
        re.match(r" *[\w-]+: \[.*\]$", above)
    )


def _is_code(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _line_before(source: Source, number: int) -> int:
    return next((n for n in range(number - 1, 0, -1) if _is_code(source.line(n))), 0)


def _start_of(source: Source, number: int) -> Position:
    return Position(number, indent_of(source.line(number)) + 1)
