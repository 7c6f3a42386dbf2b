"""It tries every path, shows each step, and speaks neither of our languages."""

rows, columns = map(int, input().split())
maze = [list(input()) for _ in range(rows)]
goal = (rows - 2, columns - 2)


def walk(r, c):
    print("paso", r, c)
    if (r, c) == goal:
        print("Terminado")
        return
    maze[r][c] = "."
    for row, column in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if maze[row][column] in " D":
            walk(row, column)
    maze[r][c] = " "


walk(1, 1)
