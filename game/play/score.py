"""What a finished walk earns, beside the shortest route."""

from game.play.route_finder import RouteFinder
from game.play.walk import Walk

THREE_STARS, TWO_STARS = 1.2, 2.0  # the most moves for each, as a multiple of par


def stars_for(walk: Walk, par: int) -> int:
    """Hints cost a star, and watching the solver two."""
    ratio = walk.moves / max(1, par)
    earned = 3 if ratio <= THREE_STARS else 2 if ratio <= TWO_STARS else 1
    return min(earned, 1 if walk.solver_used else 2 if walk.hints else 3)


class Score:
    """Call `work` every frame until it is done. Until then there is no par, and no star."""

    def __init__(self, walk: Walk) -> None:
        self._walk = walk
        self._finder = RouteFinder(walk.maze, walk.maze.start, walk.maze.goal)

    def work(self) -> bool:
        return self._finder.work()

    @property
    def shortest(self) -> list[int]:
        return self._finder.path

    @property
    def par(self) -> int | None:
        """The fewest moves in which it can be done."""
        return len(self.shortest) - 1 if self._finder.done else None

    @property
    def stars(self) -> int:
        return 0 if self.par is None else stars_for(self._walk, self.par)
