"""Whether a search reaches new tiles in the order that one of our solvers does."""

from game.maze.grid import Maze
from game.maze.steps import DEAD, FRONTIER, VISIT
from game.solvers.solution import SolverRun
from game.students.judging import sentences as shared
from game.students.tracing.ending import Finding
from game.students.tracing.recording import Mistake
from game.students.tracing.searches import Rules


def difference_from_solver(finding: Finding, maze: Maze, rules: Rules) -> Mistake | None:
    """Programs differ in what they mark and when, so only the order of new tiles is compared."""
    assert rules.solver
    if not (maze.start and maze.goal):
        return None
    ends = {maze.position(maze.start), maze.position(maze.goal)}
    theirs = [(at, when) for at, when in finding.steps.reached.items() if at not in ends]
    run = SolverRun(maze.variant(order=rules.order), rules.solver)
    steps = [(kind, maze.position(tile)) for kind, tile in run.steps if kind != DEAD and tile]
    differences = []
    for kinds in ((VISIT,), (VISIT, FRONTIER)):
        order = dict.fromkeys(at for kind, at in steps if kind in kinds and at not in ends)
        pairs = zip(theirs, order, strict=False)
        differences.append(next(((*one, other) for one, other in pairs if one[0] != other), None))
    if not all(differences):
        return None
    at, moment, expected = max(filter(None, differences), key=lambda found: found[1])
    actions = shared.action(VISIT, at), shared.action(VISIT, expected)
    return Mistake("differs", moment, shared.on_difference(rules.solver.name, *actions), at)
