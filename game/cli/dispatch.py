"""The way in. It imports nearly nothing, so that Ctrl+C is quiet during start-up too."""

import sys

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        if arguments[:1] == ["--student-child"]:  # a stand-alone build has no Python to start
            from game.students.solvers import child

            return child.main(arguments[1:])
        if arguments[:1] == ["--student-program"]:
            from game.students.programs.child import main as run_program

            return run_program(arguments[1:])
        from game.cli.running import run_command

        return run_command(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
