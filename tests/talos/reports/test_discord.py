"""Discord's posts keep to their limit, lose nothing, and ping nobody."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cardsmith.talos.balance.simulation import play_on
from cardsmith.talos.files import start_fight
from cardsmith.talos.reports.fight import fight_post
from cardsmith.talos.reports.narration import narrate
from cardsmith.talos.reports.posts import PostLine, write_post, write_posts

CUT = "-- cut here --"
FAMILY = "👨\u200d👩\u200d👧\u200d👦"
BITS = [
    *("Jo ", "a", " ", ". ", "é", "e\u0301", "\u0301", "漢", "😀", FAMILY, "\n", "1. ", "- "),
    *("**", "_", "\\", "`", "> ", "#", "||", "@everyone", "<@12>", "https://a.bc", ":smile:", CUT),
]
RUNS = st.tuples(st.sampled_from(BITS), st.sampled_from([1, 1, 1, 2, 30, 333, 998, 2001]))
TEXTS = st.lists(RUNS, min_size=1, max_size=3).map(lambda runs: "".join(b * n for b, n in runs))
STYLES = st.sampled_from(["heading", "action", "detail", "text", "story"])


def units(text):
    return sum(2 if ord(letter) > 0xFFFF else 1 for letter in text)


def ink(text):
    return re.sub(r"[\s\u200b]", "", text)


def read(post):
    """What a Markdown reader shows of a post: all its text, and that which is in bold."""
    shown, bold = "", ""
    tokens = MarkdownIt().parse(post)
    for before, token in pairwise(tokens):
        strong = before.type == "heading_open"
        for child in token.children or ():
            if child.type in ("strong_open", "strong_close"):
                strong = child.type == "strong_open"
            else:
                assert child.type == "text"
                shown += child.content
                bold += child.content * strong
    return shown, bold


@given(st.lists(st.builds(PostLine, STYLES, TEXTS), max_size=8))
def test_every_post_keeps_to_the_limit_and_nothing_is_dropped(lines):
    posts = write_posts(lines, "discord")
    assert all(0 < units(post) <= 2000 for post in posts)
    assert write_post(lines, "discord").count(CUT) == max(len(posts) - 1, 0)
    shown, bold = ("".join(read(post)[part] for post in posts) for part in (0, 1))
    assert ink(shown) == ink("".join(line.text for line in lines))
    assert ink(bold) == ink("".join(x.text for x in lines if x.style in ("heading", "action")))
    for post in posts:
        assert not re.search(r"@\w|://|:smile:", post.replace("\\", ""))


@pytest.mark.parametrize(
    ("text", "posts"),
    [
        ("a" * 1996, 1),
        ("a" * 1997, 2),
        ("😀" * 998, 1),
        ("😀" * 999, 2),
        ("@" * 998, 1),  # Each gains an invisible space.
        ("@" * 999, 2),
        ("*" * 998, 1),  # Each gains a backslash.
        ("*" * 999, 2),
    ],
    ids=range(8),
)
def test_what_is_added_counts_too(text, posts):
    """Bold takes four of the 2,000."""
    assert len(write_posts([PostLine("action", text)], "discord")) == posts


def test_an_action_stays_with_its_heading_its_note_and_its_results():
    turn = [
        PostLine("heading", "Round"),
        PostLine("story", "s" * 200),
        PostLine("action", "a" * 50),
        PostLine("action", "b" * 50),
        *[PostLine("detail", "d" * 100)] * 4,
    ]
    two = write_post(turn * 2, "markdown")
    assert write_posts(turn * 6, "discord") == [two] * 3
    assert write_post(turn * 4, "discord") == f"{two}\n{CUT}\n{two}"


@pytest.mark.parametrize("seed", range(6))
def test_no_call_of_a_fight_is_cut_in_two(seed):
    saved = play_on(start_fight("imre", "kazimir", seed=seed))
    posts = iter(write_posts(fight_post(saved), "discord"))
    rest = next(posts)
    for played in saved.history:
        lines = list(narrate(played.own))
        while lines and lines[-1].style == "heading":
            lines.pop()
        call = write_post(lines, "markdown")
        rest = rest if call in rest else next(posts, "")
        assert call in rest
        rest = rest[rest.index(call) + len(call) :]


def test_a_long_note_is_cut_after_a_sentence():
    posts = write_posts([PostLine("story", "The roof gives way under her. " * 100)], "discord")
    assert len(posts) == 2
    assert all(post.startswith("> The") and post.endswith("her.") for post in posts)


def test_an_emoji_is_never_cut_apart():
    posts = write_posts([PostLine("text", FAMILY * 400)], "discord")
    assert [post.replace(FAMILY, "") for post in posts] == ["", "", ""]


@pytest.mark.parametrize("markup", ["text", "markdown", "bbcode"])
def test_the_other_formats_are_never_cut(markup):
    assert len(write_posts([PostLine("action", "a" * 3000)] * 2, markup)) == 1
