"""Redraw the pictures of cards and sheets in docs/images, from the bundled files.

python tools/doc_images.py
"""

import io
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from cardsmith.drawing.icons import Badge, Icon, icon, spare_icons
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing, Shape, Text
from cardsmith.drawing.themes import bundled_theme
from cardsmith.export.png import to_pngs
from cardsmith.pages.imposition import impose
from cardsmith.publish.choices import PrintOptions
from cardsmith.resources import expansion_styles
from cardsmith.talos.art import pieces as talos_pieces
from cardsmith.talos.files import start_tournament
from cardsmith.talos.play.tournament import record
from cardsmith.talos.sources import load_contestant
from cardsmith.turbo.art.cards import momentum_card
from cardsmith.turbo.art.character_sheet import character_sheet
from cardsmith.turbo.art.encounter_page import encounter_page
from cardsmith.turbo.art.key import key_card
from cardsmith.turbo.art.move_card import move_cards
from cardsmith.turbo.art.pieces import pieces_of
from cardsmith.turbo.art.reference import rules_reference
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.sources import load_encounter, load_fighter, load_style

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
GAP = 16
LEECH = """\
name: Marsh Leech
color: "#3d8a4a"
description: "It waits in the reeds, and every :leech-bite: feeds it."
art: marsh.svg
symbols:
  leech-bite: {like: medium, tier: 3, drain: 2, icon: fangs, text: It does not let go.}
  mud-wall: {like: medium-block, tier: 3, thorns: 1}
moves:
  - {name: Low Tide, marking: 1a+2a 3b, text: "Two quick cuts, then :leech-bite:."}
offense:
  tiers:
    - [light, light, taunt]
    - [medium, light, grab, medium]
    - [heavy, leech-bite, leech-bite, energy, recycle]
    - [light, leech-bite, regain, heavy, medium, energy]
    - [medium, heavy, grab, leech-bite, unblockable, heavy, light]
defense:
  tiers:
    - [light-block, light-block, taunt]
    - [medium-block, medium-block, regain, light-block]
    - [mud-wall, heavy-block, energy-defense, mud-wall, heavy-block]
    - [dodge, reversal, counter, mud-wall, dodge, reversal]
    - [mud-wall, counter, dodge, reversal, regain, dodge, counter]
"""


def write_leech(folder: Path) -> Path:
    """A style with art: reeds under a moon."""
    reeds = "".join(
        f"M{x} 150q2-{30 + x % 23} {x % 17 - 8}-{45 + x * 7 % 41}" for x in range(0, 300, 7)
    )
    (folder / "marsh.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 150">'
        '<path d="M0 0h300v150H0z" fill="#24515c"/><circle cx="205" cy="66" r="34" fill="#f5efc0"/>'
        '<path d="M0 112h300v38H0z" fill="#5c9a78"/>'
        f'<path d="{reeds}" fill="none" stroke="#10281a" stroke-width="2"/></svg>'
    )
    (folder / "marsh-leech.yaml").write_text(LEECH)
    return folder / "marsh-leech.yaml"


def save_row(
    name: str,
    drawings: Sequence[Drawing],
    dpi: int,
    palette: Image.Quantize = Image.Quantize.FASTOCTREE,
) -> None:
    """Side by side on gray, in a palette, which keeps the file small."""
    pictures = [Image.open(io.BytesIO(png)) for png in to_pngs([(d, 0) for d in drawings], dpi)]
    *lefts, width = accumulate((picture.width + GAP for picture in pictures), initial=GAP)
    height = max(picture.height for picture in pictures) + 2 * GAP
    row = Image.new("RGB", (width, height), "#e4e2ec")
    for left, picture in zip(lefts, pictures, strict=True):
        row.paste(picture, (left, (height - picture.height) // 2))
    row.quantize(method=palette).save(IMAGES / name, optimize=True)
    print(f"{name}: {(IMAGES / name).stat().st_size // 1000} kB")


def icon_sheet() -> Drawing:
    """The icons for own symbols, with their names, and some badges."""
    theme, columns, step, line = bundled_theme("arcade"), 12, 62, 68
    spare = spare_icons()
    badges = {
        "LB": "light",
        "Ri": "heavy",
        "SP": "energy",
        "Ho": "grab",
        "MW": "light-block",
        "Sl": "dodge",
    }
    sections: dict[str, dict[str, Icon]] = {
        "Attacks": {name: name for name in spare if spare[name] == Side.OFFENSE},
        "Defenses": {name: name for name in spare if spare[name] == Side.DEFENSE},
        "Badges": {f"like {like}": Badge(letters, like) for letters, like in badges.items()},
    }
    shapes: list[Shape] = []
    top = 0
    for title, icons in sections.items():
        shapes.append(Text(title, 14, top + 22, theme.title, 13, theme.colors.ink))
        for place, (name, source) in enumerate(icons.items()):
            x, y = 6 + step * (place % columns + 0.5), top + 54 + line * (place // columns)
            shapes.append(icon(source, theme, x, y, 46))
            shapes.append(Text(name, x, y + 35, theme.text, 9, theme.colors.ink, "center"))
        top += 28 + line * math.ceil(len(icons) / columns)
    return Drawing(12 + step * columns, top + 4, tuple(shapes))


def page_of_foes(encounter: Encounter) -> Drawing:
    """The foes' cards, as `print` lays them out."""
    cards = [piece for piece in pieces_of(encounter, Setup()) if piece.name.endswith("-card")]
    return impose(cards, PrintOptions().page_layout())[0].drawing


def talos_pages() -> list[Drawing]:
    """A contestant's sheet and card, and the bracket of a finished tournament."""
    diver = replace(load_contestant("kazimir"), portrait=IMAGES.parent / "examples" / "diver.svg")
    names = ["ferrous", "imre", "juniper", "kazimir", "odile", "sable", "tamsin", "wren"]
    cup = start_tournament("The Taitle Open", names, seed=1)
    while not cup.over:
        cup = record(cup, next(match for match in cup.rounds[-1].matches if match.open).first)
    things: list[talos_pieces.Thing] = [diver, cup]
    return [piece.drawing for thing in things for piece in talos_pieces.pieces_of(thing, Setup())]


def main() -> None:
    style, fighter, setup = load_style("cruel-dragon"), load_fighter("kaede"), Setup()
    rules = fighter.ruleset
    save_row("card.png", [momentum_card(style, side) for side in Side], 140)
    save_row("icons.png", [icon_sheet()], 110)
    keys = [key_card(rules, side, setup) for side in Side]
    save_row("themes.png", [*keys, momentum_card(style, Side.OFFENSE, Setup("mono"))], 100)
    with TemporaryDirectory() as folder:
        own = load_style(write_leech(Path(folder)))
        cards = [momentum_card(own, Side.OFFENSE), *move_cards(own, setup)]
        save_row("moves.png", [*cards, *move_cards(own, Setup("mono", imposed=True))], 100)
    leech = load_style(IMAGES.parent / "examples" / "marsh-leech.yaml")
    tracks = [momentum_card(leech, side) for side in Side]
    save_row("homebrew.png", [*tracks, *move_cards(leech, setup)], 100)
    expansion = [move_cards(load_style(path), setup)[0] for path in expansion_styles()]
    save_row("expansion.png", expansion, 110, Image.Quantize.MEDIANCUT)
    ambush = load_encounter("ambush-at-the-docks")
    save_row("encounter.png", [*encounter_page(ambush, setup), page_of_foes(ambush)], 75)
    save_row(
        "sheets.png", [*character_sheet(fighter, rules, setup), *rules_reference(rules, setup)], 75
    )
    save_row("talos.png", talos_pages(), 80, Image.Quantize.MEDIANCUT)


if __name__ == "__main__":
    main()
