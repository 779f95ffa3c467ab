from dataclasses import replace

from cardsmith.drawing.shapes import Group, Text, TextField
from cardsmith.talos.model.contestant import Ability, Build, Contestant, Technique, Trait
from cardsmith.talos.model.terms import Rank, Stat
from cardsmith.talos.play.tournament import begin, record
from tests.drawing.reading import assert_tidy, leaves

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


def placed(drawing, kind=Text):
    """Each shape of a kind, with where its anchor lies and how much it is scaled."""
    return [
        (shape, *where.apply(shape.x, shape.y), (where.a**2 + where.b**2) ** 0.5)
        for shape, where in leaves(drawing.shapes)
        if isinstance(shape, kind)
    ]


def assert_legible_within(drawing, margin, smallest):
    # The letters that curve round the dial have no upright box to measure.
    level = (Group((shape,), where) for shape, where in leaves(drawing.shapes) if not where.b)
    assert_tidy(replace(drawing, shapes=tuple(level)), margin)
    for text, _, _, scale in placed(drawing):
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
