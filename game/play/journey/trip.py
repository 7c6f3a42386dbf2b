"""One maze of the journey: choosing it, what a walk through it earns, and writing a walk down."""

from itertools import pairwise

from game.generators.build import generate
from game.maze.chance import fresh_seed
from game.maze.grid import Maze
from game.maze.shapes.drawing import bridge_between
from game.maze.shapes.shaped import ShapedMaze
from game.play.journey.beyond import stop_at
from game.play.journey.key import KeyWalk, place_key
from game.play.maze_in_hand import MazeInHand
from game.play.par import Par
from game.play.stars import USUAL_LIMITS, Limits, stars_for, stars_left_by_help
from game.play.walk import Walk

DARK_LIMITS: Limits = (1.5, 2.5)  # nobody can plan a route that they cannot see
_CANDIDATES = 5
_LONG_ENOUGH = 60  # cells on the best route, beyond which a level only drags
_TEMPTING = 3  # cells that a wrong turn must go on for, to be worth a thought


class Trip:
    def __init__(self, number: int, seed: int) -> None:
        self.number, self.seed, self.stop = number, seed, stop_at(number)
        level = self.stop.level._replace(seed=seed)
        self.maze = maze = generate(level)
        self.key = place_key(maze) if self.stop.key else 0
        self.limits = DARK_LIMITS if self.stop.lantern else USUAL_LIMITS
        self.in_hand = MazeInHand(maze, level, number, key=self.key, limits=self.limits)
        self.par = Par(maze, self.key).finish()
        self.least = maze.cost(self.par.route)
        self.tiles_a_cell = 2 if maze.offsets else 1  # square walls take up tiles of their own
        self.answer_seen = False  # the result shows the best route, which is as good as a hint

    def new_walk(self) -> Walk:
        return KeyWalk(self.maze, self.key) if self.key else Walk(self.maze)

    def again(self, walk: Walk) -> Walk:
        """From the start, with whatever help still counts."""
        new, help_kept = self.new_walk(), walk.again()
        new.hints, new.solver_used = help_kept.hints, help_kept.solver_used
        self.answer_seen |= walk.won
        return new

    def stars_left_by_help(self, walk: Walk) -> int:
        return min(stars_left_by_help(walk), 2 if self.answer_seen else 3)

    def stars(self, walk: Walk) -> int:
        """What a finished walk earns, or the most that an unfinished one is still allowed."""
        earned = stars_for(self.maze.cost(walk.route), self.least, self.limits)
        return min(earned, self.stars_left_by_help(walk))

    def written(self, walk: Walk) -> str:
        """A digit for each move: the side by which it left."""
        moves = pairwise(walk.route)
        return "".join(str(self.maze.around(tile).index(ahead - tile)) for tile, ahead in moves)

    def walk_from(self, written: str) -> Walk:
        """The reverse of `written`, as far as it makes sense and stops short of a win."""
        walk = self.new_walk()
        for side in map(int, written):
            ways = self.maze.around(walk.tile)
            if side >= len(ways) or not walk.step(ways[side]):
                break
        return self.new_walk() if walk.won else walk


def new_trip(number: int) -> Trip:
    """The liveliest of a few random mazes: one taken blindly may be a corridor, or a slog."""
    return max((Trip(number, fresh_seed()) for _ in range(_CANDIDATES)), key=liveliness)


def liveliness(trip: Trip) -> float:
    """Choices are good, and so are bridges on the way and mud worth avoiding. Length is not."""
    maze, route, scale = trip.maze, trip.par.route, trip.tiles_a_cell
    choices = _tempting_turns(maze, route, _TEMPTING * scale)
    moves = pairwise(route)
    tunnels = sum(isinstance(maze, ShapedMaze) and bridge_between(maze, *m) > 0 for m in moves)
    dry = maze.copy()
    dry.tiles = maze.walls()
    saved = maze.cost(Par(dry, trip.key).finish().route) - trip.least if trip.par.muddy else 0
    drag = max(0, len(route) / scale - _LONG_ENOUGH)
    return choices + 2 * tunnels + 2 * saved / scale - drag / 2


def _tempting_turns(maze: Maze, route: list[int], depth: int) -> int:
    seen, count = set(route), 0
    for tile in route:
        for turn in maze.exits(tile):
            ring = {turn} - seen
            for _ in range(depth - 1):
                seen |= ring
                ring = {ahead for each in ring for ahead in maze.exits(each)} - seen
            count += bool(ring)
    return count
