"""Play: walk to the exit."""

from itertools import pairwise

from game import theme
from game.engine.events import DIRECTIONS, STEP_OF, Event, FocusLost, Pointer, Press, Release
from game.engine.scene import Push, Replace, Transition
from game.generators.level import Level
from game.i18n import _, number
from game.play.route_finder import RouteFinder
from game.play.steering import Steering
from game.play.walk import Walk
from game.scenes.loading import with_level
from game.scenes.maze_in_hand import MazeInHand
from game.scenes.shell import Screen, Shell
from game.ui.actors import draw_goal, draw_hero, draw_start
from game.ui.bars import Command, clock_text, draw_top_bar, middle_area
from game.ui.glide import Glide
from game.ui.maze_view import MazeView

HINT_TILES, HINT_SECONDS = 8, 3.0
_SMALLEST_TILE, _CLOSE_UP_TILE = 12, 24  # units; below the first, the camera follows at the second


class Play(Screen):
    def __init__(self, app: Shell, puzzle: MazeInHand) -> None:
        super().__init__(app)
        self.puzzle, self.maze = puzzle, puzzle.maze
        self.view = MazeView(self.maze)
        maze = self.maze
        self._offsets = dict(
            zip(DIRECTIONS, (maze.up, maze.down, maze.left, maze.right), strict=True)
        )
        self._zoomed_by_hand = False
        self.restart()

    def restart(self) -> None:
        self.walk = Walk(self.maze)
        self.steering, self.glide = Steering(self.walk), Glide(self.walk)
        self.hint: list[int] = []
        self._hint_until = 0.0
        self._hint_errand: RouteFinder | None = None
        self._carry_errand: RouteFinder | None = None
        self._mouse_way = 0
        self.view.camera.follow(*self.glide.place())

    def carry_to(self, tile: int) -> None:
        """Take over from the solver, at the tile that it had reached."""
        self._carry_errand, self._hint_errand = RouteFinder(self.maze, self.walk.tile, tile), None
        self._run_errands()

    def title(self) -> str:
        return _("Play")

    def subject(self) -> str:
        return self.maze.name

    def level_code(self) -> str:
        return self.puzzle.code

    def help_text(self) -> str:
        return _(
            "Reach the pulsing exit in as few moves as you can. Tap to move one tile, hold to keep "
            "going, and add Shift to run to the next junction. With the mouse, hold the button "
            "on the side where you want to go."
        )

    def commands(self) -> list[Command]:
        return [
            Command("left up down right", _("Walk")),
            Command("select", _("Solve")),
            Command("new", _("New level")),
            Command("back", _("Pause")),
            Command("next" if self.app.input.using_gamepad else "hint", _("Hint")),
            Command("restart", _("Restart")),
            Command("ctrl+s", _("Save"), on_bar=False),
        ]

    def animating(self) -> bool:
        return self.app.focused or self.glide.behind > 0 or not self.view.settled

    def enter(self) -> None:
        self.app.audio.music(None)

    def leave(self) -> None:
        self.steering.stop()
        self._mouse_way = 0

    def handle(self, event: Event) -> Transition:
        if self.view.handle(event, drag_buttons=()):
            self._zoomed_by_hand = True
        elif isinstance(event, FocusLost):
            self.leave()
            return self._pause() if self.walk.moves and not self.walk.won else None
        elif isinstance(event, Release) and event.action in DIRECTIONS:
            self.steering.release(self._offsets[event.action])
        elif isinstance(event, Pointer):
            self._steer_by_mouse(event)
        elif isinstance(event, Press) and not event.repeat:
            return self._press(event)
        return None

    def _press(self, press: Press) -> Transition:
        match press.action:
            case action if action in DIRECTIONS:
                self._steer(self._offsets[action], press.shift)
            case "select" if not self.walk.won:
                from game.scenes.lab.auto_solve import AutoSolve

                self.walk.solver_used = True
                return Push(AutoSolve(self.app, self.puzzle, start=self.walk.tile))
            case "new":
                return play_level(
                    self.app, self.puzzle.another(self.app.settings), 1, self.puzzle.number
                )
            case "restart":
                seen_solved = self.walk.solver_used and not self.walk.won
                self.restart()
                self.walk.solver_used = seen_solved
            case "hint" | "next":
                self._hint_errand = RouteFinder(self.maze, self.walk.tile, self.maze.goal)
            case "ctrl+s":
                from game.scenes.files.save import save_maze

                return save_maze(self.app, self.maze, source=self.puzzle.path)
            case "back":
                return self._pause()
        return None

    def _pause(self) -> Transition:
        from game.scenes.play.pause import Pause

        return Push(Pause(self.app, self.puzzle))

    def _steer(self, offset: int, run: bool = False) -> None:
        self._carry_errand = None
        self.app.audio.play("step" if self.steering.press(offset, run) else "bump")

    def _steer_by_mouse(self, pointer: Pointer) -> None:
        """Holding the button is holding the arrow that points from the hero to the pointer."""
        way = 0
        if pointer.button == 1 and (
            pointer.kind == "down" or (self._mouse_way and pointer.kind == "move")
        ):
            x, y = self.view.centre_of(self.walk.tile)
            right, down = pointer.position[0] - x, pointer.position[1] - y
            across = self.maze.right if right > 0 else self.maze.left
            along = self.maze.down if down > 0 else self.maze.up
            way = across if abs(right) > abs(down) else along
            if max(abs(right), abs(down)) < self.view.tile_size * 0.6:
                way = self._mouse_way
        if way != self._mouse_way:
            self.steering.release(self._mouse_way)
            self._mouse_way = way
            if way:
                self._steer(way)

    def update(self, seconds: float) -> Transition:
        walk, steering, moves = self.walk, self.steering, self.walk.moves
        if walk.moves and not walk.won:
            walk.seconds += seconds
        steering.update(seconds)
        if walk.moves > moves:
            self.app.audio.play("step")
        self._run_errands()
        self.glide.update(seconds, starting_off=bool(steering.held) and not steering.cruising)
        self.view.camera.follow(*self.glide.place(), seconds)
        if walk.won and not self.glide.behind:
            from game.scenes.play.result import LevelComplete

            return Push(LevelComplete(self.app, self.puzzle, walk, self.glide.marks))
        return None

    def _run_errands(self) -> None:
        if self._carry_errand and self._carry_errand.work():
            for tile in self._carry_errand.path[1:]:
                self.walk.step(tile - self.walk.tile)
            self._carry_errand = None
        if self._hint_errand and self._hint_errand.work():
            path, self._hint_errand = self._hint_errand.path, None
            self.hint, self._hint_until = path[: HINT_TILES + 1], self.app.time + HINT_SECONDS
            self.walk.hints += 1
            self.app.audio.play("hint" if path else "no-path")
            if not path:
                self.app.notify(_("There is no path from here to the exit."))

    def draw(self) -> None:
        canvas, view, walk = self.canvas, self.view, self.walk
        view.camera.area = area = middle_area(canvas).inflate(-canvas.px(8), -canvas.px(8))
        if not self._zoomed_by_hand:
            cramped = view.camera.fitting < canvas.px(_SMALLEST_TILE)
            view.camera.chosen = canvas.px(_CLOSE_UP_TILE) if cramped else None
        view.marks_changed(self.glide.touched)
        self.glide.touched.clear()
        view.draw(canvas, area, self.glide.marks, revision=walk)
        canvas.surface.set_clip(middle_area(canvas))
        self.glide.draw_loose_end(canvas, view)
        draw_start(canvas, view.centre_of(self.maze.start), view.tile_size * 0.8)
        draw_goal(canvas, view.centre_of(self.maze.goal), view.tile_size, self.app.pulse)
        names = {offset: name for name, offset in self._offsets.items()}
        if self.app.time < self._hint_until:
            for before, tile in pairwise(self.hint):
                size = max(view.tile_size * 0.6, canvas.px(6))
                canvas.icon(names[tile - before], view.centre_of(tile), size, theme.GOOD)
        facing = STEP_OF[names[self.steering.facing]]
        draw_hero(canvas, view.camera.to_screen(*self.glide.place()), view.tile_size, facing)
        view.draw_minimap(canvas, [(self.maze.goal, theme.GOAL), (walk.tile, theme.GOLD)])
        canvas.surface.set_clip(None)
        figures = [(_("Moves"), number(walk.moves)), (_("Time"), clock_text(walk.seconds))]
        title = _("Level {number}").format(number=self.puzzle.number)
        thinking = _("Looking for the way…") if self._hint_errand or self._carry_errand else ""
        draw_top_bar(
            canvas, title if self.puzzle.level else _("Play"), thinking or self.maze.name, figures
        )


def play_scene(app: Shell, puzzle: MazeInHand) -> Screen:
    """The scene in which to play any maze: the arcade if it holds gems or hunters."""
    if puzzle.maze.items:
        from game.scenes.arcade.entry import custom_game

        return custom_game(app, puzzle.maze)
    return Play(app, puzzle)


def play_level(app: Shell, level: Level, depth: int = 0, number: int = 1) -> Transition:
    """Make a level and play it, in place of the top `depth` scenes."""
    return with_level(
        app, level, lambda made: Replace((Play(app, made._replace(number=number)),), depth)
    )
