"""What tools/compare_release.py runs on both sides.

A part is a function that yields cases, each a label and the text that came of it. It starts in a
fresh copy of the samples.
"""

from tools.releases.corpus import files, pictures, play, solved, studio, talos

PARTS = {
    "help": files.help_texts,
    "new": files.starters,
    "show": files.shown,
    "validate": files.faults,
    "advance": files.advances,
    "roll": play.rolls,
    "resolve": play.exchanges,
    "fight": play.fights,
    "fight-scripted": play.scripted_fights,
    "simulate": play.simulations,
    "analyze": solved.analyses,
    "balance": solved.leagues,
    "tune": solved.tunings,
    "talos": talos.games,
    "print": pictures.packs,
    "render": pictures.renders,
    "export": pictures.exports,
    "studio": studio.routes,
}
