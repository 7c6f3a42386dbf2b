"""Where everything stands when a game of rules 2 begins: with a chance for every trick."""

from game.arcade import loops
from game.arcade.builder import Builder, lay_out_drawing, lay_out_stage, lay_out_track
from game.arcade.second.ladder import walk_length
from game.arcade.second.stages import stage
from game.arcade.second.terrain import nearby
from game.arcade.setup import RACE, Setup
from game.arcade.stage import Layout, Stage
from game.arcade.structure import with_doors_shut
from game.arcade.units import SECOND
from game.maze.chance import Chance
from game.maze.grid import FLOOR, WALL
from game.maze.items import GEM, KEY
from game.solvers.table import SOLVERS

FEWEST_ISLANDS, MOST_ISLANDS = 3, 4
CLEARANCE = 12  # moves from the start to the nearest hunter, at least
GEMS_A_ROW = 4
_RACE = Stage(2, 33, 19, 0, (), 70, 0, (), 0, detour=70)
_CUSTOM = Stage(0, 0, 0, 0, (), 70, 90, (), 6)
_TRACKS_TRIED = 8
_PAR_SHARE = 45  # percent of the clock, where the goal is not a tour of the gems


def lay_out(setup: Setup) -> Layout:
    if setup.drawing is not None:
        return lay_out_drawing(_CUSTOM, setup.drawing.maze())
    chance = Chance(setup.seed << 32 | setup.stage)
    if setup.mode == RACE:
        return _track(setup.solver, chance)
    plan = stage(setup.stage)
    layout = lay_out_stage(_TrickBuilder, plan, chance)
    if plan.goal == GEM:
        return layout
    return layout._replace(par=plan.seconds * _PAR_SHARE // 100 * SECOND)


def _track(name: str, chance: Chance) -> Layout:
    """A rival that walks is better to watch doing so: prefer a track on which it can."""
    solver = SOLVERS[name]
    for _ in range(_TRACKS_TRIED):
        track = lay_out_track(_RACE, chance)
        if solver.memory not in ("walker", "stack") or walk_length(track.maze, solver):
            break
    return track


class _TrickBuilder(Builder):
    def _trim(self, gaps: loops.Gaps) -> bool:
        """Leave just a few islands, so that each is a place worth knowing."""
        maze = self.maze
        posts = [cell + maze.down + maze.right for cell in self.cells]
        posts = [post for post in posts if all(post + way in gaps for way in maze.offsets)]
        self.chance.shuffle(posts)

        def afloat() -> list[int]:
            return [post for post in posts if len(maze.exits(post)) == 4]

        for post in afloat()[MOST_ISLANDS:]:
            for gap in maze.exits(post):
                if len(maze.exits(post)) == 4 and all(len(maze.exits(c)) > 2 for c in gaps[gap]):
                    maze.tiles[gap] = WALL
        for post in posts:
            if len(maze.exits(post)) == 3 and len(afloat()) < FEWEST_ISLANDS:
                for way in maze.offsets:
                    maze.tiles[post + way] = FLOOR
        return len(afloat()) >= FEWEST_ISLANDS and loops.open_blind_alleys(maze, gaps)

    def _house_hunters(self) -> bool:
        """Spread out, and near enough to be on the hero within seconds."""
        maze = self.maze
        moves_to = nearby(with_doors_shut(maze), maze.start, 2 * CLEARANCE)
        free = [cell for cell in self.cells if moves_to.get(cell, 0) >= CLEARANCE]
        if len(free) < len(self.plan.hunters):
            return False
        for kind in self.plan.hunters:
            maze.items[self._take_lonely(free)] = kind
        return True

    def _spread_items(self) -> None:
        """Gems lie in short rows, which are taken at a run."""
        maze, plan = self.maze, self.plan
        free = [c for c in self.cells if c not in maze.items and maze.distance(c, maze.start) > 2]
        for name in (*[KEY] * plan.doors, *plan.powers):
            maze.items[self._take_lonely(free)] = name
        left = plan.gems - plan.doors
        while left:
            tile = self._take_lonely(free)
            for _ in range(min(GEMS_A_ROW, left)):
                if tile in maze.items or tile == maze.start:
                    break
                maze.items[tile], left = GEM, left - 1
                onward = [t for t in maze.exits(tile) if t not in maze.items and self._inside(t)]
                tile = self.chance.choice(onward or [tile])

    def _inside(self, tile: int) -> bool:
        row, column = self.maze.position(tile)
        return 0 < row < self.maze.height - 1 and 0 < column < self.maze.width - 1
