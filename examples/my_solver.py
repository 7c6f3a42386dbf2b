"""Backtracking, as a solver of your own. Copy it, change it, and watch it run:

labirinto watch --solver my_solver.py
"""


def solve(maze):
    seen = {maze.start}

    def search(here):
        """The path from `here` to the goal, or None."""
        for ahead in maze.neighbours(here):
            if ahead == maze.goal:
                return [here, ahead]
            if ahead not in seen:
                seen.add(ahead)
                yield "visit", ahead
                rest = yield from search(ahead)
                if rest:
                    return [here, *rest]
                yield "dead", ahead
        return None

    return (yield from search(maze.start))
