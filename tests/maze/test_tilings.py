"""Each shape's geometry agrees with itself."""

from math import dist

import pytest

from game.maze.shapes.shaped import ShapedMaze
from game.maze.shapes.table import THIN_SHAPES
from tests.cells import THIN, apart, cheapest


def blank(shape):
    return ShapedMaze(shape, THIN_SHAPES[shape].tiling.holding(15, 14))


@pytest.mark.parametrize("shape", ["hex", "triangle", "round"])
def test_distance_is_the_moves_with_no_walls(shape):
    maze = blank(shape).unexplored()
    joined = {cell: [cell + way for way in maze.ways(cell)] for cell in maze.cells()}
    for start in list(joined)[::7]:
        for cell, moves in cheapest(maze, joined, start).items():
            assert maze.distance(start, cell) == moves


@pytest.mark.parametrize("shape", THIN)
def test_sides_go_round_in_the_order_of_the_neighbours(shape):
    maze = blank(shape)
    for cell in maze.cells():
        (x, y), sides = maze.centre(cell), maze.tiling.sides(cell)
        assert len(set(maze.tiling.directions(cell))) == len(sides)
        for number, (side, way) in enumerate(zip(sides, maze.around(cell), strict=True)):
            assert dist(side.start, sides[number - 1].end) < 1e-9
            side_x, side_y = side.at(0.4)
            within = maze.tile_at(x + (side_x - x) * 0.95, y + (side_y - y) * 0.95)
            beyond = maze.tile_at(x + (side_x - x) * 1.1, y + (side_y - y) * 1.1)
            assert (within, beyond) == (cell, cell + way if maze.inside[cell + way] else 0)
            assert not beyond or 0.7 < apart(maze, cell, beyond) < 1.6


@pytest.mark.parametrize("shape", THIN)
def test_near_misses_no_cell_that_shows(shape):
    maze = blank(shape)
    for left, top in ((-3, -2), (2.5, 7.2), (7, 0), (11, 11)):
        near = set(maze.tiling.near(left, top, left + 5, top + 3))
        for cell in maze.cells():
            corners = [side.start for side in maze.tiling.sides(cell)]
            assert cell in near or not any(0 < x - left < 5 and 0 < y - top < 3 for x, y in corners)
