import pygame
import pytest

from game.i18n import use_language
from game.play.maze_in_hand import MazeInHand
from game.scenes.learn import lessons, pages
from game.scenes.learn.lesson import LessonScene
from game.scenes.learn.menu import LearnMenu
from game.scenes.learn.predict import Predict, practice_maze
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from game.storage.profile import Profile
from game.ui.feedback import wrapped
from tests.boards import board, fewest_moves
from tests.window import level_in_hand

CHANGES = {"no-path": (3, 4), "wall-follower": (3, 1)}
CORNER = ("#####", "#I  #", "# # #", "###D#", "#####")


class Hands:
    """Does a page as a student would, with one device and nothing else."""

    def __init__(self, window, device):
        self.window, self.device = window, device

    def press(self, action):
        if self.device == "pad":
            self.window.pad("a" if action in ("select", "confirm") else action)
        elif self.device == "keys":
            self.window.tap({"select": "space", "confirm": "return"}.get(action, action))
        else:
            buttons = self.window.app.canvas.buttons
            self.window.click(next(a.center for a, event in buttons if event.action == action))
        assert not self.window.app.canvas.cut_short

    def choose(self, tile):
        activity = self.window.scene.activity
        if self.device == "mouse":
            self.window.click(activity.board.centre_of(tile))
        elif hasattr(activity, "cursor") or activity.tape.spreads:
            while activity.focus != tile:
                (row, column), (at_row, at_column) = map(
                    activity.maze.position, (tile, activity.focus)
                )
                across = "right" if column > at_column else "left"
                self.press(across if row == at_row else "down" if row > at_row else "up")
            self.press("select")
        else:
            self.press(activity.board.direction_of(tile - activity.focus))

    def answer(self, index):
        menu = self.window.scene.activity.menu
        if self.device == "mouse":
            self.window.click(menu._rows[index].center)
            return
        while menu.index != index:
            self.press("down")
        self.press("select")

    def do_page(self):
        scene = self.window.scene
        page, activity, maze = scene.page, scene.activity, scene.activity.maze
        assert not activity.done
        match page:
            case pages.WalkPage():
                for tile in solve(maze, SOLVERS["bfs"]).path[1:]:
                    self.choose(tile)
            case pages.PointPage():
                self.choose(maze.tile(*page.at))
            case pages.ChangePage():
                self.choose(maze.tile(*CHANGES[scene.lesson.name]))
                self.window.until(lambda: activity.done)
            case pages.QuestionPage():
                for index in sorted(range(3), key=lambda index: not page.answers[index][1]):
                    assert not activity.done
                    self.answer(index)
            case _:
                for _ in range(60):
                    if not activity.done and isinstance(page, pages.StepPage):
                        self.press("right")
                    elif not activity.done:
                        self.choose(activity.prediction.answer)
        assert activity.feedback.tone == "right"
        self.press("confirm" if self.device != "pad" else "select")


@pytest.mark.parametrize(("device", "language"), [("keys", "en"), ("mouse", "pt"), ("pad", "pt")])
def test_every_lesson_can_be_finished_and_is_ticked_for_good(window, device, language):
    use_language(language)
    menu, hands = window.open(LearnMenu(window.app)), Hands(window, device)
    for number, lesson in enumerate(lessons.LESSONS):
        assert menu.finished() == [True] * number + [False] * (6 - number)
        hands.press("confirm")
        assert window.scene.lesson is lesson
        for _page in lesson.pages:
            hands.do_page()
        assert window.scene is menu
    assert all(Profile().progress.seen(lesson.key) for lesson in lessons.LESSONS)


def test_skipped_pages_earn_no_tick_and_enter_does_not_skip(window):
    menu = window.open(LearnMenu(window.app))
    window.tap("return", "return")
    assert window.scene.number == 0
    window.tap("tab", "tab", "b")
    assert window.scene.number == 1
    window.tap("tab", "tab", "tab")
    assert window.scene is menu and not any(menu.finished())
    assert "every page" in window.notices


def test_a_walk_that_is_too_long_starts_again(window):
    scene = window.open(LessonScene(window.app, lessons.NOT_SHORTEST))
    window.tap("tab", "down", "up", *["right"] * 5, "down", "down")
    assert "took 9 moves" in scene.activity.feedback.text
    assert (scene.activity.done, scene.activity.walk.moves) == (False, 0)


def test_a_wall_that_does_not_help_is_put_back_at_the_next_try(window):
    scene = window.open(LessonScene(window.app, lessons.NO_PATH))
    window.tap("tab", "tab", "tab")
    activity, hands = scene.activity, Hands(window, "mouse")
    for position, complaint in [((0, 3), "outer wall"), ((1, 2), "Choose a wall")]:
        hands.choose(activity.maze.tile(*position))
        assert complaint in activity.feedback.text
    for position in [(1, 4), (1, 5)]:  # together they would open a way
        hands.choose(activity.maze.tile(*position))
        window.until(lambda: not scene.animating())
        assert activity.feedback.text.startswith("There is no path") and not activity.done


def test_a_miss_ends_the_streak_and_waits_to_be_read_and_the_best_is_kept(window):
    scene = window.open(Predict(window.app, MazeInHand(board(*CORNER)), SOLVERS["backtracking"]))
    activity = scene.activity
    window.tap("down", "up", "down")
    assert activity.feedback.text.startswith("(2, 1) is crossed out")
    window.tap("left", "up")
    assert (activity.right, activity.asked, activity.streak, scene.best) == (2, 3, 0, 2)
    assert not scene.animating()
    window.tap("right", "right", "down", "down")
    assert activity.done and activity.feedback.heading == "You got 5 of 6."
    window.tap("n")
    assert (scene.activity.asked, scene.activity.streak) == (0, 3)
    assert Profile().progress.best("predict:backtracking") == 3


def test_the_order_of_directions_is_the_one_given(window):
    solver = SOLVERS["backtracking"]
    scene = window.open(Predict(window.app, MazeInHand(board(*CORNER)), solver, "RDLU"))
    window.tap("right")
    assert scene.activity.right == 1 and "right, down, left, up" in scene.help_text()


@pytest.mark.parametrize("row", range(13))
def test_every_solver_in_the_menu_can_be_played_to_the_end(window, row):
    use_language("pt")
    window.open(LearnMenu(window.app))
    window.tap("end", "return", *["down"] * row, "return")
    activity, hands = window.scene.activity, Hands(window, "keys")
    while not activity.done:
        hands.choose(activity.prediction.answer)
    assert activity.right == activity.asked == window.scene.best > 0


def test_a_solver_that_scans_the_whole_maze_gets_a_small_board_for_a_huge_one(window):
    solver = SOLVERS["dead-end-filling"]
    scene = window.open(Predict(window.app, level_in_hand("binary-tree-303x303-1"), solver))
    assert scene.activity.maze.width == 9 and "too large" in window.notices


def test_practice_boards_are_small_and_have_a_path():
    maze = practice_maze(SOLVERS["astar"]).maze
    assert (maze.width, maze.height) == (9, 9) and fewest_moves(maze)


def test_on_a_large_maze_the_tile_in_question_is_large_and_in_sight(window):
    scene = window.open(Predict(window.app, level_in_hand("prim-101x101-3"), SOLVERS["bfs"]))
    activity, hands = scene.activity, Hands(window, "keys")
    for _ in range(10):
        hands.choose(activity.prediction.answer)
        place = pygame.Vector2(activity.board.centre_of(activity.focus))
        assert activity.board.camera.area.collidepoint(place) and activity.board.tile_size > 20


def test_a_position_or_a_formula_is_never_split_between_lines(window):
    text = wrapped(window.app.canvas, "find (3, 5) with f = g + h", 1, 15)
    assert text.split("\n") == ["find", "(3, 5)", "with", "f = g + h"]
