"""The part of a shaped maze that is on screen, kept as one picture and painted a patch at a time.

No sprite fits every cell of a round maze, so a patch is drawn from the cells' own strokes. That is
too slow for a screenful in one frame, so those nearest the middle come first, within a budget.
"""

import math
import time
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import pygame

from game.playback.heat import Heat
from game.ui.canvas import Canvas
from game.ui.cells.changes import Watch
from game.ui.cells.patch import BRIDGE_REACH, REACH, Patch, Sheets
from game.ui.cells.scenery import Scenery
from game.ui.cells.stamps import Stamps

Square = tuple[int, int]  # the column and row of a patch
_CELLS_ACROSS, _LARGEST_PATCH = 9, 192  # a patch's side, in cells and at most in pixels
_FEW_CELLS = 2500  # in sight; so few are painted at once


class Snapshot(NamedTuple):
    picture: pygame.Surface
    held: pygame.Rect  # the part of the maze's picture that it shows
    size: float  # of a cell


class Quilt:
    """Good for one size. Its rectangles are in pixels from the corner of the maze's picture."""

    def __init__(self, scenery: Scenery, stamps: Stamps, bounds: pygame.Rect) -> None:
        self.scenery, self._stamps, self._bounds = scenery, stamps, bounds
        side = min(_CELLS_ACROSS * scenery.size, _LARGEST_PATCH)
        self._side = math.ceil(side / scenery.grain) * scenery.grain
        self._picture = pygame.Surface((0, 0))
        self._held = pygame.Rect(0, 0, 0, 0)  # what the picture shows
        self._patches: dict[Square, Patch] = {}
        self._missing: list[Square] = []  # the most wanted last
        self._doubted: dict[Square, None] = {}  # the longest waiting first
        self._terrain, self._marks, self._shades = Watch(), Watch(), Watch()
        self._heat: Heat | None = None
        self._stand_in: Snapshot | None = None
        self._has_stand_in = False
        self._placed: object = None

    @property
    def settled(self) -> bool:
        return not (self._missing or self._doubted)

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self._picture, self._held, self.scenery.size)

    def begin_from(self, stand_in: Snapshot) -> None:
        """Show another picture, stretched if need be, until our own patches cover it."""
        self._stand_in, self._has_stand_in = stand_in, True

    def draw(
        self,
        canvas: Canvas,
        area: pygame.Rect,
        origin: tuple[int, int],
        sheets: Sheets,
        budget: float,
    ) -> None:
        """`origin` is where the corner of the maze's picture falls on screen."""
        in_sight = area.move(-origin[0], -origin[1]).clip(self._bounds)
        if (origin, area.topleft) != self._placed:
            self._placed = (origin, area.topleft)
            canvas.damage.change(area)
            self._slide(in_sight, area.size)
        self._notice_changes(sheets)
        is_few = in_sight.width * in_sight.height < _FEW_CELLS * self.scenery.size**2
        urgent = in_sight if is_few and not self._has_stand_in else pygame.Rect(0, 0, 0, 0)
        deadline = time.perf_counter() + budget
        while self._doubted and (is_few or time.perf_counter() < deadline):
            square = next(iter(self._doubted))
            del self._doubted[square]
            self._paint(canvas, self._patches[square], origin, sheets)
        for square in [each for each in self._missing if urgent.colliderect(self._area_of(each))]:
            self._missing.remove(square)
            self._add(canvas, square, origin, sheets)
        while self._missing:
            unseen = not in_sight.colliderect(self._area_of(self._missing[-1]))
            self._add(canvas, self._missing.pop(), origin, sheets)
            if unseen or time.perf_counter() > deadline:
                break
        self._has_stand_in &= bool(self._missing)
        canvas.restore(self._picture, self._held.move(origin))

    def part(self, area: pygame.Rect) -> pygame.Surface:
        """A copy of what is painted there."""
        copy = pygame.Surface(area.size)
        copy.blit(self._picture, (self._held.left - area.left, self._held.top - area.top))
        return copy

    def _area_of(self, square: Square) -> pygame.Rect:
        return pygame.Rect(square[0] * self._side, square[1] * self._side, self._side, self._side)

    def _squares(self, area: pygame.Rect) -> Iterable[Square]:
        side = self._side
        columns = range(area.left // side, -(-area.right // side))
        return product(columns, range(area.top // side, -(-area.bottom // side)))

    def _add(self, canvas: Canvas, square: Square, origin: tuple[int, int], sheets: Sheets) -> None:
        self._patches[square] = Patch(self._area_of(square), self.scenery, self._stamps)
        self._paint(canvas, self._patches[square], origin, sheets)

    def _paint(self, canvas: Canvas, patch: Patch, origin: tuple[int, int], sheets: Sheets) -> None:
        surface = self._picture.subsurface(patch.area.move(-self._held.left, -self._held.top))
        if patch.paint(canvas, surface, sheets):
            canvas.damage.change(patch.area.move(origin))

    def _slide(self, in_sight: pygame.Rect, room: tuple[int, int]) -> None:
        """Hold what is in sight, and a patch more all round, to be ready when we get there."""
        side = self._side
        squares = list(self._squares(in_sight.inflate(side, side).clip(self._bounds)))
        if not squares:
            return
        held = self._area_of(squares[0]).union(self._area_of(squares[-1]))
        if held == self._held:
            return
        if not self._held:
            most = zip(room, self._bounds.size, strict=True)
            self._picture = pygame.Surface([min(a + side, b) + 2 * side for a, b in most])
            self._picture.fill(self.scenery.ground)
        self._picture.scroll(self._held.left - held.left, self._held.top - held.top)
        old, self._held = self._held, held
        self._patches = {each: self._patches[each] for each in squares if each in self._patches}
        self._doubted = {each: None for each in self._doubted if each in self._patches}
        self._missing = [each for each in squares if each not in self._patches]
        self._missing.sort(key=lambda each: self._urgency(each, in_sight))
        for area in map(self._area_of, self._missing if old else ()):
            if not old.contains(area):
                self._picture.fill(self.scenery.ground, area.move(-held.left, -held.top))
        if self._stand_in:
            self._stretch(self._stand_in)
            self._stand_in = None

    def _urgency(self, square: Square, in_sight: pygame.Rect) -> tuple[bool, float]:
        area = self._area_of(square)
        return in_sight.colliderect(area), -math.dist(area.center, in_sight.center)

    def _stretch(self, older: Snapshot) -> None:
        ratio = self.scenery.size / older.size
        shared = pygame.Rect([round(length / ratio) for length in self._held]).clip(older.held)
        there = pygame.Rect([round(length * ratio) for length in shared])
        if shared and there:
            part = older.picture.subsurface(shared.move(-older.held.left, -older.held.top))
            corner = (there.left - self._held.left, there.top - self._held.top)
            self._picture.blit(pygame.transform.scale(part, there.size), corner)

    def _notice_changes(self, sheets: Sheets) -> None:
        maze = self.scenery.maze
        changed = self._terrain.changes(maze.tiles, len(maze.tiles))
        if changed != []:
            cells = changed and [index % maze.first_door for index in changed]
            self.scenery.forget(cells)
            for square in self._doubt(cells):
                self._patches[square].doubts_walls = True
        if sheets.marks:
            self._doubt(self._marks.changes(sheets.marks, maze.first_door))
        if sheets.heat is not self._heat:
            self._heat, self._shades = sheets.heat, Watch()
        if sheets.heat:
            self._doubt(self._shades.changes(sheets.heat.shades, maze.first_door))

    def _doubt(self, cells: list[int] | None) -> list[Square]:
        """The patches in which these cells show are due a look; with None, all are."""
        maze, size = self.scenery.maze, self.scenery.size
        reach = (BRIDGE_REACH if maze.has_bridges else REACH) * size + 1
        squares = list(self._patches) if cells is None else []
        for x, y in map(maze.centre, cells or ()):
            near = pygame.Rect(x * size - reach, y * size - reach, 2 * reach + 1, 2 * reach + 1)
            squares += [square for square in self._squares(near) if square in self._patches]
        self._doubted.update(dict.fromkeys(squares))
        return squares
