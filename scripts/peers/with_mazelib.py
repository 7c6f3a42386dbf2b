"""Print a maze made by mazelib's Wilson. Argument: the side in tiles."""

import sys

from mazelib import Maze  # type: ignore[import-not-found]
from mazelib.generate.Wilsons import Wilsons  # type: ignore[import-not-found]

cells = int(sys.argv[1]) // 2
maze = Maze(1)
maze.generator = Wilsons(cells, cells)
maze.generate()
print(maze)
