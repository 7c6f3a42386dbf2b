"""The student walks to the goal, perhaps in few moves, perhaps in the dark."""

import pygame

from game import theme
from game.engine.events import DIRECTIONS, STEP_OF, Event, Press
from game.i18n import _, number
from game.play.walk import Walk
from game.scenes.learn.activity import Activity, tape_for
from game.scenes.learn.pages import WalkPage
from game.scenes.shell import Shell
from game.ui.actors import draw_goal, draw_hero, draw_start
from game.ui.bars import Command
from game.ui.glide import Glide


class Walking(Activity):
    has_legend = False

    def __init__(self, app: Shell, page: WalkPage) -> None:
        task = _("Walk with the arrows, or click a tile in a straight line from you.")
        super().__init__(app, tape_for(page), task, _(page.praise))
        self.page, self.facing = page, "right"
        self._set_off()

    def _set_off(self) -> None:
        self.walk = Walk(self.maze)
        self.glide = Glide(self.walk)

    @property
    def focus(self) -> int:
        return self.walk.tile

    def commands(self) -> list[Command]:
        return [Command("left up down right", _("Walk"))]

    def figures(self) -> list[tuple[str, str]]:
        return [(_("Moves"), number(self.walk.moves))]

    def animating(self) -> bool:
        return self.glide.behind > 0

    def handle(self, event: Event) -> None:
        if isinstance(event, Press) and event.action in DIRECTIONS:
            self._go(event.action, 1)
        elif (tile := self.clicked(event)) and tile != self.walk.tile:
            (row, column), (here, there) = map(self.maze.position, (tile, self.walk.tile))
            if abs(row - here) > abs(column - there):
                self._go("down" if row > here else "up", abs(row - here))
            else:
                self._go("right" if column > there else "left", abs(column - there))

    def _go(self, direction: str, count: int) -> None:
        if self.done:
            return
        self.facing, before = direction, self.walk.moves
        for _move in range(count):
            self.walk.step(self.board.offset_of(direction))
        self.app.audio.play("step" if self.walk.moves > before else "bump")
        if self.walk.won and self.walk.moves <= (self.page.most_moves or self.walk.moves):
            self.succeed()
        elif self.walk.won:
            reason = _("That took {moves} moves, and it can be done in {fewest}. Try again!")
            self.object_to(reason.format(moves=self.walk.moves, fewest=self.page.most_moves))
            self._set_off()

    def update(self, seconds: float) -> None:
        self.glide.update(seconds, starting_off=False)

    def draw_board(self, area: pygame.Rect) -> None:
        canvas, board = self.canvas, self.board
        board.draw(canvas, area, self.glide.marks, (id(self.walk), self.glide.progress))
        canvas.surface.set_clip(area)
        if self.page.in_the_dark and not self.done:
            self._draw_darkness()
        self.glide.draw_loose_end(canvas, board)
        draw_start(canvas, board.centre_of(self.maze.start), board.tile_size * 0.8)
        draw_goal(canvas, board.centre_of(self.maze.goal), board.tile_size * 0.8)
        at = board.camera.to_screen(*self.glide.place())
        draw_hero(canvas, at, board.tile_size * 0.8, STEP_OF[self.facing])
        canvas.surface.set_clip(None)

    def _draw_darkness(self) -> None:
        maze, board = self.maze, self.board
        known = {tile + offset for tile in self.walk.route for offset in (0, *maze.offsets)}
        square = pygame.Rect(0, 0, board.tile_size, board.tile_size)
        for row in range(maze.height):
            for tile in range(maze.tile(row, 0), maze.tile(row, maze.width)):
                if tile not in known:
                    x, y = board.centre_of(tile)
                    square.topleft = (round(x - square.width / 2), round(y - square.width / 2))
                    self.canvas.fill(theme.PANEL, square)
                    self.canvas.text("?", (x, y), 15, theme.LINE, "center", "bold")
