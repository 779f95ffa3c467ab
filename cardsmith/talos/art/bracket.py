"""The tournament's bracket, as pipework that feeds the wishing machine, and its standings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardsmith.documents.labels import Labels
from cardsmith.drawing.layout.kit import Kit, across
from cardsmith.drawing.layout.rules_text import HOUSE_MARK
from cardsmith.drawing.layout.sections import GAP
from cardsmith.drawing.layout.sheet import Sheet
from cardsmith.drawing.machinery import pipe
from cardsmith.drawing.ornaments import joined, tab
from cardsmith.drawing.paths import line, path
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing, Path, Point, Rect, Shape, Stroke
from cardsmith.talos.art.bouts import MACHINE_SIZE, draw_bout, wishing_machine
from cardsmith.talos.art.bracket_tree import Bout, Part, ends_of, parts_of
from cardsmith.talos.art.page import finished, theme_of
from cardsmith.talos.art.standings import standings
from cardsmith.talos.model.tournament import Tournament

_HEADS = 20.0
_GUTTER = 17.0
_LEAST_PITCH = 38.0
_TALLEST_SEAT = 30.0
_PIPE = 2.6


def bracket(tournament: Tournament, setup: Setup) -> list[Drawing]:
    kit = Kit(theme_of(setup), setup.fillable)
    titles = kit.say("talos.game"), kit.say("bracket.tournament"), tournament.name
    sheet = Sheet(kit, setup.paper, *titles, kit.say("bracket.footer", mark=HOUSE_MARK))
    if tournament.over and not tournament.champion:
        sheet.notice(kit.say("bracket.no-champion"))
    *opening, closing = parts_of(ends_of(tournament))
    for part in opening:
        sheet.add(_part(kit, tournament, part, sheet.take(sheet.free.height)))
        sheet.new_page()
    # The standings share the last page, unless that would squeeze the bracket.
    tables = standings(kit, tournament, sheet)
    machine = MACHINE_SIZE[1] * (1.5 if _wish_stands_apart(closing) else 2.9)
    least = _HEADS + max(machine, _LEAST_PITCH * len(closing.rows))
    beside = sheet.free.height - GAP - max(table.height for table in tables)
    shared = beside >= least
    height = beside if shared else sheet.free.height
    band = sheet.take(height - 0.01)
    sheet.add(_part(kit, tournament, closing, band, wish=bool(tournament.remaining)))
    if not shared:
        sheet.new_page()
    if max(table.height for table in tables) <= sheet.free.height:
        sheet.place(*tables)
    else:
        rows = [row for table in tables for row in table.rows]
        sheet.flow([replace(tables[0], rows=rows)], *([] for _ in tables[1:]))
    return finished(sheet)


def _wish_stands_apart(part: Part) -> bool:
    """In a lane of its own, if there is room for one, or none beside the last round's bouts."""
    return len(part.rounds) <= 3 or sum(end.round == part.rounds[-1] for end in part.ends) > 1


def _part(
    kit: Kit, tournament: Tournament, part: Part, band: Rect, *, wish: bool = False
) -> Iterator[Shape]:
    """With `wish`, its last bout leads to the wishing machine."""
    own_lane, rows = wish and _wish_stands_apart(part), part.rows
    lanes = across(band, len(part.rounds) + own_lane, _GUTTER)
    pitch = (band.height - _HEADS) / len(rows)
    seat = min(_TALLEST_SEAT, (pitch - 8) / 2, 6 + pitch / 4)
    for number, lane in zip(part.rounds, lanes, strict=False):
        yield from _head(kit, _round_name(number, tournament, kit.say), lane)
    boxes: dict[Bout, Rect] = {}
    for bout in part.bouts:
        lane, height = lanes[bout.round - part.first], seat * len(bout.seats)
        fed = [boxes[feeder].center[1] for feeder in bout.feeders if feeder in boxes]
        y = sum(fed) / len(fed) if fed else band.y + _HEADS + (rows.index(bout) + 0.5) * pitch
        boxes[bout] = Rect(lane.x, y - height / 2, lane.width, height)
    columns = [[bout for bout in boxes if bout.round == number] for number in part.rounds]
    yield from _pipework(kit, columns, boxes)
    if wish:
        if own_lane:
            yield from _head(kit, kit.say("bracket.the-wish"), lanes[-1])
        yield from _prize(kit, tournament, boxes[part.ends[-1]], lanes[-1])
    numbers = {standing.name: n for n, standing in enumerate(tournament.standings, 1)}
    late = {(each.name, each.joined_in_round) for each in tournament.standings}
    for bout in (bout for column in columns for bout in column):
        joined = [name for name in bout.seats if (name, bout.round) in late]
        yield from draw_bout(kit, bout, boxes[bout], numbers, joined)


def _round_name(number: int, tournament: Tournament, say: Labels) -> str:
    """A tournament whose last round is not of two has had no final."""
    sizes = tournament.round_sizes
    names = {len(sizes): "bracket.final", len(sizes) - 1: "bracket.semifinals"}
    label = names.get(number) if sizes[-1] == 2 and sizes[number - 1] <= 4 else None
    return say(label or "bracket.round", number=number)


def _head(kit: Kit, words: str, lane: Rect) -> Iterator[Shape]:
    return tab(kit.theme, words, Rect(lane.x, lane.y, lane.width, 14), lane.width - 16)


def _pipework(
    kit: Kit, columns: Sequence[Sequence[Bout]], boxes: Mapping[Bout, Rect]
) -> Iterator[Shape]:
    """Each winner's pipe to its next seat. Before a draw, any two may meet: all share one."""
    courses = []
    for bouts in filter(None, columns[1:]):
        main = boxes[bouts[0]].x - _GUTTER / 2
        stops: list[float] = []
        for bout in bouts:
            box = boxes[bout]
            for feeder in bout.feeders:
                index = bout.seat_fed_by(feeder)
                start, seat = boxes[feeder], box.y + (index + 0.5) * box.height / len(bout.seats)
                left = (start.right, start.center[1])
                if bout.drawn:
                    courses.append(_elbows(left, main, (box.x, seat)))
                else:
                    courses += (
                        line(*left, main, left[1], Stroke()),
                        line(main, seat, box.x, seat, Stroke()),
                    )
                    stops += (left[1], seat)
        if stops:
            courses.append(line(main, min(stops) - 3, main, max(stops) + 3, Stroke()))
    yield from pipe(kit.theme, joined(courses), _PIPE, kit.theme.colors.frame)


def _elbows(start: Point, bend: float, end: Point) -> Path:
    drop = end[1] - start[1]
    radius = min(4, abs(drop) / 2)
    down = radius if drop > 0 else -radius
    return path(
        f"M{start[0]:.2f} {start[1]:.2f} H{bend - radius:.2f} "
        f"q{radius:.2f} 0 {radius:.2f} {down:.2f} "
        f"V{end[1] - down:.2f} q0 {down:.2f} {radius:.2f} {down:.2f} H{end[0]:.2f}"
    )


def _prize(kit: Kit, tournament: Tournament, final: Rect, lane: Rect) -> Iterator[Shape]:
    """The wishing machine: in a lane of its own, or else above or below the final."""
    scale = min(1.45, lane.width / MACHINE_SIZE[0])
    width, height = (side * scale for side in MACHINE_SIZE)
    x, middle = lane.x + lane.width / 2, final.center[1]
    if lane.x > final.x:
        top = min(max(lane.y + _HEADS, middle - height * 0.72), lane.bottom - height)
        course = _elbows((final.right, middle), lane.x - _GUTTER / 2, (x, top + height * 0.72))
    else:
        above = middle - lane.y - _HEADS >= lane.bottom - middle - 1
        top = final.y - 16 - height if above else final.y + final.height + 16
        course = line(x, middle, x, top + height / 2, Stroke())
    yield from pipe(kit.theme, course, _PIPE * 1.5, kit.theme.colors.frame)
    champion = tournament.standing(tournament.champion) if tournament.champion else None
    yield wishing_machine(kit, champion, x - width / 2, top, scale)
