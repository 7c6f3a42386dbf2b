"""Hunt and kill: tunnel until stuck, then hunt for a new place to start. It needs no stack."""

from game.generators.cells import all_cells, cell_rows, shuffles
from game.maze.chance import Chance
from game.maze.grid import FLOOR, Maze
from game.maze.steps import WAITING, Carving


def hunt_and_kill(maze: Maze, chance: Chance) -> Carving:
    """The hunt reads like a book, so the cell that it finds always touches the maze."""
    fresh, orders = all_cells(maze), shuffles(maze)
    for cells in cell_rows(maze):
        for cell in cells:
            if not fresh[cell]:
                continue
            for leap in chance.choice(orders):
                if maze.tiles[cell + leap] == FLOOR:
                    yield FLOOR, cell + leap // 2
                    break
            while fresh[cell]:
                fresh[cell] = False
                yield FLOOR, cell
                for leap in chance.choice(orders):
                    if fresh[cell + leap]:
                        yield FLOOR, cell + leap // 2
                        cell += leap
                        break
        yield WAITING
