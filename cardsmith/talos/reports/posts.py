"""Posts to paste into a forum or a chat server."""

from collections.abc import Callable, Iterable

from cardsmith.documents.house_rules import HouseRules, rules_sentences
from cardsmith.project.game import MARKUPS
from cardsmith.talos.reports.discord import discord_posts
from cardsmith.talos.reports.markup import CUT_LINE, PostLine, marked_up

__all__ = ["MARKUPS", "PostLine", "rules_lines", "write_post", "write_posts"]


def rules_lines(rules: HouseRules | None) -> list[PostLine]:
    return [PostLine("text", sentence) for sentence in rules_sentences(rules)]


def write_posts(
    lines: Iterable[PostLine], markup: str, bold: Callable[[str], str] = str
) -> list[str]:
    """`markup` is text or one of `MARKUPS`. `bold` is how plain text shows bold, if it can."""
    return discord_posts(lines) if markup == "discord" else [marked_up(lines, markup, bold)]


def write_post(lines: Iterable[PostLine], markup: str, bold: Callable[[str], str] = str) -> str:
    """All the posts as one text, with a line that shows where to cut it."""
    return f"\n{CUT_LINE}\n".join(write_posts(lines, markup, bold))
