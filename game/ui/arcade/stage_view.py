"""An arcade game on screen. It reads the game and never changes it."""

import math
from collections.abc import Callable

import pygame

from game import theme
from game.arcade import shifting
from game.arcade.events import Event
from game.arcade.game import Game
from game.arcade.hunter import Hunter, Mode
from game.arcade.units import SECOND
from game.maze.grid import WALL
from game.maze.items import GEM
from game.storage.settings import Settings
from game.theme import mix
from game.ui.actors import draw_cursor, draw_goal
from game.ui.arcade.cast import Cast
from game.ui.arcade.darkness import darken
from game.ui.arcade.effects import Effects
from game.ui.arcade.fixtures import draw_portal, draw_shifter, draw_shut_exit
from game.ui.arcade.palettes import BLACK, COLOURS, PLAYER_COLOURS, RIVAL, WORLD_PALETTES
from game.ui.arcade.sprites import draw_item
from game.ui.arcade.thoughts import RIVAL_STYLE, STYLES, Thoughts
from game.ui.arcade.view import ArcadeView
from game.ui.canvas import Canvas

_MOST_MARKS = 2400  # on the floor at once, shared among the hunters
_MOST_GEMS_MAPPED = 60
_SMALLEST_TILE, _CLOSE_UP_TILE = 13, 22  # units; below the first, the camera follows at the second


class StageView:
    def __init__(self, game: Game, settings: Settings) -> None:
        self.game, self.settings = game, settings
        self.view = view = ArcadeView(game.maze, WORLD_PALETTES[game.stage.world])
        self.cast, self.effects = Cast(game, view), Effects(game, view)
        self.zoomed_by_hand = False
        self.slowed = 0.0  # from 0 to 1: how far the scene has slowed time
        self.dusk = 0.0  # the lights go down as play begins, after a last look at the maze
        most = _MOST_MARKS // max(1, len(game.hunters))
        self.thoughts = [
            Thoughts(hunter, STYLES.get(hunter.kind, STYLES["bfs"]), COLOURS[hunter.kind], most)
            for hunter in game.hunters
        ]
        if game.rival:
            self.thoughts.append(Thoughts(game.rival, RIVAL_STYLE, RIVAL, most))
        self._owed = 0.0  # the part of a tick that has passed since the last one
        self._time = 0.0
        self._reach = float(game.light)
        view.camera.follow(*game.heroes[0].position)

    def play(self, seconds: float, step: Callable[[], list[Event]]) -> list[Event]:
        """Call `step` once for each tick that falls due in `seconds`, and show what happens."""
        self.effects.calm = self.settings.reduced_motion
        self._owed += seconds * SECOND
        events = []
        while self._owed >= 1 and not self.game.over:
            self._owed -= 1
            self.cast.remember()
            for event in step():
                self.effects.react(event)
                events.append(event)
        self.cast.between = min(self._owed, 1)
        return events

    def update(self, seconds: float) -> None:
        """Move the ornaments, which go by real time."""
        game = self.game
        self._time += 0 if self.settings.reduced_motion else seconds
        self.cast.since_over += seconds if game.over else 0
        self.effects.update(seconds)
        falling = game.tick > 0 and not game.over
        self.dusk = min(1, max(0, self.dusk + seconds * (2.5 if falling else -1)))
        self._reach += (game.light - self._reach) * min(1, 6 * seconds)
        self.view.camera.follow(*self.cast.place(game.heroes[0]), seconds)

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        view, game, calm = self.view, self.game, self.settings.reduced_motion
        view.camera.area = inner = area.inflate(-canvas.px(6), -canvas.px(6))
        if not self.zoomed_by_hand:
            cramped = view.camera.fitting < canvas.px(_SMALLEST_TILE)
            view.camera.chosen = canvas.px(_CLOSE_UP_TILE) if cramped else None
        outer_clip = canvas.surface.get_clip()
        canvas.surface.set_clip(area)
        canvas.surface.fill(BLACK if canvas.high_contrast else view.palette.floor, area)
        view.draw_walls(canvas, inner.move(self.effects.shake(self._time)), id(game.board))
        self._draw_thoughts(canvas)
        self._draw_level(canvas)
        self.cast.draw_rivals(canvas)
        hunters = [] if game.won else game.hunters
        for hunter in hunters:
            if self._light_on(hunter) > -1:
                self.cast.draw_hunter(canvas, hunter, calm)
        if game.light and self.dusk:
            self._draw_night(canvas, area)
            for hunter in hunters:
                if hunter.heard and self._light_on(hunter) < 1:
                    self.cast.draw_eyes(canvas, hunter)
        if game.exit_open:
            draw_goal(canvas, view.centre_of(game.maze.goal), view.tile_size * 1.1, self._time)
        self.cast.draw_heroes(canvas, calm)
        self.effects.draw(canvas, area)
        if not game.light:
            self._draw_minimap(canvas)
        canvas.surface.set_clip(outer_clip)

    def _light_on(self, hunter: Hunter) -> float:
        """How many tiles inside the edge of the light it is."""
        if not self.game.light or self.dusk < 1:
            return math.inf
        return self._reach - min(math.dist(hunter.position, h.position) for h in self.game.heroes)

    def _draw_thoughts(self, canvas: Canvas) -> None:
        game, view = self.game, self.view
        if game.won and not game.rival:
            return
        for thoughts in self.thoughts:
            thoughts.draw(canvas, view, game.tick)
        for hunter, thoughts in zip(game.hunters, self.thoughts, strict=False):
            if not hunter.is_prey:
                thoughts.draw_plan(canvas, view, self.cast.on_screen(hunter), hunter.rushing)
            if hunter.target and hunter.mode is Mode.CHASE:
                colour = mix(BLACK, thoughts.colour, 0.7)
                draw_cursor(canvas, view.centre_of(hunter.target), view.tile_size * 0.7, colour)

    def _draw_level(self, canvas: Canvas) -> None:
        game, view, size = self.game, self.view, self.view.tile_size
        # A wall that is late, as someone stands in it, stays at full warning.
        until_shift = -game.tick % shifting.PERIOD
        warning = 1 - until_shift / shifting.WARNING if until_shift <= shifting.WARNING else 1
        for tile in game.shifters:
            shut, glow = game.maze.tiles[tile] == WALL, warning * (tile in game.shifting)
            draw_shifter(canvas, view.centre_of(tile), size, shut, glow)
        for pair, twins in enumerate(game.layout.portals):
            for tile in twins:
                draw_portal(canvas, view.centre_of(tile), size, pair, self._time)
        if not game.exit_open:
            draw_shut_exit(canvas, view.centre_of(game.maze.goal), size)
        shown, stride = view.camera.visible(), game.maze.stride
        for tile, name in game.maze.items.items():
            if shown.collidepoint(tile % stride - 1, tile // stride - 1):
                draw_item(canvas, name, view.centre_of(tile), size, self._time + tile)

    def _draw_night(self, canvas: Canvas, area: pygame.Rect) -> None:
        game, view = self.game, self.view
        lanterns = [self.cast.on_screen(hero) for hero in game.heroes]
        # In half tiles, so that the few sizes of light stay in the cache.
        darken(canvas, area, lanterns, round(self._reach * 2) / 2 * view.tile_size, self.dusk)
        for tile, name in game.maze.items.items():
            glint = round(2 + math.sin(self._time * 2.5 + tile)) / 4
            light = mix(BLACK, COLOURS[name], glint + 0.25)
            canvas.glow(view.centre_of(tile), view.tile_size * (0.7 if name == GEM else 1), light)

    def _draw_minimap(self, canvas: Canvas) -> None:
        game = self.game
        if not self.view.camera.shows_all:
            gems = [tile for tile, name in game.maze.items.items() if name == GEM]
            dots = [(tile, COLOURS[GEM]) for tile in gems if len(gems) <= _MOST_GEMS_MAPPED]
            dots += [(hunter.tile, COLOURS[hunter.kind]) for hunter in game.hunters]
            dots += [(hero.tile, PLAYER_COLOURS[hero.player]) for hero in game.heroes]
            self.view.draw_minimap(canvas, [(game.maze.goal, theme.GOAL), *dots])
