import pytest
from hypothesis import given, settings

from game.playback.comparison import measure
from game.playback.search_tape import SearchTape
from game.solvers.table import SOLVERS
from tests.boards import board, boards

CROSS = (
    "## ###",
    "## ###",
    "## ###",
    "  I ~D",
    "## ###",
)


@pytest.mark.parametrize(
    ("name", "explored", "steps", "peak"),
    [
        ("backtracking", 10, 14, 4),  # the start and the three tiles above it
        ("bfs", 10, 19, 4),  # the start's four neighbours
        ("astar", 4, 10, 4),
        ("iterative-deepening", 10, 9 + 15 + 15, 4),  # three rounds
    ],
)
def test_counts_on_a_small_board(name, explored, steps, peak):
    measures = measure(board(*CROSS), SOLVERS[name])
    assert measures[:-1] == ("found", explored, steps, 3, 5, peak)
    assert measures.seconds > 0


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=30)
@given(maze=boards(largest=7))
def test_the_window_measures_the_same_peak(name, maze):
    tape = SearchTape(maze, SOLVERS[name])
    while not tape.finished:
        tape.forward(1000)
    assert measure(maze, SOLVERS[name]).peak_memory == tape.peak
