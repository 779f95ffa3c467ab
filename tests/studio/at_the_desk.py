"""Contestants for the GM's desk, and steps at it."""

from cardsmith.talos.files import create_record, start_fight, start_tournament
from tests.studio.at_the_screen import button, confirm
from tests.studio.at_the_table import expect

NAMES = ("Ann", "Bo", "Cy", "Di")
DUEL, CUP = "duel.yaml", "cup.yaml"
# Every stat that is rolled is one d20, and a hit is 4 light injuries less 2.
ENTRY = """\
kind: contestant
name: {name}
wish: Rain for {name}'s valley.
stats: {{power: C, speed: C, durability: C, precision: C, potential: C}}
abilities:
  - {{name: Flare, cost: 2, range: B, inflicts: {{condition: burning, rounds: 2}}}}
  - {{name: Salve, cost: 2, heals: 4, moves: 1}}
techniques: [{{name: Arc, ability: Flare}}]
impulses: [Secretly proud]
"""


def write_entries(folder, names=NAMES):
    paths = [folder / f"{name.lower()}.yaml" for name in names]
    for path, name in zip(paths, names, strict=True):
        path.write_text(ENTRY.format(name=name), encoding="utf-8")
    return paths


def begin_duel(folder, *calls):
    saved = start_fight(*write_entries(folder)[:2], seed=7654321)
    return create_record(folder / DUEL, saved.continued(lambda _: calls))


def begin_cup(folder, **options):
    begun = start_tournament("Cup", write_entries(folder), seed=1, **options)
    return create_record(folder / CUP, begun)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def settled(page):
    expect(region(page, "The next call")).not_to_have_attribute("aria-busy", "true")


def choose(page, name, within=None):
    (within or page).get_by_role("radio", name=name, exact=True).check()
    settled(page)


def rule(page, words):
    page.get_by_label("A ruling").select_option(label=words)
    settled(page)


def copied(page, name="Copy the post"):
    """What the button puts on the clipboard."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, name).click()
    expect(button(page, name.replace("Copy", "Copied"))).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def result(page, match, words):
    button(match, "Result…").click()
    page.get_by_role("radio", name=words).check()
    confirm(page, "Enter it")
