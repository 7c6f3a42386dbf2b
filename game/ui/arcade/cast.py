"""Everyone who moves, drawn between two ticks so that any frame rate looks smooth."""

import math
from collections import deque

import pygame

from game import theme
from game.arcade.actor import Actor
from game.arcade.game import POWER_WARNING, Game
from game.arcade.hero import Hero
from game.arcade.hunter import Hunter
from game.arcade.units import SECOND
from game.engine.events import STEP_OF
from game.maze.items import CHARGE
from game.theme import mix
from game.ui.actors import draw_cursor, draw_hero, paint_hero
from game.ui.arcade.creatures import Face
from game.ui.arcade.fixtures import draw_eyes
from game.ui.arcade.palettes import BLACK, COLOURS, ICE, PLAYER_COLOURS, PREY, RIVAL
from game.ui.arcade.sprites import draw_hunter
from game.ui.arcade.view import ArcadeView
from game.ui.canvas import Canvas
from game.ui.shapes import Point, painted

_TRAIL_TICKS = 16
_SPIN = ((0, 1), (1, 0), (0, -1), (-1, 0))
_GHOST = (190, 210, 255)


class Cast:
    def __init__(self, game: Game, view: ArcadeView) -> None:
        self.game, self.view = game, view
        self.ghosts: list[Hero] = []
        self.between = 1.0  # how far this frame is from the tick before to the last one
        self.since_over = 0.0  # seconds
        self._before: dict[Actor, Point] = {}
        self._trails: list[deque[Point]] = [deque(maxlen=_TRAIL_TICKS) for _ in game.heroes]

    def remember(self) -> None:
        """Call before each tick."""
        game = self.game
        actors = (*game.heroes, *game.hunters, *self.ghosts, *filter(None, [game.rival]))
        self._before = {actor: actor.position for actor in actors}
        for hero, trail in zip(game.heroes, self._trails, strict=True):
            if hero.down or (trail and math.dist(trail[-1], hero.position) > 1):
                trail.clear()
            trail.append(hero.position)

    def place(self, actor: Actor) -> Point:
        """Its row and column in this frame."""
        now = actor.position
        before = self._before.get(actor, now)
        if self.game.over or math.dist(before, now) > 3:  # through a portal, or sent home
            return now
        row, column = (a + (b - a) * self.between for a, b in zip(before, now, strict=True))
        return row, column

    def on_screen(self, actor: Actor) -> Point:
        return self.view.to_screen(*self.place(actor))

    def draw_hunter(self, canvas: Canvas, hunter: Hunter, calm: bool) -> None:
        game, colour = self.game, COLOURS[hunter.kind]
        face: Face = "awake"
        # Twice a second, a hunter whose spell is running out shows its own colour.
        blink = game.tick // (SECOND // 4) % 2 or calm
        if hunter.sleep:
            colour, face = mix(colour, theme.GROUND, 0.45), "asleep"
        elif hunter.is_prey:
            ending = game.charge <= POWER_WARNING and blink
            colour, face = mix(PREY, colour, 0.75) if ending else PREY, "scared"
        elif game.freeze:
            colour = mix(ICE, colour, 0.75 if game.freeze <= POWER_WARNING and blink else 0.1)
        at, size = self.on_screen(hunter), self.view.tile_size
        stride = game.tick // 11 % 2 if hunter.moving and not (game.freeze or calm) else 0
        draw_hunter(canvas, hunter.kind, at, size, STEP_OF[hunter.facing], stride, colour, face)
        if game.freeze and not hunter.sleep:
            canvas.sprite(
                "ice", at, size * 1.5, lambda pen: pen.box((*ICE, 90), (-1, -1), (1, 1), 0.3)
            )

    def draw_eyes(self, canvas: Canvas, hunter: Hunter) -> None:
        colour = PREY if hunter.is_prey else COLOURS[hunter.kind]
        facing = STEP_OF[hunter.facing]
        draw_eyes(canvas, self.on_screen(hunter), self.view.tile_size, facing, colour)

    def draw_rivals(self, canvas: Canvas) -> None:
        """The solver in a race, and the ghost of an earlier run."""
        size = self.view.tile_size
        if rival := self.game.rival:
            draw_hero(canvas, self.on_screen(rival), size, STEP_OF[rival.facing], RIVAL)
        for ghost in self.ghosts:
            if not ghost.down:
                canvas.glow(self.on_screen(ghost), size * 2.4, mix(BLACK, _GHOST, 0.45))
                canvas.place(_ghost(canvas, round(size * 1.1), ghost.facing), self.on_screen(ghost))

    def draw_heroes(self, canvas: Canvas, calm: bool) -> None:
        for hero in self.game.heroes:
            if not (calm or self.game.over):
                self._draw_trail(canvas, hero)
            self._draw_hero(canvas, hero, calm)

    def _draw_trail(self, canvas: Canvas, hero: Hero) -> None:
        for age, place in enumerate(list(self._trails[hero.player])[::-2]):
            share = 1 - 2 * age / _TRAIL_TICKS
            light = mix(BLACK, PLAYER_COLOURS[hero.player], 0.5 * share)
            canvas.glow(self.view.to_screen(*place), self.view.tile_size * 1.3, light)

    def _draw_hero(self, canvas: Canvas, hero: Hero, calm: bool) -> None:
        game, at, size = self.game, self.on_screen(hero), self.view.tile_size
        colour, facing = PLAYER_COLOURS[hero.player], STEP_OF[hero.facing]
        if len(game.heroes) > 1:  # side by side, so that neither ever hides the other
            at = (at[0] + size * 0.36 * (hero.player - 0.5), at[1])
        if hero.down or hero is game.winner:
            # It spins away: into nothing, or into the exit.
            gone = min(1, self.since_over) if game.over else 1 - hero.down / game.rules.death_ticks
            if gone < 0.85:
                facing = facing if calm else _SPIN[int(gone * 12) % 4]
                shade = mix(colour, theme.BAD if hero.down else theme.WHITE, round(gone * 2, 1))
                draw_hero(canvas, at, size * (1.35 - round(gone * 1.4, 1)), facing, shade)
            return
        if game.charge:
            canvas.glow(at, size * 4.5, mix(BLACK, COLOURS[CHARGE], 0.6))
        draw_hero(canvas, at, size * (1.25 if game.charge else 1.05), facing, colour)
        if hero.player:  # a cap, for those who cannot tell the two colours apart
            canvas.icon("up", (at[0], at[1] - size * 0.68), size * 0.6, theme.WHITE)
        if not game.tick:
            draw_cursor(canvas, at, size * 1.6, colour)
        if hero.safe:
            bubble = size * (1.6 + round(hero.safe / 200, 1))
            canvas.sprite("shield", at, bubble, lambda pen: pen.ring(theme.WHITE, (0, 0), 1, 0.1))


def _ghost(canvas: Canvas, size: int, facing: str) -> pygame.Surface:
    def make() -> pygame.Surface:
        picture = painted(size, lambda pen: paint_hero(pen, STEP_OF[facing], _GHOST))
        picture.set_alpha(165)
        return picture

    return canvas.cached(("ghost", size, facing), make)
