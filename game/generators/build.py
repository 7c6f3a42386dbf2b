"""From a level to its maze: all at once, or a step at a time for the window to show."""

from game.generators.ends import place_ends
from game.generators.level import Level
from game.generators.loops import open_dead_ends
from game.generators.mud import spread_mud
from game.generators.stretch import stretch
from game.generators.table import GENERATORS
from game.maze.chance import Chance
from game.maze.grid import FLOOR, MUD, Maze
from game.maze.steps import Carving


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
    maze = Maze(level.width, level.height)
    maze.name = level.code
    if GENERATORS[level.generator].builds_walls:
        floor = bytes([FLOOR]) * (level.width - 2)
        for first in range(maze.tile(1, 1), maze.tile(level.height - 1, 1), maze.stride):
            maze.tiles[first : first + len(floor)] = floor
    return maze


def _stages(maze: Maze, level: Level) -> list[Carving]:
    generator, chance = GENERATORS[level.generator], Chance(level.seed)
    carve = (level.raw and generator.carve_raw) or generator.carve
    stages = [carve(maze, chance)]
    if generator.needs_stretch:
        stages.append(stretch(maze, chance))
    if level.loops:
        stages.append(open_dead_ends(maze, chance, level.loops))
    if not generator.places_ends:
        stages.append(place_ends(maze))
    if level.mud:
        stages.append(spread_mud(maze, chance, level.mud))
    return stages
