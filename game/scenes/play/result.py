"""Level complete: your route beside the shortest."""

import pygame

from game import theme
from game.engine.events import Event, Press
from game.engine.scene import Pop, Replace, Transition
from game.i18n import _, ngettext, number
from game.play.maze_in_hand import MazeInHand
from game.play.score import Score
from game.play.walk import Walk
from game.playback.marks import mark_path
from game.scenes import routes
from game.scenes.buttons import draw_button
from game.scenes.shell import Screen, Shell
from game.ui.actors import draw_goal, draw_start
from game.ui.bars import BOTTOM_HEIGHT, Command, clock_text
from game.ui.maze_view import MazeView
from game.ui.particles import Particles

_STAR_INTERVAL = 0.35  # seconds


class LevelComplete(Screen):
    def __init__(self, app: Shell, in_hand: MazeInHand, walk: Walk, thread: bytearray) -> None:
        super().__init__(app)
        self.in_hand, self.walk, self.thread = in_hand, walk, thread
        maze = in_hand.maze
        self.score = Score(walk)
        self.shortest_marks = bytearray(len(maze.tiles))
        self.views = (MazeView(maze), MazeView(maze))
        self.particles = Particles()
        self.stars_shown = 0
        self._until_star = 0.0
        app.audio.play("win")

    @property
    def stars(self) -> int:
        return self.score.stars

    def title(self) -> str:
        return _("Level complete")

    def subject(self) -> str:
        return self.in_hand.maze.name

    def level_code(self) -> str:
        return self.in_hand.code

    def commands(self) -> list[Command]:
        return [
            Command("select" if self.app.input.using_gamepad else "confirm", _("Next level")),
            Command("restart", _("Try again")),
            Command("new", _("New level")),
            Command("back", _("Leave")),
        ]

    def animating(self) -> bool:
        counting = self.score.par is None or self.stars_shown < self.stars
        return counting or bool(self.particles) or not all(view.settled for view in self.views)

    def handle(self, event: Event) -> Transition:
        for view in self.views:
            view.handle_among_others(event)
        match event.action if isinstance(event, Press) else None:
            case "confirm" | "select":
                harder = self.in_hand.harder(self.app.settings)
                return routes.play_level(self.app, harder, 2, self.in_hand.number + 1)
            case "restart":
                return Pop(event)
            case "new":
                return routes.play_level(
                    self.app, self.in_hand.another(self.app.settings), 2, self.in_hand.number
                )
            case "back":
                return Replace((), depth=2)
        return None

    def update(self, seconds: float) -> Transition:
        if self.score.par is None and self.score.work():
            mark_path(self.in_hand.maze, self.shortest_marks, self.score.shortest)
        self._until_star -= seconds
        if self.stars_shown < self.stars and self._until_star <= 0:
            self.app.audio.play("star")
            if not self.app.settings.reduced_motion:
                colours = (theme.GOLD, theme.GOAL, theme.ACCENT, theme.WHITE)
                self.particles.burst(
                    self._star_place(self.stars_shown), colours, 70, self.canvas.px(700)
                )
            self.stars_shown, self._until_star = self.stars_shown + 1, _STAR_INTERVAL
        self.particles.update(seconds)
        return None

    def draw(self) -> None:
        canvas, px, x = self.canvas, self.canvas.px, self.canvas.rect.centerx
        canvas.heading(self.title(), (x, px(40)), 34, theme.GOOD, width=px(760))
        for star in range(3):
            earned = star < self.stars_shown
            if earned:
                canvas.glow(self._star_place(star), px(120), theme.mix((0, 0, 0), theme.GOLD, 0.5))
            canvas.icon(
                "star", self._star_place(star), px(54), theme.GOLD if earned else theme.RAISED
            )
        canvas.text(self._summary(), (x, px(150)), 17, theme.TEXT, "center", width=px(760))
        width, bottom = canvas.rect.width // 2 - px(24), canvas.rect.height - px(BOTTOM_HEIGHT)
        left = pygame.Rect(px(16), px(176), width, bottom - px(176 + 58))
        self._draw_route(self.views[0], left, self.thread, _("Your route"), self.walk.moves)
        right = left.move(width + px(16), 0)
        self._draw_route(
            self.views[1], right, self.shortest_marks, _("The shortest"), self.score.par
        )
        button = pygame.Rect(x - px(130), bottom - px(48), px(260), px(38))
        draw_button(self.app, button, "confirm", _("Next level"), chosen=True)
        self.particles.draw(canvas)

    def _star_place(self, star: int) -> tuple[int, int]:
        return self.canvas.rect.centerx + self.canvas.px(66) * (star - 1), self.canvas.px(100)

    def _summary(self) -> str:
        walk = self.walk
        if walk.solver_used:
            helped = _("with help from the computer")
        elif walk.hints:
            helped = ngettext("with {count} hint", "with {count} hints", walk.hints)
        else:
            helped = _("with no help")
        summary = _("Done in {time}, {help}")
        return summary.format(time=clock_text(walk.seconds), help=helped.format(count=walk.hints))

    def _draw_route(
        self, view: MazeView, area: pygame.Rect, marks: bytearray, label: str, moves: int | None
    ) -> None:
        canvas, maze = self.canvas, self.in_hand.maze
        canvas.panel(area, None)
        count = ngettext("{moves} move", "{moves} moves", moves or 0).format(
            moves=number(moves or 0)
        )
        y = area.top + canvas.px(20)
        canvas.text(label, (area.left + canvas.px(14), y), 16, theme.ACCENT, face="bold")
        canvas.text(
            "…" if moves is None else count, (area.right - canvas.px(14), y), 16, anchor="midright"
        )
        inner = area.inflate(-canvas.px(10), -canvas.px(44)).move(0, canvas.px(16))
        view.draw(canvas, inner, marks, self.stars)
        canvas.surface.set_clip(inner)
        draw_start(canvas, view.centre_of(maze.start), view.tile_size)
        draw_goal(canvas, view.centre_of(maze.goal), view.tile_size)
        canvas.surface.set_clip(None)
