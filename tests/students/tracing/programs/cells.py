"""Cells that are objects, searched by a method."""


class Cell:
    def __init__(self, row, column, is_wall):
        self.row, self.column, self.is_wall, self.is_seen = row, column, is_wall, False


class Maze:
    def __init__(self, lines):
        self.cells = [
            [Cell(r, c, letter == "#") for c, letter in enumerate(line)]
            for r, line in enumerate(lines)
        ]

    def search(self, x, y):
        cell = self.cells[y][x]
        if cell.is_wall or cell.is_seen:
            return False
        cell.is_seen = True
        if (x, y) == (5, 3):
            return True
        return any(self.search(x + dx, y + dy) for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)))


print(Maze([input() for _ in range(int(input().split()[0]))]).search(1, 1))
