"""Walls as 1, a queue, a dictionary of marks, and a path that is drawn afterwards."""

from collections import deque

rows, columns = map(int, input().split())
maze = [[int(letter == "#") for letter in input()] for _ in range(rows)]
start, goal = (1, 1), (rows - 2, columns - 2)
came_from, queue = {start: None}, deque([start])
while queue:
    here = queue.popleft()
    if here == goal:
        break
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        near = r, c = here[0] + dr, here[1] + dc
        if 0 <= r < rows and 0 <= c < columns and maze[r][c] == 0 and near not in came_from:
            came_from[near] = here
            queue.append(near)
tile = goal if goal in came_from else None
print("Solved" if tile else "No path")
while tile:
    maze[tile[0]][tile[1]] = 2
    tile = came_from[tile]
