"""How a style looks: the fields for that, and its move cards."""

from dataclasses import replace

from cardsmith.documents.diagnostics import InputError
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.themes import bundled_themes
from cardsmith.studio.drawings import drawing_json
from cardsmith.studio.forms import Form, Json, option
from cardsmith.studio.portraits import framed_picture_field
from cardsmith.turbo.art.hands import has_move_card
from cardsmith.turbo.art.move_card import move_cards
from cardsmith.turbo.model.style import Style
from cardsmith.words import label_of

ICONS_HINT = "A symbol’s name between colons, such as :heavy:, prints as its icon."
_NOT_PRINTED = (
    "It prints once the style has art, a symbol or a move, or if you ask for it in Print."
)


def look_fields(form: Form) -> Json:
    themes = [option(name, label_of(name)) for name in bundled_themes()]
    return {
        "description": form.field("prose", ("description",), "How it fights", hint=ICONS_HINT),
        "art": framed_picture_field(form, ("art",)),
        "theme": form.field(
            "file", ("theme",), kind="theme", options=themes, blank="The usual one"
        ),
    }


def move_cards_json(style: Style, setup: Setup) -> Json:
    """As many as it takes, and some `words` if they are not all that they seem."""
    try:
        cards = move_cards(replace(style, name=style.name or "…"), setup)
    except InputError:
        return {"drawings": [], "words": "It comes back once the errors are mended."}
    words = "" if has_move_card(style) else _NOT_PRINTED
    return {"drawings": list(map(drawing_json, cards)), "words": words}
