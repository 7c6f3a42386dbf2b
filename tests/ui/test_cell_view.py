import random

import pygame
import pytest

from game import theme
from game.generators.level import parse_code
from game.maze.shapes.table import THIN_SHAPES
from game.playback.carving_tape import CarvingTape
from game.playback.heat import VisitOrder
from game.playback.marks import mark_path
from game.playback.search_tape import SearchTape
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from game.ui.views import view_of
from tests.window import level_in_hand

AREA = pygame.Rect(20, 30, 300, 240)


def drawn(window, view, marks=None, area=AREA, **more):
    canvas = window.app.canvas
    while True:
        canvas.begin(canvas.surface, canvas.look)
        canvas.surface.fill(canvas.ground)
        view.draw(canvas, area, marks, **more)
        if view.settled:
            return canvas.surface.copy()


def same(one, other):
    return one.get_buffer().raw == other.get_buffer().raw


def at(picture, point):
    return picture.get_at((int(point[0]), int(point[1])))[:3]


@pytest.mark.parametrize("shape", ["hex", "triangle", "round"])
def test_a_wall_shows_where_there_is_no_passage_and_nowhere_else(window, shape):
    maze = level_in_hand(f"prim-13x13-1-{shape}-loops50").maze
    picture = drawn(window, view := view_of(maze), area=pygame.Rect(0, 0, 600, 600))
    for cell in maze.cells():
        assert view.tile_at(tuple(map(round, view.centre_of(cell)))) == cell
        for side, way in zip(maze.tiling.sides(cell), maze.around(cell), strict=True):
            x, y = side.at(0.5)
            is_lit = at(picture, view.camera.to_screen(y - 0.5, x - 0.5))[2] > 200
            assert is_lit == (cell + way not in maze.exits(cell))


@pytest.mark.parametrize("shape", ["square", *THIN_SHAPES])
@pytest.mark.parametrize("side", [400, 40])
def test_nothing_is_drawn_outside_a_silhouette(window, shape, side):
    maze = level_in_hand(f"prim-41x41-1-{shape}-heart").maze
    picture = drawn(window, view := view_of(maze), area=pygame.Rect(0, 0, side, side))
    (left, top), size = view.camera.origin(), view.camera.tile_size
    width, height = view.camera.width * size, view.camera.height * size
    corner = picture.subsurface((left, top + height * 0.85, width * 0.15, height * 0.13))
    assert pygame.transform.average_color(corner)[:3] == theme.GROUND
    middle = picture.subsurface((left + width * 0.4, top + height * 0.4, width / 5, height / 5))
    assert pygame.transform.average_color(middle)[2] > theme.GROUND[2] + 20


@pytest.mark.parametrize("shape", THIN_SHAPES)
@pytest.mark.parametrize("overlay", ["tree", "heat"])
def test_a_kept_picture_equals_a_fresh_one_after_seeks_pans_and_zooms(window, shape, overlay):
    maze, chance = level_in_hand(f"prim-31x31-1-{shape}-mud20").maze, random.Random(1)
    tape, view = SearchTape(maze, SOLVERS["bfs"]), view_of(maze)
    tape.forward(300)
    heat = VisitOrder(tape) if overlay == "heat" else None
    for turn in range(6):
        tape.seek(tape.position - 1 if turn % 2 else chance.randrange(100, 300))
        while heat and (heat.update() or not heat.settled):
            pass
        view.camera.zoom(3 * (turn == 2))
        view.camera.pan(chance.randint(-150, 150), chance.randint(-150, 150))
        kept, new = drawn(window, view, tape.layer, tree=not heat, heat=heat), view_of(maze)
        new.camera.chosen, new.camera.centre = view.camera.chosen, view.camera.centre
        assert same(kept, drawn(window, new, tape.layer, tree=not heat, heat=heat))


@pytest.mark.parametrize("options", [*THIN_SHAPES, "heart"])
def test_walls_are_redrawn_as_they_are_carved_and_rewound(window, options):
    tape = CarvingTape(parse_code(f"kruskal-17x17-1-{options}"))
    while not tape.finished:
        tape.forward(1000)
    view, pictures = view_of(tape.maze), set()
    for step in (tape.end, *range(60, 0, -12), 3, tape.end - 5):
        tape.seek(step)
        kept = drawn(window, view, revision=step)
        assert same(kept, drawn(window, view_of(tape.maze)))
        pictures.add(kept.get_buffer().raw)
    assert len(pictures) >= 7


@pytest.mark.parametrize("shape", THIN_SHAPES)
def test_from_afar_a_path_lies_where_its_cells_are(window, shape):
    maze = level_in_hand(f"kruskal-101x101-1-{shape}").maze
    path, marks = solve(maze, SOLVERS["bfs"]).path, bytearray(len(maze.tiles))
    view, area = view_of(maze), pygame.Rect(0, 0, 110, 110)
    drawn(window, view, marks, area)
    mark_path(maze, marks, path)
    picture = drawn(window, view, marks, area)
    assert not view.shows_lines
    for x, y in map(view.centre_of, path[1:]):
        around = [at(picture, (x + a, y + b)) for a in (-1, 0, 1) for b in (-1, 0, 1)]
        assert theme.GOLD in around
    assert pygame.mask.from_threshold(picture, theme.GOLD, (1, 1, 1)).count() < 10 * len(path)
