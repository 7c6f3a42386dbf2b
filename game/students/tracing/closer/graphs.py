"""Searches of a graph that was built from a maze: which trail, on which picture, is the search."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game.maze.grid import Position
from game.students.tracing.board import Board
from game.students.tracing.closer.fitting import Reading, best_reading, search_on
from game.students.tracing.closer.objects import placings
from game.students.tracing.closer.passages import MARKED, drawn_pictures, numbered_graphs
from game.students.tracing.closer.pictures import Picture, pictures_in, traced_pictures
from game.students.tracing.closer.trails import Trail, trails_in
from game.students.tracing.closer.walks import walk_along, widened
from game.students.tracing.ending import Finding
from game.students.tracing.geometry import numbers_in, rook_steps
from game.students.tracing.goals import Goals, choose_goals
from game.students.tracing.grids import cell_at
from game.students.tracing.searches import MAKERS, Rules
from game.students.tracing.steps import Stepper
from game.students.tracing.thin_walls import FLOOR_CELL, tile_of
from game.students.tracing.trace import COMPARE, LOOK, Episode, Trace
from game.students.tracing.walk import Walk

MOST_EPISODES = 12
Attempt = tuple[Episode, list[Picture], list[Position]]  # the last are cells set apart


def find_graph_searches(trace: Trace, texts: Sequence[str], rules: Rules) -> list[Finding]:
    longest = sorted(trace.episodes, key=lambda episode: -len(episode.events))[:MOST_EPISODES]
    findings, earlier = [], list[Trail]()
    written = pictures_in(texts)
    drawn = drawn_pictures(written, texts)
    for episode in sorted(longest, key=lambda episode: episode.began):
        pictures = [*traced_pictures(trace, episode), *written]
        if found := _first_sound(_attempts(trace, episode, pictures, drawn), rules):
            trail, finding = found
            is_maker = trail.picture in drawn and _carves(trail, finding)
            if not (is_maker or any(_retraces(trail, other) for other in earlier)):
                earlier.append(trail)
                findings.append(finding)
    # Beside a search for a goal, the rest only make the maze, draw the path or call the searches.
    return [x for x in findings if _is_aimed(x)] or findings


def _is_aimed(finding: Finding) -> bool:
    return finding.goals.evidence not in ("none", "asked") and not finding.may_build_a_graph


def _first_sound(attempts: Iterator[Attempt], rules: Rules) -> tuple[Trail, Finding] | None:
    """A reading with no goal, or with walls that were only guessed, may be on the wrong picture."""
    best, most = None, -1
    for told, mazes, marked in attempts:
        trails = list(trails_in(told, mazes, rules.is_diagonal)) if mazes else []
        if not trails or not (reading := best_reading(trails, told, rules)):
            continue
        trail, board, _is_legal, walls = reading
        is_guess = walls and not (board.is_sure or trail.picture.walls or walls.is_perfect)
        finding = _finding(reading, told, rules, marked)
        merit = 2 * (finding.goals.evidence not in ("none", "asked")) + (not is_guess)
        if merit > most:
            best, most = (trail, finding), merit
        if most == 3:
            break
    return best


def _attempts(
    trace: Trace, episode: Episode, pictures: list[Picture], drawn: list[Picture]
) -> Iterator[Attempt]:
    """The program's own graph comes last, since it hides a mistake made in building it."""
    yield episode, pictures, []
    placed = list(placings(episode, trace.heap))
    for one in placed:
        yield one.episode, [*one.pictures, *pictures], one.marked
    drawn = [*drawn_pictures([x for x in pictures if x.is_traced], ()), *drawn]
    for one in placed:
        yield one.episode, drawn, one.marked
    yield episode, drawn, []
    for one in placed:
        if one.graph:
            yield from ((told, [one.graph], one.marked) for told in (one.episode, episode))
    yield episode, list(numbered_graphs(pictures, trace, episode.began)), []


def _carves(trail: Trail, finding: Finding) -> bool:
    """What makes a maze keeps to its walls too, but seeks nothing and goes everywhere."""
    walls, call = trail.picture.walls, finding.search.episode.call
    if not walls or finding.goals.evidence == "compared":
        return False
    is_whole = len({trail.start, *trail.places}) == walls.height * walls.width
    return bool(call and MAKERS.search(call.function)) or (is_whole and not finding.walk.has_queue)


def _retraces(trail: Trail, search: Trail) -> bool:
    """As when it goes along the path that it found, to print it."""
    places = list(trail.places)
    is_path = all(rook_steps(*pair) == 1 for pair in pairwise(places))
    is_within = trail.places.keys() <= {search.start, *search.places}
    return is_path and (is_within or 2 * len(places) < len(search.places))


def _finding(reading: Reading, episode: Episode, rules: Rules, marked: list[Position]) -> Finding:
    trail, board, _is_legal, walls = reading
    walk = walk_along(trail)
    cells = board
    if walls:
        plan = [[FLOOR_CELL] * walls.width] * walls.height
        plan = trail.picture.rows if trail.picture.walls else plan
        cells = Board(plan, {FLOOR_CELL}, {MARKED}, True, True)
    goals = _goals(trail, episode, walk, cells)
    marked = [at for at in marked if at != trail.start and not cells.is_wall(at)]
    if goals.evidence in ("none", "asked") and len(marked) == 1 and trail.arity == 2:
        goals = Goals(marked, "symbol")
    looked = trail.places
    if walls:
        walk, looked = (
            widened(walk, walls, goals.tiles),
            {tile_of(at): x for at, x in looked.items()},
        )
        noticed = {tile_of(at): when for at, when in goals.noticed.items()}
        goals = Goals(list(map(tile_of, goals.tiles)), goals.evidence, noticed=noticed)
    if rules.hints.start:
        walk.sources.insert(0, rules.hints.start)
    if rules.hints.goal:
        goals = Goals([rules.hints.goal], "given", noticed=goals.noticed)
    board.is_sure &= goals.evidence != "none"  # what seeks nothing may be no search of it
    board.is_sure &= goals.evidence != "asked" or not (episode.loop and episode.loop.kind == "for")
    search = search_on(episode, board.rows, looked)
    steps = Stepper(search, walk, board, goals.tiles, rules.is_diagonal).run()
    return Finding(search, walk, board, goals, steps)


def _goals(trail: Trail, episode: Episode, walk: Walk, board: Board) -> Goals:
    asked = episode.looked_after
    asked = asked and trail.numbering(asked[-trail.arity :])
    search = search_on(replace(episode, looked_after=asked), board.rows, trail.places)
    goals = choose_goals(search, walk, board, *_compared(trail, episode))
    corner = len(board.rows) - 1, len(board.rows[0]) - 1
    is_customary = trail.start == (0, 0) and corner in trail.places
    return Goals([corner], "asked") if goals.evidence == "none" and is_customary else goals


def _compared(trail: Trail, episode: Episode) -> tuple[list[Position], dict[Position, int]]:
    """One side of the test for the goal goes along the trail, and the other stays."""
    tests: dict[tuple[int, int], list[tuple[Position, Position, int]]] = defaultdict(list)
    for event in episode.events[:100_000]:
        if event.kind == COMPARE:
            sides = (trail.read(numbers_in(side)) for side in event.value.split("\t"))
            for pick, (one, other) in enumerate(zip(*sides, strict=False)):
                tests[event.place, pick].append((one, other, event.moment))
    goals, noticed, places = Counter[Position](), {}, {trail.start, *trail.places}
    for made in tests.values():
        stays, moves = sorted(({test[0] for test in made}, {test[1] for test in made}), key=len)
        goal = min(stays)
        is_along = len(moves) > max(2, len(trail.strides or places) / 5) and moves - stays <= places
        if is_along and len(stays) == 1 and cell_at(trail.picture.rows, goal):
            goals[goal] += len(moves)
            if hits := [moment for one, other, moment in made if one == other]:
                noticed[goal] = hits[0]
    return [goal for goal, _count in goals.most_common(1)] or _watched(trail, episode), noticed


def _watched(trail: Trail, episode: Episode) -> list[Position]:
    """As in `while distance[goal] == 0`."""
    reads: dict[int, list[Position]] = defaultdict(list)
    for event in episode.events[:100_000]:
        if event.kind == LOOK and (event.grid > 0) == (trail.arity == 2):
            reads[event.place].append(event.at)
    fixed = (ats[0] for ats in reads.values() if len(ats) > 3 and len(set(ats)) == 1)
    places = (trail.numbering(at[-trail.arity :]) for at in fixed)
    return [at for at in places if at != trail.start and cell_at(trail.picture.rows, at)][:1]
