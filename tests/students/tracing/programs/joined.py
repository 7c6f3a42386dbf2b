class Cell:
    def __init__(self, x, y):
        self.place, self.open, self.is_exit = (x, y), [], False

    def explore(self, behind):
        return self.is_exit or any(x.explore(self) for x in self.open if x is not behind)


cells = [Cell(n % 4, n // 4) for n in range(12)]
DOORS = (0, 1), (1, 2), (2, 3), (1, 5), (3, 7), (4, 5), (4, 8), (8, 9), (9, 10), (6, 10), (7, 11)
for one, other in DOORS:
    cells[one].open.append(cells[other])
    cells[other].open.append(cells[one])
cells[6].is_exit = True
print("Found the way out" if cells[0].explore(None) else "No way out")
