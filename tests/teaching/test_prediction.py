import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze.grid import FLOOR, WALL, Maze
from game.maze.steps import DEAD, VISIT
from game.solvers.solution import SolverRun
from game.solvers.table import SOLVERS, Solver
from game.teaching.table import PREDICTABLE, can_predict, notes_on, predict
from game.teaching.words import place
from tests.boards import board, boards, fewest_moves

ROOM = ("######", "#I   #", "#  # #", "# ~ D#", "######")


def places_stood_on(maze, solver):
    """Worked out from the solver's bare steps, with no tape."""
    run, places, stack = SolverRun(maze, solver), [], [maze.start]
    for kind, tile in run.steps:
        if solver.name == "iterative-deepening" and (kind, tile) == (VISIT, maze.start):
            continue
        if kind == VISIT or (kind == DEAD and solver.fills):
            stack += [] if tile in stack else [tile]
            places.append(tile)
        elif kind == DEAD:
            stack.pop()
            places.append(stack[-1])
    if solver.memory in ("queue", "heap"):
        unasked = (maze.start, maze.goal) if solver.name == "bidirectional" else (maze.start,)
        return [tile for tile in places if tile not in unasked]
    return [*places, maze.goal] if run.path else places


@settings(max_examples=250)
@given(boards(6), st.sampled_from(PREDICTABLE), st.sampled_from(["UDLR", "RDLU"]))
def test_it_asks_for_the_solver_s_own_steps_and_explains_every_miss(maze, solver, order):
    maze = maze.variant(order=order)
    prediction, answers = predict(maze, solver), []
    while answer := prediction.answer:
        assert not prediction.tape.at_end
        beside = [prediction.tape.current + offset for offset in maze.offsets]
        for tile in {*prediction.frontier, *(answer + o for o in maze.offsets), *beside}:
            right, explanation = prediction.judge(tile)
            assert "{" not in explanation
            assert right or place(maze, tile) in explanation or "never filled" in explanation
            assert right == (tile == answer) or (right and "ties" in explanation)
        assert answer in (prediction.frontier or beside) or prediction.choice == "board"
        answers.append(answer)
        prediction.advance()
    expected = places_stood_on(maze, solver)
    skipped = len(expected) - len(answers)
    assert answers == expected[skipped:]
    assert solver.name == "wall-follower" or not skipped
    assert prediction.tape.at_end


@pytest.mark.parametrize(
    ("solver", "steps", "guess", "explanation"),
    [
        ("backtracking", 0, (0, 1), "(0, 1) is a wall. Up is a wall, so try down."),
        ("backtracking", 0, (1, 2), "(1, 2) is open, but another direction comes earlier"),
        ("backtracking", 0, (3, 3), "(3, 3) is not one move away"),
        ("backtracking", 1, (1, 1), "It goes back to (1, 1) only when nothing is left to try."),
        ("backtracking", 4, (2, 1), "(2, 1) is marked"),
        ("tremaux", 6, (2, 1), "It has just closed a loop"),
        ("wall-follower", 0, (1, 1), "(1, 1) is behind it"),
        ("wall-follower", 0, (2, 2), "(2, 2) is on its left"),
        ("bfs", 0, (1, 2), "(1, 2) joined the queue at step 3, and (2, 1) at step 2."),
        ("bfs", 0, (1, 1), "(1, 1) has been expanded already."),
        ("bfs", 0, (3, 3), "(3, 3) has not been found yet."),
        ("dijkstra", 1, (1, 3), "(1, 3) has f = 2, which is not the lowest. (2, 1) has the lowest"),
        ("bidirectional", 0, (2, 4), "(2, 4) is in the other wave"),
        ("bidirectional", 0, (1, 2), "(1, 2) joined the queue at step 3"),
        ("jump-point", 0, (3, 3), "No leap has landed on (3, 3)."),
        ("iterative-deepening", 1, (3, 1), "Going on to (3, 1) would pass this round's limit."),
        ("iterative-deepening", 10, (2, 1), "(2, 1) was tried already in this round."),
        ("flood-fill", 1, (1, 1), "On the map known so far (1, 1) is uphill, at 5."),
        ("pledge", 0, (2, 1), "(2, 1) is off its course"),
        ("pledge", 3, (2, 4), "Turning left, it faces (1, 3) before (2, 4). A wall blocks"),
    ],
)
def test_a_miss_gets_its_own_reason(solver, steps, guess, explanation):
    maze = board(*ROOM)
    prediction = predict(maze, SOLVERS[solver])
    for _ in range(steps):
        prediction.advance()
    judgement = prediction.judge(maze.tile(*guess))
    assert not judgement.right
    assert judgement.explanation.startswith(explanation)


def test_a_tie_in_a_heap_counts_as_right():
    maze = board(*ROOM)
    prediction = predict(maze, SOLVERS["astar"])
    assert prediction.answer == maze.tile(1, 2)
    assert prediction.judge(maze.tile(2, 1)).right


def test_chance_and_students_solvers_cannot_be_predicted():
    assert can_predict(SOLVERS["bfs"])
    assert not can_predict(SOLVERS["random-mouse"])
    assert not can_predict(Solver("bfs", SOLVERS["bfs"].search, "queue", "bfs", ""))


def test_every_solver_with_notes_is_offered_unless_it_goes_by_chance():
    taught = {solver for solver in SOLVERS.values() if notes_on(solver)}
    assert len(taught) >= 14
    assert set(PREDICTABLE) == {solver for solver in taught if not solver.uses_chance}


def right_tiles(prediction):
    return {tile for tile in range(len(prediction.maze.tiles)) if prediction.judge(tile).right}


@given(boards(6))
def test_flood_fill_shows_true_distances_and_takes_every_lowest_neighbour(maze):
    prediction = predict(maze, SOLVERS["flood-fill"])
    known = Maze(maze.width, maze.height, FLOOR)
    while prediction.answer:
        here = prediction.tape.current
        for offset in maze.offsets:
            known.tiles[here + offset] = maze.tiles[here + offset]
        truth = {tile: fewest_moves(known.variant(tile, maze.goal)) for tile in maze.exits(here)}
        assert truth.items() <= prediction.numbers().items()
        assert right_tiles(prediction) == {t for t in truth if truth[t] == min(truth.values())}
        prediction.advance()


def test_flood_fill_numbers_only_the_surroundings_of_a_large_maze():
    maze = Maze(300, 300, FLOOR)
    maze.start, maze.goal = maze.tile(20, 20), maze.tile(20, 290)
    maze.tiles[maze.start + 1] = WALL
    numbers = predict(maze, SOLVERS["flood-fill"]).numbers()
    assert numbers[maze.start] == 272 and len(numbers) < 400


@given(boards(5))
def test_the_rule_of_deepening_gives_the_answer_from_what_is_shown(maze):
    prediction = predict(maze, SOLVERS["iterative-deepening"])
    while prediction.answer:
        tape, depths = prediction.tape, prediction.numbers()
        limit, depth = (int(value) for _name, value in prediction.facts())
        free = [
            tile
            for tile in maze.exits(tape.current)
            if depth < limit and not tape.layer[tile] and depths.get(tile, depth + 1) == depth + 1
        ]
        assert prediction.answer == [*free, tape.parent(tape.current)][0]
        prediction.advance()


@given(boards(6))
def test_the_rule_of_pledge_gives_the_answer_from_what_is_shown(maze):
    prediction = predict(maze, SOLVERS["pledge"])
    while prediction.answer:
        here, facing = prediction.tape.current, maze.clockwise.index(prediction.signs()[0][0])
        turns = int(prediction.facts()[1][1])
        tries = (1, 0, -1, -2) if turns else (0, -1, -2, -3)
        ways = {turn: here + maze.clockwise[(facing + turn) % 4] for turn in tries}
        turn = next(turn for turn in tries if maze.tiles[ways[turn]] != WALL)
        assert prediction.answer == ways[turn]
        prediction.advance()
        assert prediction.turns == turns + turn


@pytest.mark.parametrize(
    ("steps", "guess", "explanation"),
    [
        (0, (1, 5), "(1, 5) is a dead end too, but the scan comes to (1, 1) first."),
        (0, (2, 1), "(2, 1) still has 2 exits."),
        (0, (3, 5), "The start and the goal are never filled."),
        (1, (1, 5), "(1, 5) is a dead end too, but the alley just begun is finished first."),
        (1, (1, 1), "(1, 1) is filled already"),
        (4, (1, 1), "(1, 1) is filled already"),
        (4, (3, 4), "(3, 4) has not been found yet."),
    ],
)
def test_filling_explains_the_scan_and_then_the_wave(steps, guess, explanation):
    maze = board("#######", "# ### #", "# ### #", "#I   D#", "#######")
    prediction = predict(maze, SOLVERS["dead-end-filling"])
    for _ in range(steps):
        prediction.advance()
    assert prediction.choice == ("board" if steps < 4 else "frontier")
    assert prediction.judge(maze.tile(*guess)).explanation.startswith(explanation)


@pytest.mark.parametrize("solver", PREDICTABLE, ids=lambda solver: solver.name)
@settings(max_examples=40)
@given(maze=boards(6))
def test_all_that_is_shown_exists_at_every_step_and_after_the_last(solver, maze):
    prediction = predict(maze, solver)
    for _ in range(40):
        assert all(name and value for name, value in prediction.facts())
        assert all(number >= 0 for number in prediction.numbers().values())
        if not prediction.answer:
            break  # a finished search shows only its facts and numbers
        assert all(offset in maze.offsets for offset, _sign in prediction.signs())
        assert all(map(prediction.clue, prediction.frontier)) or prediction.choice != "frontier"
        assert all(prediction.judge(tile).explanation for tile in range(1, len(maze.tiles)))
        prediction.advance()


def test_a_flood_fill_that_is_walled_in_has_no_distance():
    prediction = predict(board("I#D"), SOLVERS["flood-fill"])
    assert prediction.facts()[0] == ("Distance from here", "no path")
