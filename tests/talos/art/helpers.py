from dataclasses import replace

import pypdfium2

from cardsmith.drawing.shapes import Text, TextField, leaves
from cardsmith.export.pdf import to_pdf
from cardsmith.talos.model.contestant import Ability, Build, Contestant, Technique, Trait
from cardsmith.talos.model.terms import Rank, Stat
from cardsmith.talos.play.tournament import begin, record

JOANNA = Contestant(
    "Joanna",
    Build(
        dict(zip(Stat, map(Rank, "BCCACE"), strict=True)),
        (Ability("Rivet Storm", 2, "Hurls hot rivets."),),
        (Technique("Pin Down", "Rivet Storm"),),
    ),
    impulses=(Trait("Protective"),),
    goals=(Trait("Find her brother"),),
)


def pages_of(pieces):
    return [drawing for piece in pieces for drawing in piece.drawings]


def read_back(*drawings):
    """The text that a PDF reader finds, with single spaces."""
    pages = (pypdfium2.PdfDocument(to_pdf(drawing))[0] for drawing in drawings)
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def placed(drawing, kind=Text):
    """Each shape of a kind, with where its anchor lies and how much it is scaled."""
    return [
        (shape, *where.apply(shape.x, shape.y), (where.a**2 + where.b**2) ** 0.5)
        for shape, where in leaves(drawing.shapes)
        if isinstance(shape, kind)
    ]


def assert_legible_within(drawing, margin, smallest):
    for text, x, y, scale in placed(drawing):
        left = x + (text.left - text.x) * scale
        assert margin <= left <= left + text.width * scale <= drawing.width - margin + 0.01, text
        assert margin <= y <= drawing.height - margin, text
        assert text.size * scale >= smallest, text


def fields_of(drawing):
    return {field.name: field.value for field, *_ in placed(drawing, TextField)}


def tournament_of(count, results=0):
    entrants = [replace(JOANNA, name=f"Entrant {number:03}") for number in range(count)]
    tournament = begin("Taitle Open", entrants, seed=1)
    for _ in range(results):
        match = next(match for match in tournament.rounds[-1].matches if not match.winner)
        tournament = record(tournament, match.second)
    return tournament
