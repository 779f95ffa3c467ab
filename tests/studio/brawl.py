"""A small encounter with the sparrers' cards, for the tests of the GM's screen.

A goon has spent 70 fate, and so is worth 700. A medium hit does 4, and a heavy one 8.
"""

from cardsmith.turbo.saved.entries import Seat
from cardsmith.turbo.saved.files import begin_fight, create_fight
from tests.studio.sparring import NPC, RULES

FIGHT = "brawl-fight.yaml"
ORDER = ["Kit", "Lee", "Goon 1", "Goon 2"]
BRAWL = """\
kind: encounter
name: Brawl
party: [kit.yaml, lee.yaml]
foes: [{source: goon.yaml, count: 2, life: 4}]
"""


def write_brawlers(folder):
    def sheet(name, move):
        return NPC.format(name=name, move=move, traits={}, opener="light-block, light-block")

    (folder / "cardsmith.yaml").write_text("rules: sure.yaml\n")
    (folder / "sure.yaml").write_text(RULES)
    (folder / "goon.yaml").write_text(sheet("Goon", 1))
    for name, move in (("Kit", 5), ("Lee", 4)):
        text = sheet(name, move).replace("kind: npc", "kind: fighter")
        text = text.replace("chain: 2", "chain: 3").replace("life: 25", "life: 50")
        text += "disadvantages: [dark past]\nscore: 2500\n"
        (folder / f"{name.lower()}.yaml").write_text(text)


def write_brawl(folder):
    write_brawlers(folder)
    (folder / "brawl.yaml").write_text(BRAWL)


def begin_brawl(folder, change=lambda saved: saved):
    """The table plays everyone, and rolls their dice. It is Kit's turn."""
    write_brawl(folder)
    seats = {"all": Seat("table", "table")}
    saved = begin_fight(folder / "brawl.yaml", seats=seats, seed=1, order=ORDER, play="greedy")
    return create_fight(folder / FIGHT, change(saved))


def won_by_kit(saved):
    return saved.with_life("Goon 1", 0, "Kit").with_life("Goon 2", 0, "Kit")
