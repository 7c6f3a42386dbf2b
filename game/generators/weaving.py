"""Bridges, for any generator: it digs as usual, on a lattice in which some cells are crossings.

A crossing joins the cell above it to the one below, and the left one to the right one. If the
generator opens both it is a bridge, if one a plain corridor, and if neither a dead end.
"""

from collections.abc import Callable

from game.generators.lattice import CROSSING, ShapedLattice
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.shapes.shaped import ShapedMaze
from game.maze.steps import WAITING, Carving

CROSSING_PERCENT = 70
MOST_DRAWS = 30


def weave(maze: ShapedMaze, chance: Chance, carve: Callable[[Maze, Chance], Carving]) -> Carving:
    """A small maze can come out with no bridge, and is then drawn again."""
    for draws_left in reversed(range(MOST_DRAWS)):
        plan = maze.variant()
        plan.inside = maze.inside.copy()
        yield from _choose_crossings(plan, chance)
        for kind, tile in carve(plan, chance):
            yield kind, tile
            if kind == FLOOR and tile >= maze.first_door:
                yield from _go_across(maze, plan, chance, *maze.beside_door(tile))
        if maze.bridges or CROSSING not in plan.inside or not draws_left:
            break
        yield from ((WALL, tile) for tile, terrain in enumerate(maze.tiles) if terrain != WALL)
    for cell in maze.cells():
        if maze.tiles[cell] == WALL:
            yield FLOOR, maze.door(cell, cell + chance.choice(maze.tiling.around(cell)))
            yield FLOOR, cell


def _choose_crossings(plan: ShapedMaze, chance: Chance) -> Carving:
    inside, crossings = plan.inside, []
    for cells in plan.tiling.cell_rows():
        for cell in cells:
            has_room = all(inside[cell + way] == 1 for way in (0, *plan.tiling.around(cell)))
            if has_room and chance.percent(CROSSING_PERCENT):
                inside[cell] = CROSSING
                crossings.append(cell)
        yield WAITING
    # Nobody can turn on a crossing, so some cells may be cut off. Give up those that do that.
    while True:
        reached = bytearray(len(inside))
        for batch in ShapedLattice(plan, chance).rows():
            for cell in batch:
                reached[cell] = True
            yield WAITING
        parting = [
            cell for cell in crossings if reached[cell + plan.up] != reached[cell + plan.left]
        ]
        if not parting:
            return
        for cell in parting:
            inside[cell] = 1
        crossings = [cell for cell in crossings if inside[cell] == CROSSING]


def _go_across(maze: ShapedMaze, plan: ShapedMaze, chance: Chance, one: int, cell: int) -> Carving:
    if plan.inside[cell] != CROSSING:
        return
    if maze.tiles[cell] == WALL:
        yield FLOOR, cell
    else:
        maze.bridges[cell] = chance.choice((maze.right, maze.down))
    yield FLOOR, maze.door(cell, cell + (cell - one))
