"""A list of strings, marks in a set, and calls on walls that return at once."""

rows = int(input().split()[0])
maze = [input() for _ in range(rows)]
seen = set()


def solve(r, c):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
        return False
    if maze[r][c] == "#" or (r, c) in seen:
        return False
    if maze[r][c] == "D":
        return True
    seen.add((r, c))
    return solve(r - 1, c) or solve(r + 1, c) or solve(r, c - 1) or solve(r, c + 1)


print("Found a path" if solve(1, 1) else "No path")
