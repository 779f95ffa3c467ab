"""The report of an encounter's fights."""

from rich.console import Console
from rich.text import Text

from cardsmith.cli.report_parts import say, warn
from cardsmith.cli.terminal import console
from cardsmith.cli.turbo.views.play import bar
from cardsmith.cli.turbo.views.simulation import columns, length_line, print_seed, span
from cardsmith.turbo.model.encounter import SIDES
from cardsmith.turbo.play.difficulty import bands, chance_figure, difficulty_of
from cardsmith.turbo.play.encounter_results import EncounterSimulation
from cardsmith.words import counted, listed, percent

_COLOURS = {"easy": "green", "fair": "cyan", "hard": "yellow", "deadly": "red"}


def print_text(simulation: EncounterSimulation) -> None:
    out, report, party, foes = console(), simulation.as_json(), *simulation.play
    ways = f"{party} play" if party == foes else f"{party} play for the party, {foes} for the foes"
    title = f"{simulation.encounter.name}: {counted(simulation.fights, 'fight')}, {ways}"
    say(out, Text(title, "bold"))
    warn(out, simulation.caveats.sentences)
    _verdict(out, simulation)
    say(out, "", length_line(report["rounds"], report["unfinished"]))
    _fighters(out, simulation)
    print_seed(out, simulation.seed)


def _verdict(out: Console, simulation: EncounterSimulation) -> None:
    ruleset, label = simulation.encounter.ruleset, simulation.difficulty
    chance = f": the party wins {chance_figure(simulation.chance, ruleset)} of the fights"
    interval = f" (95% interval {span(simulation.interval)})."
    say(out, "", Text.assemble((label.capitalize(), f"bold {_COLOURS[label]}"), chance, interval))
    if simulation.draws:
        say(out, f"{percent(simulation.draws / simulation.fights)} are draws.")
    ends = [difficulty_of(end, ruleset) for end in simulation.interval]
    if others := [other for other in dict.fromkeys(ends) if other != label]:
        say(out, f"It may be {listed(others, 'or')} instead; more --fights would tell.")
    if len(fallen := simulation.fallen) > 2:
        nobody, all_ = percent(fallen[0]), percent(fallen[-1])
        say(out, f"Nobody in the party is knocked out in {nobody}, and everybody in {all_}.")
    if simulation.play == ("solved", "solved"):
        say(out, "That is for skilled players. For a careless party, add --play greedy,solved.")
    *floors, (last, _) = bands(ruleset).items()
    scale = ", ".join(f"{name} from {low:.0%}" for name, (low, _) in floors)
    say(out, Text(f"The labels are house values: {scale}, {last} below that.", "dim"))


def _fighters(out: Console, simulation: EncounterSimulation) -> None:
    table = columns("", "", ">life at start", ">at end", ">knocked out", "")
    rows = list(zip(simulation.encounter.members, simulation.fighters, strict=True))
    for side in SIDES:
        for place, (member, fate) in enumerate(row for row in rows if row[1].side == side):
            figures = str(member.life), f"{fate.life:.0f}", percent(fate.knocked_out)
            table.add_row(side * (not place), Text(fate.name), *figures, bar(fate.knocked_out, 10))
    say(out, "", table)
