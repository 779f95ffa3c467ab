"""Lines in a forum's or a chat server's markup, in which users' text is never markup."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

# heading and action are in bold, as the game demands of every action under its rules.
LineStyle = Literal["heading", "section", "action", "detail", "text", "story"]
CUT_LINE = "-- cut here --"

_FORMS = {
    "text": {"heading": "== {} ==", "detail": "  {}"},
    "markdown": {
        "heading": "### {}",
        "section": "**{}**",
        "action": "**{}**",
        "detail": "- {}",
        "story": "> {}",
    },
    "bbcode": {
        "heading": "[b][u]{}[/u][/b]",
        "section": "[b]{}[/b]",
        "action": "[b]{}[/b]",
        "detail": "• {}",
        "story": "[i]{}[/i]",
    },
}
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Forums differ in their tags for plain text, but none reads a tag with this after the bracket.
_ZERO_WIDTH_SPACE = "\u200b"
# Mentions, links and emoji are found in the finished text, where a backslash hides nothing.
_LIVE = re.compile(
    r"""
      @ | (?<=<)\# | \#(?=\d)              # @everyone, <@123>, <#123>, an issue's #12
    | (?<=--\ cut)(?=\ here\ --)           # our own line between posts
    | :(?=//|\w+:)                        # https://, :smile:
    | (?<=\bwww)\. | (?<=\w)\.(?=[a-z]{2,}/)  # www.example.com, discord.gg/invite
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class PostLine:
    style: LineStyle
    text: str
    follows: bool = False  # It is part of the same call as the action before it.


def one_line(text: str) -> str:
    return _CONTROL.sub(" ", text).strip()


def marked_up(lines: Iterable[PostLine], markup: str, bold: Callable[[str], str] = str) -> str:
    """`markup` is text, markdown or bbcode. `bold` is how plain text shows bold, if it can."""
    written: list[str] = []
    previous = None
    for line in lines:
        text = _FORMS[markup].get(line.style, "{}").format(_escaped(one_line(line.text), markup))
        if markup == "text" and line.style in ("heading", "section", "action"):
            text = bold(text)
        if markup == "markdown":
            apart = not line.style == previous == "detail"
        else:
            apart = line.style in ("heading", "section", "story") and previous != line.style
            apart = apart or (line.style == "text" and previous in ("action", "detail"))
        written += ["", text] if apart and written else [text]
        previous = line.style
    return "\n".join(written)


def _escaped(text: str, markup: str) -> str:
    if markup == "text":
        return text
    text = _LIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", text)
    if markup == "markdown":
        return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", text))
    return text.replace("[", f"[{_ZERO_WIDTH_SPACE}")
