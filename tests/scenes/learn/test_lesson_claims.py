"""What each lesson says about its boards is true, by searches other than the game's own."""

import pytest

from game.maze.grid import FLOOR, WALL
from game.maze.steps import FOUND, GAVE_UP, NO_PATH, VISIT
from game.playback.memory import stack_top
from game.scenes.learn import lessons
from game.scenes.learn.activity import tape_for
from game.scenes.learn.pages import QuestionPage
from game.solvers.solution import SolverRun, solve
from game.solvers.table import SOLVERS
from game.teaching.table import predict
from tests.boards import board, fewest_moves
from tests.printing import backtrack

PAGES = [page for lesson in lessons.LESSONS for page in lesson.pages]


def stack_after(page, count=None):
    """The calls of the recursive program after `count` steps, the oldest first."""
    stack = [page.maze().position(page.maze().start)]
    for word, *position in backtrack(page.board)[1][:count]:
        stack = [*stack, tuple(position)] if word == "visit" else stack[:-1]
    return stack


def right_answer(page):
    (answer,) = (label for label, objection in page.answers if not objection)
    return answer


def changes_that_work(page):
    working = set()
    for row in range(1, len(page.board) - 1):
        for column in range(1, len(page.board[0]) - 1):
            maze = page.maze()
            if page.board[row][column] not in "ID":
                maze.tiles[maze.tile(row, column)] = page.terrain
                if solve(maze, SOLVERS[page.solver]).path:
                    working.add((row, column))
    return working


@pytest.mark.parametrize("page", PAGES)
def test_a_page_reads_as_drawn_and_shows_the_recursive_program_s_stack(page):
    maze, drawn = page.maze(), board(*page.board)
    assert (maze.tiles, maze.start, maze.goal) == (drawn.tiles, drawn.start, drawn.goal)
    if isinstance(page, QuestionPage):
        assert right_answer(page)
    if page.shows_stack:
        shown = [maze.position(tile) for tile in stack_top(tape_for(page), 99)]
        assert shown[::-1] == stack_after(page, page.step)


def test_walk_a_maze():
    walk, point, question, dark = lessons.WALK.pages
    maze = question.maze()
    assert fewest_moves(walk.maze()) and fewest_moves(dark.maze())
    assert str(point.at) in point.text and point.board[3][5] == " "
    assert right_answer(question) == f"On {maze.position(maze.start + maze.down)}"
    assert question.board[0][1] == "#"
    assert "dead" in {step[0] for step in backtrack(dark.board)[1]}


def test_backtracking_step_by_step():
    first, stuck, rest, guess = lessons.BACKTRACKING.pages
    _boards, steps, found = backtrack(first.board)
    assert first.until == stuck.step == rest.step == 2
    assert steps[:3] == [("visit", 2, 1), ("visit", 3, 1), ("dead", 3, 1)]
    assert stuck.board[3][0] == stuck.board[3][2] == stuck.board[4][1] == "#"
    assert found and ("visit", 1, 2) in steps
    assert backtrack(guess.board)[2]


def test_the_call_stack():
    first, question, rest, snake = lessons.CALL_STACK.pages
    assert first.until + 1 == question.step == rest.step
    assert stack_after(question, question.step)[-3:] == [(3, 4), (3, 3), (4, 3)]
    assert right_answer(question) == f"search{stack_after(question, question.step + 1)[-1]}"
    maze = rest.maze()
    path = solve(maze, SOLVERS["backtracking"]).path
    assert [maze.position(tile) for tile in path[:-1]] == stack_after(rest)
    assert f"{len(stack_after(snake))} calls" in snake.text


def test_when_there_is_no_path():
    search, _sure, unmarked, change = lessons.NO_PATH.pages
    _boards, steps, found = backtrack(search.board)
    assert not found and fewest_moves(search.maze()) is None
    assert tape_for(change).run.outcome == NO_PATH
    left_side = {(r, c) for r in range(6) for c in range(4) if search.board[r][c] == " "}
    assert {(row, column) for word, row, column in steps if word == "dead"} == left_side
    maze = unmarked.maze()
    tiles = [maze.start]
    for _ in range(4):  # with no marks, it always takes the first side that is not a wall
        tiles.append(maze.exits(tiles[-1])[0])
    assert list(map(maze.position, tiles)) == [(1, 1), (2, 1), (1, 1), (2, 1), (1, 1)]
    assert change.terrain == FLOOR and changes_that_work(change) == {(3, 4)}


def test_the_first_path_is_not_the_shortest():
    first, walk, _why, guess, wave = lessons.NOT_SHORTEST.pages
    assert len(stack_after(first)) == 11 and "11 moves" in first.praise
    assert fewest_moves(walk.maze()) == walk.most_moves == 7
    maze = guess.maze()
    prediction, distances = predict(maze, SOLVERS[guess.solver]), []
    for _ in range(guess.count):
        distances.append(fewest_moves(maze.variant(goal=prediction.answer)))
        prediction.advance()
    assert distances == [1, 1, 2, 2, 2]
    assert prediction.tape.position == wave.step
    assert len(solve(maze, SOLVERS[wave.solver]).path) - 1 == 7


def test_where_the_wall_follower_fails():
    easy, _question, lap, change = lessons.WALL_FOLLOWER.pages
    follower, maze = SOLVERS["wall-follower"], easy.maze()
    floor = [tile for tile, terrain in enumerate(maze.tiles) if terrain != WALL]
    assert sum(len(maze.exits(tile)) for tile in floor) // 2 == len(floor) - 1  # so no loops
    assert solve(maze, follower).outcome == FOUND
    maze = lap.maze()
    run = SolverRun(maze, follower)
    walked = [maze.position(tile) for kind, tile in run.steps if kind == VISIT]
    assert run.outcome == GAVE_UP and fewest_moves(maze)
    assert (walked[0], walked[-1]) == ((2, 1), (1, 1))
    assert walked.index((5, 5)) == walked.index((5, 4)) + 1  # eastwards, the door on its left
    assert changes_that_work(change) == set(walked) - {(1, 1), (5, 4)}
