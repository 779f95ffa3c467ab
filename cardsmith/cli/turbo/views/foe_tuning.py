"""What `tune` proposes for an encounter, in the terminal."""

from rich.text import Text

from cardsmith.cli.report_parts import say, two_columns, warn
from cardsmith.cli.terminal import console
from cardsmith.turbo.reports.foe_tuning import advice, chance_text, change_text, headline
from cardsmith.turbo.tuning.foes.proposals import EncounterTuning, Proposal


def print_text(tuning: EncounterTuning) -> None:
    out, before = console(), tuning.before

    def lines(proposal: Proposal) -> Text:
        fights = proposal.simulation
        outcome = f"{chance_text(tuning, fights)}, {fights.rounds:.1f} rounds"
        seed = "" if fights.seed == tuning.seed else f" (seed {fights.seed})"
        return Text.assemble(change_text(proposal), "\n", (outcome + seed, "cyan"))

    now = f"as it stands: {chance_text(tuning, before)}, {before.rounds:.1f} rounds"
    say(out, Text(f"{before.encounter.name}, {now}"), Text(headline(tuning), "bold"))
    grid = two_columns()
    for number, proposal in enumerate(tuning.proposals, 1):
        grid.add_row(f"  {number}.", lines(proposal))
    if tuning.nearest:
        grid.add_row("The closest:", lines(tuning.nearest))
    method = f"The party's chance, with its 95% interval: {before.fights:,} simulated fights"
    if grid.rows:
        say(out, grid)
        method += " each, on dice that had no part in choosing the changes"
    say(out, "", Text(f"{method}. Seed {tuning.seed}."))
    warn(out, tuning.caveats.sentences)
    if words := advice(tuning):
        more = "a larger --budget" if tuning.out_of_time else "a wider --band, or fewer locks"
        say(out, Text(f"{words} You could try {more}."))
