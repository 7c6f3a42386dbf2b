"""A room on screen. The floor and its signs are a kept picture; those who move go over it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

import pygame

from game import theme
from game.engine.events import Event, Pointer, Press
from game.maze.grid import MUD, WALL, Maze
from game.maze.items import DOOR, KEY
from game.maze.steps import DEAD, FRONTIER
from game.puzzles.hunters import ASTAR, BFS, NOWHERE, WALL_FOLLOWER
from game.puzzles.rules import Room, Run, State
from game.theme import Colour, Palette, mix
from game.ui.actors import draw_cursor, draw_goal, draw_hero, paint_hero
from game.ui.arcade.creatures import Face, paint_creature
from game.ui.arcade.palettes import COLOURS, DANGER
from game.ui.arcade.sprites import draw_hunter
from game.ui.canvas import Canvas
from game.ui.feedback import draw_badge
from game.ui.puzzles import pieces
from game.ui.puzzles.motion import HERO, Pose
from game.ui.puzzles.signs import Signs, found_path, place_in_kind
from game.ui.shapes import Point, painted
from game.ui.tileset import Tileset

_LARGEST_TILE = 76  # units
_ZOOM_STEP, _MOST_ZOOM = 1.2, 3
_HERO_SIZE, _HUNTER_SIZE = 0.6, 0.6  # of a tile, so that the signs round them stay in sight
_LANE = 0.22  # of a tile, from its middle
_U_TURN = 0.4  # of a tile, past its middle: it goes round the exit or key that would hide it
# Each hunter marks its own part of a tile, so that searches do not hide one another.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1))

tileset = lru_cache(maxsize=6)(Tileset)


class RoomView:
    def __init__(self, room: Room) -> None:
        self.room, self.maze = room, room.maze
        self.area = pygame.Rect(0, 0, 0, 0)
        self.size, self._corner, self._zoom = 1, (0, 0), 0
        self._ground: tuple[object, pygame.Surface] | None = None
        self._signs: Signs | None = None  # those on the floor; some of them go over the cast

    @property
    def _extent(self) -> tuple[int, int]:
        return self.maze.width * self.size, self.maze.height * self.size

    def handle(self, event: Event) -> bool:
        """True if the event was for zooming."""
        if isinstance(event, Pointer) and event.kind == "wheel":
            zoom = self._zoom + event.amount
        elif isinstance(event, Press) and event.action.startswith("zoom-"):
            zoom = {"zoom-in": self._zoom + 1, "zoom-out": self._zoom - 1}.get(event.action, 0)
        else:
            return False
        self._zoom = min(max(zoom, -_MOST_ZOOM), _MOST_ZOOM)
        return True

    def centre_of(self, tile: int) -> Point:
        (row, column), (left, top) = self.maze.position(tile), self._corner
        return left + (column + 0.5) * self.size, top + (row + 0.5) * self.size

    def tile_at(self, point: tuple[int, int]) -> int | None:
        column, row = (
            (at - edge) // self.size for at, edge in zip(point, self._corner, strict=True)
        )
        inside = self.area.collidepoint(point) and self.maze.contains(row, column)
        return self.maze.tile(row, column) if inside else None

    def draw_floor(
        self, canvas: Canvas, area: pygame.Rect, hero: int, signs: Signs | None = None
    ) -> None:
        """Paints all of `area`. Zoomed in, it keeps the `hero` in sight."""
        self._lay_out(canvas, area, hero)
        self._signs = signs

        def draw() -> None:
            canvas.surface.blit(self._ground_picture(canvas), self._corner)
            if signs:
                self._draw_signs(canvas, signs)

        inside = area.clip(self._corner, self._extent)
        canvas.clear(area, but=inside)
        canvas.keep("puzzle room", inside, (self.room, self.size, self._corner, signs), draw)

    def draw_thread(self, canvas: Canvas, tiles: Sequence[int]) -> None:
        """The way that the hero has come."""
        width, colour = max(2, self.size // 12), mix(theme.GROUND, theme.GOLD, 0.7)
        for one, other in {(min(pair), max(pair)) for pair in pairwise(tiles)}:
            (left, top), (right, bottom) = self.centre_of(one), self.centre_of(other)
            line = pygame.Rect(left, top, right - left, bottom - top).inflate(width, width)
            canvas.damage.draw_over(canvas.surface.fill(colour, line.clip(self.area)))

    def draw_cast(
        self, canvas: Canvas, pose: Pose, facing: tuple[int, int] = (1, 0), time: float = 0
    ) -> None:
        """The exit, the devices, the hero and the hunters."""
        state, size, outer_clip = pose.state, self.size, canvas.surface.get_clip()
        canvas.surface.set_clip(self.area)
        self._draw_devices(canvas, state)
        signs = self._signs if self._signs and self._signs.before == state else None
        ghosts = signs.ghosts() if signs else {}
        if self.maze.goal not in ghosts:
            draw_goal(canvas, self.centre_of(self.maze.goal), size * 0.62, time)
        for tile, kind in ghosts.items():
            self._draw_ghost(canvas, tile, kind)
        if signs and signs.is_preview and signs.turn.after.outcome == "caught":
            draw_badge(canvas, self.centre_of(signs.turn.after.hero), size * 0.6, right=False)
        (x, y), caught = self._place(pose, HERO, state.hero), state.outcome == "caught"
        aside = size * 0.2 * caught  # so that both can be seen
        colour = theme.BAD if caught else theme.GOLD
        draw_hero(canvas, (x - aside, y + aside), size * _HERO_SIZE, facing, colour)
        for number, hunter in enumerate(state.hunters):
            x, y = self._place(pose, number, hunter.tile)
            shift = aside if hunter.tile == state.hero else 0
            face: Face = "fooled" if state.outcome == "won" else "awake"
            face = "groggy" if hunter.stuck and not shift else face
            stride = int(pose.share * 2) if pose.stride and pose.stride.who == number else 0
            gaze = self._gaze(hunter.tile, hunter.heading, state.hero)
            at = (x + shift / 2, y - shift / 2)
            draw_hunter(canvas, hunter.kind, at, size * _HUNTER_SIZE, gaze, stride, face=face)
        covered = [*ghosts, *(hunter.tile for hunter in state.hunters if hunter.tile != state.hero)]
        if self.maze.goal in covered:  # the exit must never be lost to sight
            x, y = self.centre_of(self.maze.goal)
            draw_goal(canvas, (x + size * 0.3, y - size * 0.3), size * 0.3)
        self._draw_tags(canvas, pose, signs)
        if caught:
            draw_cursor(canvas, self.centre_of(state.hero), size * 0.85, DANGER)
        canvas.surface.set_clip(outer_clip)

    def draw_hint(self, canvas: Canvas, hero: int, onto: int) -> None:
        canvas.surface.set_clip(self.area)
        draw_cursor(canvas, self.centre_of(onto), self.size * 0.72, theme.GOOD)
        if onto != hero:
            self._draw_route(canvas, (hero, onto), theme.GOOD)
        canvas.surface.set_clip(None)

    def _draw_tags(self, canvas: Canvas, pose: Pose, signs: Signs | None) -> None:
        size = self.size
        letters = min(12, max(9, round(size / canvas.unit / 5)))
        for number, hunter in enumerate(pose.state.hunters):
            (x, y), colour = self._place(pose, number, hunter.tile), COLOURS[hunter.kind]
            if place := place_in_kind(pose.state, number):
                corner = (x - size * 0.3, y - size * 0.3)
                pieces.draw_tag(canvas, str(place), corner, letters, colour)
            if signs and (excuse := signs.excuse(number)):
                pieces.draw_tag(canvas, excuse, (x, y + size * 0.44), letters, colour)

    def _lay_out(self, canvas: Canvas, area: pygame.Rect, hero: int) -> None:
        maze, self.area = self.maze, area
        fitting = min(area.width / maze.width, area.height / maze.height, canvas.px(_LARGEST_TILE))
        self.size = size = max(4, int(fitting * _ZOOM_STEP**self._zoom) // 2 * 2)

        def edge(first: int, room: int, tiles: int, place: int) -> int:
            spare = room - tiles * size
            centred = room // 2 - place * size - size // 2
            return first + (spare // 2 if spare >= 0 else min(0, max(spare, centred)))

        row, column = maze.position(hero)
        self._corner = (
            edge(area.left, area.width, maze.width, column),
            edge(area.top, area.height, maze.height, row),
        )

    def _ground_picture(self, canvas: Canvas) -> pygame.Surface:
        palette = theme.HIGH_CONTRAST if canvas.high_contrast else theme.NEON
        if not self._ground or self._ground[0] != (self.size, palette):
            picture = pygame.Surface(self._extent)
            picture.fill(palette.floor)
            _paint_ground(picture, self.maze, self.size, palette)
            self._ground = (self.size, palette), picture
        return self._ground[1]

    def _outline(self, canvas: Canvas, tile: int, colour: Colour, width: int) -> None:
        _paint_slab(canvas.surface, self.centre_of(tile), self.size, colour, width)

    def _draw_signs(self, canvas: Canvas, signs: Signs) -> None:
        before, turn = signs.before, signs.turn
        hunters, size, fatal = before.hunters, self.size, turn.after.outcome == "caught"
        for run in turn.runs[: len(hunters)]:
            self._draw_search(canvas, run, hunters[run.hunter].kind)
        if fatal:
            self._outline(canvas, turn.after.hero, DANGER, max(2, size // 16))
        if before.hero != turn.moved.hero:
            self._draw_route(canvas, (before.hero, turn.moved.hero), theme.GOLD)
        state = turn.moved
        for run in turn.runs:
            hunter, trail, state = (
                state.hunters[run.hunter],
                found_path(self.room, state, run),
                run.after,
            )
            faint = mix(canvas.ground, COLOURS[hunter.kind], 0.65)
            for start, end in pairwise(map(self.centre_of, trail)):
                pieces.draw_trail(canvas, start, end, size / 28, faint)
            self._draw_route(canvas, (hunter.tile, *run.path), COLOURS[hunter.kind])

    def _draw_search(self, canvas: Canvas, run: Run, kind: str) -> None:
        """Quieter than the arrows, and more so where searches share the floor."""
        if kind == WALL_FOLLOWER:
            return  # its arrow is all that it thinks
        colour, size, alone = COLOURS[kind], self.size, len(self.room.start.hunters) == 1
        strength = 0.85 if canvas.high_contrast else 0.62 if alone else 0.45
        quiet, edge = (mix(canvas.ground, colour, share) for share in (strength, strength * 0.55))
        across, down = (side * size * 0.33 for side in _CORNERS[run.hunter])
        for tile, step in {tile: step for step, tile in run.steps}.items():
            x, y = self.centre_of(tile)
            at = (x + across, y + down)
            if step == DEAD:
                canvas.icon("cross", at, size * 0.17, quiet)
            elif step != FRONTIER:
                if alone or kind == BFS:  # where the wave ends decides the turn
                    self._outline(canvas, tile, edge, max(1, size // 48))
                pieces.draw_looked_at(canvas, at, size * (0.14 if alone else 0.11), quiet)
            elif alone:
                canvas.icon("ring", at, size * 0.15, quiet)
        if kind in (ASTAR, BFS) and run.aim != NOWHERE and run.path:
            draw_cursor(canvas, self.centre_of(run.aim), size * 0.68, colour)

    def _draw_route(self, canvas: Canvas, tiles: Sequence[int], colour: Colour) -> None:
        """One that doubles back keeps to the right, so that it shows as a U-turn."""
        lane = _LANE if len(set(tiles)) < len(tiles) else 0
        for number, pair in enumerate(pairwise(tiles)):
            (x, y), (to_x, to_y) = map(self.centre_of, pair)
            across, down = (y - to_y) * lane, (to_x - x) * lane
            start, end = (x + across, y + down), (to_x + across, to_y + down)
            last = number + 2 == len(tiles)
            turns_back = not last and tiles[number + 2] == pair[0]
            bends = not last and abs(tiles[number + 2] - pair[1]) != abs(pair[1] - pair[0])
            head = last or (lane > 0 and bends)  # lanes do not meet at a bend
            pieces.draw_arrow(canvas, start, end, self.size, colour, head)
            if turns_back:
                back = to_x - across, to_y - down
                on_x, on_y = (to_x - x) * _U_TURN, (to_y - y) * _U_TURN
                bend = [(side_x + on_x, side_y + on_y) for side_x, side_y in (end, back)]
                for one, other in pairwise((end, *bend, back)):
                    pieces.draw_trail(canvas, one, other, self.size / 13, colour)

    def _draw_ghost(self, canvas: Canvas, tile: int, kind: str) -> None:
        """A hunter's or, with no `kind`, the hero's."""
        pixels = round(self.size * 0.62)

        def make() -> pygame.Surface:
            if kind:
                picture = painted(
                    pixels, lambda pen: paint_creature(pen, kind, COLOURS[kind], (0, 0), 0, "awake")
                )
            else:
                picture = painted(pixels, lambda pen: paint_hero(pen, (0, 0), theme.GOLD))
            picture.set_alpha(135)
            return picture

        canvas.place(canvas.cached(("puzzle ghost", kind, pixels), make), self.centre_of(tile))

    def _draw_devices(self, canvas: Canvas, state: State) -> None:
        room, size = self.room, self.size
        for tile in room.plates:
            pieces.draw_plate(canvas, self.centre_of(tile), size * 0.72, tile not in state.locks)
        for tile in room.keys:
            if tile in state.locks:
                pieces.draw_piece(canvas, KEY, self.centre_of(tile), size * 0.58)
        for tile in room.doors:
            if state.locks:
                pieces.draw_piece(canvas, DOOR, self.centre_of(tile), size * 0.9)
            else:
                pieces.draw_open_door(canvas, self.centre_of(tile), size * 0.9)

    def _place(self, pose: Pose, who: int, tile: int) -> Point:
        if not pose.stride or pose.stride.who != who:
            return self.centre_of(tile)
        (x, y), (to_x, to_y) = self.centre_of(pose.stride.start), self.centre_of(pose.stride.end)
        return x + (to_x - x) * pose.share, y + (to_y - y) * pose.share

    def _gaze(self, tile: int, heading: int | None, hero: int) -> tuple[int, int]:
        """The wall follower looks where it is going; the others look at the hero."""
        if heading is not None:
            return ((-1, 0), (0, 1), (1, 0), (0, -1))[heading]
        (row, column), (to_row, to_column) = map(self.maze.position, (tile, hero))
        return (to_row > row) - (to_row < row), (to_column > column) - (to_column < column)


def _paint_ground(picture: pygame.Surface, maze: Maze, size: int, palette: Palette) -> None:
    def terrain(row: int, column: int) -> int | None:
        return maze.tiles[maze.tile(row, column)] if maze.contains(row, column) else None

    walls, mud = tileset(size, palette).walls, painted(int(size * 0.92), pieces.paint_mud)
    for row, column in product(range(maze.height + 1), range(maze.width + 1)):
        around = enumerate(product((row - 1, row), (column - 1, column)))
        if corners := sum((terrain(*place) == WALL) << bit for bit, place in around):
            picture.blit(walls[corners], (column * size - size // 2, row * size - size // 2))
    for place in product(range(maze.height), range(maze.width)):
        centre = (place[1] * size + size // 2, place[0] * size + size // 2)
        if terrain(*place) != WALL:  # a slab each, so that tiles can be counted
            tint = theme.GOAL if maze.tile(*place) == maze.goal else palette.outline
            _paint_slab(picture, centre, size, mix(palette.floor, tint, 0.14))
        if terrain(*place) == MUD:
            picture.blit(mud, mud.get_rect(center=centre))


def _paint_slab(
    surface: pygame.Surface, at: Point, size: int, colour: Colour, width: int = 0
) -> None:
    slab = pygame.Rect(0, 0, size * 0.92, size * 0.92)
    slab.center = round(at[0]), round(at[1])
    pygame.draw.rect(surface, colour, slab, width, size // 7)
