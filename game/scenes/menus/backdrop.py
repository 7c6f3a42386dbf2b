"""The game playing itself behind the menu: an arcade chase, then a maze carved and solved."""

from collections.abc import Callable, Iterator
from itertools import cycle

import pygame

from game.generators.level import make_level
from game.playback.carving_tape import CarvingTape
from game.playback.search_tape import SearchTape
from game.scenes import routes
from game.scenes.shell import Shell
from game.solvers.table import SOLVERS
from game.ui.actors import draw_cursor
from game.ui.maze_view import MazeView
from game.ui.search_view import SearchView

_SHOWS = (("backtracker", "backtracking"), ("prim", "bfs"), ("kruskal", "astar"))
_SIZE = (21, 25)
_FRAMES_TO_ADMIRE = 110


class Backdrop:
    def __init__(self, app: Shell) -> None:
        self.app = app
        self._draw: Callable[[pygame.Rect], None] = lambda area: None
        self.has_picture = False
        self._frames = self._shows()
        self.update()

    def update(self) -> None:
        next(self._frames)

    def draw(self, area: pygame.Rect) -> None:
        self._draw(area)

    def _shows(self) -> Iterator[None]:
        for generator, solver in cycle(_SHOWS):
            if not self.app.settings.light_theme:
                yield from self._arcade()
            yield from self._carve_and_solve(generator, solver)

    def _arcade(self) -> Iterator[None]:
        """Its neon needs the dark."""
        demo = routes.arcade_demo(self.app)

        def draw_if_dark(area: pygame.Rect) -> None:
            if not self.app.canvas.look.light:
                demo.draw(area)

        self._draw = draw_if_dark
        while not self.app.settings.light_theme and demo.update():
            self.has_picture = demo.board is not None
            yield

    def _carve_and_solve(self, generator: str, solver: str) -> Iterator[None]:
        carving, canvas = CarvingTape(make_level(generator, _SIZE)), self.app.canvas
        view = MazeView(carving.maze)

        def draw_carving(area: pygame.Rect) -> None:
            view.draw(canvas, area)
            if carving.current:
                draw_cursor(canvas, view.centre_of(carving.current), view.tile_size)

        self._draw = draw_carving
        while not carving.at_end:
            carving.forward(2)
            if not self.app.settings.reduced_motion:
                yield
        search = SearchView(SearchTape(carving.result, SOLVERS[solver]), view)
        self._draw = lambda area: search.draw(canvas, area, self.app.pulse)
        while not search.tape.at_end:
            search.tape.forward(1)
            yield
        for _ in range(_FRAMES_TO_ADMIRE):
            yield
