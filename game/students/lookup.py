"""From what the user typed after `--solver` to a solver."""

from game.solvers.table import Solver, built_in_solver


def find_solver(name: str) -> Solver:
    """A built-in solver by name, or a student's by the path of its `.py` file."""
    if name.lower().endswith(".py"):
        from game.students.solvers.process import student_solver

        return student_solver(name)
    return built_in_solver(name)
