"""Laying out a stage. A seed's layout depends on no play at all."""

from game.arcade import loops
from game.arcade.stage import Layout, Stage
from game.arcade.structure import holding, tour, with_doors_shut
from game.arcade.units import SECOND, TILE
from game.generators.build import generate
from game.generators.level import make_level
from game.maze.chance import Chance
from game.maze.distances import distances
from game.maze.grid import FLOOR, MUD, WALL, Maze
from game.maze.items import DOOR, GEM, HUNTERS, KEY

GENERATORS = ("division", "prim", "kruskal", "hunt-and-kill", "backtracker")  # one to a world
CLEARANCE = 12  # moves from the start to the nearest hunter, at least
TOUR_SHARE = 55  # percent of the clock that the structural test's tour may take
_SPOTS_TRIED = 3  # the more, the more evenly things are spread
_LONGEST_CLOCK = 900


def lay_out_stage(builder: "type[Builder]", plan: Stage, chance: Chance) -> Layout:
    while (layout := builder(plan, chance).build()) is None:
        pass
    return layout


def lay_out_drawing(plan: Stage, maze: Maze) -> Layout:
    """A level from the editor, with a clock that grows with its floor."""
    floor = len(maze.tiles) - maze.tiles.count(WALL)
    seconds = min(60 + floor // 50 * 10, _LONGEST_CLOCK)
    return Layout(plan._replace(seconds=seconds), maze, seconds * SECOND // 2)


def lay_out_track(plan: Stage, chance: Chance) -> Layout:
    maze = _perfect_maze(plan, chance)
    cells = loops.cells(maze)
    loops.open_shortcuts(maze, loops.gaps_between(maze, cells), plan.detour)
    maze.start, maze.goal = cells[0], cells[-1] + maze.right
    maze.tiles[maze.goal] = FLOOR
    return Layout(plan, maze, _par(distances(maze, maze.start)[maze.goal], plan))


def _perfect_maze(plan: Stage, chance: Chance) -> Maze:
    size, seed = (plan.width, plan.height), chance.below(2**31)
    carved = generate(make_level(GENERATORS[plan.world], size, seed))
    maze = Maze(*size)  # a fresh one, so that no opening in the border comes along
    cells = loops.cells(maze)
    for tile in (*cells, *loops.gaps_between(maze, cells)):
        maze.tiles[tile] = carved.tiles[tile]
    return maze


def _par(moves: int, plan: Stage) -> int:
    """Half as long again as the tour, in whole seconds."""
    return (moves * TILE * 3 // (2 * plan.speed * SECOND) + 1) * SECOND


class Builder:
    """One attempt at a stage."""

    def __init__(self, plan: Stage, chance: Chance) -> None:
        self.plan, self.chance = plan, chance
        self.maze = _perfect_maze(plan, chance)
        self.cells = loops.cells(self.maze)
        self.maze.start = self.maze.tile(plan.height // 2 | 1, plan.width // 2 | 1)

    def build(self) -> Layout | None:
        """None if the attempt fails the structural test."""
        maze, plan = self.maze, self.plan
        doors = self._seal_vaults()
        listed = list(loops.gaps_between(maze, self.cells).items())
        self.chance.shuffle(listed)
        gaps = dict(listed)
        loops.open_shortcuts(maze, gaps, plan.detour)
        if len(doors) < plan.doors or not loops.open_blind_alleys(maze, gaps):
            return None
        if not self._trim(gaps):
            return None
        shifters = [gap for gap in gaps if maze.tiles[gap] == WALL][: plan.shifters]
        for door in doors:
            maze.tiles[door], maze.items[door] = FLOOR, DOOR
        portals = self._open_border()
        if portals is None or not self._house_hunters():
            return None
        self._spread_items()
        self._spill_mud([gap for gap in gaps if maze.tiles[gap] == FLOOR])
        moves = tour(maze)
        if moves is None or moves * TILE // plan.speed > plan.seconds * SECOND * TOUR_SHARE // 100:
            return None
        return Layout(plan, maze, _par(moves, plan), portals, tuple(shifters))

    def _trim(self, gaps: loops.Gaps) -> bool:
        """Last changes to the walls, for later rules to make. False to give up this attempt."""
        return True

    def _seal_vaults(self) -> list[int]:
        """Wall up some dead ends with a gem inside, and say where their doors will go."""
        maze, doors = self.maze, []
        ends = [cell for cell in self.cells if len(maze.exits(cell)) == 1 and cell != maze.start]
        for _ in range(min(self.plan.doors, len(ends))):
            vault = self._take_lonely(ends)
            doors.append(maze.exits(vault)[0])
            maze.tiles[doors[-1]], maze.items[vault] = WALL, GEM
            self.cells.remove(vault)
        return doors

    def _open_border(self) -> tuple[tuple[int, int], ...] | None:
        """Cut niches for the exit, at the top, and for portals, which face each other."""
        maze, between = self.maze, self.chance.between
        bottom, right = maze.height - 1, maze.width - 1
        row = 2 * between(2, bottom // 2 - 3) + 1
        columns = list(range(5, right - 4, 2))
        self.chance.shuffle(columns)
        maze.goal = maze.tile(0, columns[0])
        portals = (
            (maze.tile(row, 0), maze.tile(row, right)),
            (maze.tile(0, columns[1]), maze.tile(bottom, columns[1])),
        )[: self.plan.portals]
        for niche in (maze.goal, *(end for pair in portals for end in pair)):
            if maze.exits(niche)[0] not in self.cells:
                return None  # it would lead into a vault
            maze.tiles[niche] = FLOOR
        return portals

    def _house_hunters(self) -> bool:
        """Homes are by the outer wall: the corners first, then the middle of the sides."""
        maze = self.maze
        bottom, right = maze.height - 2, maze.width - 2
        homes = [maze.tile(row, column) for row in (1, bottom) for column in (1, right)]
        self.chance.shuffle(homes)
        homes += [maze.tile(maze.height // 2 | 1, column) for column in (1, right)]
        away = distances(with_doors_shut(maze), maze.start)
        homes = [home for home in homes if away.get(home, 0) >= CLEARANCE]
        maze.items.update(zip(homes, self.plan.hunters, strict=False))
        return len(holding(maze, *HUNTERS)) == len(self.plan.hunters)

    def _spread_items(self) -> None:
        maze, plan = self.maze, self.plan
        free = [
            cell
            for cell in self.cells
            if cell not in maze.items and maze.distance(cell, maze.start) > 2
        ]
        for name in (*[KEY] * plan.doors, *plan.powers, *[GEM] * (plan.gems - plan.doors)):
            maze.items[self._take_lonely(free)] = name

    def _take_lonely(self, free: list[int]) -> int:
        """Of a few of the `free` tiles, take out the one that is farthest from all else."""
        maze = self.maze
        spot = max(
            (self.chance.choice(free) for _ in range(_SPOTS_TRIED)),
            key=lambda tile: min(maze.distance(tile, other) for other in (maze.start, *maze.items)),
        )
        free.remove(spot)
        return spot

    def _spill_mud(self, passages: list[int]) -> None:
        maze = self.maze
        far = [gap for gap in passages if maze.distance(gap, maze.start) > 4]
        for gap in far[: self.plan.mud]:
            for tile in (gap, *maze.exits(gap)):
                if tile not in maze.items:
                    maze.tiles[tile] = MUD
