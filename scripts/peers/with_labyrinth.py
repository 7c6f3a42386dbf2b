"""Print a maze made by labyrinth-py. Arguments: backtracker or prim, and the side in tiles."""

import gc
import sys

from labyrinth import generate, maze  # type: ignore[import-not-found]

gc.disable()  # the maze is a quarter of a million objects, and none of them is garbage
algorithms = {"backtracker": generate.DepthFirstSearchGenerator, "prim": generate.PrimsGenerator}
cells = int(sys.argv[2]) // 2
print(maze.Maze(cells, cells, algorithms[sys.argv[1]]()))
