"""Sparks, shock waves, pop-ups and shake: what the events of a tick look like."""

import math
from dataclasses import dataclass

import pygame

from game import theme
from game.arcade.events import Event, Happened
from game.arcade.game import Game
from game.i18n import _, number
from game.maze.chance import Chance, fresh_seed
from game.maze.items import GEM
from game.theme import Colour, mix
from game.ui.arcade.palettes import BRASS, COLOURS
from game.ui.arcade.sprites import item_title
from game.ui.canvas import Canvas
from game.ui.maze_view import MazeView
from game.ui.particles import Particles

_RING_SECONDS = 0.55
_FIREWORKS = (theme.GOLD, theme.GOAL, theme.ACCENT, theme.WHITE)


@dataclass(slots=True)
class PopUp:
    tile: int
    text: str
    colour: Colour
    size: int
    seconds: float
    age: float = 0


@dataclass(slots=True)
class _Ring:
    tile: int
    colour: Colour
    reach: float  # tiles
    age: float = 0


class Effects:
    def __init__(self, game: Game, view: MazeView) -> None:
        self.game, self.view = game, view
        self.calm = False  # reduced motion: words only, and they stand still
        self.clear()

    def clear(self) -> None:
        self.particles = Particles()
        self.pop_ups: list[PopUp] = []
        self._rings: list[_Ring] = []
        self._shake = 0.0  # tiles
        self._rockets: list[float] = []  # seconds until each goes off

    def shake(self, time: float) -> tuple[int, int]:
        reach = self._shake * self.view.tile_size
        return round(math.sin(time * 71) * reach), round(math.cos(time * 53) * reach)

    def react(self, event: Event) -> None:
        tile, colour = event.tile, COLOURS.get(event.name, theme.WHITE)
        points = f"+{number(event.points)}"
        match event.kind:
            case Happened.GEM:
                heat = self.game.multiplier
                self._burst(tile, (COLOURS[GEM], theme.WHITE), 5 + heat, 5)
                self._say(tile, points, mix(COLOURS[GEM], theme.GOLD, heat / 6), 12 + heat, 0.6)
            case Happened.PICKUP:
                self._burst(tile, (colour, theme.WHITE), 18, 8, ring=4)
                self._say(tile, item_title(event.name), colour)
            case Happened.EXIT_OPENED:
                self._burst(tile, (theme.GOAL, theme.WHITE), 40, 12, ring=12)
                self._say(tile, _("The exit is open!"), theme.GOAL, 20, 2)
            case Happened.DOOR_OPENED:
                self._burst(tile, (BRASS,), 20, 7, shake=0.08)
            case Happened.DOOR_LOCKED:
                self._say(tile, _("Find a key"), BRASS)
            case Happened.NOTHING_TO_BREAK:
                self._say(tile, _("Face an inner wall"), theme.TEXT)
            case Happened.WALL_BROKEN:
                self._burst(tile, (self.view.palette.outline, theme.WHITE), 34, 10, shake=0.2)
            case Happened.WALL_CLOSED | Happened.WALL_OPENED:
                self._burst(tile, (self.view.palette.outline,), 3, 3, shake=0.06)
            case Happened.PORTAL_IN | Happened.PORTAL_OUT | Happened.RESPAWNED:
                self._burst(tile, (theme.ACCENT, theme.WHITE), 14, 6, ring=3)
            case Happened.HUNTER_RUSHES:
                self._say(tile, "!", colour, 28, 0.6)
            case Happened.HUNTER_CAUGHT:
                self._burst(tile, (colour, theme.WHITE), 36, 11, ring=3, shake=0.16)
                self._say(tile, points, theme.WHITE, 24)
            case Happened.DIED:
                self._burst(tile, (theme.BAD, theme.GOLD, colour), 60, 13, ring=6, shake=0.36)
                if not event.name:
                    self._say(tile, _("Out of time!"), theme.BAD, 22, 1.6)
            case Happened.EXTRA_LIFE:
                self._say(tile, _("Extra life!"), theme.GOOD, 22, 1.8)
            case Happened.RIVAL_GAVE_UP:
                self._say(tile, _("I give up!"), theme.TEXT, 18, 2.5)
            case Happened.WON:
                self._burst(tile, _FIREWORKS, 70, 30, ring=30, shake=0.14)
                self._say(tile, points, theme.GOLD, 26, 1.5)
                self._rockets = [0.2 + 0.13 * rocket for rocket in range(8)]
                for hunter in self.game.hunters:
                    self._burst(hunter.tile, (COLOURS[hunter.kind],), 14, 10, ring=3)

    def update(self, seconds: float) -> None:
        self.particles.update(seconds)
        self._rockets = [fuse - seconds for fuse in self._rockets]
        if self._rockets and self._rockets[0] <= 0:
            del self._rockets[0]
            chance, maze = Chance(fresh_seed()), self.game.maze
            tile = maze.tile(chance.below(maze.height), chance.below(maze.width))
            self._burst(tile, (chance.choice(_FIREWORKS), theme.WHITE), 34, 14, ring=4)
        self._shake *= math.exp(-9 * seconds)
        for pop_up in self.pop_ups:
            pop_up.age += seconds
        for ring in self._rings:
            ring.age += seconds
        self.pop_ups = [pop_up for pop_up in self.pop_ups if pop_up.age < pop_up.seconds]
        self._rings = [ring for ring in self._rings if ring.age < _RING_SECONDS]

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        view = self.view
        for ring in self._rings:
            done = ring.age / _RING_SECONDS
            radius = view.tile_size * ring.reach * (1 - (1 - done) ** 2)
            colour, width = mix(ring.colour, view.palette.floor, done), view.tile_size // 8 + 1
            pygame.draw.circle(
                canvas.surface, colour, view.centre_of(ring.tile), radius, int(width)
            )
        self.particles.draw(canvas)
        scale = min(1, view.tile_size / canvas.px(19))
        for pop_up in self.pop_ups:
            size, (x, y) = round(pop_up.size * max(scale, 0.7)), view.centre_of(pop_up.tile)
            rise = 0 if self.calm else 1 - math.exp(-4 * pop_up.age)
            box = pygame.Rect(0, 0, canvas.width_of(pop_up.text, size, "bold"), canvas.px(size))
            box.center = (round(x), round(y - view.tile_size * (0.8 + rise)))
            box.clamp_ip(area.inflate(-canvas.px(8), -canvas.px(8)))
            shadow = box.move(canvas.px(1.5), canvas.px(1.5))
            canvas.text(pop_up.text, shadow.center, size, theme.GROUND, "center", "bold")
            canvas.text(pop_up.text, box.center, size, pop_up.colour, "center", "bold")

    def _say(
        self, tile: int, text: str, colour: Colour, size: int = 16, seconds: float = 1.1
    ) -> None:
        self.pop_ups = [pop_up for pop_up in self.pop_ups if pop_up.tile != tile]
        self.pop_ups.append(PopUp(tile, text, colour, size, seconds))

    def _burst(
        self,
        tile: int,
        colours: tuple[Colour, ...],
        count: int,
        speed: float,
        ring: float = 0,
        shake: float = 0,
    ) -> None:
        """`speed` is in tiles a second, and `ring` and `shake` are in tiles."""
        if not self.calm:
            view = self.view
            self.particles.burst(view.centre_of(tile), colours, count, speed * view.tile_size)
            self._shake = max(self._shake, shake)
            if ring:
                self._rings.append(_Ring(tile, colours[0], ring))
