"""It has arrived when a certain cell bears its mark."""

maze = [[int(x == "#") for x in input()] for _ in range(int(input().split()[0]))]


def solve(r, c):
    maze[r][c] = 2
    if maze[3][3] == 2:
        return True
    for row, column in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if maze[row][column] == 0 and solve(row, column):
            return True
    return False


print("Found a path" if solve(1, 1) else "No path")
