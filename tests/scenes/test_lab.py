import pytest

from game.i18n import _, use_language
from game.maze.grid import WALL
from game.play.maze_in_hand import MazeInHand
from game.playback.marks import DEAD_END, PATH, QUEUED, SEEN, STATE
from game.playback.search_tape import SearchTape
from game.scenes.lab.auto_solve import AutoSolve
from game.scenes.lab.race import Race
from game.scenes.play.scene import Play
from game.solvers.table import SOLVERS
from game.students.lookup import find_solver
from tests.boards import board
from tests.window import level_in_hand

CODE = "kruskal-31x21-3"
ROOM = ("#######", "#I    #", "#     #", "#    D#", "#######")


def solving(window, source=CODE):
    chosen = level_in_hand(source) if isinstance(source, str) else MazeInHand(board(*source))
    window.open(Play(window.app, chosen))
    window.tap("space", "home")
    return window.scene


def finish(window):
    window.tap("end")
    window.until(lambda: window.scene.transport.at_end)


def test_space_solves_from_the_hero_and_esc_returns_to_the_game_as_it_was(window):
    play = window.open(Play(window.app, MazeInHand(board(*ROOM))))
    window.tap("right", "down", "space")
    assert window.title == "Labirinto - Auto-solve"
    assert window.scene.maze.position(window.scene.maze.start) == (2, 2)
    window.wait(0.2)
    window.tap("escape")
    assert window.scene is play
    assert (play.maze.position(play.walk.tile), play.walk.moves) == ((2, 2), 2)


def test_one_step_a_frame(window):
    lab = solving(window)
    window.tap("space")
    window.frames(29)
    assert lab.tape.position == 30


@pytest.mark.parametrize(
    ("entry", "solver"),
    [("The lesson's board", "backtracking"), ("Deitel's 12x12", "wall-follower")],
)
def test_the_classics_start_at_300_ms_a_step(window, entry, solver):
    window.choose("More mazes")
    window.choose(entry)
    window.tap("space")
    assert window.scene.solver.name == solver
    assert window.scene.speed_figure() == ("Speed", "300 ms")


def test_the_slowest_speed_is_300_ms_a_step(window):
    lab = solving(window)
    window.tap(*["down"] * 8, "space")
    window.wait(3)
    assert lab.tape.position == 10


def test_forward_20_and_back_2_is_step_18(window):
    lab = solving(window)
    window.tap("p", *["right"] * 18)
    at_18 = window.app.canvas.surface.subsurface(lab.view.camera.area).copy()
    window.tap("right", "right", "left", "left")
    again = window.app.canvas.surface.subsurface(lab.view.camera.area).copy()
    assert lab.tape.position == 18
    assert again.get_buffer().raw == at_18.get_buffer().raw


def test_playing_backwards_stops_at_the_first_step(window):
    lab = solving(window)
    window.tap(*["right"] * 9, "b")
    window.frames(3)
    assert lab.tape.position == 5
    window.wait(1)
    assert (lab.tape.position, lab.transport.moving) == (0, False)


def test_the_timeline_and_a_click_on_a_tile_travel_in_time(window):
    lab = solving(window)
    finish(window)
    window.drag(lab.timeline.area.midleft, lab.timeline.area.center)
    assert abs(lab.tape.position - lab.tape.end / 2) <= 1
    tile = lab.tape.run.path[7]
    window.click(lab.view.centre_of(tile))
    assert lab.tape.current == tile
    window.tap("left")
    assert not lab.tape.layer[tile]


def test_enter_takes_over_where_the_search_stands_and_the_result_shows_the_help(window):
    lab = solving(window)
    window.tap(*["right"] * 12, "return")
    assert window.scene.walk.tile == lab.tape.current != lab.maze.start
    window.tap("space")
    finish(window)
    window.tap("return")
    window.until(lambda: "Level complete" in window.title and window.scene.stars)
    assert (window.scene.stars, window.scene.walk.solver_used) == (1, True)


def test_no_path_is_a_clear_verdict(window):
    lab = solving(window, ("######", "#I #D#", "######"))
    finish(window)
    assert lab.caption()[0].startswith("There is no path")


def test_n_leaves_nothing_of_the_old_search(window):
    old = solving(window)
    window.tap("space")
    window.wait(1)
    window.tap("n")
    new = window.scene
    fresh = SearchTape(new.maze, new.solver)
    fresh.forward(new.tape.position)
    assert new.maze.name != old.maze.name
    assert new.tape.position <= 1
    assert new.tape.layer == fresh.layer
    window.tap("escape")
    assert window.title == f"Labirinto - Play - {new.maze.name}"


@pytest.mark.parametrize("overlay", range(4))
def test_every_solver_runs_to_a_verdict_with_the_panel_and_each_overlay(window, overlay):
    lab = solving(window, "kruskal-11x9-1-loops50-mud20")
    window.tap("p", *["o"] * overlay)
    for name in SOLVERS:
        assert lab.solver.name == name
        window.tap("right", "right", "right")
        finish(window)
        assert lab.tape.run.outcome in ("found", "gave-up")
        assert not window.app.canvas.cut_short
        window.tap("tab")


def test_the_distance_overlay_numbers_the_floor(window):
    lab = solving(window, ROOM)
    window.tap("o", "o")
    window.until(lambda: lab.search.settled)
    assert lab.search.heat.numbers[lab.maze.goal] == 6


def test_the_visit_order_overlay_rewinds(window):
    lab = solving(window, ROOM)
    window.tap("o", "right", "right", "left")
    heat, maze = lab.search.heat, lab.maze
    assert [maze.position(t) for t, shade in enumerate(heat.shades) if shade] == [(2, 1)]


def test_drawing_a_wall_searches_again_and_leaves_the_game_alone(window):
    lab = solving(window, ROOM)
    centre, maze = lab.view.centre_of, lab.maze
    window.tap("e")
    window.drag(centre(maze.tile(1, 3)), centre(maze.tile(3, 3)))
    window.until(lambda: lab.tape.at_end)
    assert lab.tape.run.outcome == "no-path"
    window.drag(centre(maze.goal), centre(maze.tile(3, 2)))
    window.until(lambda: lab.tape.at_end)
    assert maze.position(lab.tape.run.path[-1]) == (3, 2)
    window.tap("e", "escape")
    assert window.scene.maze.tiles[maze.tile(2, 3)] != WALL


def test_a_quick_diagonal_drag_digs_a_tunnel_that_can_be_walked(window):
    lab = solving(window, ("#######", "I######", "#######", "#######", "######D", "#######"))
    centre, maze = lab.view.centre_of, lab.maze
    window.tap("e")
    window.drag(centre(maze.tile(1, 1)), centre(maze.tile(4, 5)))
    window.until(lambda: lab.tape.at_end)
    assert lab.tape.run.outcome == "found"


def test_walls_can_be_edited_with_the_keys(window):
    lab = solving(window, ROOM)
    window.tap("e", "right", "space", "e", "return")
    assert window.scene.maze.tiles[lab.maze.tile(1, 2)] == WALL


def test_another_order_of_directions_changes_the_first_step(window):
    lab = solving(window, ROOM)
    window.tap("t", "left", "escape", "right")
    assert lab.order == "RDLU"
    assert lab.maze.position(lab.tape.current) == (1, 2)


def test_a_race_of_four_ends_with_every_path(window):
    solving(window)
    window.tap("c", "return")
    assert window.title == f"Labirinto - Race - {CODE}"
    window.frames(9)
    assert [lane.tape.position for lane in window.scene.lanes] == [10] * 4
    finish(window)
    assert len({len(lane.tape.run.path) for lane in window.scene.lanes}) == 1


def test_a_carving_can_be_rewound_and_then_played(window):
    solving(window)
    window.tap("g", "home", *["right"] * 5, "left")
    assert window.scene.tape.position == 4
    window.tap("return")
    assert window.title == f"Labirinto - Play - {CODE}"


def test_a_paused_search_does_no_work(window):
    solving(window)
    window.frames(2)
    assert not window.app.frame(1 / 60)


def test_a_gamepad_reaches_the_panel_through_the_command_list(window):
    window.open(AutoSolve(window.app, level_in_hand(CODE)))
    window.pad("back")
    labels = [item.label for item in window.scene.items()]
    window.pad(*["down"] * labels.index("Code and stack"), "a")
    assert window.app.settings.panel


def drawn_text(window, monkeypatch):
    drawn, text = [], window.app.canvas.text
    monkeypatch.setattr(
        window.app.canvas,
        "text",
        lambda words, *a, **k: drawn.append(words) or text(words, *a, **k),
    )
    window.app.canvas.forget()
    window.app.frame(0)
    return drawn


def own_solver(tmp_path, body):
    (tmp_path / "mine.py").write_text(f"def solve(maze):\n    {body}\n    yield\n")
    return find_solver(str(tmp_path / "mine.py"))


@pytest.mark.parametrize("racing", [False, True])
def test_a_solver_that_never_answers_is_named(window, monkeypatch, tmp_path, racing):
    solver, maze = own_solver(tmp_path, "while True: pass"), level_in_hand(CODE)
    if racing:
        window.open(Race(window.app, maze, [SOLVERS["bfs"], solver]))
    else:
        window.open(AutoSolve(window.app, maze, solver))
    assert "Still waiting" not in " ".join(drawn_text(window, monkeypatch))
    for _step in range(25):
        window.app.frame(0.1)
    assert "Still waiting for mine.py" in " ".join(drawn_text(window, monkeypatch))


def test_a_solvers_error_keeps_its_line_of_code_apart(window, monkeypatch, tmp_path):
    window.open(AutoSolve(window.app, level_in_hand(CODE), own_solver(tmp_path, "1/0")))
    window.until(lambda: window.scene.tape.error)
    drawn = drawn_text(window, monkeypatch)
    assert "1/0" in [line.strip() for line in drawn]
    assert {"path", "dead end", "explored"} <= set(drawn)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_legend_names_every_mark(window, monkeypatch, name):
    names = {PATH: "path", DEAD_END: "dead end", QUEUED: "frontier", SEEN: "explored"}
    tape = window.open(
        AutoSolve(window.app, level_in_hand("prim-11x11-1-loops50"), SOLVERS[name])
    ).tape
    tape.forward(60)
    used = {names[mark & STATE] for mark in tape.layer if mark}
    assert used <= set(drawn_text(window, monkeypatch))


def test_zooming_by_key_keeps_the_current_tile_and_reveals_the_tree(window, monkeypatch):
    scene = solving(window, "kruskal-151x101-1")
    window.tap("right", "o", "o", "o")
    assert "Zoom in" in " ".join(drawn_text(window, monkeypatch))
    window.tap(*"+" * 6)
    assert scene.view.camera.area.collidepoint(scene.view.centre_of(scene.tape.current))
    assert "Zoom in" not in " ".join(drawn_text(window, monkeypatch))


@pytest.mark.parametrize("language", ["en", "pt"])
def test_long_names_fit_in_the_narrowest_lanes(window, language):
    use_language(language)
    tall = MazeInHand(board("I#D", *[" # "] * 12))
    solvers = sorted(SOLVERS.values(), key=lambda solver: len(_(solver.title)))[-4:]
    window.open(Race(window.app, tall, solvers))
    finish(window)
    assert window.app.canvas.cut_short == []
