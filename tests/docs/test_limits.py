"""docs/limits.md gives the code's own numbers, and leaves no limit out."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from cardsmith.documents.schemas import schema_of
from cardsmith.drawing.units import MM
from tools.write_reference import takes

ROOT = Path(__file__).parents[2]
MB = 10**6


def key(kind, path, bound="maximum"):
    schema = schema_of(kind)
    for part in path.split("."):
        schema = schema["items"] if part == "*" else schema["properties"][part]
    return schema[bound]


def own(name, bound="maximum"):
    return key("style", "symbols", "additionalProperties")["properties"][name][bound]


LABEL = key("theme", "labels", "additionalProperties")["additionalProperties"]

# By the start of each row, its numbers. A text is a constant, or a bound that a module spells out,
# and may come with its unit, or with a function of it. A number comes from a schema.
ROWS = {
    "a file that": [("documents.limits.MAX_FILE_BYTES", MB), "documents.limits.MAX_VALUES"],
    "a saved": [
        ("documents.sizes.MAX_SAVED_GAME_BYTES", MB),
        "documents.sizes.MAX_SAVED_GAME_VALUES",
    ],
    "a spreadsheet": [
        "project.importing.importer.MAX_ROWS",
        ("project.importing.opening.MAX_CSV_BYTES", MB),
        ("project.importing.opening.MAX_SHEET_BYTES", MB),
        ("project.importing.workbook.MAX_UNZIPPED_BYTES", MB),
    ],
    "a fight's log": [("documents.sizes.MAX_SAVED_GAME_BYTES", 10**6)],
    "nesting": ["documents.limits.MAX_NESTING"],
    "a chain of rulesets": ["documents.limits.MAX_RULESET_CHAIN"],
    "a chain of themes": ["drawing.theme_check.MAX_THEME_CHAIN"],
    "a theme's label": [LABEL["anyOf"][0]["maxLength"]],
    "any number": [("documents.values._LARGEST", lambda first: len(str(first - 1)))],
    "on Windows": ["documents.in_use.WAIT_SECONDS"],
    "waiting": ["documents.locking.WAIT_SECONDS"],
    "a track": [key("style", "offense.tiers" + part, "maxItems") for part in ("", ".*")],
    "own symbols": [key("style", "symbols", "maxProperties"), key("style", "moves", "maxItems")],
    "an own symbol's name": [
        key("style", "symbols", "propertyNames")["maxLength"],
        *(own(text, "maxLength") for text in ("label", "text")),
    ],
    "its `drain`": [own("drain")],
    "its `spirit`": [own("spirit")],
    "a move's": [key("style", f"moves.*.{text}", "maxLength") for text in ("name", "text")],
    "a pool": ["dice.MAX_DICE"],
    "move": [key("fighter", "stats.move")],
    "medium": [key("fighter", "stats.medium")],
    "life": [key("fighter", "stats.life")],
    "a score": [key("fighter", "score")],
    "a fighter's name": [key("fighter", text, "maxLength") for text in ("name", "description")],
    "a fighter's skills": [key("fighter", "skills", "maxItems")],
    "`new --fate`": ["cli.turbo.new.5000"],
    "the panel's": [key("ruleset", "turbo.fighters.panel", "maxItems")],
    "fighters on": ["turbo.model.encounter.MAX_TEAM"],
    "rounds": ["documents.limits.MAX_ROUNDS"],
    "the GM's": ["turbo.play.conditions.MAX_MODIFIER"],
    "`roll": ["turbo.rolling.MAX_SUCCESSES_NEEDED"],
    "`resolve": ["turbo.play.resolution.MAX_SUCCESSES"],
    "a marking": ["turbo.model.notation._MAX_LETTERS"],
    "the price": ["turbo.solver.worth.MAX_WORTH"],
    "fights in": ["documents.limits.MAX_FIGHTS"],
    "pairs of": ["documents.limits.MAX_BOUTS"],
    "`tune": ["documents.limits.MAX_SEARCH_SECONDS"],
    "contestants": ["talos.play.tournament.MAX_CONTESTANTS"],
    "boilers or": ["talos.play.tournament_parts.MAX_PARTS"],
    "a contestant's": [key("contestant", "abilities", "maxItems")],
    "`talos simulate": ["documents.limits.MAX_TALOS_FIGHTS"],
    "a modifier": [key("talos-fight", "calls.*.act.action.modifier")],
    "injuries": ["cli.talos.fight.rulings.100"],
    "ranks of": ["cli.talos.growth_options.4"],
    "an ability's `heals`": [
        "cli.talos.growth_options.100",
        key("talos-fight", "calls.*.afflict.value"),
        key("talos-fight", "calls.*.afflict.rounds"),
    ],
    "an ability's `moves`": [key("contestant", "abilities.*.moves")],
    "a post for": ["talos.reports.discord.MAX_POST_LENGTH"],
    "`--copies`": ["publish.choices.MAX_COPIES"],
    "a file's": [key("npc", "copies")],
    "a PDF": [
        "pages.imposition.MAX_PAGES",
        "pages.imposition.MAX_CARDS",
        "pages.imposition.MAX_FIELDS",
    ],
    "a side": [("drawing.units.SMALLEST_SIDE", MM), ("drawing.units.LARGEST_SIDE", MM)],
    "a sheet": ["pages.paper.SMALLEST_SHEET"],
    "a gap": [("drawing.units.LARGEST_LENGTH", MM)],
    "`--dpi`": [("publish.choices.DPI_RANGE", min), ("publish.choices.DPI_RANGE", max)],
    "a picture that you": ["drawing.pictures.MAX_PIXELS"],
    "an SVG": [
        ("drawing.svg.markup.MAX_SVG_BYTES", MB),
        "documents.limits.MAX_NESTING",
        "drawing.svg.markup.MAX_SVG_PARTS",
    ],
    "a picture that cardsmith": ["export.layers.MAX_PIXELS"],
    "a card for": [("export.tabletop._MAX_SIDE", 2)],
    "a font": [("drawing.font_files.MAX_FONT_BYTES", MB)],
    "`--workers`": ["documents.limits.MAX_WORKERS"],
    "the studio's": ["cli.studio.65535"],
    "a request": [("studio.calls.MAX_REQUEST_BYTES", MB)],
    "a portrait": [("studio.portraits.MAX_PICTURE_BYTES", MB)],
    "a search": ["studio.balance.MAX_BUDGET"],
    "successes or": ["studio.table._MAX_COUNT"],
    "a seed at": ["studio.table.9007199254740991"],
}
# They look like limits, but refuse nothing that the table does not already cover.
NOT_LIMITS = {
    "documents.lines.MAX_SHOWN",
    "documents.locking._DENIED_SECONDS",
    "talos.art.momentum_card._SMALLEST_SCALE",
    "talos.balance.computer.MAX_FREE_CONTESTS",
    "turbo.play.plain_ways.MAX_CANDIDATES",
    "turbo.solver.matchup.MAX_SUCCESSES_AFTER_COUNTER",
}
LIMIT_NAME = re.compile(r"MAX_|LARGEST|SMALLEST|LONGEST|MOST_|LIMIT|_RANGE|_SECONDS")
# Which argument of each is its upper bound.
BOUNDED = {"within": 2, "WholeNumber": 1, "IntRange": 1, "FloatRange": 1}


def table():
    text = (ROOT / "docs" / "limits.md").read_text("utf-8")
    return dict(re.findall(r"^\| ([^*].*?) \| (.*\d.*) \|$", text, re.MULTILINE))


def source(entry):
    return entry[0] if isinstance(entry, tuple) else entry


def number(entry):
    if not isinstance(name := source(entry), str):
        return name
    module, _, last = name.rpartition(".")
    value = int(last) if last.isdigit() else getattr(import_module(f"cardsmith.{module}"), last)
    unit = entry[1] if isinstance(entry, tuple) else 1
    return unit(value) if callable(unit) else round(value / unit)


def limits_in(text):
    """A module's public MAX_ constants, its others that guard a refusal, and its bare bounds."""
    tree, refusing, found = ast.parse(text), set(), set()
    for node in ast.walk(tree):
        called = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
        if called in BOUNDED and len(node.args) > BOUNDED[called]:
            bound = ast.unparse(node.args[BOUNDED[called]])
            refusing.add(bound)
            if re.fullmatch(r"[\d *+-]+", bound):
                found.add(str(eval(bound)))
        elif isinstance(node, ast.Raise):
            refusing |= set(re.findall(r"\w+", ast.unparse(node)))
        elif isinstance(node, ast.If) and any(map(refuses, node.body)):
            refusing |= set(re.findall(r"\w+", ast.unparse(node.test)))
    for name in re.findall(r"^([A-Z_]+)(?::.*)? = ", text, re.MULTILINE):
        public = re.match(r"MAX_|[A-Z]\w*_RANGE", name)
        if public or (name in refusing and LIMIT_NAME.search(name)):
            found.add(name)
    return found


def refuses(statement):
    return isinstance(statement, ast.Raise) or "'limit'" in ast.unparse(statement)


@pytest.mark.parametrize("start", ROWS)
def test_a_row_has_the_codes_numbers(start):
    (cell,) = (cell for what, cell in table().items() if what.startswith(start))
    written = [int(digits.replace(",", "")) for digits in re.findall(r"\d[\d,]*", cell)]
    assert written == [number(entry) for entry in ROWS[start]]


def test_every_row_is_checked():
    assert len(table()) == len(ROWS)


def test_every_limit_in_the_code_has_a_row():
    package = ROOT / "cardsmith"
    found = {
        ".".join((*path.relative_to(package).with_suffix("").parts, name))
        for path in package.rglob("*.py")
        for name in limits_in(path.read_text("utf-8"))
    }
    listed = {source(entry) for row in ROWS.values() for entry in row}
    assert found - listed - NOT_LIMITS == set(), "add each to docs/limits.md, and to ROWS here"
    assert {name for name in listed if re.search(r"\.\d", str(name))} <= found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("MAX_CATS = 9", {"MAX_CATS"}),
        ("_MOST_CATS = 9\nif n > _MOST_CATS:\n    raise InputError('too many')", {"_MOST_CATS"}),
        ("_MOST_NAMED = 9\nshown = names[:_MOST_NAMED]", set()),
        ("kind = WholeNumber(1, 9)\nwithin(n, 0, 2**4, 'cats')", {"9", "16"}),
    ],
)
def test_a_new_limit_would_be_found(text, found):
    assert limits_in(text) == found


@pytest.mark.parametrize(
    ("kind", "bound"),
    [
        ("integer", "maximum"),
        ("string", "maxLength"),
        ("array", "maxItems"),
        ("object", "maxProperties"),
    ],
)
def test_the_reference_gives_each_kind_of_bound_that_a_schema_sets(kind, bound):
    assert "up to 1,234" in takes({"type": kind, bound: 1234})
