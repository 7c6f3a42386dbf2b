import random
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.generators.build import generate
from game.generators.level import make_level, parse_code
from game.generators.table import GENERATORS
from game.maze.steps import FRONTIER, VISIT
from game.playback import tape as tape_module
from game.playback.carving_tape import CarvingTape
from game.playback.comparison import measure
from game.playback.heat import Distances
from game.playback.marks import PATH, QUEUED, STATE
from game.playback.memory import FrontierListing, heap_entry, queue_front, stack_top
from game.playback.search_tape import EXPAND, SearchTape
from game.playback.transport import Transport
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS, Solver
from game.teaching.explain import explain, pseudocode
from tests.boards import board, boards, cheapest, fewest_moves


def play_out(tape):
    while not tape.at_end:
        tape.forward(10_000)
    return tape


def all_that_shows(tape, heap):
    listings = {
        "heap": lambda: heap.first(6),
        "queue": lambda: queue_front(tape, 6),
    }
    memory = listings.get(tape.solver.memory, lambda: stack_top(tape, 6))()
    return bytes(tape.layer), tape.current, tape.size, memory, explain(tape), pseudocode(tape)


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=15)
@given(maze=boards(8), chance=st.randoms(use_true_random=True))
def test_seeking_to_a_step_equals_playing_to_it(name, maze, chance):
    tape = SearchTape(maze, SOLVERS[name])
    heap = FrontierListing(tape)
    played = [all_that_shows(tape, heap)]
    while tape.position < 300 and not tape.at_end:
        tape.forward(1)
        played[tape.position :] = [all_that_shows(tape, heap)]
    for step in chance.choices(range(len(played)), k=25):
        tape.seek(step)
        assert all_that_shows(tape, heap) == played[step]


@pytest.mark.parametrize("name", ["backtracking", "bfs", "wall-follower"])
def test_seeking_across_snapshots_equals_playing(name):
    maze = generate(parse_code("backtracker-301x301-3"))
    tape, chance = play_out(SearchTape(maze, SOLVERS[name])), random.Random(1)
    assert tape.end > 20_000
    steps = sorted(chance.sample(range(tape.end), 12))
    fresh, expected = SearchTape(maze, SOLVERS[name]), {}
    for step in steps:
        while fresh.position < step:
            fresh.forward(step - fresh.position)
        expected[step] = bytes(fresh.layer)
    for step in chance.sample(steps, len(steps)):
        tape.seek(step)
        assert tape.layer == expected[step]


def test_a_long_search_forgets_its_oldest_steps_and_still_rewinds(monkeypatch):
    monkeypatch.setattr(tape_module, "MOST_STEPS", 40_000)
    maze = generate(parse_code("backtracker-61x61-1"))
    tape, fresh = (SearchTape(maze, SOLVERS["iterative-deepening"]) for _ in range(2))
    while tape.position < 150_000:
        assert tape.forward(5000)
    assert tape.first > 0
    assert len(tape.entries) < 60_000
    tape.seek(0)
    while fresh.position < tape.first:
        fresh.forward(tape.first - fresh.position)
    assert tape.layer == fresh.layer


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=25)
@given(maze=boards(9))
def test_a_race_and_compare_give_the_same_figures(name, maze):
    tape, measures = play_out(SearchTape(maze, SOLVERS[name])), measure(maze, SOLVERS[name])
    assert (tape.end, tape.explored) == (measures.steps, measures.explored)
    assert tape.peak == measures.peak_memory


@pytest.mark.parametrize("name", [name for name in SOLVERS if SOLVERS[name].heap_order])
@given(maze=boards(9))
def test_the_top_of_the_listed_heap_is_what_the_solver_takes_next(name, maze):
    tape = play_out(SearchTape(maze, SOLVERS[name]))
    heap = FrontierListing(tape)
    for step in range(1, tape.end + 1):
        event, tile = tape.entry(step)
        if event == EXPAND:
            tape.seek(step - 1)
            assert heap.first(1) == [tile]
            if tape.solver.guarantee == "lowest cost":
                assert heap_entry(tape, tile).g == cheapest(maze.variant(goal=tile))


@pytest.mark.parametrize("name", [name for name in SOLVERS if SOLVERS[name].has_known_queue])
@given(maze=boards(9))
def test_the_front_of_the_listed_queue_is_what_the_solver_takes_next(name, maze):
    tape = play_out(SearchTape(maze, SOLVERS[name]))
    for step in range(1, tape.end + 1):
        event, tile = tape.entry(step)
        tape.seek(step - 1)
        if event == EXPAND and tape.layer[tile] & STATE == QUEUED:  # a wave's source never waits
            assert queue_front(tape, 1) == [tile]


@pytest.mark.parametrize("memory", ["queue", "heap"])
@given(maze=boards(9), chance=st.randoms(use_true_random=True))
def test_a_frontier_of_unknown_order_is_listed_as_it_was_found(memory, maze, chance):
    solver = Solver("greedy", SOLVERS["greedy"].search, memory, "", "")
    waiting = [[maze.start]]
    for kind, tile in SolverRun(maze, solver).steps:
        if kind == FRONTIER:
            waiting.append(list(dict.fromkeys([*waiting[-1], tile])))
        else:
            waiting.append([other for other in waiting[-1] if other != tile])
    tape = play_out(SearchTape(maze, solver))
    listing = FrontierListing(tape)
    for step in chance.choices(range(len(waiting)), k=20):
        tape.seek(step)
        assert listing.first(99) == waiting[step]


@given(maze=boards(9))
def test_the_distance_overlay_numbers_each_tile_with_its_fewest_moves(maze):
    heat = Distances(SearchTape(maze, SOLVERS["bfs"]))
    while not heat.settled:
        heat.update()
    for tile in range(0, len(maze.tiles), 3):
        shown = heat.numbers[tile] if heat.shades[tile] else None
        assert shown == fewest_moves(maze.variant(goal=tile))


@given(maze=boards(9))
def test_the_listed_queue_is_the_real_queue(maze):
    tape, queue = SearchTape(maze, SOLVERS["bfs"]), [maze.start]
    for kind, tile in SolverRun(maze, SOLVERS["bfs"]).steps:
        assert queue_front(tape, 5) == queue[:5]
        tape.forward(1)
        queue = [*queue, tile] if kind == FRONTIER else queue[1:]


@given(maze=boards(9))
def test_the_listed_stack_is_the_real_stack(maze):
    tape, stack = SearchTape(maze, SOLVERS["backtracking"]), [maze.start]
    for kind, tile in SolverRun(maze, SOLVERS["backtracking"]).steps:
        tape.forward(1)
        stack = [*stack, tile] if kind == VISIT else stack[:-1]
        assert (stack_top(tape, 99), tape.size) == (stack[::-1], len(stack))


def test_a_walker_that_comes_back_crosses_out_the_blind_alley():
    maze = board("#####", "#I D#", "## ##", "## ##", "#####")
    tape = play_out(SearchTape(maze, SOLVERS["wall-follower"]))
    on_path = [maze.position(tile) for tile, mark in enumerate(tape.layer) if mark & STATE == PATH]
    assert on_path == [(1, 1), (1, 2)]


def test_backtracking_says_why_it_goes_left():
    maze = board("#####", "#D  #", "###I#", "#####")
    tape = SearchTape(maze, SOLVERS["backtracking"])
    tape.forward(2)
    assert explain(tape) == "Up is a wall and down is marked, so try left."
    lines, lit = pseudocode(tape)
    assert lines[lit].strip() == "if search(next):"


@pytest.mark.parametrize("name", GENERATORS)
def test_a_carving_ends_as_its_level_and_rewinds_to_its_beginning(name):
    level = make_level(name, (20, 15), 4, loops=30, mud=10)
    tape = CarvingTape(level)
    beginning = bytes(tape.layer)
    assert play_out(tape).layer == generate(level).tiles
    tape.seek(0)
    assert tape.layer == beginning


def test_racers_take_equal_steps_until_they_finish():
    maze = generate(parse_code("kruskal-41x27-1"))
    tapes = [SearchTape(maze, SOLVERS[name]) for name in ("greedy", "bfs", "flood-fill")]
    transport = Transport(tapes, speed=7)
    while not transport.at_end:
        transport.update(1 / 60)
        running = [tape.position for tape in tapes if not tape.at_end]
        assert max(running, default=0) - min(running, default=0) <= 7
    transport.seek(20)
    assert [tape.position for tape in tapes] == [20, 20, 20]


def test_a_search_drags_on_once_it_has_done_enough_work_and_until_it_ends(monkeypatch):
    monkeypatch.setattr("game.playback.tape.perf_counter", count(step=0.75).__next__)
    tape = SearchTape(generate(make_level("prim", (21, 21), 1)), SOLVERS["bfs"])
    dragging = []
    for _ in range(4):
        tape.forward(1)
        dragging.append(tape.is_dragging_on)
    assert dragging == [False, False, True, True]
    assert not play_out(tape).is_dragging_on
