import doctest
import inspect
import sys
from pathlib import Path

import pytest

import game


@pytest.fixture
def board(tmp_path):
    (tmp_path / "small.txt").write_text("#####\n#I~D#\n# ###\n#####\n")
    return game.load(tmp_path / "small.txt")


def test_the_public_names():
    namespace = {}
    exec("from game import *", namespace)
    assert set(namespace) - {"__builtins__"} == {
        *("Board", "LabirintoError", "Result", "Step"),
        *("generate", "load", "save", "solve", "steps"),
    }
    assert not hasattr(game, "Maze")


def test_a_board_speaks_in_rows_and_columns(board):
    assert (board.name, board.width, board.height) == ("small.txt", 5, 4)
    assert (board.start, board.goal) == ((1, 1), (1, 3))
    assert [board[1, column] for column in (-9, 0, 1, 2, 99)] == [
        *("wall", "wall", "floor", "mud", "wall")
    ]
    assert board.neighbours((1, 1)) == [(2, 1), (1, 2)]
    assert str(board) == "#####\n#I~D#\n# ###\n#####"
    with pytest.raises(AttributeError):
        board.start = (2, 1)
    with pytest.raises(TypeError):
        iter(board)


def test_solve(board):
    path = ((1, 1), (1, 2), (1, 3))
    assert game.solve(board) == game.Result(outcome="found", path=path, moves=2, cost=4, explored=4)
    assert game.solve(board, order="rlud").explored == 3


def test_steps(board):
    assert list(game.steps(board)) == [("visit", (2, 1)), ("dead", (2, 1)), ("visit", (1, 2))]
    assert all(board[step.position] != "wall" for step in game.steps(board, "dead-end-filling"))


def test_a_generated_board_is_its_level_code():
    made = game.generate("Prim", size=(12, 9), seed=3, loops=20, mud=10)
    assert made.name == "prim-12x9-3-loops20-mud10"
    assert {made, game.load(made.name)} == {made}
    assert made != game.load(made.name, start=made.goal, goal=made.start)


@pytest.mark.parametrize("name", ["m.txt", "m.json", "m.png", "m.csv"])
def test_save_and_load(tmp_path, name):
    made = game.generate(seed=1, mud=10)
    game.save(made, tmp_path / name)
    assert game.load(tmp_path / name) == made


def test_save_draws_a_solution_and_warns_of_what_it_hides(board, tmp_path):
    with pytest.warns(UserWarning, match="mud"):
        game.save(board, tmp_path / "solved.txt", solver="backtracking")
    assert "#I.D#\n#x###" in (tmp_path / "solved.txt").read_text()


@pytest.mark.parametrize(
    "call",
    [
        lambda board: game.generate(5),
        lambda board: game.generate("nope"),
        lambda board: game.generate(size="9x9"),
        lambda board: game.generate(size=(4, 9)),
        lambda board: game.generate(size=(9.0, 9)),
        lambda board: game.generate(seed=-1),
        lambda board: game.generate(seed="1"),
        lambda board: game.generate(loops=0.5),
        lambda board: game.generate(mud=True),
        lambda board: game.load(None),
        lambda board: game.load("no such file.txt"),
        lambda board: game.load("prim-9x9-1", start=(0, 0)),
        lambda board: game.save(board, ""),
        lambda board: game.save("maze.txt", board),
        lambda board: game.solve("prim-9x9-1"),
        lambda board: game.solve(board, order="UD"),
        lambda board: game.steps(board, "nope"),
        lambda board: game.Board("###"),
        lambda board: board[1],
    ],
)
def test_bad_arguments_are_refused_at_once(board, call):
    with pytest.raises(game.LabirintoError):
        call(board)


HUGE = 10**5000
ODD_VALUES = {
    "huge": HUGE,
    "huge pair": (HUGE, -HUGE),
    "huge triple": (1, 2, HUGE),
    "surrogate": "\ud800",
    "surrogate path": Path("no", "\ud800.py"),
    "escaped byte": "no/\udc80.txt",
    "null": "a\0.py",
}


@pytest.mark.parametrize("odd", ODD_VALUES)
@pytest.mark.parametrize("name", ["generate", "load", "save", "solve", "steps"])
def test_every_argument_refuses_odd_values(board, tmp_path, monkeypatch, name, odd):
    monkeypatch.chdir(tmp_path)
    game.save(board, "maze.txt")
    function = getattr(game, name)
    parameters = inspect.signature(function).parameters
    good = {"board": board, "source": "maze.txt", "path": "maze.txt"}
    good = {key: value for key, value in good.items() if key in parameters}
    for parameter in parameters:
        if (parameter, odd, sys.platform) == ("path", "surrogate", "win32"):
            continue  # a name that Windows allows
        if parameter == "wall" and isinstance(ODD_VALUES[odd], str):
            continue  # any text names symbols
        with pytest.raises(game.LabirintoError) as caught:
            function(**good | {parameter: ODD_VALUES[odd]})
        assert len(str(caught.value).encode()) < 1000


def test_a_huge_position_is_outside_the_board(board):
    assert (board[HUGE, -HUGE], board.neighbours((HUGE, 0))) == ("wall", [])
    with pytest.raises(game.LabirintoError):
        board[HUGE]


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    page = Path(__file__).parents[1] / "docs" / "python-api.md"
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        page.read_text(encoding="utf-8").replace("```", ""), {}, page.name, None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 5) == (0, True)
    assert doctest.testmod(game).failed == 0
