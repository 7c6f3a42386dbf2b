"""A queue of strings of moves, each walked from the start, and no marks at all."""

rows = int(input().split()[0])
maze = [input() for _ in range(rows)]
WAYS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def end_of(moves):
    r, c = 1, 1
    for move in moves:
        r, c = r + WAYS[move][0], c + WAYS[move][1]
        if maze[r][c] == "#":
            return None
    return maze[r][c]


queue = [""]
while end_of(queue[0]) != "D":
    moves = queue.pop(0)
    for move in WAYS:
        if end_of(moves + move):
            queue.append(moves + move)
print("Found:", queue[0])
