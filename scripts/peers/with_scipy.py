"""Print the path through a text maze, found by scipy's csgraph. Argument: the file."""

import json
import sys

import numpy  # type: ignore[import-not-found]
from scipy.sparse import csgraph, csr_array  # type: ignore[import-untyped]

with open(sys.argv[1], "rb") as file:
    data = file.read()
stride, start, goal = data.index(b"\n") + 1, data.index(b"I"), data.index(b"D")
symbols = numpy.frombuffer(data, numpy.uint8)
floor = (symbols != ord("#")) & (symbols != ord("\n"))
across = numpy.flatnonzero(floor[:-1] & floor[1:])
down = numpy.flatnonzero(floor[:-stride] & floor[stride:])
edges = numpy.concatenate([across, down]), numpy.concatenate([across + 1, down + stride])
graph = csr_array((numpy.ones(len(edges[0])), edges), shape=(len(data), len(data)))
came_from = memoryview(csgraph.breadth_first_order(graph, start, directed=False)[1])
path = [goal]
while path[-1] != start:
    path.append(came_from[path[-1]])
print(json.dumps({"moves": len(path) - 1, "path": [divmod(tile, stride) for tile in path[::-1]]}))
