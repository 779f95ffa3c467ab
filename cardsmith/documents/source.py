"""A file's text, whichever way an editor saved it."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import Checked, Diagnostic, Severity
from cardsmith.documents.reads import report_read
from cardsmith.documents.sizes import limited_bytes, room_for
from cardsmith.documents.unsaved import unsaved_text
from cardsmith.words import quoted

KeyPath = tuple[str | int, ...]

# No other old encoding is listed, as a short file cannot tell them from Windows-1252: with
# Shift-JIS on the list, "Núñez" is read as Japanese, and "竜血" still is not.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Old editors end a file with Ctrl-Z, and some disks pad it.
PADDING = "\x1a\0"
_SAVE_AS = "save it as UTF-8 (in Notepad: File, Save As, Encoding)"
BINARY_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF", b"PK\x03\x04", b"{\\rtf")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Text pasted from a web page has hard spaces where YAML needs plain ones.
_HARD_SPACE = re.compile("(?m)(?:^|(?<=[:,\\[{-]))[ \xa0\u202f\u3000]+|[ \xa0\u202f]+(?=#|$)")
# YAML refuses a tab even where it indents nothing.
_IDLE_TAB = re.compile(r"(?m)^ *\t[ \t]*$|^\t[ \t]*(?=#)")


class Position(NamedTuple):
    """A place in a file, counted from 1."""

    line: int
    column: int


START = Position(1, 1)


@dataclass(frozen=True)
class Source:
    """Text with plain line ends, and the file it stands for."""

    path: Path
    text: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def rest_of_line(self, index: int) -> str:
        end = self.text.find("\n", index)
        return self.text[index : None if end < 0 else end]

    def position(self, index: int, since: int = 0, line: int = 1) -> Position:
        """An earlier index whose line is known spares counting from the top."""
        line += self.text.count("\n", since, index)
        return Position(line, index - self.text.rfind("\n", 0, index))

    def fault(
        self,
        at: Position,
        code: str,
        message: str,
        fix: str = "",
        severity: Severity = "error",
        key_path: KeyPath = (),
    ) -> Diagnostic:
        line = self.line(at.line)
        return Diagnostic(str(self.path), *at, severity, code, message, fix, line, key_path)


def read_source(path: Path) -> Checked[Source]:
    def refused(code: str, message: str, fix: str) -> Checked[Source]:
        return Checked(None, (Source(path).fault(START, code, message, fix),))

    try:
        if not may_read(path):
            return refused("unreadable", "this file lies outside the studio's folder", "move it in")
        report_read(path)
        if (text := unsaved_text(path)) is not None:
            return text_source(path, text)
        if not path.exists():
            return refused("missing-file", "there is no such file", "check the name and folder")
        if not path.is_file():
            return refused("unreadable", "this is not an ordinary file", "give a YAML file")
        data = limited_bytes(path)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        return refused("unreadable", f"the file cannot be read ({reason})", "check that it opens")
    return decode_source(path, data)


def decode(data: bytes) -> tuple[str, str]:
    """A file's text, and the codec to write it back in, which restores any byte order mark.

    Raises `UnicodeError` if the bytes are not text that we can read.
    """
    # chardet takes a tenth of a second to load its models, which plain UTF-8 should not wait for.
    if b"\0" not in data and not data.startswith(codecs.BOM_UTF8):
        with suppress(UnicodeError):
            return data.decode("utf-8"), "utf-8"
    import chardet

    encoding = chardet.detect(
        data if data.startswith(codecs.BOM_UTF32_LE) else data.rstrip(PADDING.encode()),
        max_bytes=max(len(data), 1),
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise UnicodeError("it is not text in an encoding that cardsmith can read")
    return data.decode(encoding), encoding.replace("ascii", "utf-8")


def decode_source(path: Path, data: bytes) -> Checked[Source]:
    def refused(code: str, message: str, fix: str) -> Checked[Source]:
        return Checked(None, (Source(path).fault(START, code, message, fix),))

    if data.startswith(BINARY_STARTS):
        fix = "give a YAML file, saved as UTF-8 text"
        return refused("not-text", "this is not a plain text file", fix)
    if len(data) > (limit := room_for(data).size):
        message = f"the file is larger than the limit of {limit // 1_000_000} MB"
        return refused("limit", message, "keep one thing in a file")
    try:
        text, encoding = decode(data)
    except UnicodeError:
        message = (
            "this is not plain text, or it is in an old encoding that cardsmith cannot read, "
            "such as Shift-JIS"
        )
        return refused("not-text", message, f"if it is a YAML file, {_SAVE_AS}")
    checked = text_source(path, text)
    if encoding != "cp1252" or checked.value is None:
        return checked
    return Checked(checked.value, as_windows_1252(checked.value))


def as_windows_1252(source: Source, since: int = 0) -> tuple[Diagnostic, ...]:
    """Only the writer can tell whether the guess is right, so they are shown what it gave."""
    if not (letter := re.compile("[^\0-\x7f]").search(source.text, since)):
        return ()
    at = source.position(letter.start())
    line = source.line(at.line)
    word = line[line.rfind(" ", 0, at.column) + 1 :].partition(" ")[0]
    message = (
        f"the file is not UTF-8, and was read as Windows-1252, which gives {quoted(word)} here; "
        "cardsmith cannot read other old encodings, such as Shift-JIS"
    )
    return (source.fault(at, "encoding", message, _SAVE_AS, "warning"),)


def text_source(path: Path, text: str) -> Checked[Source]:
    # YAML would count the Unicode separators as line ends, and editors do not.
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip(PADDING))
    if not text.isascii():
        text = _HARD_SPACE.sub(lambda run: " " * len(run[0]), re.sub("[\u2028\u2029]", " ", text))
    source = Source(path, text := _IDLE_TAB.sub("", text))
    if control := _CONTROL.search(text):
        message = f"there is an invisible control character (U+{ord(control[0]):04X}) here"
        at = source.position(control.start())
        return Checked(None, (source.fault(at, "syntax", message, "delete it"),))
    return Checked(source)
