"""Peer workload. Usage: python protograf_workload.py COUNT png|pdf OUTDIR
(or env CARDS, FORMAT, OUTDIR).
3.5x5 in cards, 4-up on Letter. Per card: a title, 25 rounded boxes (rows of
3,4,5,6,7), 36 lines, and per box one polygon (3-6 sides) and one label.
Icons, labels and title vary by card."""

import os
import sys
from pathlib import Path

a = sys.argv[1:]
N = int(a[0] if len(a) > 0 else os.environ.get("CARDS", 100))
FMT = a[1] if len(a) > 1 else os.environ.get("FORMAT", "pdf")
OUT = str(Path(a[2] if len(a) > 2 else os.environ.get("OUTDIR", "out")).resolve())
assert FMT in ("png", "pdf")
Path(OUT).mkdir(parents=True, exist_ok=True)
del sys.argv[1:]  # protograf parses argv itself

from protograf import Card, Create, Deck, Save, line, polygon, rectangle, text  # noqa: E402

ROWS, BOX, PITCH = (3, 4, 5, 6, 7), 0.40, 0.46
LABELS = ("Light", "Med", "Heavy", "Block", "Dodge", "Grab", "Taunt")


def centre(r, c):
    return 1.75 + (c - (ROWS[r] - 1) / 2) * PITCH, 1.1 + r * 0.8


Create(filename="cards.pdf", paper="Letter", units="inch", margin=0.4)
# ONE_UP=1: one card per page. Not imposed, but protograf's faster route to PNGs.
one_up = {"rows": 1, "cols": 1} if os.environ.get("ONE_UP") else {}
Deck(cards=N, width=3.5, height=5, grid_marks=True, **one_up)

# The lattice is the same on every card, so it is declared once.
lattice = []
for r, n in enumerate(ROWS[:-1]):
    for c in range(n):
        x, y = centre(r, c)
        for d in (0, 1):
            x1, y1 = centre(r + 1, c + d)
            lattice.append(line(x=x, y=y + BOX / 2, x1=x1, y1=y1 - BOX / 2, stroke_width=1))
cells = [centre(r, c) for r, n in enumerate(ROWS) for c in range(n)]
assert (len(lattice), len(cells)) == (36, 25)
for x, y in cells:
    lattice.append(
        rectangle(
            x=x - BOX / 2,
            y=y - BOX / 2,
            width=BOX,
            height=BOX,
            rounding=0.05,
            fill="#eeeeee",
            stroke_width=1,
        )
    )
Card("*", *lattice)

for i in range(N):
    shapes = [text(text=f"Fighting Style {i + 1}", x=1.75, y=0.55, font_size=18)]
    for k, (x, y) in enumerate(cells):
        shapes.append(
            polygon(
                cx=x,
                cy=y - 0.05,
                radius=0.1,
                sides=3 + (i + k) % 4,
                fill="#b22222",
                stroke="#b22222",
            )
        )
        shapes.append(text(text=LABELS[(i + k) % 7], x=x, y=y + 0.15, font_size=6))
    Card([i + 1], *shapes)

Save(directory=OUT, cards=(FMT == "png"), dpi=300)
