"""From a level to its maze: all at once, or a step at a time for the window to show."""

from game.generators.cells import cell_at, cell_counts
from game.generators.ends import place_ends, place_ends_on_rim
from game.generators.level import Level
from game.generators.loops import open_dead_end_cells, open_dead_ends
from game.generators.masking import covered_cells
from game.generators.mud import spread_mud
from game.generators.silhouettes import bitmap_of
from game.generators.stretch import stretch
from game.generators.table import GENERATORS
from game.generators.weaving import weave
from game.maze.chance import Chance
from game.maze.grid import FLOOR, MUD, Maze
from game.maze.shapes.shaped import ShapedMaze
from game.maze.shapes.squares import Squares
from game.maze.shapes.table import THIN_SHAPES
from game.maze.shapes.tiling import Tiling
from game.maze.steps import WAITING, Carving


def generate(level: Level) -> Maze:
    maze = _blank(level)
    tiles = maze.tiles
    for stage in _stages(maze, level):
        for kind, tile in stage:
            if kind <= MUD:
                tiles[tile] = kind
    return maze


def begin(level: Level) -> tuple[Maze, Carving]:
    """The maze before any work, and the steps that finish it. Each is yielded once it is done."""
    maze = _blank(level)

    def steps() -> Carving:
        for stage in _stages(maze, level):
            for step in stage:
                if step[0] <= MUD:
                    maze.tiles[step[1]] = step[0]
                yield step

    return maze, steps()


def _blank(level: Level) -> Maze:
    maze = _solid(level)
    maze.name, maze.is_masked = level.code, bool(level.mask)
    if GENERATORS[level.generator].builds_walls:
        floor = bytes([FLOOR]) * (level.width - 2)
        for first in range(maze.tile(1, 1), maze.tile(level.height - 1, 1), maze.stride):
            maze.tiles[first : first + len(floor)] = floor
    return maze


def _solid(level: Level) -> Maze:
    if level.shape in THIN_SHAPES:
        tiling = THIN_SHAPES[level.shape].tiling.holding(level.width // 2, level.height // 2)
        maze: Maze = ShapedMaze(level.shape, tiling)
        cells = _masked_cells(level, tiling)
    else:
        maze = Maze(level.width, level.height)
        tiling = Squares(*reversed(cell_counts(maze)))
        cells = [cell_at(maze, *tiling.position(cell)) for cell in _masked_cells(level, tiling)]
    if cells:
        maze.inside = bytearray(len(maze.inside) or len(maze.tiles) + maze.stride)
        for cell in cells:
            maze.inside[cell] = True
    return maze


def _masked_cells(level: Level, tiling: Tiling) -> list[int]:
    mask = level.mask
    if not mask:
        return []
    return covered_cells(tiling, bitmap_of(mask) if isinstance(mask, str) else mask.bitmap)


def _connect(maze: ShapedMaze) -> Carving:
    for cells in maze.tiling.cell_rows():
        for cell in cells:
            if maze.inside[cell]:
                maze.connect(cell)
        yield WAITING


def _stages(maze: Maze, level: Level) -> list[Carving]:
    generator, chance = GENERATORS[level.generator], Chance(level.seed)
    carve = (level.raw and generator.carve_raw) or generator.carve
    if isinstance(maze, ShapedMaze):
        stages = [weave(maze, chance, carve) if maze.has_bridges else carve(maze, chance)]
        stages.append(_connect(maze))
        if level.loops:
            stages.append(open_dead_end_cells(maze, chance, level.loops))
    else:
        stages = [carve(maze, chance)]
        if generator.needs_stretch and not level.mask:
            stages.append(stretch(maze, chance))
        if level.loops:
            stages.append(open_dead_ends(maze, chance, level.loops))
    if not generator.places_ends:
        stages.append(place_ends_on_rim(maze) if maze.inside else place_ends(maze))
    if level.mud:
        stages.append(spread_mud(maze, chance, level.mud))
    return stages
