"""Keys and keywords as people type them, and the small change of plain messages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import count
from typing import SupportsFloat

QUOTES = "\"'“”‘’„‚«»"
_AMERICAN = {
    "offence": "offense",
    "defence": "defense",
    "armour": "armor",
    "colour": "color",
    "colours": "colors",
    "honour": "honor",
    "grey": "gray",
    "axe": "ax",
}
_SEPARATORS = re.compile(r"[\s_\-‐‑‒–—−]+")
_WINDOWS_DEVICES = re.compile(r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]")
_MAX_STEM_BYTES = 120
_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f]"
_CONTROL_BUT_BOLD = re.compile(f"(?!\x1b\\[[01]m){_CONTROL}")
_CONTROL_OR_LAYOUT = re.compile(f"{_CONTROL}|[\u2028-\u202e\u2066-\u2069]")


@lru_cache(maxsize=4096)
def keyword(text: str) -> str:
    """The plain spelling of a keyword: `“Energy Defence”` is `energy-defense`."""
    plain = unicodedata.normalize("NFKC", text).strip().strip(QUOTES).casefold()
    return "-".join(_AMERICAN.get(word, word) for word in _SEPARATORS.split(plain) if word)


def hyphenated(text: str) -> str:
    """A name that a user makes up, in the manner of a keyword but with their own spelling."""
    plain = unicodedata.normalize("NFC", text).strip().strip(QUOTES).lower()
    return "-".join(filter(None, _SEPARATORS.split(plain)))


def spellings(word: str) -> list[str]:
    """A keyword, and its British spelling if it has one."""
    return [word, *(british for british, american in _AMERICAN.items() if american == word)]


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def label_of(word: str) -> str:
    """A keyword as a label: `dark-past` is `Dark past`."""
    return word.replace("-", " ").capitalize()


def match(text: str, known: Iterable[str]) -> str | None:
    """The known word that `text` spells, whatever its case and separators."""
    typed = keyword(text).replace("-", "")
    return next((word for word in known if keyword(word).replace("-", "") == typed), None)


def nearest(text: str, known: Iterable[str]) -> str | None:
    """The known word that `text` is most likely a slip for."""
    spellings = {keyword(word): word for word in known}
    close = get_close_matches(keyword(text[:80]), spellings, n=1, cutoff=0.6)
    return spellings[close[0]] if close else None


def suggest(text: str, known: Iterable[str], otherwise: str = "") -> str:
    """The fix for an unknown word: the nearest one, or else `otherwise`, or else all of them."""
    words = list(known)
    close = nearest(text, words)
    return f"did you mean '{close}'?" if close else otherwise or f"use {listed(words, 'or')}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 box`, `2 boxes`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + ('es' if noun.endswith(('x', 's')) else 's')}"


def percent(chance: SupportsFloat) -> str:
    """Rounding never makes a slim chance look like none, or a good one like a certainty."""
    text = f"{float(chance):.1%}"
    if chance not in (0, 1):
        return {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(text, text)
    return text


def quoted(text: str) -> str:
    """Users' text inside a message: in quotes, on one line, and short."""
    line = " ".join(text.split())
    return f"'{line[:57]}...'" if len(line) > 60 else f"'{line}'"


def numbered(stem: str) -> Iterator[str]:
    """`heron`, `heron-2`, `heron-3` and so on: the names to try until one is free."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


def told_apart(given: Sequence[str]) -> list[str]:
    """The names, numbered where they repeat."""
    counts, used, names = Counter(given), set(given), []
    for name in given:
        if counts[name] > 1:
            options = (f"{name} {number}" for number in range(1, len(used) + len(given) + 1))
            name = next(candidate for candidate in options if candidate not in used)
            used.add(name)
        names.append(name)
    return names


def file_stem(name: str) -> str:
    """A file name that every system accepts: `Iron Heron` is `iron-heron`."""
    letters = (
        letter if unicodedata.category(letter)[0] in "LMN" else " "
        for letter in unicodedata.normalize("NFC", name).lower()
    )
    stem = "-".join("".join(letters).split())
    stem = stem.encode()[:_MAX_STEM_BYTES].decode(errors="ignore").strip("-") or "unnamed"
    return f"{stem}-1" if is_device_name(stem) else stem


def is_device_name(name: str) -> bool:
    """Whether Windows keeps this name for itself, whatever ending follows it."""
    return bool(_WINDOWS_DEVICES.fullmatch(name.partition(".")[0].rstrip().lower()))


def bold(text: str) -> str:
    """For a terminal. The marks are dropped on the way to a pipe."""
    return f"\x1b[1m{text}\x1b[0m"


def harmless(text: str) -> str:
    """A key or a file's name may hold what a terminal would take for a command. Bold stays."""
    return _CONTROL_BUT_BOLD.sub("?", text)


def inert(text: str) -> str:
    """As `harmless`, for a fault: it also loses bold, and marks that end or reverse a line."""
    return _CONTROL_OR_LAYOUT.sub("?", text)
