"""What stands on the board without a will of its own: fixtures, items, decoys and trails."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import pygame

from game import theme
from game.arcade import shifting
from game.arcade.game import Game
from game.arcade.second import hacks
from game.arcade.second.bosses.boss import Boss
from game.arcade.second.game import DECOY_TICKS, SIREN_TICKS, SecondGame
from game.arcade.second.goals import Beacons
from game.maze.grid import WALL
from game.maze.items import GEM
from game.theme import mix
from game.ui.actors import draw_goal
from game.ui.arcade.cast import draw_ghost
from game.ui.arcade.darkness import GLINT, dim
from game.ui.arcade.fixtures import (
    draw_invitation,
    draw_portal,
    draw_shut_exit,
    draw_warning,
    turning_cog,
)
from game.ui.arcade.ground import paint_lying_gem, paint_puddle
from game.ui.arcade.palettes import BLACK, COG, COLOURS, INVITING
from game.ui.arcade.pictures import draw_dial, draw_ring, on_black, polar, sprite
from game.ui.arcade.sprites import draw_item
from game.ui.arcade.things import BEACON, DECOY, THINGS
from game.ui.arcade.thoughts import paint_mark
from game.ui.arcade.view import ArcadeView
from game.ui.canvas import Canvas
from game.ui.shapes import Pen, Point, painted, star_points


class Props:
    def __init__(self, game: Game, view: ArcadeView) -> None:
        self.game, self.view = game, view
        self._sorted_for: object = None
        self._items: dict[str, list[int]] = {}

    def _in_sight(self) -> dict[str, list[int]]:
        """The tiles of each kind of item."""
        game, view = self.game, self.view
        wanted = (len(game.maze.items), game.score, game.board, view.origin, view.size)
        if wanted != self._sorted_for:
            self._sorted_for, self._items = wanted, defaultdict(list)
            shown, stride = view.camera.visible().inflate(2, 2), game.maze.stride
            for tile, name in game.maze.items.items():
                swallowed = game.board.tiles[tile] == WALL and name == GEM
                if shown.collidepoint(tile % stride - 1, tile // stride - 1) and not swallowed:
                    self._items[name].append(tile)
        return self._items

    def draw_fixtures(self, canvas: Canvas, time: float) -> None:
        game, view = self.game, self.view
        for pair, twins in enumerate(game.layout.portals):
            for tile in twins:
                draw_portal(canvas, view.centre_of(tile), view.size, pair, time)
        if not game.exit_open:
            draw_shut_exit(canvas, view.centre_of(game.maze.goal), view.size)

    def draw_shifts(self, canvas: Canvas, time: float) -> None:
        game, view = self.game, self.view
        if not game.shifting:
            return
        # A wall that is late, as someone stands in it, stays at full warning.
        until = -game.tick % shifting.PERIOD
        warning = 1 - until / shifting.WARNING if game.shifters and until <= shifting.WARNING else 1
        if isinstance(game, SecondGame) and isinstance(game.goal, Boss):
            warning = 1 - game.goal.timer / game.goal.duration
        closing = [tile for tile in game.shifting if game.maze.tiles[tile] != WALL]
        draw_warning(canvas, view, closing, warning, COG)
        view.stamp(canvas, turning_cog(canvas, view.size, time), set(game.shifting) - set(closing))

    def draw_items(self, canvas: Canvas, time: float, lit: Callable[[Point], bool]) -> None:
        """All but the gems, which only twinkle here."""
        view = self.view
        for name, tiles in self._in_sight().items():
            for tile in () if name == GEM else tiles:
                if lit(at := view.centre_of(tile)):
                    draw_item(canvas, name, at, view.size, time and time + tile)
                else:
                    view.stamp(
                        canvas, _glint(canvas, view.size, name), [tile], pygame.BLEND_RGB_MAX
                    )
        beat, gems = time * 2.5, self._in_sight()[GEM]
        if size := round(math.sin(beat % 1 * math.pi) * 3):
            twinkle = sprite(canvas, "twinkle", view.size * size / 4, _paint_twinkle)
            view.stamp(canvas, twinkle, [tile for tile in gems if tile % 13 == int(beat) % 13])

    def lift_gems(self, canvas: Canvas) -> None:
        """Gems are part of the scenery, so those that a route has covered are drawn again."""
        gems = set(self._in_sight()[GEM])
        covered = {tile for hunter in self.game.hunters for tile in gems.intersection(hunter.plan)}
        self.view.stamp(canvas, sprite(canvas, GEM, self.view.size, paint_lying_gem), covered)

    def draw_hacks(self, canvas: Canvas) -> None:
        game, view = self.game, self.view
        if not (isinstance(game, SecondGame) and game.hacks):
            return
        if game.sticky:
            for layer in range(2):
                goo = sprite(
                    canvas, ("goo", layer), view.size * 1.35, partial(_paint_goo, layer=layer)
                )
                view.stamp(canvas, goo, set(game.sticky))
        for hero in game.heroes:
            if hacks.CHALK in game.hacks:
                chalk = sprite(canvas, "chalk", view.size * 0.5, _paint_chalk)
                view.stamp(canvas, chalk, set(hero.trail))
            if hacks.ECHO in game.hacks and not game.decoy and game.quarry(hero) != hero.tile:
                at = view.centre_of(game.quarry(hero))
                draw_ghost(canvas, at, view.size, hero.facing, COLOURS[hacks.ECHO])

    def draw_aims(self, canvas: Canvas, hero: Point, time: float) -> None:
        """The decoy, and wherever the player has to go."""
        game, view, size = self.game, self.view, self.view.size
        aims = [game.maze.goal] if game.exit_open and not game.rival else []
        if isinstance(game, SecondGame):
            if game.decoy:
                self._draw_decoy(canvas, game, time)
            if isinstance(game.goal, Beacons):
                for spot in game.goal.spots:
                    draw_invitation(canvas, view.centre_of(spot), size * 1.2, time)
                    draw_item(canvas, BEACON, view.centre_of(spot), size * 1.25)
                    aims.append(spot)
        if game.exit_open:
            draw_goal(canvas, view.centre_of(game.maze.goal), size * 1.2, time)
        for x, y in map(view.centre_of, () if game.over else aims):
            if math.dist((x, y), hero) > 4 * size:
                _draw_pointer(canvas, hero, math.atan2(y - hero[1], x - hero[0]), size)

    def _draw_decoy(self, canvas: Canvas, game: SecondGame, time: float) -> None:
        at, size, siren = self.view.centre_of(game.decoy), self.view.size, hacks.SIREN in game.hacks
        wave = size * (1.5 + int(time * 10) % 6 * (0.6 if siren else 0.25))
        colour = (*COLOURS[hacks.SIREN if siren else DECOY], 130)
        draw_ring(canvas, at, wave, colour, 0.06)
        left = game.decoy_ticks / (SIREN_TICKS if siren else DECOY_TICKS)
        draw_dial(canvas, at, size * 1.6, left, INVITING)
        draw_item(canvas, DECOY, at, size * 1.1, time * 3)


def _glint(canvas: Canvas, size: int, name: str) -> pygame.Surface:
    def make() -> pygame.Surface:
        pixels = round(size * 0.9)
        glint = on_black(painted(pixels, lambda pen: THINGS[name](pen, COLOURS[name])))
        dim(glint, glint.get_rect(), GLINT)
        return glint

    return canvas.cached(("glint", size, name), make)


def _draw_pointer(canvas: Canvas, hero: Point, angle: float, size: int) -> None:
    angle = round(angle / math.tau * 24) * math.tau / 24
    points = [
        polar(far, angle + turn) for far, turn in ((1, 0), (0.9, 2.3), (0.2, math.pi), (0.9, -2.3))
    ]
    at = polar(size * 1.05, angle, hero)
    canvas.sprite(("pointer", angle), at, size * 0.5, lambda pen: pen.polygon(INVITING, points))


def _paint_twinkle(pen: Pen) -> None:
    pen.polygon(theme.WHITE, star_points(4, 0.16))


def _paint_chalk(pen: Pen) -> None:
    paint_mark(pen, "cross", mix(COLOURS[hacks.CHALK], theme.WHITE, 0.6))


def _paint_goo(pen: Pen, layer: int) -> None:
    colour = COLOURS[hacks.STICKY_TRAIL]
    paint_puddle(pen, layer, 1, mix(BLACK, colour, 0.17), mix(BLACK, colour, 0.6))
