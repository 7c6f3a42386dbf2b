"""A menu that scatters walls, and a search that refuses its own start."""


def solve(r, c):
    if not (0 <= r < 4 and 0 <= c < 4) or maze[r][c] not in " E":
        return False
    if maze[r][c] == "E":
        return True
    maze[r][c] = "."
    return solve(r + 1, c) or solve(r, c + 1)


choice = input()
while choice != "again":
    maze = [list("S   "), list("    "), list("    "), list("   E")]
    for r, c in ((0, 2), (2, 0), (1, 3), (3, 1)):
        maze[r][c] = "#"
    print("Found a path" if solve(0, 0) else "No path")
    choice = input()
