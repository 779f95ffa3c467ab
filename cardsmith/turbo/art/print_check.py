"""What would keep a style, a fighter or an encounter from printing as typed."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.document import Document, read_document
from cardsmith.documents.looks import named_icon_file, named_picture, named_theme, picture_keys
from cardsmith.documents.rule_flaws import ruleset_chain
from cardsmith.documents.source import KeyPath
from cardsmith.drawing.artwork import artwork_faults
from cardsmith.drawing.glyph_check import all_missing_characters, missing_characters
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.theme_files import chosen_theme
from cardsmith.drawing.themes import Theme
from cardsmith.turbo.art.cards import USUAL_THEME, credit, theme_of
from cardsmith.turbo.art.frame import canvas_of, fit_name, fit_note
from cardsmith.turbo.art.listing import fits_a_card
from cardsmith.turbo.model.style_reference import style_file
from cardsmith.turbo.model.symbols import Side

# So few ASCII characters fit the plate in any bundled font, which then need not be opened.
_SURELY_FITS = 24
_NEVER_FITS, _NEVER_ON_A_CARD = 2000, 20_000
_PATHS = ("style", "rules", "portrait")


def printing_faults(document: Document, setup: Setup) -> tuple[Diagnostic, ...]:
    """The faults of one of Turbo's files that only drawing it would show."""
    if document.kind == "encounter":
        return tuple(dict.fromkeys(_encounter_faults(document, setup)))
    return tuple((_style_faults if document.kind == "style" else _fighter_faults)(document, setup))


def shared_icon_faults(ruleset: Document) -> Iterator[Diagnostic]:
    """Those of the icons that a ruleset's file names, and each that it builds on."""
    for document in ruleset_chain(ruleset):
        yield from _icon_faults(document, ("turbo", "symbols"))


def _icon_faults(document: Document, at: KeyPath) -> Iterator[Diagnostic]:
    for name in document.group(at):
        if file := named_icon_file(document, (*at, name, "icon")).value:
            yield from artwork_faults(document, (*at, name, "icon"), file)


def _picture_faults(document: Document, at: KeyPath) -> Iterator[Diagnostic]:
    if file := named_picture(document, at).value:
        yield from artwork_faults(document, picture_keys(document, at), file)


def _theme(document: Document, at: KeyPath, setup: Setup) -> tuple[Theme, Sequence[Diagnostic]]:
    """That of the style under the keys `at`. If its own is faulty, another stands in."""
    try:
        own = named_theme(document, (*at, "theme")).value
        return chosen_theme(setup, USUAL_THEME, own), ()
    except InputError as error:
        return theme_of(setup), error.diagnostics


def _move_card_faults(
    document: Document, at: KeyPath, theme: Theme, setup: Setup
) -> Iterator[Diagnostic]:
    """Its entries take as many cards as they need, but no one text may need more than one."""
    data = document.group(at)
    if data.keys().isdisjoint(("art", "symbols", "moves")) and "moves" not in setup.added:
        return
    yield from _picture_faults(document, (*at, "art"))
    yield from _icon_faults(document, (*at, "symbols"))
    texts: dict[KeyPath, str] = {("description",): data.get("description", "")}
    for name, symbol in data.get("symbols", {}).items():
        label = ("symbols", name, "label") if "label" in symbol else ("symbols", name)
        texts |= {
            label: symbol.get("label", name),
            ("symbols", name, "text"): symbol.get("text", ""),
        }
    for place, move in enumerate(data.get("moves", ())):
        texts |= {("moves", place, key): (move or {}).get(key, "") for key in ("name", "text")}
    for keys, text in texts.items():
        prose = keys[-1] in ("description", "text")
        fonts = [theme.text] if prose else [theme.title, theme.bold]
        yield from missing_characters(document, (*at, *keys), text, fonts)
        if prose:
            fits = partial(fits_a_card, theme, canvas_of(setup), story=keys == ("description",))
            yield from _too_long(document, (*at, *keys), text, fits, _NEVER_ON_A_CARD)


def _style_faults(document: Document, setup: Setup) -> Iterator[Diagnostic]:
    theme, faults = _theme(document, (), setup)
    yield from faults
    yield from _move_card_faults(document, (), theme, setup)
    name, author = document.data.get("name", ""), document.data.get("author", "")
    if all(text.isascii() and len(text) <= _SURELY_FITS for text in (name, author)):
        return
    yield from missing_characters(document, ("name",), name, [theme.title])
    yield from missing_characters(document, ("author",), author, [theme.bold])
    has_note = bool(credit(author, theme))
    yield from _too_long(
        document, ("name",), name, lambda text: fit_name(text, theme, has_note=has_note).fits
    )
    yield from _too_long(
        document, ("author",), author, lambda text: fit_note(credit(text, theme), theme).fits
    )


def _too_long(
    document: Document,
    key_path: KeyPath,
    text: str,
    fits: Callable[[str], bool],
    never: int = _NEVER_FITS,
) -> Iterator[Diagnostic]:
    def overflows(length: int) -> bool:
        return not fits(text[:length])

    # Setting a huge text whole would only be slow.
    if overflows(never):
        most = bisect(range(1, min(len(text), never)), False, key=overflows)
        message = f"the {key_path[-1]} is too long for the card, at {len(text):,} characters"
        yield document.error(key_path, "text-too-long", message, f"shorten it to about {most}")


def _style(fighter: Document, written: str) -> Document | None:
    style = read_document(file).value if (file := style_file(fighter, written)) else None
    return style if style and style.kind == "style" else None


def _encounter_faults(document: Document, setup: Setup) -> Iterator[Diagnostic]:
    from cardsmith.turbo.encounter_files.entries import entries_of, named_by

    theme = theme_of(setup)
    for key, font in (("name", theme.title), ("description", theme.text)):
        yield from missing_characters(document, (key,), document.data.get(key, ""), [font])
    for entry in entries_of(document):
        for member in named_by(entry).value or ():
            yield from printing_faults(member, setup)


def _fighter_faults(document: Document, setup: Setup) -> Iterator[Diagnostic]:
    named = document.data.get("style", {})
    tracks = [named] if isinstance(named, str) else [named[side] for side in Side if side in named]
    files = {track: _style(document, track) for track in tracks if isinstance(track, str)}
    theme, faults = _theme(document, ("style",), setup)
    # The sheet has the look of the offense's style.
    leading = files.get(tracks[0]) if tracks and isinstance(tracks[0], str) else None
    sheet = _theme(leading, (), setup)[0] if leading else theme
    yield from all_missing_characters(document, [sheet.title, sheet.text, sheet.bold], _PATHS)
    yield from _picture_faults(document, ("portrait",))
    for style in filter(None, files.values()):
        yield from _style_faults(style, setup)
    yield from faults
    yield from _move_card_faults(document, ("style",), theme, setup)
    if not all(isinstance(track, str) for track in tracks):
        key_path = ("style", "name") if named.get("name") else ("name",)
        name = named.get("name") or document.data.get("name", "")
        yield from missing_characters(document, key_path, named.get("name", ""), [theme.title])
        yield from _too_long(
            document, key_path, name, lambda text: fit_name(text, theme, has_note=False).fits
        )
