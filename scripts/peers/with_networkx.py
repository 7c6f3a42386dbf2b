"""Print the path through a text maze, found by networkx. Arguments: bfs or astar, and the file."""

import json
import sys

import networkx  # type: ignore[import-untyped]

with open(sys.argv[2]) as file:
    rows = file.read().splitlines()
graph, ends = networkx.Graph(), {}
for r, row in enumerate(rows):
    for c, symbol in enumerate(row):
        if symbol == "#":
            continue
        if symbol != " ":
            ends[symbol] = r, c
        if row[c + 1] != "#":
            graph.add_edge((r, c), (r, c + 1))
        if rows[r + 1][c] != "#":
            graph.add_edge((r, c), (r + 1, c))

if sys.argv[1] == "bfs":
    path = networkx.shortest_path(graph, ends["I"], ends["D"])
else:
    path = networkx.astar_path(
        graph, ends["I"], ends["D"], lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])
    )
print(json.dumps({"moves": len(path) - 1, "path": path}))
