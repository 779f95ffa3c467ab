"""A post for a forum or a chat server, in which users' text is never markup."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

# heading and action are in bold, as the game demands of every action under its rules.
LineStyle = Literal["heading", "action", "detail", "text", "story"]

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|:(?=\w+:)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Forums differ in their tags for plain text, but none reads a tag with this after the bracket.
_ZERO_WIDTH_SPACE = "\u200b"


@dataclass(frozen=True)
class PostLine:
    style: LineStyle
    text: str


def write_post(lines: Iterable[PostLine], markup: str, bold: Callable[[str], str] = str) -> str:
    """`markup` is text, markdown or bbcode. `bold` is how plain text shows bold, if it can."""
    written: list[str] = []
    previous = None
    for line in lines:
        text = _CONTROL.sub(" ", line.text).strip()
        if markup == "markdown":
            apart = not line.style == previous == "detail"
            text = _markdown(line.style, text)
        else:
            apart = line.style in ("heading", "story") and previous != line.style
            apart = apart or (line.style == "text" and previous in ("action", "detail"))
            text = (
                _bbcode(line.style, text) if markup == "bbcode" else _plain(line.style, text, bold)
            )
        written += ["", text] if apart and written else [text]
        previous = line.style
    return "\n".join(written)


def _plain(style: LineStyle, text: str, bold: Callable[[str], str]) -> str:
    if style == "heading":
        return bold(f"== {text} ==")
    return bold(text) if style == "action" else f"  {text}" if style == "detail" else text


def _markdown(style: LineStyle, text: str) -> str:
    text = _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", text))
    forms = {"heading": "### {}", "action": "**{}**", "detail": "- {}", "story": "> {}"}
    return forms.get(style, "{}").format(text)


def _bbcode(style: LineStyle, text: str) -> str:
    forms = {
        "heading": "[b][u]{}[/u][/b]",
        "action": "[b]{}[/b]",
        "detail": "• {}",
        "story": "[i]{}[/i]",
    }
    return forms.get(style, "{}").format(text.replace("[", f"[{_ZERO_WIDTH_SPACE}"))
