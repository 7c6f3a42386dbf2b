"""A blank maze to begin with, and the same maze at another size."""

from game.maze.grid import FLOOR, WALL, Maze

BLANK_SIZE, PUZZLE_SIZE = (21, 15), (9, 7)


def blank(width: int, height: int, fill: int = FLOOR) -> Maze:
    """A room with a wall round it (or solid wall to dig in), and an end in two of its corners."""
    maze = Maze(width, height)
    for row in range(1, height - 1):
        maze.tiles[maze.tile(row, 1) : maze.tile(row, width - 1)] = bytes([fill]) * (width - 2)
    maze.start, maze.goal = maze.tile(1, 1), maze.tile(height - 2, width - 2)
    maze.tiles[maze.start] = maze.tiles[maze.goal] = FLOOR
    return maze


def resized(old: Maze, width: int, height: int) -> Maze:
    """The top left corner stays. A closed side stays closed, and what is new inside is floor."""
    left, right = (_closed(old.tiles[old.tile(0, n) :: old.stride]) for n in (0, old.width - 1))
    top, bottom = (_closed(old.tiles[old.row_slice(n)]) for n in (0, old.height - 1))
    new = Maze(width, height, FLOOR)
    new.name, new.is_puzzle = old.name, old.is_puzzle
    columns = min(old.width - right, width)
    for row in range(min(old.height - bottom, height)):
        first, source = new.tile(row, 0), old.tile(row, 0)
        new.tiles[first : first + columns] = old.tiles[source : source + columns]
    for closed, row in ((top, 0), (bottom, height - 1)):
        if closed:
            new.tiles[new.row_slice(row)] = bytes([WALL]) * width
    for closed, column in ((left, 0), (right, width - 1)):
        if closed:
            new.tiles[column + 1 :: new.stride] = bytes([WALL]) * (height + 2)

    def moved(tile: int) -> int:
        place = old.position(tile)
        kept = new.contains(*place) and new.tiles[new.tile(*place)] != WALL
        return new.tile(*place) if kept else 0

    new.start, new.goal = moved(old.start), moved(old.goal)
    new.items = {moved(tile): name for tile, name in old.items.items() if moved(tile)}
    return new


def _closed(side: bytearray) -> bool:
    return side.count(WALL) == len(side)
