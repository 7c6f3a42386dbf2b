"""Print the path through a text maze, found by networkx. Arguments: bfs or astar, and the file."""

import gc
import json
import sys

import networkx  # type: ignore[import-untyped]

gc.disable()  # the graph is a million small dicts, and none of them is garbage
with open(sys.argv[2]) as file:
    text = file.read()
stride, start, goal = text.index("\n") + 1, text.index("I"), text.index("D")
graph = networkx.Graph()
graph.add_edges_from(
    (tile, ahead)
    for tile, symbol in enumerate(text)
    if symbol not in "#\n"
    for ahead in (tile + 1, tile + stride)
    if text[ahead] != "#"
)
goal_row, goal_column = divmod(goal, stride)


def distance_left(tile: int, _goal: int) -> int:
    return abs(tile // stride - goal_row) + abs(tile % stride - goal_column)


if sys.argv[1] == "bfs":
    path = networkx.shortest_path(graph, start, goal)
else:
    path = networkx.astar_path(graph, start, goal, distance_left)
print(json.dumps({"moves": len(path) - 1, "path": [divmod(tile, stride) for tile in path]}))
