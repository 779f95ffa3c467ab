"""Markdown, cut into posts that Discord accepts."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardsmith.drawing.letters import graphemes
from cardsmith.talos.reports.markup import PostLine, marked_up, one_line

MAX_POST_LENGTH = 2000


def discord_posts(lines: Iterable[PostLine]) -> list[str]:
    """Each post is marked up by itself, so no bold text runs from one into the next."""
    pieces = [piece for line in lines for piece in _pieces(line)]
    posts, start = [], 0
    while start < len(pieces):
        end = _end_of_post(pieces, start)
        posts.append(marked_up(pieces[start:end], "markdown"))
        start = end
    return posts


def _length(lines: list[PostLine]) -> int:
    """In UTF-16 units, as JavaScript counts. Discord's servers count code points: never more."""
    return len(marked_up(lines, "markdown").encode("utf-16-le", "surrogatepass")) // 2


def _end_of_post(lines: list[PostLine], start: int) -> int:
    end, length = start + 1, _length([lines[start]])
    while end < len(lines):
        # What goes between two lines depends on both.
        length += _length(lines[end - 1 : end + 1]) - _length([lines[end - 1]])
        if length > MAX_POST_LENGTH:
            return max(range(end, start, -1), key=lambda cut: _ease(lines[cut - 1], lines[cut]))
        end += 1
    return end


def _ease(before: PostLine, after: PostLine) -> int:
    """How well a post ends between two lines. An action is best kept with its note and results."""
    if before.style in ("heading", "section"):
        return 0
    if after.style == "detail":
        return 1
    if after.follows or before.style == "story" or before.style == after.style == "action":
        return 2
    return 3


def _pieces(line: PostLine) -> Iterator[PostLine]:
    """The line, or lines of the same style if no post could hold it."""
    text = one_line(line.text)
    while text:
        end = _end_of_piece(PostLine(line.style, text[: MAX_POST_LENGTH + 1]))
        yield replace(line, text=text[:end])
        text = text[end:].lstrip()


def _end_of_piece(line: PostLine) -> int:
    """After a sentence if that fills half a post, or else after a word, or else a letter."""
    text = line.text
    if _length([line]) <= MAX_POST_LENGTH and len(text) <= MAX_POST_LENGTH:
        return len(text)
    room = bisect_right(
        range(1, min(len(text), MAX_POST_LENGTH) + 1),
        MAX_POST_LENGTH,
        key=lambda end: _length([PostLine(line.style, text[:end])]),
    )
    seen = text[: room + 1]
    sentence = max(seen.rfind(f"{stop} ") for stop in ".!?") + 1
    if sentence > room // 2:
        return sentence
    if (word := seen.rfind(" ")) > 0:
        return word
    return len(seen) - len(graphemes(seen)[-1]) or room
