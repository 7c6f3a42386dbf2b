"""The greedy one: dives at you, always to the tile that looks nearer.

Its trick is the pocket. Where no tile looks nearer, the dive ends; be behind that wall.
"""

from typing import TYPE_CHECKING

from game.arcade.hero import Hero
from game.arcade.second.hacks import FOOLS_GOLD
from game.arcade.second.hunters.planner import Intent, Planner, run_search
from game.arcade.second.terrain import around, nearby
from game.arcade.second.tricks import POCKET
from game.arcade.structure import holding
from game.maze.grid import WALL, Maze
from game.maze.items import GEM
from game.maze.steps import VISIT, Step
from game.solvers.greedy import greedy

if TYPE_CHECKING:
    from game.arcade.second.game import SecondGame

TAUNT = 4  # tiles from the pocket, through walls, within which a hero keeps it there
SHORTEST_DIVE = 2  # from the bottom of a pocket it does search its way out
RUN_ON = 3  # tiles past its quarry, if the corridor goes on


class Greedy(Planner):
    kind, trick, haste, think_ticks, reach = "greedy", POCKET, 120, 24, 16

    def ponder(self, game: "SecondGame", hero: Hero) -> Intent:
        board, quarry = game.board, game.quarry(hero)
        if FOOLS_GOLD in game.hacks and not game.decoy:
            gems = holding(game.maze, GEM)
            quarry = min(gems, key=lambda gem: board.distance(gem, hero.tile), default=quarry)
        maze = board.variant(self.tile, quarry)
        steps, path = run_search(maze, greedy(maze))
        dive, taken = _first_dive(maze, steps)
        reach = self.longest_route(game)
        if SHORTEST_DIVE <= len(dive) <= reach and quarry in (bait := behind_wall(board, dive[-1])):
            return Intent(steps[:taken], dive, quarry, bait)
        if len(path) > 1 and not game.decoy:
            way = path[-1] - path[-2]
            for _ in range(RUN_ON):
                if board.tiles[path[-1] + way] != WALL:
                    path.append(path[-1] + way)
        return Intent(steps, path[1 : reach + 1], quarry)


def _first_dive(maze: Maze, steps: list[Step]) -> tuple[list[int], int]:
    """The tiles that the search expands while each looks nearer, and the steps that they take."""
    dive = [maze.start]
    for number, (kind, tile) in enumerate(steps):
        if kind == VISIT and number:
            if maze.distance(tile, maze.goal) >= maze.distance(dive[-1], maze.goal):
                return dive[1:], number
            dive.append(tile)
    return dive[1:], len(steps)


def behind_wall(board: Maze, pocket: int) -> frozenset[int]:
    """The tiles that look near to `pocket`, but can be reached only by first going away."""
    moves_to = nearby(board, pocket, TAUNT)
    return frozenset(
        tile
        for tile in around(board, pocket, TAUNT)
        if board.tiles[tile] != WALL and moves_to.get(tile) != board.distance(tile, pocket)
    )
