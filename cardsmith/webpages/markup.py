"""HTML in which any plain string is text, and the page that wraps it."""

import re
from collections.abc import Iterable, Iterator
from html import escape, unescape
from string import printable
from typing import TypeAlias

from cardsmith.drawing.faces import Face
from cardsmith.drawing.fonts import BOLD, REGULAR, Font, bundled_font
from cardsmith.export.webfonts import embedded_css
from cardsmith.resources import TEMPLATES

# The page needs nothing from outside itself, so a browser is told to allow nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"


class Html(str):
    """Markup that is ours, and so is not escaped."""


Content: TypeAlias = "str | Iterable[Content] | None"


def tag(name: str, *content: Content, **attributes: str | None) -> Html:
    """`tag("p.note.wide", text, aria_label=label)`. Classes follow the name, after dots."""
    name, *classes = name.split(".")
    written = {"class": " ".join(filter(None, classes)) or None, **attributes}
    pairs = "".join(
        f' {key.replace("_", "-")}="{escape(value)}"'
        for key, value in written.items()
        if value is not None
    )
    return Html(f"<{name}{pairs}>{''.join(_pieces(content))}</{name}>")


def _pieces(content: Content) -> Iterator[str]:
    if isinstance(content, str):
        yield content if isinstance(content, Html) else escape(content, quote=False)
    elif content is not None:
        for part in content:
            yield from _pieces(part)


def panel(title: str, *content: Content, kind: str = "") -> Html:
    return tag(f"section.panel.{kind}", tag("h2", title), content)


def scrolling(label: str, table: Html) -> Html:
    """A table that may be wider than the window, and can then be scrolled by keyboard."""
    return tag("div.scroll", table, tabindex="0", role="region", aria_label=label)


def page(title: str, kicker: str, *content: Content) -> str:
    """A whole page, with its style sheet and the letters that it uses inside it."""
    logo = tag("span.logo", tag("b", "card"), "smith")
    body = tag("body", tag("header.masthead", logo, tag("span", kicker)), tag("main", content))
    letters = "".join(sorted(set(unescape(re.sub(r"<[^>]*>", "", body)))))
    fonts = {"title": bundled_font("russo-one"), "text": REGULAR, "bold": BOLD}
    css = "".join(_font_css(role, font, letters) for role, font in fonts.items())
    css += (TEMPLATES / "reports" / "report.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f'<link rel="icon" href="data:,">{tag("title", title)}\n<style>{css}</style></head>\n'
        f"{body}\n</html>\n"
    )


def _font_css(role: str, font: Font, letters: str) -> str:
    # Capitals too, as headings are set in them.
    used: dict[Face, set[str]] = {}
    for face, run in font.runs(printable + letters + letters.upper()):
        used.setdefault(face, set()).update(run)
    families = "".join(f"'{face.key}'," for face in used)
    rules = "".join(embedded_css(face, found) for face, found in used.items())
    return f"{rules}:root{{--{role}-font:{families}sans-serif}}\n"
