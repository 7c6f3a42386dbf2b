"""A boss on the board: its body, its search, its blows, and its weak moment."""

import math
from collections.abc import Iterable

from game import theme
from game.arcade.second.bosses.architect import Architect
from game.arcade.second.bosses.boss import Blast, Boss
from game.arcade.second.bosses.deep import Deep
from game.arcade.second.bosses.filler import Filler
from game.arcade.second.bosses.micromouse import Micromouse
from game.arcade.second.bosses.twins import Twins
from game.arcade.second.game import SecondGame
from game.arcade.second.terrain import nearby
from game.arcade.units import SECOND
from game.i18n import _
from game.maze.grid import Maze
from game.theme import mix
from game.ui.arcade.creatures import TWIN, Face
from game.ui.arcade.cues import ticks_to_reach
from game.ui.arcade.fixtures import draw_invitation, draw_warning
from game.ui.arcade.palettes import COLOURS, DANGER, INVITING, OTHER_TWIN
from game.ui.arcade.pictures import draw_dial, draw_sign, label, sprite
from game.ui.arcade.sprites import draw_hunter, draw_item
from game.ui.arcade.things import SEED, SET_TRAP, TRAP
from game.ui.arcade.thoughts import PLAIN_STYLE, STYLES, Thoughts
from game.ui.arcade.view import ArcadeView
from game.ui.canvas import Canvas
from game.ui.shapes import Pen, Point, star_points

_SIZE = 1.8  # tiles
_MOST_MARKS = 800
_FUSE = 2 * SECOND  # the longest for which a warning is seen to fill


class BossView:
    def __init__(self, game: SecondGame, boss: Boss, view: ArcadeView) -> None:
        self.game, self.boss, self.view = game, boss, view
        twins = isinstance(boss, Twins)
        self._kind = TWIN if twins else boss.name
        self._colours = (COLOURS[TWIN], OTHER_TWIN) if twins else (COLOURS[boss.name],)
        style = STYLES.get(boss.name, PLAIN_STYLE)
        self._thoughts = [Thoughts(style, colour, _MOST_MARKS) for colour in self._colours]
        self._places = [self._wanted(number) for number in range(len(self._colours))]
        self._divided_for: tuple[int, ...] = ()
        self._halves = [-1, 0]  # masks of the tiles that belong to each twin's wave
        self._spots: tuple[int, ...] = ()
        self._open: list[int] = []  # those of them that are still within reach
        self._runs: dict[int, dict[int, float]] = {}  # the ticks to each, from any tile
        self._surveyed: Maze | None = None

    def _wanted(self, number: int) -> Point:
        """Between its moves it waits on the top wall."""
        if self.boss.places:
            return self.game.maze.position(self.boss.places[number])
        return 0.6, (self.game.maze.width - 1) / 2 + 3 * number - 1.5 * (len(self._colours) - 1)

    def update(self, seconds: float, calm: bool) -> None:
        share = 1 if calm else 1 - math.exp(-16 * seconds)
        for number, (row, column) in enumerate(self._places):
            to_row, to_column = self._wanted(number)
            self._places[number] = (
                row + (to_row - row) * share,
                column + (to_column - column) * share,
            )

    def draw_floor(self, canvas: Canvas, time: float) -> None:
        boss, view, tick = self.boss, self.view, self.game.tick
        self.draw_blasts(canvas, boss.blasts)
        if len(boss.places) == 2 and boss.places != self._divided_for:
            self._divide_floor()
        marks = int.from_bytes(boss.marks)
        for thoughts, half in zip(self._thoughts, self._halves, strict=False):
            thoughts.follow((marks & half).to_bytes(len(boss.marks)), tick)
            if not (isinstance(boss, Twins) and boss.blasts):
                thoughts.draw(canvas, view, tick)
        if isinstance(boss, Twins) and boss.blasts:
            at = view.centre_of(boss.meeting)
            canvas.sprite("meeting", at, view.size * 1.5, _paint_meeting)
        if isinstance(boss, Micromouse):
            for trap in boss.traps:
                if trap not in boss.set_traps:
                    draw_invitation(canvas, view.centre_of(trap), view.size, time)
                name = SET_TRAP if trap in boss.set_traps else TRAP
                draw_item(canvas, name, view.centre_of(trap), view.size * 1.1)

    def _divide_floor(self) -> None:
        size, board = len(self.boss.marks), self.game.board
        one, other = (nearby(board, place, 24) for place in self.boss.places)
        mask = bytearray(size)
        for tile, moves in one.items():
            mask[tile] = 255 * (moves <= other.get(tile, size))
        self._divided_for = self.boss.places
        self._halves = [int.from_bytes(mask), ~int.from_bytes(mask)]

    def draw_blasts(self, canvas: Canvas, blasts: Iterable[Blast]) -> None:
        tick = self.game.tick
        for blast in blasts:
            if blast.strikes <= tick:
                picture = sprite(canvas, "strike", self.view.size * 1.2, _paint_strike)
                self.view.stamp(canvas, picture, blast.tiles)
            else:
                fuse = min(_FUSE, blast.strikes - blast.warned)
                draw_warning(canvas, self.view, blast.tiles, 1 - (blast.strikes - tick) / fuse)

    def draw_blow(self, canvas: Canvas, tile: int) -> None:
        """The blow that has cost a life on that tile."""
        struck = [blast for blast in self.boss.blasts if tile in blast.tiles]
        self.draw_blasts(canvas, struck or [Blast(frozenset([tile]), 0, 0, 0), *self.boss.blasts])
        self.draw_body(canvas, 0)

    def draw_body(self, canvas: Canvas, time: float) -> None:
        boss, size = self.boss, self.view.size
        if isinstance(boss, Architect | Micromouse):
            return  # it is a hunter
        weak = boss.exposed and not isinstance(boss, Filler)
        face: Face = "dizzy" if weak else "awake" if boss.blasts or not boss.places else "thinking"
        for place, colour in zip(self._places, self._colours, strict=True):
            x, y = self.view.to_screen(*place)
            at = (x, y + math.sin(time * 3) * size * 0.06)
            draw_hunter(
                canvas, self._kind, at, size * _SIZE, (0, 0), int(time * 4) % 2, colour, face
            )
            if isinstance(boss, Deep) and boss.depth and not weak:
                words = _("Depth {number}").format(number=boss.depth)
                draw_sign(canvas, label(canvas, words, 13, colour), (x, y - size * 1.6))

    def _time_to_hit(self, spot: int) -> tuple[int, int]:
        """The ticks that are left, and all that there were."""
        boss = self.boss
        if isinstance(boss, Filler):
            bite = next(blast for blast in boss.blasts if spot in blast.tiles)
            return bite.strikes - self.game.tick, bite.strikes - bite.warned
        clock = self.game.hunters[-1] if isinstance(boss, Architect) else boss
        return clock.timer, max(1, clock.duration)

    def within_reach(self) -> list[int]:
        """The weak spots that a hero can still get to in time. Once lost, a spot stays lost."""
        game, spots = self.game, self.boss.spots if self.boss.exposed else ()
        if spots != self._spots:
            self._spots, self._open, self._surveyed = spots, list(spots), None
        if game.board is not self._surveyed:
            self._surveyed = game.board
            self._runs = {s: ticks_to_reach(game, s, self._time_to_hit(s)[0]) for s in self._open}
        self._open = [
            spot
            for spot in self._open
            if min(self._runs[spot].get(hero.tile, math.inf) for hero in game.heroes)
            <= self._time_to_hit(spot)[0]
        ]
        return self._open

    def draw_weakness(self, canvas: Canvas, time: float) -> None:
        seed, size = isinstance(self.boss, Filler), self.view.size
        for spot in self.boss.spots if seed else ():
            draw_item(canvas, SEED, self.view.centre_of(spot), size * 1.2, time)
        for spot in self.within_reach():
            x, y = at = self.view.centre_of(spot)
            left, whole = self._time_to_hit(spot)
            ring = size * (2.1 if seed else 3.5 if isinstance(self.boss, Architect) else 2.6)
            draw_invitation(canvas, at, ring * 0.65, time)
            draw_dial(canvas, at, ring, left / whole, INVITING)
            words = _("Grab it!") if seed else _("Hit it!")
            draw_sign(canvas, label(canvas, words, 16, INVITING), (x, y - ring / 2 - size * 0.6))


def _paint_strike(pen: Pen) -> None:
    pen.box((*DANGER, 150), (-1, -1), (1, 1), 0.4)
    pen.box(mix(DANGER, theme.WHITE, 0.35), (-0.84, -0.84), (0.84, 0.84), 0.2)
    pen.polygon(theme.WHITE, star_points(4, 0.4, 0.9))


def _paint_meeting(pen: Pen) -> None:
    pen.polygon(OTHER_TWIN, star_points(8, 0.4, 0.8))
    pen.polygon(COLOURS[TWIN], star_points(4, 0.3))
    pen.disc(theme.WHITE, (0, 0), 0.22)
