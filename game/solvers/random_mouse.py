"""The random mouse: no map, no memory and no plan."""

from game.maze.chance import Chance
from game.maze.grid import Maze
from game.maze.steps import VISIT, GaveUp, Search
from game.solvers.paths import Trail

MOVES_PER_TILE = 200
MOST_MOVES = 5_000_000


def random_mouse(maze: Maze) -> Search:
    """Take any exit but the one you came by. Stop, in the end, from tiredness."""
    if not maze.exits(maze.start):
        return None
    chance = Chance(maze.start + maze.goal)  # the same maze always gets the same walk
    tile = behind = maze.start
    trail = Trail(maze)
    for _ in range(min(MOVES_PER_TILE * maze.floor_count(), MOST_MOVES)):
        onward = maze.exits(tile)
        if behind in onward:
            onward.remove(behind)
        behind, tile = tile, chance.choice(onward or [behind])
        trail.step_to(tile)  # the trail is our walk with its loops and blind alleys cut out
        if tile == maze.goal:
            return trail.path
        yield VISIT, tile
    raise GaveUp
