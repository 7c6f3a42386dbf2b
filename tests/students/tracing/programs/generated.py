"""A maze that is carved first, then walked with a hand on the wall, from gap to gap."""

import random
import time

random.seed(5)
SIZE = 9
maze = [["#"] * SIZE for _ in range(SIZE)]


def open_up(y, x):
    maze[y][x] = "."
    for dy, dx in random.sample([(0, 2), (2, 0), (0, -2), (-2, 0)], 4):
        if 0 < y + dy < SIZE and 0 < x + dx < SIZE and maze[y + dy][x + dx] == "#":
            maze[y + dy // 2][x + dx // 2] = "."
            open_up(y + dy, x + dx)


open_up(1, 1)
maze[1][0] = maze[7][8] = "."
y, x, dy, dx = 1, 0, 0, 1
while x < SIZE - 1:
    maze[y][x] = "X"
    dy, dx = dx, -dy
    while maze[y + dy][x + dx] == "#":
        dy, dx = -dx, dy
    y, x = y + dy, x + dx
    time.sleep(60)
print("You are out!")
input("Press Enter")
