"""Of a new solver or a student's, the game says what it did, and never guesses why."""

import re

import pytest
from reportlab.pdfgen.canvas import Canvas

from game.errors import LabirintoError
from game.formats.export.worksheet import Worksheet
from game.scenes.lab.auto_solve import AutoSolve
from game.solvers.table import SOLVERS, Solver
from game.students.lookup import find_solver
from game.teaching.explain import explain, pseudocode
from game.teaching.table import can_predict, notes_on
from game.teaching.words import place
from tests.window import level_in_hand

CODE = "kruskal-11x11-2-loops60-mud25"
NEUTRAL = re.compile(r"It (visits TILE|keeps TILE for later|gives TILE up)\.")
DIJKSTRA = """
{imports}

def solve(maze):
    waiting, cost = [(0, maze.start)], {{maze.start: 0}}
    while waiting:
        so_far, tile = {take}
        yield "visit", tile
        if tile == maze.goal:
            return True
        for ahead in maze.neighbours(tile):
            if ahead not in cost:
                cost[ahead] = so_far + maze.cost(ahead)
                waiting.append((cost[ahead], ahead))
                waiting.sort()
                yield "frontier", ahead
"""


def newcomer(name):
    """A built-in solver as it would be with a row and no teaching text."""
    return SOLVERS[name]._replace(name="newcomer")


def namesake(name):
    """Someone else's program, which happens to be called like one of ours."""
    ours = SOLVERS[name]
    return Solver(name, ours.search, ours.memory, "Theirs", "Their own.")


def watch(window, solver, steps):
    window.app.settings.panel = True
    tape = window.open(AutoSolve(window.app, level_in_hand(CODE), solver, paused=True)).tape
    while tape.position < steps and not tape.at_end:
        tape.forward(1)
    return tape


def on_screen(window, monkeypatch):
    drawn, text = [], window.app.canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(
            window.app.canvas,
            "text",
            lambda words, *a, **k: drawn.append(words) or text(words, *a, **k),
        )
        window.app.canvas.forget()
        window.scene.draw()
    return drawn


def on_paper(monkeypatch, solver, trace=True):
    drawn = []
    monkeypatch.setattr(Canvas, "drawString", lambda _canvas, _x, _y, text: drawn.append(text))
    Worksheet([level_in_hand(CODE).maze], solver, trace).pdf()
    return " ".join(drawn)


@pytest.mark.parametrize("disguise", [newcomer, namesake])
@pytest.mark.parametrize("name", SOLVERS)
def test_it_gets_neutral_sentences_no_listing_and_no_quiz(window, disguise, name):
    tape = watch(window, disguise(name), 1)
    while tape.position < 80 and not tape.at_end:
        tile = place(tape.maze, tape.entry(tape.position)[1])
        assert NEUTRAL.fullmatch(explain(tape).replace(tile, "TILE"))
        assert pseudocode(tape)[0] == []
        tape.forward(1)
    assert not can_predict(tape.solver)


@pytest.mark.parametrize(
    ("imports", "take"), [("import heapq", "heapq.heappop(waiting)"), ("", "waiting.pop(0)")]
)
def test_a_students_dijkstra_is_listed_with_no_f_and_no_next_tile(
    window, monkeypatch, tmp_path, imports, take
):
    (tmp_path / "dijkstra.py").write_text(DIJKSTRA.format(imports=imports, take=take))
    tape = watch(window, find_solver(str(tmp_path / "dijkstra.py")), 30)
    drawn = on_screen(window, monkeypatch)
    assert "Frontier, in the order found" in drawn
    assert sum(bool(re.fullmatch(r"\(\d+, \d+\)", text)) for text in drawn) == tape.size > 1
    assert not any("f=" in text or text in ("next", "Queue", "Heap") for text in drawn)


@pytest.mark.parametrize("is_told", [True, False])
def test_a_new_heap_shows_numbers_only_if_its_row_gives_the_order(window, monkeypatch, is_told):
    solver = newcomer("dijkstra")
    watch(window, solver if is_told else solver._replace(heap_order=None), 30)
    rows = re.findall(r"g=(\d+) h=\d+ f=(\d+)", " ".join(on_screen(window, monkeypatch)))
    assert bool(rows) == is_told
    assert all(g == f for g, f in rows)


@pytest.mark.parametrize(
    ("name", "hint"), [("bfs", "up, down, left, right"), ("astar", "nearest to the goal")]
)
def test_a_worksheet_gives_a_hint_only_from_the_solvers_own_notes(monkeypatch, name, hint):
    assert hint in notes_on(SOLVERS[name]).worksheet_hint
    assert hint in on_paper(monkeypatch, SOLVERS[name])
    assert hint not in on_paper(monkeypatch, newcomer(name))
    assert hint not in on_paper(monkeypatch, namesake(name))


def test_a_worksheet_asks_for_the_cheapest_path_only_if_its_key_shows_that(monkeypatch):
    assert "cheapest" in on_paper(monkeypatch, None, trace=False)
    assert "cheapest" not in on_paper(monkeypatch, SOLVERS["bfs"], trace=False)
    assert "cheapest" not in on_paper(monkeypatch, namesake("dijkstra"), trace=False)


def test_no_solver_that_goes_by_chance_is_set_to_be_traced(monkeypatch):
    with pytest.raises(LabirintoError, match="random choices"):
        on_paper(monkeypatch, newcomer("random-mouse"))
